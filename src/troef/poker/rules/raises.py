"""How much a player may raise."""

from troef.poker.amounts import Amount
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import FIXED_LIMIT, POT_LIMIT, Setup


def raise_bounds(
    setup: Setup,
    ledger: Ledger,
    seat: int,
    street: int,
    level: Amount,
    step: Amount,
    has_acted: bool,
    full_level: Amount,
    full_bets: int,
) -> tuple[Amount, Amount] | None:
    """The lowest and the highest total that the seat may raise to, if someone could answer it.

    `level` is the bet to match and `step` the size of a full raise. In fixed limit, `full_bets` bets have
    counted as full ones, and `full_level` is the last of them.
    """
    most, owed = ledger.behind[seat], level - ledger.bets[seat]
    if most <= level:
        return None
    if setup.limit == FIXED_LIMIT:
        if full_bets == setup.cap or (has_acted and 2 * owed < step):
            return None
        only = min(full_level + step, most)
        return only, only
    if has_acted and owed < step:
        return None
    least = level + step
    if least >= most:
        return most, most
    if setup.limit == POT_LIMIT:
        # On the first street, a short blind counts in full.
        bets = ledger.bets if street else map(max, ledger.bets, setup.blinds)
        most = min(most, max(least, level + owed + sum(bets) + sum(ledger.paid) + sum(ledger.dead)))
    return least, most
