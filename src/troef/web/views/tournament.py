"""Answers to the tournament's view: what the stacks are worth, and when to push or call."""

import re
from typing import Any

import msgspec

from troef import poker
from troef._support.parallel import Progress
from troef.errors import LimitError
from troef.poker.positions import POSITIONS, positions
from troef.poker.solver import read_fixed, seat_names
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.table_form import TableForm
from troef.web.views import View

MOST_SEATS = len(POSITIONS)

_PLACES_SHOWN = 5


def prizes(*, form: TableForm) -> dict[str, Any]:
    """Without prizes there are no `players`."""
    faults, answer = Faults(), dict[str, Any]()
    with noted_warnings() as warnings:
        chips, stakes = form.chips(faults)
        if faults.keys() <= {"blinds"} and stakes["payouts"]:
            with faults.at("stacks"):
                answer = _describe_prizes(poker.icm(chips, **stakes), is_named=isinstance(chips, dict))
    return answer | {"errors": faults, "warnings": warnings}


def charts(progress: Progress, *, form: TableForm, fix: str) -> dict[str, Any]:
    faults = Faults()
    with noted_warnings() as warnings:
        table = msgspec.structs.replace(form, rake="", rake_cap="").table(faults)
        if len(table.get("stacks", ())) > MOST_SEATS:
            raise LimitError(
                f"push or fold is for one table of up to {MOST_SEATS} players: put the rest in Other tables"
            )
        if table:
            with faults.at("fix"):
                fixed = read_fixed(filter(str.strip, re.split("[\n;]", fix)), seat_names(table))
        if faults:
            return {"errors": faults}
        chart = poker.push_fold(**table, fixed=fixed, progress=progress)
    answer = chart.to_dict()
    for turn in answer["ranges"]:
        turn["title"] = chart.title(turn["seat"], all_in=turn["all_in"])
        turn["grid"] = chart.range(turn["seat"], all_in=turn["all_in"]).grid()
    return answer | {"errors": faults, "warnings": [_for_the_page(line) for line in warnings]}


def _describe_prizes(result: poker.PrizeEquities, *, is_named: bool) -> dict[str, Any]:
    answer = result.to_dict()
    for seat, player in enumerate(answer["players"]):
        player["paid"] = min(sum(player["places"][: len(result.payouts)]), 1)
        player["places"] = player["places"][:_PLACES_SHOWN]
        player["bounty_value"] = result.bounty_values[seat]
        if not is_named and len(result) <= MOST_SEATS:  # as in the charts
            player["name"] = positions(len(result))[seat]
    return answer


def _for_the_page(warning: str) -> str:
    return warning.replace("troef preflop", "the Preflop view")


VIEW = View(slow={"prizes": prizes, "charts": charts})
