"""888poker: a few lines, without a date."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import PurePath

from troef.errors import NotationError
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.summaries.base import (
    CUT_SHORT,
    Summary,
    SummaryFormat,
    Winnings,
    check_place,
    count_in,
    optional,
    required,
    total_in,
    unit_of,
)
from troef.poker.history.tournament import Tournament


class Pacific(SummaryFormat):
    title = re.compile(r"\*{5} (?:[\w.-]{1,30} )?Tournament Summary \*{5}")

    def parse(self, summary: Passage, names: Collection[str]) -> Summary:
        text = summary.text
        number = required(r"^Tournament ID: (\d{1,30})", text, "the tournament's number")[1]
        buy_in = required(r"^Buy-In:(.*)", text, "the buy-in")[1]
        player, place, players, rest = required(
            r"^(.+) finished (\d{1,9})/(\d{1,9})(.*)", text, "the place"
        ).groups()
        prize = rest.removeprefix(" and won ")
        if rest and (prize == rest or not total_in(prize)) and "icket" not in prize:
            raise NotationError(f"{CUT_SHORT} in the middle of a line")
        cost = total_in(buy_in)
        for price, times in ("Rebuy", "rebuy"), ("Add-On", "add-on"):
            if count := count_in(optional(rf" performed (\d+) {times}", text)):
                cost += count * total_in(required(rf"^{price}: (.+)", text, f"the price of the {times}s")[1])
        winnings = Winnings(unit_of(buy_in, prize))
        winnings.add(prize)
        check_place(int(place), int(players))
        tournament = Tournament(
            site="888poker",
            id=number,
            time=_day_in(PurePath(summary.file).name),
            player=player,
            unit=winnings.unit,
            buy_in=total_in(buy_in),
            cost=cost,
            prize=winnings.cash,
            other_prizes=winnings.others,
            place=int(place),
            players=int(players),
        )
        return Summary(tournament)


def _day_in(name: str) -> datetime | None:
    """The client names a file as in `888poker20250331 …`."""
    with suppress(ValueError):
        return datetime.strptime(optional(r"^\D*(?:888\D+)?(20\d{6})(?!\d)", name), "%Y%m%d")
    return None
