"""iPoker: the start of a session of hands. Only the last session of a tournament may have the result."""

import re
from collections.abc import Collection
from decimal import Decimal

from troef.poker.history.money import NUMBER, PLAY_MONEY
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.ipoker import session_facts, tournament_of
from troef.poker.history.parse.formats.phrases import time_in
from troef.poker.history.parse.summaries.base import Summary, SummaryFormat, count_in, total_in, unit_in
from troef.poker.history.tournament import Tournament

_AMOUNT = rf"\s*(?:[A-Z]{{3}}|kr|[^\w\s]{{0,2}}) ?{NUMBER} ?(?:[A-Z]{{3}}|kr|[^\w\s+]{{0,2}})\s*"
_MONEY = re.compile(rf"{_AMOUNT}(?:\+{_AMOUNT})*")


class IPoker(SummaryFormat):
    title = re.compile(r"<session [^<>]{0,100}?sessioncode")

    def parse(self, summary: Passage, names: Collection[str]) -> Summary | None:
        facts = session_facts(summary.text)
        if not (facts.get("tournamentname") or facts.get("tournamentcode")):
            return None
        buy_in, cost, won = (_money(facts.get(key, "")) for key in ("buyin", "totalbuyin", "win"))
        place = count_in(facts.get("place", "")) or None
        signs = unit_in(" ".join([facts.get(key, "") for key in ("totalbuyin", "win")]).replace("N/A", ""))
        unit = facts.get("tournamentcurrency") or signs or facts.get("currency") or PLAY_MONEY
        tournament = Tournament(
            site="iPoker",
            id=tournament_of(facts) or f"{facts.get('tournamentname')} {facts.get('startdate')}",
            name=facts.get("tournamentname"),
            time=time_in(facts.get("startdate", ""))[0],
            player=facts.get("nickname"),
            unit=unit if facts.get("mode", "real") == "real" else PLAY_MONEY,
            buy_in=cost if buy_in is None else buy_in,
            cost=buy_in if cost is None else cost,
            prize=won if place or won else None,
            place=place,
        )
        return Summary(tournament)


def _money(text: str) -> Decimal | None:
    """None for `N/A`, points or a token."""
    return total_in(text) if _MONEY.fullmatch(text) else None
