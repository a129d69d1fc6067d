"""Kaart spelletjes, through the interface that its description fixes.

Left open: the points of an ace, hands that are not five different cards, and a Set card that is there twice.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, cycle, pairwise, product

from troef import Pile, setgame
from troef.lessons.classroom.cases.steps import Cases, Chance, Step, returns, with_item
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
_RANKS = "23456789TJQKA"
_NEAR_STRAIGHTS = ["JQKA2", "QKA23", "KA234", "QKA23+", "23356", "A2344", "44688"]
# A hand of each category whose values can each go up by one and stay apart.
_SPACED = ["3579Q", "3357J", "779J3", "33779", "99JJ5", "55593", "3579Q+", "555JJ", "JJJ55", "7777J"]


def cases(chance: Chance) -> Cases:
    cards = [Card(value, suit) for value, suit in zip(Value, cycle(chance.some(Suit)))]
    hands = [_hand(chance, values) for values in _LADDER]
    ties = [(_hand(chance, v), _hand(chance, v)) for v in ("KQJ98", "55A42", "TT334", "34567", "AKQ32+")]
    duels = [*(chance.some(pair) for pair in pairwise(hands)), *ties]
    duels += [*(chance.some(hands, 2) for _ in range(5)), *_kicker_duels(chance)]
    hands += [*(_hand(chance, values) for values in _NEAR_STRAIGHTS), *_near_misses(chance)]
    steps: dict[str, Iterable[Step]] = {
        "Card": [
            returns(f'{_card(card)}.getValue().name() + " " + {_card(card)}.getSuit().name()', _names(card))
            for card in cards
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


def _names(card: Card) -> str:
    return f"{card.rank.name} {card.suit.name}"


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
    # Neighbouring values with their suits the other way round, and each suit within a value.
    piles = [Pile("2S 3H 4D 5C"), Pile("5S 6H 7D 8C"), Pile("8S 9H TD JC"), Pile("JS QH KD AC")]
    piles += [Pile("7C 7D 7H 7S"), Pile("2S TD AC"), *(Pile(chance.some(Pile.deck(), 4)) for _ in range(6))]
    for pile in piles:
        lowest, *others = sorted(pile)
        others = chance.some(others)
        mixed = [others[0], lowest, *others[1:]]  # neither sorted nor reversed
        code = f"new TreeSet<Card>(List.of({', '.join(map(_card, mixed))}))"
        names = ", ".join(map(_names, sorted(pile)))
        # By their enums, so that sorting can be right before `toString` is written.
        shown = '.stream().map(c -> c.getValue().name() + " " + c.getSuit().name())'
        yield returns(f'String.join(", ", {code}{shown}.toArray(String[]::new))', names)


def _hand(chance: Chance, values: str) -> Pile:
    """Equal values stand side by side, and so get different suits."""
    suits = chance.some("CDHS", 1 if values.endswith("+") else 4)
    return Pile(chance.some(value + suit for value, suit in zip(values[:5], cycle(suits))))


def _near_misses(chance: Chance) -> Iterator[Pile]:
    """Hands with one card changed, in each place. Some are in order of value, and the others shuffled."""
    for values in "2479K", "56789", "A2345", "TJQKA":
        pairs = combinations("CDHS", 2) if values == "2479K" else ("DH", "CS")
        for (turn, pair), place in product(enumerate(pairs), range(5)):
            suit, other = chance.some(pair)
            order = chance.some(values) if turn % 2 else values
            yield Pile(with_item([value + suit for value in order], place, order[place] + other))
    for values, others in ("56789", "4T"), ("A2345", "6K"), ("TJQKA", "92"):
        for place, (turn, other) in product(range(5), enumerate(others)):
            yield _hand(chance, "".join(with_item(values, place, other)) + "+" * ((place + turn) % 2))
    for values in "3379Q", "33779", "5559Q", "555JJ", "7777J":
        cards = list(_hand(chance, values))
        yield from (Pile(with_item(cards, place, Card("KS"))) for place in range(5))


def _kicker_duels(chance: Chance) -> Iterator[list[Pile]]:
    """Hands that differ in one value only, for each value that can decide."""
    for values in _SPACED:
        for value in dict.fromkeys(values[:5]):
            higher = values.replace(value, _RANKS[_RANKS.index(value) + 1])
            yield chance.some([_hand(chance, values), _hand(chance, higher)])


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
