"""The rows of a review as text, for the terminal and the page alike."""

from collections.abc import Collection, Iterator
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from troef._support.checks import counted, printable
from troef.poker.amounts import amount_text
from troef.poker.games import GAMES
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.stats.figures import Figures
from troef.poker.history.stats.review import Review
from troef.poker.rules.setup import FIXED_LIMIT, NO_LIMIT, POT_LIMIT

_MONEY_HEADINGS = ("Hands", "Net", "Adjusted", "bb/100", "Showdown", "No showdown", "Rake")
_BEFORE_THE_FLOP = {
    "VPIP": "vpip",
    "PFR": "preflop_raise",
    "Open": "open_raise",
    "Steal": "steal",
    "3-bet": "three_bet",
    "Fold to 3-bet": "fold_to_three_bet",
}
_AFTER_THE_FLOP = {
    "C-bet": "c_bet",
    "Fold to c-bet": "fold_to_c_bet",
    "Aggression": "aggression",
    "WTSD": "went_to_showdown",
    "W$SD": "won_at_showdown",
}
LEGEND = (
    "Adjusted: all-in pots shared by equity. bb/100: big blinds per 100 hands ± one standard error. "
    "In brackets: the chances that a rate rests on. "
    "VPIP: chose to put money in before the flop. PFR: raised before the flop. Open: raised when first in. "
    "Steal: the same from the cutoff, button or small blind. C-bet: bet the flop as the last raiser. "
    "Aggression: bets and raises, of the actions after the flop other than checks. "
    "WTSD: went to showdown, having seen the flop. W$SD: won there."
)
MOST_PLAYERS_SHOWN = 500

_FEWEST_TO_JUDGE = 1000
_LIMITS = {NO_LIMIT: "NL", POT_LIMIT: "PL", FIXED_LIMIT: "FL"}


class Section(NamedTuple):
    """One player in one unit."""

    total: Figures
    parts: list[Figures]


def sections(review: Review, players: set[str], by: Collection[str] | None = None) -> list[Section]:
    """The owners first, then the players with the most hands; split as the review is, or `by` these."""
    split = review._rows((review._by if by is None else by) or ["stakes"], players)
    parts = {key: list(rows) for key, rows in groupby(split, key=lambda row: (row.player, row.unit))}
    owners = set(review.owners)
    totals = sorted(review._rows((), players), key=lambda row: (row.player not in owners, -row.hands))
    return [Section(total, parts[total.player, total.unit]) for total in totals]


def labelled(section: Section) -> Iterator[tuple[str, Figures]]:
    for part in section.parts:
        game = part.game and game_label(part.game, str(part.limit), part.stakes)
        yield ", ".join(filter(None, [game, part.position, part.month, part.holding])), part
    if len(section.parts) > 1:
        yield "all", section.total


def game_label(game: str, limit: str, stakes: tuple[Decimal, ...] | None) -> str:
    return f"{_LIMITS[limit]} {GAMES[game].title} {'/'.join(map(amount_text, stakes or ()))}".rstrip()


def money_text(amount: Decimal, unit: str, sign: str = "+") -> str:
    """With cents for a currency; chips are whole unless there are few."""
    is_whole = unit in (CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS) and (abs(amount) >= 100 or amount == int(amount))
    return f"{amount:{sign if amount else ''}z,.{0 if is_whole else 2}f}"


def tables(figures: list[Figures]) -> list[list[list[str]]]:
    """The money, the play before the flop and the play after it: each has its headings and then its rows."""
    money = [list(_MONEY_HEADINGS), *map(_money_cells, figures)]
    styles = [
        [list(rates), *[[_rate_cell(row, name) for name in rates.values()] for row in figures]]
        for rates in (_BEFORE_THE_FLOP, _AFTER_THE_FLOP)
    ]
    return [money, *styles]


def _money_cells(row: Figures) -> list[str]:
    error = "" if row.std_error is None else f" ± {row.std_error:,.1f}"
    nets = row.net, row.expected_net, row.showdown_net, row.non_showdown_net
    net, expected, *lines = [money_text(amount, row.unit) for amount in nets]
    rake = money_text(row.rake, row.unit, "")
    return [f"{row.hands:,}", net, expected, f"{row.bb_per_100:+z,.1f}{error}", *lines, rake]


def _rate_cell(row: Figures, name: str) -> str:
    return f"{getattr(row, name):.1%} ({row.chances[name]:,})" if row.chances[name] else "-"


def verdict(row: Figures) -> str:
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
    counts = with_counts(f"{counted(review.hands, 'hand')} counted", notes)
    return f"{counts} {review._selection.in_words()}".rstrip()


def with_counts(opening: str, counts: dict[str, int]) -> str:
    """A sentence that goes on with those counts that are not 0."""
    return ", ".join([opening, *[f"{count:,} {what}" for what, count in counts.items() if count]]) + "."
