"""The rows of a review as text, for the terminal and the page alike."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from troef._support.checks import counted, printable
from troef.poker.chips import amount_text
from troef.poker.games import GAMES
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.stats.result import Result, Review
from troef.poker.table.setup import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

MONEY_HEADINGS = ("Hands", "Net", "Adjusted", "bb/100")
STYLE_HEADINGS = ("VPIP", "PFR", "3-bet", "WTSD", "W$SD", "Rake")
LEGEND = (
    "Adjusted: all-in pots shared by equity. bb/100: big blinds per 100 hands ± one standard error. "
    "VPIP: chose to put money in before the flop. PFR: raised before the flop. "
    "WTSD: went to showdown, having seen the flop. W$SD: won there."
)
MOST_PLAYERS_SHOWN = 500

_FEWEST_TO_JUDGE = 1000
_LIMITS = {NO_LIMIT: "NL", POT_LIMIT: "PL", FIXED_LIMIT: "FL"}


class Section(NamedTuple):
    """One player in one unit."""

    total: Result
    parts: list[Result]


def sections(review: Review, players: set[str]) -> list[Section]:
    """For each unit, the players with the most hands first."""
    split = review._rows(review._by or ["stakes"], players)
    parts = {key: list(rows) for key, rows in groupby(split, key=lambda row: row[:2])}
    totals = sorted(review._rows((), players), key=lambda row: -row.hands)
    return [Section(total, parts[total[:2]]) for total in totals]


def labelled(section: Section) -> Iterator[tuple[str, Result]]:
    for part in section.parts:
        game = part.game and game_label(part.game, str(part.limit), part.stakes)
        yield ", ".join(filter(None, [game, part.position, part.month])), part
    if len(section.parts) > 1:
        yield "all", section.total


def game_label(game: str, limit: str, stakes: tuple[Decimal, ...] | None) -> str:
    return f"{_LIMITS[limit]} {GAMES[game].title} {'/'.join(map(amount_text, stakes or ()))}".rstrip()


def money_text(amount: Decimal, unit: str, sign: str = "+") -> str:
    """With cents for a currency; chips are whole unless there are few."""
    is_whole = unit in (CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS) and (abs(amount) >= 100 or amount == int(amount))
    return f"{amount:{sign if amount else ''}z,.{0 if is_whole else 2}f}"


def money_cells(row: Result) -> list[str]:
    error = "" if row.std_error is None else f" ± {row.std_error:,.1f}"
    amounts = [money_text(amount, row.unit) for amount in (row.net, row.expected_net)]
    return [f"{row.hands:,}", *amounts, f"{row.bb_per_100:+z,.1f}{error}"]


def style_cells(row: Result) -> list[str]:
    rates = row.vpip, row.preflop_raise, row.three_bet, row.went_to_showdown, row.won_at_showdown
    return [*["-" if rate is None else f"{rate:.1%}" for rate in rates], money_text(row.rake, row.unit, "")]


def verdict(row: Result) -> str:
    """Whether the player is winning, and how much of it is luck, in words."""
    luck = row.net - row.expected_net
    amount = f"{money_text(abs(luck), row.unit, '')} {printable(row.unit)}"
    side = "above" if luck > 0 else "below"
    words = f"All-ins ran {amount} {side} their equity. " if round(luck, 2) else ""
    rate, error = row.expected_bb_per_100, row.expected_std_error
    if error is None or row.hands < _FEWEST_TO_JUDGE:
        return words + "These are too few hands to tell skill from luck."
    figure = f"The adjusted rate, {rate:+z,.1f} ± {error:,.1f} bb/100, is"
    if abs(rate) <= 2 * error:
        return f"{words}{figure} within two standard errors of breaking even."
    return f"{words}{figure} more than two standard errors {'above' if rate > 0 else 'below'} breaking even."


def headline(review: Review) -> str:
    notes = {
        "seen before": review.duplicates,
        "filtered out": review.filtered,
        "skipped": len(review.skipped),
    }
    return with_counts(f"{counted(review.hands, 'hand')} counted", notes)


def with_counts(opening: str, counts: dict[str, int]) -> str:
    """A sentence that goes on with those counts that are not 0."""
    return ", ".join([opening, *[f"{count:,} {what}" for what, count in counts.items() if count]]) + "."
