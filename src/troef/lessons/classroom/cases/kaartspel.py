"""Kaart spelletjes, through the interface that its description fixes.

Left open: the points of an ace, hands that are not five different cards, and a Set card that is there twice.
"""

from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise, product

from troef import Pile, setgame
from troef.lessons.classroom.cases.steps import Cases, Chance, Step, returns
from troef.lessons.kaartspel import Card, Suit, Value, poker_value
from troef.setgame.card import ATTRIBUTES

# From weak to strong, so that neighbours differ in one kicker or straddle two categories. A + is one suit.
_LADDER = """
    75432 76432 KQJ98 KQJT8 A6432 AK432 AKQ32 AKQJ2 AKQJ8 AKQJ9
    22543 22AKQ 33542 55987 55A32 55A42 55A43 66432 AAKQJ
    33224 3322A 9988A TT223 TT332 TT334 KKQQA AA223
    22243 222AK 33342 333A2 333A4 AAAKQ
    A2345 23456 34567 789TJ 9TJQK TJQKA
    75432+ KQJT8+ A6432+ AKQ32+ AKQJ8+ AKQJ9+
    22233 222AA 33322 33344 AAAKK 22223 2222A 33332 AAAAK
    A2345+ 23456+ 9TJQK+ TJQKA+
""".split()  # noqa: SIM905 (the rows are the categories)


def cases(chance: Chance) -> Cases:
    cards = [Card(value, suit) for value, suit in zip(Value, cycle(chance.some(Suit)))]
    hands = [_hand(chance, values) for values in _LADDER]
    ties = [(_hand(chance, v), _hand(chance, v)) for v in ("KQJ98", "55A42", "TT334", "34567", "AKQ32+")]
    duels = [*(chance.some(pair) for pair in pairwise(hands)), *ties]
    duels += [chance.some(hands, 2) for _ in range(5)]
    steps: dict[str, Iterable[Step]] = {
        "Card": [
            *(returns(f"{_card(card)}.getValue().name()", card.rank.name) for card in cards[-4:]),
            *(returns(f"{_card(card)}.getSuit().name()", card.suit.name) for card in cards[:4]),
        ],
        "equals": _equality(chance),
        "sort": _sorting(chance),
        "toString": [returns(f"{_card(card)}.toString()", str(card)) for card in cards],
        "isRed": [returns(f"Suit.{suit.name}.isRed()", suit.is_red) for suit in Suit],
        "isBlack": [returns(f"Suit.{suit.name}.isBlack()", suit.is_black) for suit in Suit],
        "getPoints": [returns(f"Value.{v.name}.getPoints()", v.value) for v in Value if v is not Value.ACE],
        "getCategory": [
            returns(f'new PokerHand("{hand}").getCategory().name()', poker_value(hand).category.name)
            for hand in hands
        ],
        "compareTo": [_duel(one, other) for one, other in duels],
        "isSet": _sets(chance),
    }
    return {name: [[step] for step in each] for name, each in steps.items()}


def _card(card: Card) -> str:
    return f"new Card(Value.{card.rank.name}, Suit.{card.suit.name})"


def _equality(chance: Chance) -> Iterator[Step]:
    for _ in range(2):
        cards = [Card(*pair) for pair in product(chance.some(Value, 2), chance.some(Suit, 2))]
        first = _card(cards[0])
        yield from (returns(f"{first}.equals({_card(card)})", card == cards[0]) for card in cards)
    yield returns(f"{first}.equals((Object) {first})", True)  # An overload is no override.
    yield returns(f"{first}.equals((Object) null)", False)
    yield returns(f'{first}.equals("{cards[0]}")', False)
    yield returns(f"{first}.hashCode() == {first}.hashCode()", True)
    yield returns(f"{_card(Card('TS'))}.equals({_card(Card('KS'))})", False)


def _sorting(chance: Chance) -> Iterator[Step]:
    piles = [Pile("2S 9H TD JC QS KH AC"), Pile("7C 7D 7H 7S"), *(chance.some(Pile.deck(), 4) for _ in "123")]
    for pile in piles:
        code = f"new TreeSet<Card>(List.of({', '.join(map(_card, chance.some(pile)))}))"
        names = ", ".join(f"{card.rank.name} {card.suit.name}" for card in sorted(pile))
        # By their enums, so that sorting can be right before `toString` is written.
        shown = '.stream().map(c -> c.getValue().name() + " " + c.getSuit().name())'
        yield returns(f'String.join(", ", {code}{shown}.toArray(String[]::new))', names)


def _hand(chance: Chance, values: str) -> Pile:
    """Equal values stand side by side, and so get different suits."""
    suits = chance.some("CDHS", 1 if values.endswith("+") else 4)
    return Pile(chance.some(value + suit for value, suit in zip(values[:5], cycle(suits))))


def _duel(one: Pile, other: Pile) -> Step:
    a, b = poker_value(one), poker_value(other)
    code = f'Integer.signum(new PokerHand("{one}").compareTo(new PokerHand("{other}")))'
    return returns(code, (a > b) - (a < b))


def _sets(chance: Chance) -> Iterator[Step]:
    """Each way to be alike or to differ, and each attribute as the only flaw, on each of the three cards."""
    alike, different, flaws = (0, 0, 0), (0, 1, 2), [(0, 0, 1), (0, 1, 0), (1, 0, 0)]
    layouts = [list(layout) for layout in product((alike, different), repeat=4) if different in layout]
    for place, flaw in product(range(4), flaws):
        others = chance.some([alike, different, different])
        layouts.append([*others[:place], flaw, *others[place:]])
    layouts.append([flaws[0], flaws[1], flaws[2], different])
    for layout in layouts:
        orders = [chance.some(values) for values in ATTRIBUTES.values()]
        columns = [[order[pick] for pick in picks] for order, picks in zip(orders, layout, strict=True)]
        cards = [setgame.SetCard(*row) for row in zip(*columns, strict=True)]
        arguments = ", ".join(
            f"new SetCard({c.number}, Color.{c.color.name}, Fill.{c.fill.name}, Shape.{c.shape.name})"
            for c in cards
        )
        yield returns(f"SetCard.isSet({arguments})", setgame.is_set(*cards))
