"""GGPoker: the buy-in, and only the owner's place and prize. The prize holds the bounties."""

import re
from collections.abc import Collection

from troef.errors import IllegalError
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.phrases import time_in
from troef.poker.history.parse.summaries.base import (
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


class GGPoker(SummaryFormat):
    title = re.compile(r"^Tournament #(\d{1,30}), (.*)", re.MULTILINE)

    def parse(self, summary: Passage, names: Collection[str]) -> Summary:
        text = summary.text.replace("C$", "$")  # the site's cash dollars
        title = self.title.match(text)
        assert title, "the summary is one that its title found"
        buy_in = required(r"^Buy-in: (.+)", text, "the buy-in")[1]
        place, player, listed = required(r"^(\d{1,9})\w\w : (.+?), (.+)", text, "the place").groups()
        # The longer wording is followed by a line with the re-entries.
        is_long = "You finished the tournament" in text
        ending = required(
            r"^You (?:made|received|have) .*\.$" if is_long else r"^You .*\.$", text, "the result"
        )[0]
        entries = 1 + (count_in(optional(r"(?:made|re-entered) (\d+)", ending)) or 0)
        received = optional(r"received a total of (.+)\.$", ending) or listed
        stated = count_in(optional(r"^You finished \D*(\d+)", text))
        if stated not in (None, int(place)) or total_in(received) < total_in(listed):
            raise IllegalError("the summary does not add up: it gives two places or two prizes")
        winnings = Winnings(unit_of(buy_in, received, optional(r"^Total Prize Pool: (.*)", text)))
        if not received.endswith("chips"):  # The first day of several pays nothing.
            for prize in received.split("+"):
                winnings.add(prize)
        players = count_in(optional(r"^([\d,]+) Players", text))
        check_place(int(place), players if entries == 1 and not is_long else None)
        tournament = Tournament(
            site="GGPoker",
            id=title[1],
            name=title[2].rpartition(", ")[0] or title[2],
            time=time_in(optional(r"^Tournament started(.*)", text))[0],
            player=player,
            unit=winnings.unit,
            buy_in=total_in(buy_in),
            entries=entries,
            cost=total_in(buy_in) * entries,
            prize=winnings.cash,
            other_prizes=winnings.others,
            place=None if "advanced" in ending else int(place),
            players=players,
        )
        return Summary(tournament)
