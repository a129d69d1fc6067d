"""Answers to the preflop view. A solution goes by the `key` that `read` gives for its table."""

import json
import re
from functools import lru_cache
from hashlib import sha256
from typing import Any

import msgspec

from troef.poker import FlopSpot, PreflopSolution
from troef.poker.solver import PreflopPlan, action_colors
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.solutions import Solutions, Solved
from troef.web.table_form import TableForm
from troef.web.views import Host, View
from troef.web.views.solver.form import chip_fields

_RARE = 0.001


class Form(TableForm):
    opens: str = ""
    raises: str = ""
    calls: str = ""


class _Answers:
    def __init__(self, host: Host) -> None:
        self.solutions = Solutions(host.is_stopping, PreflopSolution.to_dict)
        host.cleanup.callback(self.solutions.cancel)

    def read(self, *, form: Form, solve: bool = False) -> dict[str, Any]:
        """What is wrong with the form, and its `state`. With `solve`, a job starts first."""
        faults, answer = Faults(), dict[str, Any](key="")
        with noted_warnings() as warnings, faults.at("spot"):
            if table := form.table(faults):
                sizes = {
                    "opens": _texts(form.opens),
                    "raises": _texts(form.raises),
                    "calls": form.calls or None,
                }
                plan = _plan(json.dumps(table | sizes, default=float))
                key = key_of(plan)
                answer = {"key": key, "nodes": plan.tree.root.size, "stacks": plan.lineup.stacks}
                if solve and not self.solutions.get(key):
                    fields = msgspec.structs.asdict(form)
                    self.solutions.start(key, fields, lambda report: Solved(plan.solve(progress=report)))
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


def key_of(plan: PreflopPlan) -> str:
    return sha256(json.dumps(plan.to_dict(), sort_keys=True).encode()).hexdigest()


@lru_cache(maxsize=2)
def _plan(options: str) -> PreflopPlan:
    """The tree of a full table takes seconds, and Solve asks for the one that was just read."""
    return PreflopPlan(**json.loads(options))


def _texts(box: str) -> list[str] | None:
    return list(filter(str.strip, re.split("[;\n]", box))) or None


def _point(solution: PreflopSolution, line: str) -> dict[str, Any]:
    """After a line come a `decision`, a `flop` between two, or neither."""
    described: dict[str, Any] = {"unit": solution.unit}
    if solution.choices(line):
        node = solution.node(line)
        names = node.line
        described["notes"] = node.notes
        described["decision"] = node.to_dict() | {
            "name": solution.names[node.player],
            "rare": node.reach < _RARE,
            "grid": node.grid(),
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
