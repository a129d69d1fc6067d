"""Answers to the preflop view. A solution goes by the `key` that `read` gives for its table."""

import json
import re
from functools import lru_cache, partial
from typing import Any

import msgspec

from troef.poker import FlopSpot, PreflopSolution
from troef.poker.positions import positions
from troef.poker.ranges import mask_name, masks_of
from troef.poker.solver import PreflopPlan, action_colors
from troef.poker.study import Library, preflop_key, solved_preflop
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.solutions import Report, Solutions
from troef.web.table_form import TableForm
from troef.web.views import Host, View
from troef.web.views.solver.form import chip_fields, number_text, percent_text


class Form(TableForm):
    opens: str = ""
    raises: str = ""
    calls: str = ""
    solution: str = ""
    """The key of the solution that was opened, whose tree may have lines that its sizes do not give."""


class _Answers:
    def __init__(self, host: Host) -> None:
        self.solutions = Solutions(host, PreflopSolution, PreflopSolution.to_dict)

    def read(self, *, form: Form, solve: bool = False) -> dict[str, Any]:
        """What is wrong with the form, and its `state`. With `solve`, a job starts first."""
        faults, answer = Faults(), dict[str, Any](key="")
        with noted_warnings() as warnings, faults.at("spot"):
            if opened := self.solutions.get(form.solution):
                answer = {"key": form.solution, "stacks": opened.solution.stacks}
            elif table := form.table(faults):
                sizes = {
                    "opens": _texts(form.opens),
                    "raises": _texts(form.raises),
                    "calls": form.calls or None,
                }
                plan = _plan(json.dumps(table | sizes, default=float))
                key = preflop_key(plan)
                answer = {"key": key, "nodes": plan.tree.root.size, "stacks": plan.lineup.stacks}
                if solve and not self.solutions.get(key):
                    self.solutions.start(key, msgspec.structs.asdict(form), partial(_solve, plan))
        state = self.solutions.state(key=answer["key"])
        return answer | {"errors": faults, "warnings": warnings, "state": state}

    def point(self, *, key: str, line: str) -> dict[str, Any]:
        """A faulty line gives the start, with the `fault`."""
        if not (solved := self.solutions.get(key)):
            return {"lost": True}
        faults = Faults()
        with faults.at("fault"):
            return _point(solved.solution, line)
        return _point(solved.solution, "") | faults


def table_fields(solution: PreflopSolution, key: str) -> dict[str, Any]:
    """Those of a link that opens this very solution."""
    table, is_named = solution.to_dict(), solution.names != positions(len(solution.names))
    names = [f"{name}=" * is_named for name in solution.names]
    amounts = {name: table[name] for name in ("ante", "big_blind_ante", "rake_cap")}
    lists = {name: table[name] or () for name in ("payouts", "others", "bounties")}
    return {
        "stacks": "; ".join(
            name + number_text(stack) for name, stack in zip(names, solution.stacks, strict=True)
        ),
        "blinds": "" if table["small_blind"] == 0.5 else f"{number_text(table['small_blind'])}/1",
        **{name: number_text(amount) if amount else "" for name, amount in amounts.items()},
        **{name: "; ".join(map(number_text, each)) for name, each in lists.items()},
        **{name: "" if table[name] == "default" else table[name] for name in ("opens", "raises")},
        "calls": table["calls"],
        "progressive": table["progressive"],
        "rake": percent_text(table["rake"]) if table["rake"] else "",
        "solution": key,
    }


@lru_cache(maxsize=2)
def _plan(options: str) -> PreflopPlan:
    """The tree of a full table takes seconds, and Solve asks for the one that was just read."""
    return PreflopPlan(**json.loads(options))


def _solve(plan: PreflopPlan, library: Library | None, report: Report) -> PreflopSolution:
    return solved_preflop(plan, library, progress=report) if library else plan.solve(progress=report)


def _texts(box: str) -> list[str] | None:
    return list(filter(str.strip, re.split("[;\n]", box))) or None


def _point(solution: PreflopSolution, line: str) -> dict[str, Any]:
    """After a line come a `decision`, a `flop` between two, or neither."""
    described: dict[str, Any] = {"unit": solution.unit}
    if solution.choices(line):
        node = solution.node(line)
        names = node.line
        described["notes"] = node.notes
        decision, grid = node.to_dict(), node.grid()
        described["decision"] = decision | {
            # All hands of a class play alike.
            "hands": {name: decision["hands"][mask_name(masks_of(name)[0])] for row in grid for name in row},
            "name": solution.names[node.player],
            "grid": grid,
            "colors": action_colors(node.moves),
        }
    elif solution.has_flop(line):
        flop = solution.flop(line)
        names = flop.line
        described["flop"] = _flop(flop)
    else:
        names = _names(solution, line)
    players = [solution.node(names[:count]).player for count in range(len(names))]
    steps = [
        {"name": name, "who": solution.names[player]} for name, player in zip(names, players, strict=True)
    ]
    return described | {"steps": steps}


def _names(solution: PreflopSolution, line: str) -> tuple[str, ...]:
    """Of a line that ends the betting: all but its last step lead to a decision."""
    before, _, last = line.strip(" ,;").replace(";", ",").rpartition(",")
    return (*solution.node(before).line, last.strip())


def _flop(flop: FlopSpot) -> dict[str, Any]:
    stakes = {name: value for name, value in flop.stakes.items() if name != "stack"}
    return flop.to_dict() | {
        "ranges": [{"grid": hands.grid(), "share": hands.share} for hands in (flop.oop, flop.ip)],
        "fields": {"oop": str(flop.oop), "ip": str(flop.ip)} | chip_fields(flop.pot, flop.stack, **stakes),
    }


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(quick={"state": answers.solutions.state}, slow={"read": answers.read, "point": answers.point})


VIEW = _view
