"""The exact value of each action, and of a whole round."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from troef import _kernel
from troef._support.checks import counted, flag, quote
from troef.blackjack.hand import Hand
from troef.blackjack.notation import Face, Faces, read_faces, read_up_card, value_of
from troef.blackjack.rules import (
    Action,
    Rules,
    check_rules,
    for_kernel,
    legal_actions,
    may_draw,
    surrenders_early,
)
from troef.blackjack.shoe import Shoe, without
from troef.errors import IllegalError, NotationError

_TIE = 1e-12  # Rounding must not decide between actions that are worth the same.
_KERNEL_ORDER = {action: place for place, action in enumerate(Action)}


@dataclass(frozen=True, slots=True, repr=False)
class Advice:
    """What each legal action is worth, exactly."""

    hand: Hand
    up: Face
    rules: Rules
    _values: tuple[tuple[Action, float], ...]
    insurance: float | None = None
    """The expected gain of insuring, per first bet; None where insurance is not on offer."""

    @property
    def insure(self) -> bool:
        """Whether insurance is on offer and gains."""
        return self.insurance is not None and self.insurance > _TIE

    @property
    def values(self) -> dict[Action, float]:
        """The expected gain of each legal action, per first bet."""
        return dict(self._values)

    @property
    def best(self) -> Action:
        """The action that is worth most; of equals, the first in `Action`."""
        return best_of(self.values)

    def to_dict(self) -> dict[str, Any]:
        """The advice as JSON values."""
        return {
            "hand": [str(card) for card in self.hand],
            "total": self.hand.total,
            "soft": self.hand.is_soft,
            "up": str(self.up),
            "best": str(self.best),
            "values": {str(action): value for action, value in self._values},
            "insure": self.insure,
            "insurance": self.insurance,
            "exact": True,
            "rules": self.rules.to_dict(),
        }

    def __repr__(self) -> str:
        values = ", ".join(f"{action} {value:+.4f}" for action, value in self._values)
        first = "insure, then " if self.insure else ""
        return f"<Advice to {first}{self.best} {self.hand} against {self.up}: {values}>"


def advise(
    hand: Faces,
    up: Faces,
    rules: Rules,
    *,
    shoe: Shoe | None = None,
    seen: Faces = "",
    after_split: bool = False,
) -> Advice:
    """The exact value of each legal action for a hand of two or more cards, against the dealer's up card.

    `shoe` takes the place of `rules.decks`, and still holds the hand and the up card. `seen` is other cards
    that have left it. With `after_split`, the hand's first card is the one that was split.

    >>> advise("T 6", "T", Rules())
    <Advice to hit T 6 against T: stand -0.5410, hit -0.5347, double -1.0694>
    """
    check_rules(rules)
    hands = 2 if flag("after_split", after_split) else 1
    cards = Hand(hand)
    _check_hand(rules, cards, hands)
    return advice_for(rules, cards, hands, read_up_card(up), starting_shoe(rules, shoe), read_faces(seen))


def house_edge(rules: Rules, *, shoe: Shoe | None = None) -> float:
    """What the player loses on average by the best play of one round, per first bet. It is exact.

    >>> round(house_edge(Rules(decks=1)), 6)
    -0.001819
    """
    check_rules(rules)
    deals = first_deals(rules, starting_shoe(rules, shoe))
    return -math.fsum(deal.chance * max(deal.values.values()) for deal in deals)


def best_of(values: Mapping[Action, float]) -> Action:
    highest = max(values.values())
    return next(action for action, value in values.items() if value >= highest - _TIE)


def starting_shoe(rules: Rules, shoe: Shoe | None) -> Shoe:
    if shoe is not None and not isinstance(shoe, Shoe):
        raise NotationError(f"shoe must be a blackjack.Shoe, such as Shoe([4] * 9 + [16]), not {quote(shoe)}")
    return Shoe.from_decks(rules.decks) if shoe is None else shoe


def advice_for(rules: Rules, hand: Hand, hands: int, up: Face, shoe: Shoe, seen: Sequence[Face]) -> Advice:
    """The advice for one of the player's `hands` hands."""
    unseen = without(shoe, (*hand, up, *seen))
    actions = legal_actions(rules, hand, hands, value_of(up))
    most_hands = rules.max_hands - hands + 1 if Action.SPLIT in actions else 1
    (gains,) = _analyze(rules, most_hands, shoe - seen, value_of(up), [hand])
    blackjack = _blackjack_chance(unseen.counts, value_of(up), ())
    is_first_choice = hands == 1 and len(hand) == 2
    has_peeked = rules.peek and not (surrenders_early(rules, value_of(up)) and is_first_choice)
    if has_peeked and blackjack == 1:
        raise IllegalError(
            f"every card left gives the dealer's {up} a blackjack, so there is nothing to play"
        )
    is_natural = hands == 1 and hand.is_blackjack
    values = _values(rules, actions, gains, blackjack, is_natural=is_natural, has_peeked=has_peeked)
    insurance = insurance_gain(blackjack) if is_first_choice and value_of(up) == 1 else None
    return Advice(hand, up, rules, tuple(values.items()), insurance)


def insurance_gain(tens: float) -> float:
    """Per first bet, where this share of the unseen cards is ten-valued: half a bet at 2 to 1."""
    return (3 * tens - 1) / 2


