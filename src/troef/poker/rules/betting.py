"""How a hand moves on. These write to a state that is still new, and trust that the action is legal."""

from troef.poker.amounts import Amount
from troef.poker.rules.cards import Dealt
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.pots import share_out
from troef.poker.rules.setup import FIXED_LIMIT, Setup
from troef.poker.rules.state import SEATS, State


def begin(state: State, setup: Setup, dealt: Dealt) -> None:
    """Posts the antes and the blinds."""
    ledger = state._ledger = Ledger.opened(setup)
    everyone = able = (1 << len(ledger.bets)) - 1
    for seat, blind in enumerate(ledger.bets):
        if blind == ledger.behind[seat]:
            able ^= 1 << seat
    state._setup, state._dealt, state._log, state._shares = setup, dealt, (), None
    state._live, state._able, state._waiting, state._acted = everyone, able, able, 0
    state._level = state._full_level = max(setup.blinds)  # A short big blind is called in full.
    state._street, state._step, state._full_bets = 0, setup.first_raise, 1 if state._level else 0
    _pass_turn(state, setup.opener - 1)


def fold(state: State, seat: int) -> None:
    state._log += ((state._street, seat, "fold", 0, state._ledger.bets[seat]),)
    bit = 1 << seat
    state._able ^= bit
    state._waiting ^= bit
    live = state._live = state._live ^ bit
    if live & live - 1:
        _pass_turn(state, seat)
    else:
        _collect_bets(state)
        _pay_out(state)


def call(state: State, seat: int) -> None:
    bit, bet, total = 1 << seat, state._ledger.bets[seat], state._level
    if bet == total:
        state._log += ((state._street, seat, "check", 0, bet),)
    else:
        if total >= state._ledger.behind[seat]:
            total = state._ledger.behind[seat]
            state._able ^= bit
        state._log += ((state._street, seat, "call", total - bet, total),)
        state._ledger = state._ledger.with_bet(seat, total)
    state._acted |= bit
    state._waiting ^= bit
    _pass_turn(state, seat)


def raise_to(state: State, seat: int, total: Amount) -> None:
    bit, level = 1 << seat, state._level
    ledger = state._ledger
    state._log += ((state._street, seat, "raise" if level else "bet", total - ledger.bets[seat], total),)
    state._ledger = ledger.with_bet(seat, total)
    state._level = total
    if state._setup.limit != FIXED_LIMIT:
        if total - level > state._step:
            state._step = total - level
    elif 2 * (total - state._full_level) >= state._step:  # Half a bet or more counts as a full one.
        state._full_level = total
        state._full_bets += 1
    state._acted |= bit
    state._waiting = state._able ^ bit
    if total == state._ledger.behind[seat]:
        state._able ^= bit
    _pass_turn(state, seat)


def _pass_turn(state: State, after: int) -> None:
    """Finds the next player who has a choice, on this street or a later one."""
    while waiting := state._waiting:
        seat = state._actor = SEATS[waiting >> after + 1 << after + 1 or waiting][0]
        is_alone = state._able == 1 << seat
        if is_alone:  # The last player with chips need only match what is really there.
            state._level = max([state._ledger.bets[other] for other in SEATS[state._live]])
        if state._ledger.bets[seat] < state._level or (not is_alone and (state._street or state.raise_range)):
            return
        state._waiting ^= 1 << seat
        after = seat
    _collect_bets(state)
    next_street(state)


def next_street(state: State) -> None:
    """Deals the next cards, or all the rest and the showdown if the betting is over."""
    street, able, cards = state._street, state._able, len(state._dealt.board)
    setup, sizes = state._setup, state._setup.game.board_sizes
    if street == len(sizes) - 1 or not able & able - 1:
        state._street = max(street, sizes.index(cards))
        _pay_out(state)
    elif cards > sizes[street]:  # A history may stop before the next card.
        state._street = street + 1
        state._step = setup.big_bet if 2 * state._street >= len(sizes) else setup.small_bet
        state._waiting, state._actor = able, SEATS[able][0]


def _collect_bets(state: State) -> None:
    if any(state._ledger.bets):
        state._ledger = state._ledger.copy()
        state._ledger.end_street()
    state._level = state._full_level = state._full_bets = state._acted = state._waiting = 0
    state._actor = None


def _pay_out(state: State) -> None:
    setup = state._setup
    pots = state._ledger.pots(SEATS[state._live])
    state._shares = share_out(pots, setup.game, setup.chip, state._dealt)
