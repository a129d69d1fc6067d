"""What the page shows of a solution: a point in its tree, or a hand of the drill."""

from typing import Any

from troef.cards.pile import poker_names
from troef.errors import IllegalError
from troef.poker.amounts import json_number
from troef.poker.solver.drill import deal_hand
from troef.poker.solver.game import DEAL, DECISION
from troef.poker.solver.lines import Line, follow
from troef.poker.solver.picture import action_colors
from troef.poker.solver.plan import Plan
from troef.web.views.solver.workshop import Solved


def point(solved: Solved, text: str) -> dict[str, Any]:
    """After a line come a `decision`, `cards` to choose from, or neither."""
    line = follow(solved.plan.start, text)
    described = _describe(solved.plan, line)
    if line.point.kind == DECISION:
        node = solved.solution.node(line.names)
        described["decision"] = node.to_dict() | {"grid": node.grid(), "colors": action_colors(node.actions)}
    elif line.point.kind == DEAL:
        described["cards"] = line.choices()
    return described


def drill_hand(solved: Solved, seed: int, player: int | None, moves: list[str]) -> dict[str, Any]:
    """The hand that the seed deals, after the player's moves, with a verdict on each."""
    hand, verdicts = deal_hand(solved.solution, seed, player), []
    names, node = hand.play_on([])
    for move in moves:
        if node is None:
            raise IllegalError("there are more moves than this hand has decisions")
        action = hand.action(node, move)
        options = [option._asdict() for option in hand.options(node)]
        verdicts.append({"action": action, "board": poker_names(node.board), "options": options})
        names, node = hand.play_on([*names, action])
    actions = node.actions if node else ()
    return _describe(solved.plan, follow(solved.plan.start, names)) | {
        "player": hand.player,
        "hole": poker_names(hand.holes[hand.player]),
        "other_hole": [] if node else poker_names(hand.holes[1 - hand.player]),
        "actions": actions,
        "colors": action_colors(actions),
        "verdicts": verdicts,
    }


def _describe(plan: Plan, line: Line) -> dict[str, Any]:
    """A step that is a card has no player."""
    steps, before = [], plan.start
    for name in line.names:
        steps.append({"name": name, "player": before.point.player if before.point.kind == DECISION else None})
        before = before.then(name)
    pot = plan.spot.pot + sum(line.point.paid) * plan.spot.chip
    return {"steps": steps, "board": poker_names(line.board), "pot": json_number(pot)}
