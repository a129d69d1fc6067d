"""Answers to the tournament's view: what the stacks are worth, and when to push or call."""

import re
from typing import Any

from troef import poker
from troef._support.checks import quote
from troef._support.parallel import Progress
from troef.errors import LimitError, NotationError
from troef.poker.tournament.amounts import read_payouts, read_stacks
from troef.poker.tournament.chart import turn_text
from troef.poker.tournament.hand import positions
from troef.poker.tournament.notation import read_blinds, read_named_stacks, read_number, read_prizes
from troef.poker.tournament.pushing import MOST_SEATS
from troef.poker.tournament.typed import read_question
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.views import View

MOST_PLAYERS = 200

_PLACES_SHOWN = 5
_NAME_AND_AMOUNT = re.compile(r"([^\W\d][^=:]*)\s([^\s=:]*[0-9][^\s=:]*)")


def prizes(*, stacks: str, payouts: str) -> dict[str, Any]:
    """Without prizes there are no `players`."""
    faults, answer = Faults(), dict[str, Any]()
    with noted_warnings() as warnings:
        with faults.at("stacks"):
            chips = read_named_stacks(_stack_words(stacks))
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
        read_blinds(amounts["blinds"] or "1/2")
    for field in "ante", "big_blind_ante":
        with faults.at(field):
            read_number("the ante", amounts[field] or "0")
    words = _stack_words(stacks)
    if len(words) > MOST_SEATS:
        raise LimitError(f"push or fold is for one table of up to {MOST_SEATS} players")
    if faults:
        return {"errors": faults}
    with noted_warnings() as warnings:
        question = read_question(words, payouts=payouts.strip(), fixed=_lines(fix), **amounts)
        chart = poker.push_fold(**question, progress=progress)
    answer = chart.to_dict()
    for turn in answer["ranges"]:
        turn["title"] = turn_text(chart.names, (turn["seat"], turn["all_in"]))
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


def _stack_words(text: str) -> list[str]:
    """A player on each line, as `Ann 5,000` or `Ann=5k`; or all on one, parted by spaces or commas."""
    words = _lines(text)
    if len(words) != 1:
        named = (_NAME_AND_AMOUNT.fullmatch(word) for word in words)
        return [f"{found[1]}={found[2]}" if found else word for word, found in zip(words, named, strict=True)]
    words = re.sub(" ?([=:]) ?", r"\1", " ".join(words[0].split())).split()
    # Three digits after a comma, or after a space with a 0 first, may be the thousands of the stack before.
    words, thousands = (words, "0[0-9]{2},?") if len(words) > 1 else (words[0].split(","), "[0-9]{3}")
    if any(re.fullmatch(thousands, word) for word in words[1:]):
        raise NotationError(f"{quote(text)} can be parted in several ways: put each stack on its own line")
    return words


VIEW = View(slow={"prizes": prizes, "charts": charts})
