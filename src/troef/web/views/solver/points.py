"""What the page shows of a solution: a point in its tree, and the reports there."""

from typing import Any

from troef import poker
from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.solver import PostflopDecision, Solution, action_colors
from troef.poker.tree import CHANCE, DECISION, Line
from troef.web.views.solver.locks import part_text


def point(solution: Solution, text: str) -> dict[str, Any]:
    """After a line come a `decision`, `cards` to choose from, or neither."""
    line = solution.spot.line(text)
    described = describe(solution, line) | {"notes": line.notes}
    if line.node.kind == DECISION:
        node = solution.node(line.names)
        parts = solution.spot.to_dict()["locks"].get(", ".join(line.names))
        described["decision"] = node.to_dict() | {
            "grid": node.grid(),
            "colors": action_colors(node.moves),
            "classes": _classes(node),
            "lock": parts and {action: part_text(part) for action, part in parts.items()},
        }
    elif line.node.kind == CHANCE:
        described["cards"] = line.choices()
    return described


def next_cards(solution: Solution, text: str) -> dict[str, Any]:
    report = solution.by_next_card(text)
    return report.to_dict() | {"actions": list(map(str, report.moves)), "colors": action_colors(report.moves)}


def _classes(node: PostflopDecision) -> dict[str, Any]:
    """The report by class, each row with the names of its `hands`."""
    members = poker.hits(poker.Range(dict.fromkeys(node.hands, 1)), board=node.board).to_dict()
    return {
        part: [
            row | {"name": name, "hands": list(members[part][name]["weights"])}
            for name, row in rows.items()
            if row["share"]
        ]
        for part, rows in node.by_class().to_dict().items()
    }


def describe(solution: Solution, line: Line) -> dict[str, Any]:
    """A step that is a card has no player. `worth` is the pot in the unit of the EVs."""
    steps, before = [], solution.spot.line()
    for name in line.names:
        steps.append({"name": name, "player": before.node.player if before.node.kind == DECISION else None})
        before = before.then(name)
    return {
        "steps": steps,
        "board": poker_names(line.board),
        "pot": json_number(line.node.pot),
        "worth": solution.pot_worth * float(line.node.pot / solution.pot),
        "unit": "prize money" if solution.spot.payouts else "chips",
    }
