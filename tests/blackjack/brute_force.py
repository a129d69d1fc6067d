"""Blackjack by brute force: the hole card is dealt for real, and split hands are played one after another.

Cards are values, with an ace as 1. A shoe is a sorted tuple of them. It shares no code with the analysis.
"""

from collections import Counter
from functools import cache
from itertools import product

CHARLIE = 21.5  # Above any total, and below a blackjack.


def total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def is_blackjack(cards):
    return len(cards) == 2 and total(cards) == 21


def without(shoe, *cards):
    rest = list(shoe)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@cache
def draws(shoe):
    assert shoe, "the cards ran out"
    return [(card, copies / len(shoe), without(shoe, card)) for card, copies in Counter(shoe).items()]


def plus(cards, card):
    return tuple(sorted((*cards, card)))


@cache
def dealer_totals(dealer, shoe, hit_soft_17):
    """The chance of each final total, with 0 for a bust and 22 for a blackjack."""
    if total(dealer) > 17 or (total(dealer) == 17 and not (hit_soft_17 and sum(dealer) == 7)):
        return {22 if is_blackjack(dealer) else total(dealer) if total(dealer) <= 21 else 0: 1.0}
    chances = Counter()
    for card, chance, rest in draws(shoe):
        for final, share in dealer_totals(plus(dealer, card), rest, hit_soft_17).items():
            chances[final] += chance * share
    return chances


class Table:
    """Play against one up card, which has left the shoe."""

    def __init__(self, rules, shoe, up):
        self.rules, self.shoe, self.up = rules, shoe, up
        self.surrender = rules.surrender
        if rules.surrender == "early-ten":
            self.surrender = "none" if up == 1 else "early"
        self.choose, self.play = cache(self.choose), cache(self.play)

    def values(self, hand, after_split=False):
        is_first_choice = len(hand) == 2 and not after_split
        has_peeked = self.rules.peek and not (is_first_choice and self.surrender == "early")
        return self.worth(hand, self.actions(hand, hand[0], 1 + after_split), has_peeked, 1 + after_split)

    def actions(self, hand, first, hands):
        rules = self.rules
        if total(hand) >= 21 or len(hand) == rules.charlie:
            return ["stand"]
        is_split_ace = hands > 1 and first == 1
        can_draw = rules.hit_split_aces or not is_split_ace
        totals = {"any": range(22), "9-11": (9, 10, 11), "10-11": (10, 11)}[rules.double_on]
        can_double = len(hand) == 2 and total(hand) in totals and (hands == 1 or rules.double_after_split)
        can_split = hand == (first, first) and hands < rules.max_hands
        return (
            ["stand"]
            + ["hit"] * can_draw
            + ["double"] * (can_draw and can_double)
            + ["split"] * (can_split and (rules.resplit_aces or not is_split_ace))
            + ["surrender"] * (len(hand) == 2 and hands == 1 and self.surrender != "none")
        )

    def worth(self, hand, actions, has_peeked, hands=1):
        """Each action's value, averaged over the hole cards that the player must reckon with."""
        holes = [
            (hole, chance, rest)
            for hole, chance, rest in draws(without(self.shoe, *hand))
            if not (has_peeked and is_blackjack((self.up, hole)))
        ]
        weight = sum(chance for _, chance, _ in holes)
        return {
            action: sum(
                chance * self.start(hand, action, hole, rest, hands) / weight for hole, chance, rest in holes
            )
            for action in actions
        }

    def start(self, hand, action, hole, shoe, hands):
        dealer_has_it = is_blackjack((self.up, hole))
        if action == "surrender":
            return -1 if dealer_has_it and self.rules.surrender == "late" else -0.5
        if is_blackjack(hand) and hands == 1:
            return 0 if dealer_has_it else float(self.rules.blackjack_pays)
        if dealer_has_it and (self.rules.peek or self.rules.original_bets_only):
            return -1
        return self.act(action, hole, shoe, (), tuple(sorted(hand)), hand[0], 0, hands)

    def choose(self, hand, actions):
        """The best action for these cards as an unsplit hand; of equals, the first."""
        if len(actions) == 1:
            return actions[0]
        values = self.worth(hand, actions, self.rules.peek)
        return next(action for action in actions if values[action] > max(values.values()) - 1e-12)

    def play(self, hole, shoe, done, hand, first, waiting, hands):
        if len(hand) == 1:
            return self.act("hit", hole, shoe, done, hand, first, waiting, hands)
        actions = tuple(self.actions(hand, first, hands))
        action = "split" if "split" in actions else self.choose(hand, actions)
        return self.act(action, hole, shoe, done, hand, first, waiting, hands)

    def act(self, action, hole, shoe, done, hand, first, waiting, hands):
        def finish(cards, stake, rest):
            ending = CHARLIE if len(cards) == self.rules.charlie else max(total(cards), 16)
            ended = plus(done, (ending if total(cards) <= 21 else -1, stake))
            if waiting:
                return self.play(hole, rest, ended, (first,), first, waiting - 1, hands)
            return self.settle(hole, rest, ended)

        if action == "stand":
            return finish(hand, 1, shoe)
        if action == "split":
            return self.play(hole, shoe, done, (first,), first, waiting + 1, hands + 1)
        if action == "double":
            return sum(chance * finish(plus(hand, card), 2, rest) for card, chance, rest in draws(shoe))
        return sum(
            chance * self.play(hole, rest, done, plus(hand, card), first, waiting, hands)
            for card, chance, rest in draws(shoe)
        )

    def settle(self, hole, shoe, done):
        if all(ending < 0 for ending, _ in done):
            return -sum(stake for _, stake in done)
        finals = dealer_totals(plus((self.up,), hole), shoe, self.rules.hit_soft_17)
        return sum(
            chance * stake * ((ending > final) - (ending < final))
            for (final, chance), (ending, stake) in product(finals.items(), done)
        )


def house_edge(rules, shoe):
    gain = 0
    for up, up_chance, rest in draws(shoe):
        table = Table(rules, rest, up)
        for first, first_chance, others in draws(rest):
            for second, second_chance, _ in draws(others):
                hand = (first, second)
                best = max(table.worth(hand, table.actions(hand, first, 1), has_peeked=False).values())
                gain += up_chance * first_chance * second_chance * best
    return -gain
