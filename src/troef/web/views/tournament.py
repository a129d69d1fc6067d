"""Answers to the tournament's view: what the stacks are worth, and when to push or call."""

import re
from typing import Any

from troef import poker
from troef._support.parallel import Progress
from troef.errors import LimitError
from troef.poker.amounts import read_prizes
from troef.poker.positions import POSITIONS, positions
from troef.poker.solver import read_fixed, read_table, seat_names
from troef.poker.tournament import (
    read_ante,
    read_named_stacks,
    read_payouts,
    read_stacks,
    read_two_blinds,
    stack_words,
)
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.views import View

MOST_PLAYERS, MOST_SEATS = 200, len(POSITIONS)

_PLACES_SHOWN = 5


def prizes(*, stacks: str, payouts: str) -> dict[str, Any]:
    """Without prizes there are no `players`."""
    faults, answer = Faults(), dict[str, Any]()
    with noted_warnings() as warnings:
        with faults.at("stacks"):
            chips = read_named_stacks(stack_words(stacks))
            read_stacks(chips, MOST_PLAYERS)
        with faults.at("payouts"):
            paid = read_prizes(payouts) if payouts.strip() else []
            if paid and not faults:
                read_payouts(paid, len(chips))
        if not faults and paid:
            with faults.at("stacks"):
                answer = _describe_prizes(poker.icm(chips, payouts=paid), is_named=isinstance(chips, dict))
    return answer | {"errors": faults, "warnings": warnings}


def charts(
    progress: Progress, *, stacks: str, payouts: str, blinds: str, ante: str, big_blind_ante: str, fix: str
) -> dict[str, Any]:
    faults = Faults()
    amounts = {"blinds": blinds.strip(), "ante": ante.strip(), "big_blind_ante": big_blind_ante.strip()}
    with faults.at("blinds"):
        read_two_blinds(amounts["blinds"] or "1/2")
    for field in "ante", "big_blind_ante":
        with faults.at(field):
            read_ante("the ante", amounts[field])
    words = stack_words(stacks)
    if len(words) > MOST_SEATS:
        raise LimitError(f"push or fold is for one table of up to {MOST_SEATS} players")
    if faults:
        return {"errors": faults}
    with noted_warnings() as warnings:
        table = read_table(
            words,
            payouts=payouts,
            blinds=blinds.strip(),
            ante=ante.strip(),
            big_blind_ante=big_blind_ante.strip(),
        )
        chart = poker.push_fold(**table, fixed=read_fixed(_lines(fix), seat_names(table)), progress=progress)
    answer = chart.to_dict()
    for turn in answer["ranges"]:
        turn["title"] = chart.title(turn["seat"], all_in=turn["all_in"])
        turn["grid"] = chart.range(turn["seat"], all_in=turn["all_in"]).grid()
    return answer | {"positions": positions(len(words)), "errors": faults, "warnings": warnings}


def _describe_prizes(result: poker.PrizeEquities, *, is_named: bool) -> dict[str, Any]:
    answer = result.to_dict()
    for seat, player in enumerate(answer["players"]):
        player["paid"] = min(sum(player["places"][: len(result.payouts)]), 1)
        player["places"] = player["places"][:_PLACES_SHOWN]
        if not is_named and len(result) <= MOST_SEATS:  # as in the charts
            player["name"] = positions(len(result))[seat]
    return answer


def _lines(text: str) -> list[str]:
    return [line.strip() for line in re.split("[\n;]", text) if line.strip()]


VIEW = View(slow={"prizes": prizes, "charts": charts})
