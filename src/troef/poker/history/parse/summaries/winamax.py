"""Winamax: `Key : value` lines, in a block for each entry."""

import re
from collections.abc import Collection
from decimal import Decimal

from troef.errors import NotationError
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.phrases import time_in
from troef.poker.history.parse.players import NOTHING
from troef.poker.history.parse.summaries.base import (
    CUT_SHORT,
    TICKETS,
    Summary,
    SummaryFormat,
    Winnings,
    check_place,
    check_prizes,
    count_in,
    optional,
    required,
    total_in,
    unit_in,
)
from troef.poker.history.tournament import Tournament


class Winamax(SummaryFormat):
    title = re.compile(r"Winamax Poker [-–] Tournament summary :")

    def parse(self, summary: Passage, names: Collection[str]) -> Summary:
        text = summary.text

        def value(key: str) -> str:
            return optional(rf"^{key} :(.*)", text)

        name, number = required(
            r"summary : (.{0,300})\((\d{1,30})\)", text, "the tournament's number"
        ).groups()
        price = required(r"^Buy-In :(.+)", text, "the buy-in")[1]
        place = count_in(required(r"^You finished in (\d+|\.\.\.).*place", text, "the place")[1])
        is_by_ticket = "ticket" in price.lower()
        buy_in = Decimal(1) if is_by_ticket else total_in(price)
        extras = [
            total_in(value(f"{what} cost")) * (count_in(value(f"Your {what.lower()}s")) or 0)
            for what in ("Rebuy", "Addon")
        ]
        winnings, bounties = Winnings(TICKETS if is_by_ticket else unit_in(price) or "EUR"), NOTHING
        for prize in map(str.strip, re.split(r" \+ ?", optional(r"^You won(.*)", text))):
            if prize and unit_in(price) and not (unit_in(prize) or "Ticket" in prize):
                raise NotationError(f"{CUT_SHORT} in the middle of a line")
            if prize.startswith("Bounty") and not is_by_ticket:
                bounties += total_in(prize)
            else:
                winnings.add(prize)
        players = count_in(value("Registered players"))
        check_prizes(winnings.cash, total_in(value("Prizepool")))
        check_place(place, players)
        tournament = Tournament(
            site="Winamax",
            id=number,
            name=name.strip(),
            time=time_in(optional(r"^Tournament started(.*)", text))[0],
            player=value("Player") or None,
            unit=winnings.unit,
            buy_in=buy_in,
            cost=None if is_by_ticket and any(extras) else buy_in + sum(extras),
            prize=winnings.cash if place or "You won" in text else None,
            bounties=bounties,
            other_prizes=winnings.others,
            place=place,
            players=players,
        )
        return Summary(tournament, optional(r"^You played(.*)", text) or str(place))
