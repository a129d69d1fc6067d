"""The Open Tournament Summary, which the Winning network writes: https://ts-specs.handhistory.org."""

import re
from collections.abc import Collection
from decimal import Decimal
from pathlib import PurePath

from troef.errors import NotationError
from troef.poker.history.money import PLAY_MONEY
from troef.poker.history.parse.formats.base import Passage
from troef.poker.history.parse.formats.json_fields import Fields
from troef.poker.history.parse.formats.wpn import SITE
from troef.poker.history.parse.summaries.base import (
    NoOwnerError,
    Summary,
    SummaryFormat,
    Winnings,
    check_prizes,
    total_in,
)
from troef.poker.history.tournament import Tournament

_FINISHES = "tournament_finishes_and_winnings"
_BUY_IN_IN_NAME = re.compile(
    r"(\d[\d,]*(?:\.\d\d)?)(?: ?\+ ?\$?|__)(\d[\d,]*(?:\.\d\d)?)(?: \(\d+\))?\.ots$", re.IGNORECASE
)


class OpenTournamentSummary(SummaryFormat):
    title = re.compile(
        r'^\{(?=\s*"(?:ots|spec_version|site_name|network_name|tournament_number)")', re.MULTILINE
    )

    def parse(self, summary: Passage, names: Collection[str]) -> Summary | None:
        fields = Fields.at_start_of(summary.text)
        fields = fields.part("ots") if "ots" in fields else fields
        if _FINISHES not in fields or "tournament_number" not in fields:
            raise NotationError(f"the summary needs a tournament_number and {_FINISHES}")
        finishes = fields.parts(_FINISHES)
        listed = {finish.text("player_name") for finish in finishes}
        player = fields.text("hero_player_name") or next((name for name in names if name in listed), "")
        if not player and len(listed) != 1:
            raise NoOwnerError(listed)
        player = player or listed.pop()
        own = [finish for finish in finishes if finish.text("player_name") == player]
        places = [finish.whole("finish_position") for finish in own]
        is_known = own and all(places) and not any(finish.flag("still_playing") for finish in own)
        currency = fields.text("currency") or "USD"
        winnings = Winnings(PLAY_MONEY if currency in ("PPC", "XPM") else currency)
        for finish in own:
            winnings.add_amount(finish.amount("prize"), "")
            if value := finish.amount("ticket_value"):
                winnings.add_ticket(value, "")
        check_prizes(winnings.cash, fields.amount("prize_pool"))
        buy_in, entries = _buy_in(fields, summary.file), max(len(own), 1)
        extras = [part for part in fields.parts("tournament_rebuys") if part.text("player_name") == player]
        rebuys, addons = (sum(part.whole(key) for part in extras) for key in ("rebuys", "addons"))
        cost = None
        if buy_in is not None:  # Re-entries may stand as rebuys, as further finishes, or as both.
            again = rebuys * (fields.amount("rebuy_cost") or buy_in) if rebuys else (entries - 1) * buy_in
            cost = buy_in + again + addons * fields.amount("addon_cost")
        is_winning = fields.text("network_name").replace(" ", "") == SITE.replace(" ", "")
        tournament = Tournament(
            site=SITE if is_winning else fields.text("site_name") or fields.text("network_name"),
            id=fields.text("tournament_number").removeprefix("T#"),
            name=fields.text("tournament_name") or None,
            time=fields.time("start_date_utc"),
            player=player,
            unit=winnings.unit,
            buy_in=buy_in,
            entries=entries,
            cost=cost,
            prize=winnings.cash if is_known else None,
            other_prizes=winnings.others,
            place=min(places) if is_known else None,
            players=fields.whole("player_count") or None,
        )
        return Summary(tournament)


def _buy_in(fields: Fields, file: str) -> Decimal | None:
    """The Winning network gives it only in the file's name, as in `… $30.00 + $3.00.ots`."""
    if "buyin_amount" in fields:
        bounty = fields.amount("bounty_fee_amount") or fields.amount("bounty_value_amount")
        return fields.amount("buyin_amount") + fields.amount("fee_amount") + bounty
    found = _BUY_IN_IN_NAME.search(PurePath(file).name)
    return total_in("+".join(found.groups())) if found else None