class FirstDeal(NamedTuple):
    """Two cards and an up card, and what each action is worth before the dealer looks for a blackjack."""

    hand: Hand
    up: int
    chance: float
    values: dict[Action, float]


def first_deals(rules: Rules, shoe: Shoe) -> Iterator[FirstDeal]:
    """Every way in which a round can start."""
    if len(shoe) < 4:
        raise _too_small(shoe)
    starts = first_hands()
    against_ace, against_others = (
        [(hand, legal_actions(rules, hand, 1, up), hand.is_blackjack) for hand in starts] for up in (1, 2)
    )
    deals = math.perm(len(shoe), 3)
    for up, copies in enumerate(shoe.counts, 1):
        if not copies:
            continue
        choices = against_ace if up == 1 else against_others
        rest = shoe - up
        possible = [(ways, *choice) for choice in choices if (ways := _ways_to_draw(choice[0], rest))]
        results = _analyze(rules, rules.max_hands, shoe, up, [hand for _, hand, _, _ in possible])
        for (ways, hand, actions, is_natural), gains in zip(possible, results, strict=True):
            blackjack = _blackjack_chance(rest.counts, up, hand.values)
            values = _values(rules, actions, gains, blackjack, is_natural=is_natural, has_peeked=False)
            yield FirstDeal(hand, up, copies * ways / deals, values)


def first_hands() -> list[Hand]:
    return [Hand(values) for values in combinations_with_replacement(range(1, 11), 2)]


def values_before_peek(rules: Rules, hand: Hand, up: int, unseen: Sequence[float]) -> dict[Action, float]:
    """As those of a `FirstDeal`, for unseen cards that may come in fractions, as in an average shoe."""
    counts = [copies + hand.values.count(value) for value, copies in enumerate(unseen, 1)]
    results = _kernel.blackjack.analyze(for_kernel(rules), counts, up, [hand.values])
    if results is None:
        raise IllegalError("at the far ends of this count, the cards could run out before a round ends")
    actions, blackjack = legal_actions(rules, hand, 1, up), _blackjack_chance(unseen, up, ())
    return _values(rules, actions, results[0], blackjack, is_natural=hand.is_blackjack, has_peeked=False)


def hits_gain(rules: Rules, shoe: Shoe, up: int, hands: list[Hand]) -> list[float]:
    """For each hand, how much more a hit is worth than a stand."""
    return [hit - stand for stand, hit, *_ in _analyze(rules, 1, shoe, up, hands)]


def _check_hand(rules: Rules, hand: Hand, hands: int) -> None:
    if len(hand) < 2:
        raise IllegalError(f"a hand has two cards or more, such as 'T 6', not {quote(str(hand))}")
    if hand.is_bust:
        raise IllegalError(f"{quote(str(hand))} is bust with {hand.total}: a hand to play has 21 or less")
    if rules.charlie and len(hand) > rules.charlie:
        raise IllegalError(f"{quote(str(hand))} has drawn to a Charlie, which ends at {rules.charlie} cards")
    if hands > rules.max_hands:
        raise IllegalError("no hand comes after a split where max_hands is 1")
    if len(hand) > 2 and not may_draw(rules, hand, hands):
        raise IllegalError(f"{quote(str(hand))} has hit a split ace, which needs the rule hit_split_aces")


def _analyze(rules: Rules, most_hands: int, shoe: Shoe, up: int, hands: list[Hand]) -> list[list[float]]:
    cards = [hand.values for hand in hands]
    results = _kernel.blackjack.analyze(for_kernel(rules, most_hands), (shoe - up).counts, up, cards)
    if results is None:
        raise _too_small(shoe)
    return results


def _too_small(shoe: Shoe) -> IllegalError:
    return IllegalError(
        f"the shoe is too small: its {counted(len(shoe), 'card')} could run out before the round ends; "
        "give a shoe with more cards"
    )


def _ways_to_draw(hand: Hand, shoe: Shoe) -> int:
    first, second = hand.values
    copies = shoe.counts[first - 1]
    return copies * (copies - 1 if first == second else 2 * shoe.counts[second - 1])


def _blackjack_chance(counts: Sequence[float], up: int, taken: tuple[int, ...]) -> float:
    if up not in (1, 10):
        return 0
    hole = 11 - up
    return (counts[hole - 1] - taken.count(hole)) / (sum(counts) - len(taken))


def _values(
    rules: Rules,
    actions: tuple[Action, ...],
    gains: list[float],
    blackjack: float,
    *,
    is_natural: bool,
    has_peeked: bool,
) -> dict[Action, float]:
    """Adds to the kernel's gains what it leaves out: a blackjack found by the peek, the bonus, surrender."""
    threat = 0 if has_peeked else blackjack
    if is_natural:
        return {Action.STAND: float(rules.blackjack_pays) * (1 - threat)}
    lost_to_peek = threat if rules.peek or rules.original_bets_only else 0
    share = 1 - blackjack if has_peeked else 1
    surrender = -0.5 - threat / 2 if rules.surrender == "late" else -0.5
    values = [gain / share - lost_to_peek for gain in gains] + [surrender]
    return {action: values[_KERNEL_ORDER[action]] for action in actions}
