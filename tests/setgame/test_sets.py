import random
from collections import Counter
from itertools import combinations, permutations
from math import sqrt

import pytest

from troef import IllegalError, NotationError
from troef.setgame import Fill, SetCard, Shape, deck, find_sets, flaws, is_set, third

ONE, TWO, THREE = "1 red solid box", "2 green solid circles", "3 blue solid squiggles"


def variety(cards):
    """How many values each attribute takes."""
    return [
        len(set(values))
        for values in zip(*((c.number, c.color, c.fill, c.shape) for c in cards), strict=True)
    ]


@pytest.fixture(scope="module")
def thirds():
    """`third` as a table of places in the deck."""
    places = {card: place for place, card in enumerate(deck())}
    return {(places[a], places[b]): places[third(a, b)] for a, b in permutations(deck(), 2)}


def test_there_are_1080_sets():
    sets = find_sets(deck())
    assert sets == [cards for cards in combinations(deck(), 3) if 2 not in variety(cards)]
    assert sets == [cards for cards in combinations(deck(), 3) if is_set(*cards)]
    assert Counter(variety(cards).count(3) for cards in sets) == {1: 108, 2: 324, 3: 432, 4: 216}


def test_there_are_22441536_groups_of_five_without_a_set(thirds):
    def extensions(group, allowed):
        if len(group) == 4:
            return allowed.bit_count()
        total = 0
        while allowed:
            card = allowed.bit_length() - 1
            allowed ^= 1 << card
            total += extensions([*group, card], allowed & ~sum(1 << thirds[card, other] for other in group))
        return total

    # All cards are alike, so count the groups that hold card 0. Each group holds five of the 81.
    assert extensions([0], (1 << 81) - 2) * 81 == 22_441_536 * 5


def test_about_one_deal_of_twelve_in_31_has_no_set(thirds):
    rng, deals, chance = random.Random(1), 100_000, 0.032302
    tables = (set(rng.sample(range(81), 12)) for _ in range(deals))
    barren = sum(table.isdisjoint(map(thirds.get, combinations(table, 2))) for table in tables)
    assert barren / deals == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / deals))


@pytest.mark.parametrize(
    "cards",
    [
        [ONE, TWO, THREE],
        ["1 red none box", "2 red half boxes", "3 red solid boxes"],
        ["2 red none boxes", "2 green half boxes", "2 purple solid boxes"],
        ["1 green half box", "1 green half circle", "1 green half squiggle"],
    ],
)
def test_the_kinds_of_set_that_the_exercise_describes(cards):
    assert is_set(*cards)
    assert flaws(*cards) == []


def test_the_rows_and_columns_of_a_square_are_sets():
    rows = [[SetCard(number, "red", fill, Shape.BOX) for fill in Fill] for number in (1, 2, 3)]
    assert all(is_set(*line) for line in [*rows, *zip(*rows, strict=True)])


def test_flaws_name_each_attribute_that_breaks_a_set():
    found = flaws("1 green half box", ONE, "2 red none boxes")
    assert found == [("number", 1, 2), ("color", "red", "green")]
    assert str(found[1]) == "the color is red on two cards and green on the other"


def test_a_set_is_three_different_cards():
    assert not is_set(ONE, ONE, ONE)
    assert not is_set(ONE, TWO, TWO)
    for call in lambda: third(ONE, ONE), lambda: flaws(ONE, ONE, ONE), lambda: find_sets([ONE, TWO, ONE]):
        with pytest.raises(IllegalError, match="'1 red solid box' appears twice"):
            call()


@pytest.mark.parametrize("gap", [" ", ", ", ";", "\r\n\r\n"])
def test_text_will_do_for_cards(gap):
    assert find_sets(gap.join([ONE, TWO, THREE])) == [tuple(map(SetCard.parse, [ONE, TWO, THREE]))]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (f"1 red box, {TWO}", "^'1 red box' has no fill"),
        (f"{ONE}\n\n2 red", "^line 3: '2 red'"),
        (7, "^7 is not"),
    ],
)
def test_an_error_points_at_the_card(cards, message):
    with pytest.raises(NotationError, match=message):
        find_sets(cards)
