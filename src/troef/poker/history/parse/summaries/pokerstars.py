"""PokerStars: the buy-in, a line for each entry, and then what the owner did."""

import re
from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from troef.errors import NotationError
from troef.poker.history.money import NUMBER
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.phrases import time_in
from troef.poker.history.parse.players import NOTHING
from troef.poker.history.parse.summaries.base import (
    CUT_SHORT,
    NoOwnerError,
    Summary,
    SummaryFormat,
    Winnings,
    check_prizes,
    count_in,
    optional,
    required,
    total_in,
    unit_in,
    unit_of,
)
from troef.poker.history.tournament import Tournament

_FINISH = re.compile(r"^(\d{1,7}): (.{1,80}?)(?: \[\d+\])? \(.{0,80}?\),(.{0,200})$", re.MULTILINE)
_SHARE = re.compile(r"\([\d.,]+ ?%\)")
_CASH = re.compile(rf"\D{{0,4}}{NUMBER}\D{{0,4}}")
_PLAYING = "still playing"
_CENT = Decimal("0.01")


class _Finish(NamedTuple):
    place: int
    name: str
    prize: str


class PokerStars(SummaryFormat):
    title = re.compile(r"^[^\w\s]?PokerStars(?:\.\w{2,3})? Tournament #(\d{1,30}), (.*)", re.MULTILINE)

    def parse(self, summary: Passage, names: Collection[str]) -> Summary | None:
        text = summary.text
        title = self.title.match(text)
        assert title, "the summary is one that its title found"
        if "you did not play in this tournament" in text and not names:
            return None
        buy_in = required(r"^(?:Buy-In: (.+)|Freeroll)", text, "the buy-in")[1] or ""
        players = count_in(required(r"^([\d,]+) players", text, "the number of players")[1])
        started = required(r"^Tournament started(.*)", text, "the start")[1]
        pool = optional(r"^Total Prize Pool: (.*)", text)
        finishes = [
            _Finish(int(place), name, _SHARE.sub("", prize).strip())
            for place, name, prize in _FINISH.findall(text)
        ]
        if "You finished" not in text and len(finishes) < (players or 0):
            raise NotationError(f"{CUT_SHORT}: it lists {len(finishes):,} of {players:,} players")
        if _CASH.fullmatch(pool):
            paid = [total_in(finish.prize) for finish in finishes if _CASH.fullmatch(finish.prize)]
            check_prizes(sum(paid, NOTHING), total_in(pool), _CENT * len(paid))
        stated = count_in(optional(r"^You finished (?:the tournament )?in ([\d,]+)\w\w place", text))
        mailed_to = optional(r"^Dear (.+),$", text) or optional(r"requested by (.+?) \(", summary.head)
        player = _owner(finishes, stated, [mailed_to, *names], "You finished" in text) or mailed_to
        own = [finish for finish in finishes if finish.name == player]
        unit = unit_of(buy_in, pool)
        winnings = Winnings(unit)
        prizes = [finish.prize for finish in own] or [optional(r"An? (.+?) award has been credited", text)]
        # One who is out while others can still enter gets no place yet.
        is_known = (stated or (own and "You finished" not in text)) and _PLAYING not in prizes
        for prize in prizes if is_known else ():
            target = optional(r"^Target Tournament #\d+ Buy-In: (.+)", text)
            if "qualified" in prize:
                winnings.add(prize.partition("(")[0])
                winnings.add_ticket(total_in(target), unit_in(target))
            else:
                winnings.add(prize)
        more_entries = count_in(optional(r"You made (\d+) re-entr", text)) or max(len(own) - 1, 0)
        extras = re.findall(r"You made .{1,80}? for a total of (.+?)\.(?!\d)", text)
        is_cut = text.count("You made") > len(extras) or (not stated and "You finished in" in text)
        if is_cut or re.search(r"You collected(?!.*\d\.(?!\d))", text):
            raise NotationError(f"{CUT_SHORT} in the middle of a line")
        entries_cost = total_in(buy_in) * (1 + more_entries * ("re-entr" not in text))
        bounties = optional(r"You collected \d+ bount\w+ for a total of (.+?)\.(?!\d)", text)
        tournament = Tournament(
            site="PokerStars",
            id=title[1],
            name=title[2].strip(),
            time=time_in(started.replace(" - ", " "))[0],
            player=player or None,
            unit=unit,
            buy_in=total_in(buy_in),
            entries=1 + more_entries,
            cost=entries_cost + sum(map(total_in, extras)),
            prize=winnings.cash if is_known else None,
            bounties=total_in(bounties or optional(r"received (.{1,30}?) in (?:Knockout )?Bounties", text)),
            other_prizes=winnings.others,
            place=(min([finish.place for finish in own], default=stated)) if is_known else None,
            players=players,
        )
        return Summary(tournament)


def _owner(finishes: list[_Finish], place: int | None, names: list[str], has_played: bool) -> str:
    listed = {finish.name for finish in finishes}
    sharing = [finish.name for finish in finishes if finish.place == place]
    if place and finishes and not sharing:
        raise NotationError(f"the summary does not add up: nobody is listed in place {place:,}")
    name = next((name for name in names if name in (sharing or listed)), sharing[0] if sharing else "")
    if not name and not has_played:
        raise NoOwnerError(listed)
    return name
