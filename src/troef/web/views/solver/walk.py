"""What the page shows of a solution: a point in its tree, or a hand of the drill."""

from typing import Any

from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.amounts import json_number
from troef.poker.solver import Solution, Spot, action_colors
from troef.poker.study import deal_hand
from troef.poker.tree import CHANCE, DECISION, Line


def point(solution: Solution, text: str) -> dict[str, Any]:
    """After a line come a `decision`, `cards` to choose from, or neither."""
    line = solution.spot.line(text)
    described = _describe(solution.spot, line)
    if line.node.kind == DECISION:
        node = solution.node(line.names)
        described["decision"] = node.to_dict() | {"grid": node.grid(), "colors": action_colors(node.moves)}
    elif line.node.kind == CHANCE:
        described["cards"] = line.choices()
    return described


def drill_hand(solution: Solution, seed: int, player: int | None, moves: list[str]) -> dict[str, Any]:
    """The hand that the seed deals, after the player's moves, with a verdict on each."""
    hand, verdicts = deal_hand(solution, seed, player), []
    names, node = hand.play_on([])
    for move in moves:
        if node is None:
            raise IllegalError("there are more moves than this hand has decisions")
        action = hand.action(node, move)
        options = [option._asdict() for option in hand.options(node)]
        verdicts.append({"action": action, "board": poker_names(node.board), "options": options})
        names, node = hand.play_on([*names, action])
    actions = node.actions if node else ()
    return _describe(solution.spot, solution.spot.line(names)) | {
        "player": hand.player,
        "hole": poker_names(hand.holes[hand.player]),
        "other_hole": [] if node else poker_names(hand.holes[1 - hand.player]),
        "actions": actions,
        "colors": action_colors(node.moves if node else ()),
        "verdicts": verdicts,
    }


def _describe(spot: Spot, line: Line) -> dict[str, Any]:
    """A step that is a card has no player."""
    steps, before = [], spot.line()
    for name in line.names:
        steps.append({"name": name, "player": before.node.player if before.node.kind == DECISION else None})
        before = before.then(name)
    return {"steps": steps, "board": poker_names(line.board), "pot": json_number(line.node.pot)}
