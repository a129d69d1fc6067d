"""The twin of the kernel's simulator: a table of `Round`s, dealt the cards that the kernel deals."""

import math
from fractions import Fraction

from troef import IllegalError, Rank
from troef.blackjack import Round
from troef.blackjack.strategy import spot_in

MASK = 2**64 - 1
RANKS = [Rank.ACE, *map(Rank, range(2, 11))]


def random_words(seed):
    """The twin of the kernel's generator."""

    def rotate(bits, by):
        return (bits << by | bits >> 64 - by) & MASK

    def mixed(bits):
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return bits ^ bits >> 31

    a, b, c, d = (mixed(seed + step * 0x9E3779B97F4A7C15 & MASK) for step in range(1, 5))
    while True:
        yield rotate(a + d & MASK, 23) + a & MASK
        a, b, c, d = a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 17 & MASK, rotate(d ^ b, 45)


class Shoe:
    def __init__(self, count, cut, seed):
        self.cards = [rank for rank in RANKS for _ in range(count.decks * (16 if rank is Rank.TEN else 4))]
        self.words, self.full_cut, self.estimate = random_words(seed), cut, count.deck_estimate
        self.tags = {
            rank: Fraction(tag).limit_denominator(100)
            for rank, tag in zip(RANKS, count.system.tags, strict=True)
        }
        self.imbalance = sum(self.tags[card] for card in self.cards) / count.decks
        self.first_count = self.imbalance * (1 - count.decks)

    def start(self):
        self.cut, self.dealt, self.running = self.full_cut, 0, self.first_count
        self.shuffle(0, self.cut)

    def shuffle(self, start, end):
        cards = self.cards
        for first in range(start, end, 2):
            for place, bits in zip(range(first, end), divmod(next(self.words), 2**32), strict=False):
                other = place + (bits * (len(cards) - place) >> 32)
                cards[place], cards[other] = cards[other], cards[place]

    def deal(self):
        if self.dealt == len(self.cards):
            self.cards = self.cards[self.discards :] + self.cards[: self.discards]
            self.cut, self.dealt = 0, self.dealt - self.discards
            self.running = self.first_count + sum(self.tags[card] for card in self.cards[: self.dealt])
        if self.dealt >= self.cut:
            self.shuffle(self.dealt, self.dealt + 1)
        card = self.cards[self.dealt]
        self.dealt += 1
        self.running += self.tags[card]
        return card

    def count(self, hidden=()):
        running = self.running - sum(self.tags[card] for card in hidden)
        decks = Fraction(max(1, len(self.cards) - self.dealt + len(hidden)), 52)
        if step := {"half": Fraction(1, 2), "whole": 1}.get(self.estimate):
            decks = max(1, math.floor(decks / step + Fraction(1, 2))) * step
        return math.floor(running if self.imbalance else running / decks)


class Seat:
    """A `Round` needs its cards in advance, so it is played again from the start with each new one."""

    def __init__(self, rules, cards):
        self.rules, self.cards, self.moves = rules, cards, []

    def replay(self, more=()):
        round = Round(self.rules, cards=[*self.cards, *more])
        for move in self.moves:
            round = getattr(round, move)()
        return round

    def round(self):
        """None while it waits for a card."""
        try:
            return self.replay()
        except IllegalError:
            return None

    def awaits_own_card(self):
        """Jacks are never dealt, so they show whose the next card is."""
        return any(Rank.JACK in held.hand for held in self.replay([Rank.JACK] * 20).hands)


def rounds_in_python(book, cut, seed, count, others=0, enter=-math.inf, leave=-math.inf):
    """The count before each round, the counter's net, and whether the round was only watched."""
    rules, shoe = book.chart.rules, Shoe(count, cut, seed)
    while True:
        shoe.start()
        is_watching = True
        while shoe.dealt < shoe.cut:
            shoe.discards, before = shoe.dealt, shoe.count()
            is_watching = before < (enter if is_watching else leave)
            firsts, up = [shoe.deal() for _ in range(others + 1)], shoe.deal()
            seconds = [shoe.deal() for _ in firsts]
            hole = [shoe.deal()] if rules.peek else []
            seats = [
                Seat(rules, [first, up, second, *hole]) for first, second in zip(firsts, seconds, strict=True)
            ]
            counter = seats[-1]
            for seat in seats if up is Rank.ACE else ():
                insures = seat is counter and book.insure is not None and shoe.count(hole) >= book.insure
                seat.moves.append("insure" if insures else "decline_insurance")
            for seat in seats:
                while True:
                    round = seat.round()
                    if round is None and seat.awaits_own_card():
                        seat.cards.append(shoe.deal())
                    elif round is None or round.is_over:
                        break
                    elif seat is counter:
                        seat.moves.append(book.decide(spot_in(round), shoe.count(hole))[0])
                    else:
                        seat.moves.append(book.chart.action(round))
            while waiting := [seat for seat in seats if seat.round() is None]:
                card = shoe.deal()
                for seat in waiting:
                    seat.cards.append(card)
            yield before, float(counter.round().net), is_watching
