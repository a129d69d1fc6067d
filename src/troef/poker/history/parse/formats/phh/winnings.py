"""Tells whether a hand's `winnings` hold a bet that came back, as those of some sites do."""

from decimal import Decimal

from troef.poker.amounts import Amount
from troef.poker.history.parse.audit import ROUNDING
from troef.poker.history.parse.formats.phh.actions import Actions
from troef.poker.rules.pots import share_out
from troef.poker.rules.setup import Setup

_RETURNING_VENUES = ("partypoker",)
_HIGHEST_RAKE = Decimal("0.1")


def without_returned_bets(
    stated: tuple[Amount, ...], setup: Setup, actions: Actions, venue: str
) -> tuple[Amount, ...]:
    """What was won of the pots."""
    less = tuple([got and got - back for got, back in zip(stated, actions.returned, strict=True)])
    pot = sum(map(actions.ledger.spent, range(len(stated))))
    if less == stated or sum(stated) > pot + ROUNDING:
        return less
    # The rake would hide a bet that is smaller than itself.
    if min(less) < 0 or not any(less):
        return stated
    is_custom = venue.lower() in _RETURNING_VENUES and pot - sum(less) <= pot * _HIGHEST_RAKE
    return less if is_custom or _only_fits_without(stated, less, setup, actions) else stated


def _only_fits_without(
    stated: tuple[Amount, ...], less: tuple[Amount, ...], setup: Setup, actions: Actions
) -> bool:
    """Whether a loser has just their bet, or one who splits a pot has just that much more than the others."""
    pots, winners = actions.ledger.pots(actions.live), {seat for seat, got in enumerate(less) if got}
    is_even_split = len(pots) == 1 and not setup.game.has_low
    if len(winners) == sum(map(bool, stated)):
        is_odd_chip = sum(stated) - sum(less) <= setup.chip
        return is_even_split and not is_odd_chip and len(winners) > len({less[seat] for seat in winners}) == 1
    if shares := share_out(pots, setup.game, setup.chip, actions.dealt()):
        return {share[1] for share in shares} == winners
    # Without the cards: it is too little to be a share of any pot, even a quarter after rake.
    return 5 * (sum(stated) - sum(less)) < min(amount for amount, _ in pots)
