"""Checks what a history says of the money against the chips that were bet."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, amount_text
from troef.poker.history.money import Money
from troef.poker.history.parse.players import NOTHING, Blinds, Player, PlayerAction
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.pots import share_out, uncalled
from troef.poker.rules.setup import Setup

CUT_SHORT = "the hand is cut short"
ROUNDING = Decimal("1e-6")  # Results that were worked out in floats are off by less.
MOST_RAKE = Decimal("0.1")
_CENT = Decimal("0.01")


class Summary(NamedTuple):
    """What a site says of the pot."""

    total: Decimal
    fees: Decimal = NOTHING
    """The rake, and all else that the site lists as kept."""
    tax: Decimal = NOTHING
    """The part of the fees that may not have come out of the pot."""
    pots: tuple[Decimal, ...] = ()
    """The main pot and the side pots, after rake."""


class Results(NamedTuple):
    """By seat, as far as a history without a summary states them."""

    won: tuple[Amount, ...] = ()
    cash_outs: tuple[Amount, ...] = ()
    pots: tuple[Amount, ...] = ()


def check_summary(
    summary: Summary, ledger: Ledger, players: Sequence[Player], setup: Setup, added: Decimal
) -> tuple[Money, Decimal]:
    """Where the money went, and the rake. It raises unless all adds up."""
    total, rake = summary.total, summary.fees
    paid: list[Amount] = [NOTHING + ledger.spent(player.account) for player in players]
    won: list[Amount] = [player.won for player in players]
    put_in, paid_out = sum(paid) + added, sum(won)
    # Old files do not say that an uncalled bet went back; some count it in the pot and the winnings.
    seat, excess = uncalled([amount - dead for amount, dead in zip(paid, setup.dead, strict=True)])
    fitting = put_in, put_in - excess
    if total == paid_out + rake - summary.tax:  # GGPoker also lists a tax that does not come out of the pot.
        rake -= summary.tax
    elif total == paid_out and total + rake in fitting:  # Some trackers export the pot after rake.
        total += rake
    if total not in fitting:
        raise _misfit(f"{amount_text(put_in)} is bet", total)
    if total != paid_out + rake:
        raise _misfit(f"{amount_text(paid_out + rake)} is paid out or raked", total)
    if total != put_in:
        paid[seat] -= excess
    elif won[seat] >= excess:
        paid[seat], won[seat] = paid[seat] - excess, won[seat] - excess
    for player, amount in zip(players, paid, strict=True):
        _check_account(player, amount, paid_out)
    cash_outs = tuple([player.cash_out for player in players])
    pots = summary.pots if sum(summary.pots) == sum(won) else ()
    return Money(tuple(paid), tuple(won), cash_outs if any(cash_outs) else (), added, pots), rake


def bets_of(ledger: Ledger, players: Sequence[Player]) -> list[Amount]:
    """What each has put in that the others have to match."""
    return [ledger.spent(who.account) - ledger.dead[who.account] - who.ante for who in players]


def check_betting(
    ledger: Ledger, players: Sequence[Player], blinds: Blinds, actions: Sequence[PlayerAction]
) -> None:
    """Finds a lost line that a rake could hide: on each street, all who stay in must have bet the same."""
    with_chips = [player for player in players if ledger.spent(player.account) < player.stack]
    is_played = any(kind != "fold" for _, _, kind, *_ in actions)
    if is_played and blinds.small and not blinds.big and all(who.ante < who.stack for who in players):
        raise IllegalError("an action is missing: nobody posts the big blind")
    live = [player for player in with_chips if player.is_dealt_in]
    for street, on_street in groupby(actions, key=itemgetter(0)):
        bets = {player: player.blind for player in players} if street == "preflop" else {}
        for _, player, kind, _, total, _ in on_street:
            bets[player] = total
            if kind == "fold" and player in live:
                live.remove(player)
        level = max(bets.values())
        if short := next((player for player in live if bets.get(player, 0) < level), None):
            raise IllegalError(f"an action is missing: {quote(short.name)} neither calls nor folds")


def implied_summary(ledger: Ledger, players: Sequence[Player], *, is_raked: bool, drop: Decimal) -> Summary:
    """For a site that states no rake: what is bet and not paid out, if that can be a rake.

    `drop` is what a jackpot may take besides.
    """
    total, paid_out = NOTHING + ledger.pot, sum([player.won for player in players])
    if total and not paid_out:
        raise NotationError(f"{CUT_SHORT}: nobody wins the pot")
    most = (total - uncalled(bets_of(ledger, players))[1]) * MOST_RAKE + drop + _CENT if is_raked else 0
    if not 0 <= total - paid_out <= most:
        bet_text, paid_text = amount_text(total), amount_text(paid_out)
        raise IllegalError(f"the hand does not add up: {bet_text} is bet, but {paid_text} is paid out")
    return Summary(total, total - paid_out)


def _check_account(player: Player, paid: Amount, all_winnings: Amount) -> None:
    if not 0 <= paid <= player.stack:
        stack = amount_text(player.stack)
        raise IllegalError(f"{quote(player.name)} puts in {amount_text(paid)} from a stack of {stack}")
    if player.won and player.has_folded:
        raise IllegalError(f"{quote(player.name)} folds and yet collects the pot")
    if player.has_sold_pot and player.won == all_winnings:
        raise IllegalError(f"{quote(player.name)} cashes out and yet collects the whole pot")


def _misfit(fact: str, total: Amount) -> IllegalError:
    return IllegalError(f"the hand does not add up: {fact}, but the total pot is {amount_text(total)}")


def check_results(
    results: Results, ledger: Ledger, live: Sequence[int], setup: Setup, dealt: Dealt
) -> tuple[Money | str, Decimal | None]:
    """The money, or why it is not known; and the rake. If no winnings are stated, the cards decide."""
    seats, won = range(len(setup.stacks)), results.won
    paid = tuple(map(ledger.spent, seats))
    if not won:
        if (shares := share_out(ledger.pots(live), setup.game, setup.chip, dealt)) is None:
            return "the history does not say who won: it gives neither the cards nor the winnings", None
        won = tuple([sum([share[2] for share in shares if share[1] == seat]) for seat in seats])
        return Money(paid, won), None
    rake = sum(paid) - sum(won)
    to_folded = any(amount > ROUNDING for seat, amount in enumerate(won) if seat not in live)
    if to_folded or min(rake, *won) < -ROUNDING or (rake and not any(won)):
        return "the stated results do not add up with the bets", None
    return Money(paid, won, results.cash_outs, 0, results.pots), Decimal(max(rake, 0))
