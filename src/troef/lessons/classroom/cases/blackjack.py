"""Blackjack. Left open: the layout of `print`, and a card that is null."""

from collections.abc import Iterable
from itertools import cycle
from typing import Self

from troef.lessons.blackjack import Hand, Kaart
from troef.lessons.classroom.cases.steps import Cases, Chance, Step, new, returns, with_item

_SUITS = ("harten", "ruiten", "klaveren", "schoppen")
_VALUES = range(1, 12)
_OPENINGS = [
    *([], [10], [11], [10, 11], [11, 10], [10, 10], [11, 11], [9, 11], [1, 10], [10, 1]),
    *([10, 11, 5], [11, 10, 1, 2], [5, 10, 11], [10, 5, 11], [7, 7, 7], [10, 10, 1], [11, 5, 5]),
    *([10, 5, 7], [1, 2, 3, 4, 5, 2, 4]),
    *([10, 9], [9, 10], [11, 9], [11, 1], [1, 11], [10, 11, 10], [10, 10, 11], [11, 11, 10], [5, 11, 10]),
]
_SEVEN = [3, 2, 4, 3, 2, 4, 3]
_NEAR_21 = [
    *(with_item(_SEVEN, place, value + step) for place, value in enumerate(_SEVEN) for step in (-1, 1)),
    *([*_SEVEN, 5], [*_SEVEN[:6], 2, 1], [10, 9, 2, 1], [6, 5, 5, 5], [5, 4, 4, 4, 4], [4, 4, 4, 3, 3, 3]),
]


class _Play:
    """Plays a model hand, and notes each call with its answer."""

    def __init__(self, chance: Chance, values: Iterable[int]) -> None:
        self._suits = cycle(chance.some(_SUITS))
        self._hand = Hand()
        self.steps = [new("hand", "Hand")]
        self.take(values)

    def take(self, values: Iterable[int]) -> Self:
        for value, suit in zip(values, self._suits, strict=False):
            self._hand.vraagKaart(Kaart(suit, value))
            self.steps.append(Step(f'hand.vraagKaart(new Kaart("{suit}", {value}))'))
        return self

    def restart(self) -> Self:
        self._hand.nieuwSpel()
        self.steps.append(Step("hand.nieuwSpel()"))
        return self

    def ask(self, *methods: str) -> Self:
        for method in methods:
            answer, code = getattr(self._hand, method)(), f"hand.{method}()"
            is_card = isinstance(answer, Kaart)
            self.steps.append(
                returns(f"{code}.toString()", str(answer)) if is_card else returns(code, answer)
            )
        return self

    def inspect(self) -> Self:
        values = "".join(f", {value}" for value in self._values())
        self.steps.append(
            returns(f"Inspectie.indexLaatsteKaartIs(hand, {self._hand.indexLaatsteKaart})", True)
        )
        self.steps.append(returns(f"Inspectie.arrayHeeftWaarden(hand{values})", True))
        return self

    def shows(self, *values: int) -> Self:
        for value in values:
            self.steps.append(
                returns(f"Inspectie.toontWaarde(hand::print, {value})", value in self._values())
            )
        return self

    def print(self) -> Self:
        """It need only not fail."""
        self.steps.append(Step("Inspectie.toontWaarde(hand::print, 0)"))
        return self

    def beside_another(self) -> Self:
        """Catches fields that are static."""
        self.steps += [new("andere", "Hand"), Step('andere.vraagKaart(new Kaart("harten", 3))')]
        return self

    def _values(self) -> list[int]:
        return [card.getWaarde() for card in self._hand.hand if card]


def cases(chance: Chance) -> Cases:
    def play(values: Iterable[int]) -> _Play:
        return _Play(chance, values)

    def dealt(size: int) -> _Play:
        return play(chance.some(_VALUES, size))

    def openings(method: str) -> list[_Play]:
        return [
            *(play(values).ask(method) for values in _OPENINGS),
            play([10, 11]).ask(method).restart().ask(method).take([10]).ask(method),
            dealt(3).restart().take([11, 10]).ask(method),
        ]

    # Each function's cases call as few other methods as they can, so that one slip costs little else.
    contents = "totaleWaarde", "laatsteKaart"
    plays = {
        "vraagKaart": [
            *(play([]).inspect().take(chance.some(_VALUES, size)).inspect() for size in (*range(1, 9), 10)),
            dealt(8).inspect().ask("laatsteKaart"),
            play([5, 5, 5, 5, 5]).inspect(),  # the same card twice
            play([11, 10, 9, 8]).inspect(),  # a hand that is bust still takes cards
            dealt(2).beside_another().inspect().ask("laatsteKaart"),
        ],
        "laatsteKaart": [dealt(size).ask("laatsteKaart", "laatsteKaart") for size in range(10)],
        "nieuwSpel": [
            *(dealt(size).inspect().restart().inspect().ask(*contents) for size in range(1, 9)),
            *(dealt(7).restart().take(chance.some(_VALUES, n)).inspect().ask(*contents) for n in (1, 7, 8)),
            play([]).restart().take([4]).inspect().restart().restart().inspect(),
        ],
        "totaleWaarde": [
            *(dealt(size).ask("totaleWaarde", "totaleWaarde") for size in range(9)),
            *(play(values).ask("totaleWaarde") for values in ([11, 11], [11, 10, 5], [1, 10])),
            dealt(2).ask("totaleWaarde").take([4]).ask("totaleWaarde"),
        ],
        "heeft21": [*openings("heeft21"), *(play(values).ask("heeft21") for values in _NEAR_21)],
        "heeftBlackJack": openings("heeftBlackJack"),
        # Only values from 8 are looked for: a lower number may be a card's place in a numbered list.
        "print": [
            play([]).print().take([9]).shows(9, 8),
            *(play(with_item(_SEVEN, place, 9)).shows(9, 8) for place in range(7)),
            play(chance.some([8, 9, 10, 11])).shows(8, 9, 10, 11).inspect(),
            play([8, 2, 3, 10, 4, 5, 11, 9]).shows(8, 10, 11, 9),
            play([8, 9]).restart().take([10]).shows(10, 8, 9),
        ],
    }
    return {method: [each.steps for each in group] for method, group in plays.items()}
