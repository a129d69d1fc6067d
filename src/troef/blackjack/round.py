"""One round of play, as a state that never changes."""

from __future__ import annotations

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from troef._support.checks import counted, listed, one_of, quote, whole_number
from troef.blackjack.analysis import Advice, advice_for, starting_shoe
from troef.blackjack.hand import Hand
from troef.blackjack.notation import Face, Faces, read_faces, value_of
from troef.blackjack.rules import Action, Rules, check_rules, is_charlie, legal_actions, surrenders_early
from troef.blackjack.shoe import Shoe
from troef.errors import IllegalError, NotationError

_LARGEST_EXPONENT = 30


@dataclass(frozen=True, slots=True)
class PlayerHand:
    """One of the player's hands, and the money on it."""

    hand: Hand
    bet: Fraction
    """Twice the first bet after a double."""
    is_surrendered: bool = False
    net: Fraction | None = None
    """What the hand won or lost, once the round is over."""


class _State(NamedTuple):
    rules: Rules
    first_bet: Fraction
    cards: tuple[Face, ...]
    dealt: int
    dealer: Hand
    hands: tuple[PlayerHand, ...]
    turn: int = 0
    insurance: Fraction = Fraction(0)
    can_insure: bool = False
    awaits_peek: bool = False


class Round:
    """One player's round against the dealer. Each action returns the next state and leaves this one as it is.

    `cards` is the shoe from the top: player, dealer, player, then the hole card if the rules have one.
    Without it, the rules' decks are shuffled by `seed`.

    >>> round = Round(Rules(), bet=10, cards="6 9 5 T K")
    >>> round.hand, round.up
    (Hand('6 5'), Rank.NINE)
    >>> round.double().net
    Fraction(20, 1)
    """

    __slots__ = ("_state",)

    _state: _State

    def __init__(
        self,
        rules: Rules,
        *,
        bet: int | Decimal | Fraction = 1,
        cards: Faces | None = None,
        seed: int | None = None,
    ) -> None:
        check_rules(rules)
        if cards is not None and seed is not None:
            raise NotationError("give cards or a seed, not both: given cards are dealt in their order")
        stake = _read_bet(bet)
        shoe = Shoe.from_decks(rules.decks).shuffled(seed=seed) if cards is None else read_faces(cards)
        state = _State(rules, stake, shoe, 0, Hand(), ())
        state, (first, up, second, *hole) = _draw(state, 4 if rules.peek else 3)
        state = state._replace(
            dealer=Hand([up, *hole]),
            hands=(PlayerHand(Hand([first, second]), stake),),
            can_insure=value_of(up) == 1,
            awaits_peek=rules.peek,
        )
        self._state = state if state.can_insure else _open_play(state)

    @property
    def rules(self) -> Rules:
        """The rules of the table."""
        return self._state.rules

    @property
    def hands(self) -> tuple[PlayerHand, ...]:
        """The player's hands in the order of play. A split hand has one card until its turn comes."""
        return self._state.hands

    @property
    def turn(self) -> int | None:
        """The place in `hands` of the hand to play; None once the round is over."""
        return None if self.is_over else self._state.turn

    @property
    def hand(self) -> Hand | None:
        """The hand to play; None once the round is over."""
        return None if self.is_over else _current(self._state).hand

    @property
    def up(self) -> Face:
        """The dealer's first card."""
        return self._state.dealer.cards[0]

    @property
    def dealer(self) -> Hand:
        """The dealer's cards that are face up: only the first until the round is over."""
        return self._state.dealer if self.is_over else Hand(self.up)

    @property
    def rest(self) -> tuple[Face, ...]:
        """The cards not yet dealt, to deal the next round from. A player does not know them."""
        return self._state.cards[self._state.dealt :]

    @property
    def is_over(self) -> bool:
        """Whether the bets are settled."""
        return self._state.turn == len(self._state.hands)

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What the hand to play may do; nothing once the round is over."""
        return () if self.is_over else _choices(self._state)

    @property
    def can_insure(self) -> bool:
        """Whether insurance is on offer. Any action declines it."""
        return self._state.can_insure

    @property
    def insurance(self) -> Fraction:
        """The insurance bet: half the first bet, or 0."""
        return self._state.insurance

    @property
    def net(self) -> Fraction:
        """What the player won or lost in all, insurance included. The round must be over."""
        if not self.is_over:
            raise IllegalError(f"the round is not over: {listed(self.legal_actions)} first")
        insured = self.insurance * (2 if self._state.dealer.is_blackjack else -1)
        return sum((hand.net for hand in self.hands if hand.net), insured)

    def insure(self) -> Round:
        """Bets half the first bet, at 2 to 1, that the dealer has a blackjack."""
        return self._answer_insurance(self.hands[0].bet / 2)

    def decline_insurance(self) -> Round:
        """Turns insurance down, which lets the dealer peek."""
        return self._answer_insurance(Fraction(0))

    def stand(self) -> Round:
        """Takes no more cards."""
        return self.apply(Action.STAND)

    def hit(self) -> Round:
        """Takes a card. A hand that reaches 21 stands by itself."""
        return self.apply(Action.HIT)

    def double(self) -> Round:
        """Doubles the bet and takes one last card."""
        return self.apply(Action.DOUBLE)

    def split(self) -> Round:
        """Makes two hands of a pair. The first is played out before the second gets a card."""
        return self.apply(Action.SPLIT)

    def surrender(self) -> Round:
        """Gives up the hand for half the bet."""
        return self.apply(Action.SURRENDER)

    def apply(self, action: Action | str, /) -> Round:
        """Takes an action. If the dealer has yet to peek and finds a blackjack, no more is bet or dealt."""
        action = Action(one_of("an action", action, tuple(Action)))
        state = self._playing()._replace(can_insure=False)
        if action not in _choices(state):
            raise IllegalError(f"{self.hand} may not {action} here: {listed(_choices(state))}")
        if state.awaits_peek and state.dealer.is_blackjack and action is not Action.SURRENDER:
            return _round(_settle(state))
        return _round(_advance(_act(state._replace(awaits_peek=False), action)))

    def advice(self, *, shoe: Shoe | None = None) -> Advice:
        """The value of each action, given the cards on the table and the shoe as it was before this round."""
        state = self._playing()
        others = [card for turn, held in enumerate(state.hands) if turn != state.turn for card in held.hand]
        shoe = starting_shoe(state.rules, shoe)
        return advice_for(state.rules, _current(state).hand, len(state.hands), self.up, shoe, others)

    def _playing(self) -> _State:
        if self.is_over:
            raise IllegalError("the round is over: start a new Round")
        return self._state

    def _answer_insurance(self, stake: Fraction) -> Round:
        if not self.can_insure:
            raise IllegalError("insurance is offered only against an ace, before any other choice")
        return _round(_open_play(self._state._replace(can_insure=False, insurance=stake)))

    def __eq__(self, other: object) -> bool:
        return self._state == other._state if isinstance(other, Round) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._state)

    def __reduce__(self) -> tuple[Any, ...]:
        return _round, (self._state,)

    def __repr__(self) -> str:
        hands = " | ".join(str(held.hand) for held in self.hands)
        return f"<Round {hands} against {self.dealer}{f', net {self.net}' if self.is_over else ''}>"


def _round(state: _State) -> Round:
    result = object.__new__(Round)
    result._state = state
    return result


def _read_bet(bet: object) -> Fraction:
    if isinstance(bet, Fraction) and bet > 0:
        return bet
    if isinstance(bet, Decimal) and bet.is_finite() and bet > 0 and abs(bet.adjusted()) <= _LARGEST_EXPONENT:
        return Fraction(bet)
    if hasattr(bet, "__index__"):
        return Fraction(whole_number("bet", bet, 1))
    raise NotationError(f"bet must be a positive int, Decimal or Fraction, which are exact, not {quote(bet)}")


def _current(state: _State) -> PlayerHand:
    return state.hands[state.turn]


def _choices(state: _State) -> tuple[Action, ...]:
    return legal_actions(state.rules, _current(state).hand, len(state.hands), _up_value(state))


def _up_value(state: _State) -> int:
    return state.dealer.values[0]


def _draw(state: _State, count: int = 1) -> tuple[_State, tuple[Face, ...]]:
    end = state.dealt + count
    if end > len(state.cards):
        raise IllegalError(f"the round needs more than the {counted(len(state.cards), 'card')} it was given")
    return state._replace(dealt=end), state.cards[state.dealt : end]


def _put(state: _State, *hands: PlayerHand) -> _State:
    """The state with these hands in the place of the one to play."""
    return state._replace(hands=state.hands[: state.turn] + hands + state.hands[state.turn + 1 :])


def _deal_to_player(state: _State) -> _State:
    state, card = _draw(state)
    return _put(state, replace(_current(state), hand=_current(state).hand + card))


def _open_play(state: _State) -> _State:
    """The dealer peeks now, unless an early surrender has to come first."""
    if state.awaits_peek and not surrenders_early(state.rules, _up_value(state)):
        if state.dealer.is_blackjack:
            return _settle(state)
        state = state._replace(awaits_peek=False)
    return _advance(state)


def _act(state: _State, action: Action) -> _State:
    held = _current(state)
    match action:
        case Action.HIT:
            return _deal_to_player(state)
        case Action.SPLIT:
            return _put(state, *(replace(held, hand=Hand(card)) for card in held.hand))
        case Action.DOUBLE:
            state = _deal_to_player(_put(state, replace(held, bet=2 * held.bet)))
        case Action.SURRENDER:
            state = _put(state, replace(held, is_surrendered=True))
    return state._replace(turn=state.turn + 1)


def _advance(state: _State) -> _State:
    """Deals on until the player has a choice to make, or to the end."""
    while state.turn < len(state.hands):
        if len(_current(state).hand) == 1:
            state = _deal_to_player(state)
        if len(_choices(state)) > 1:
            return state
        state = state._replace(turn=state.turn + 1)
    return _settle(state)


def _settle(state: _State) -> _State:
    is_natural = len(state.hands) == 1 and state.hands[0].hand.is_blackjack
    is_contested = not is_natural and not all(
        h.hand.is_bust or h.is_surrendered or is_charlie(state.rules, h.hand) for h in state.hands
    )
    dealer = state.dealer
    while len(dealer) < 2 or (
        is_contested and dealer.total < 17 + (state.rules.hit_soft_17 and dealer.is_soft)
    ):
        state, card = _draw(state)
        dealer += card
    stakes = [h.bet for h in state.hands]
    if dealer.is_blackjack and state.rules.original_bets_only:
        stakes = [state.first_bet] + [Fraction(0)] * (len(stakes) - 1)
    hands = tuple(
        replace(h, net=stake * _gain(state.rules, h, dealer, is_natural))
        for h, stake in zip(state.hands, stakes, strict=True)
    )
    return state._replace(dealer=dealer, hands=hands, turn=len(hands))


def _gain(rules: Rules, held: PlayerHand, dealer: Hand, is_natural: bool) -> Fraction | int:
    """What a hand wins for each unit on it."""
    if held.is_surrendered and (surrenders_early(rules, dealer.values[0]) or not dealer.is_blackjack):
        return Fraction(-1, 2)
    if is_natural:
        return 0 if dealer.is_blackjack else rules.blackjack_pays
    if held.hand.is_bust or dealer.is_blackjack:
        return -1
    if dealer.is_bust or is_charlie(rules, held.hand):
        return 1
    return (held.hand.total > dealer.total) - (held.hand.total < dealer.total)
