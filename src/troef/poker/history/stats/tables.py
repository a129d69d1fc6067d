"""The rows of a review as text, for the terminal and the page alike."""

from dataclasses import dataclass
from decimal import Decimal
from typing import final

from troef._support.checks import cell_text, printable
from troef.poker.amounts import plain
from troef.poker.history.money import game_label, money_text
from troef.poker.history.stats.figures import Figures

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

_FEWEST_TO_JUDGE = 1000


@final
@dataclass(frozen=True, slots=True)
class Section:
    """One player's part of a report, in one unit."""

    total: Figures
    parts: tuple[Figures, ...]

    @property
    def rows(self) -> list[tuple[str, Figures]]:
        """The parts with their labels, and the total if there are several."""
        return [(_label(part), part) for part in self.parts] + [("all", self.total)] * (len(self.parts) > 1)

    @property
    def verdict(self) -> str:
        """Whether the player is winning, and how much of it is luck, in words."""
        return _verdict(self.total)

    def tables(self) -> list[list[list[str]]]:
        """The money, the play before the flop and after it: each has its headings and then the `rows`."""
        figures = [row for _, row in self.rows]
        money = [list(_MONEY_HEADINGS), *map(_money_cells, figures)]
        styles = [
            [list(rates), *[[_rate_cell(row, name) for name in rates.values()] for row in figures]]
            for rates in (_BEFORE_THE_FLOP, _AFTER_THE_FLOP)
        ]
        return [money, *styles]


def _label(part: Figures) -> str:
    game = part.game and game_label(part.game, str(part.limit), part.stakes)
    return ", ".join(filter(None, [game, part.position, part.month, part.holding]))


def _money_cells(row: Figures) -> list[str]:
    error = "" if row.std_error is None else f" ± {row.std_error:,.1f}"
    nets = row.net, row.expected_net, row.showdown_net, row.non_showdown_net
    net, expected, *lines = [money_text(amount, row.unit) for amount in nets]
    rake = "?" if row.rake is None else money_text(row.rake, row.unit, "")
    return [f"{row.hands:,}", net, expected, f"{row.bb_per_100:+z,.1f}{error}", *lines, rake]


def _rate_cell(row: Figures, name: str) -> str:
    return f"{getattr(row, name):.1%} ({row.chances[name]:,})" if row.chances[name] else "-"


def _verdict(row: Figures) -> str:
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


def with_counts(opening: str, counts: dict[str, int]) -> str:
    """A sentence that goes on with those counts that are not 0."""
    return ", ".join([opening, *[f"{count:,} {what}" for what, count in counts.items() if count]]) + "."


def csv_cell(value: object) -> object:
    if isinstance(value, str):
        return cell_text(value)
    return plain(value) if isinstance(value, Decimal) else value
