import json
import math
import pickle
import statistics
from decimal import Decimal
from fractions import Fraction

import pytest

from troef import TroefError
from troef.blackjack import CountingSystem, Rules, Shoe, house_edge, removal_effects
from troef.blackjack.count import SYSTEMS, Count

RULES = Rules(decks=1, max_hands=1)


def test_an_effect_of_removal_is_the_change_in_the_edge():
    shoe = Shoe([4, 0, 0, 0, 3, 2, 0, 0, 0, 21])
    expected = {card: house_edge(RULES, shoe=shoe) - house_edge(RULES, shoe=shoe - card) for card in "A56T"}
    assert removal_effects(RULES, shoe=shoe) == expected


def test_correlations_are_over_the_thirteen_ranks():
    def by_rank(figures):
        return [*figures, *[figures[-1]] * 3]

    effects, system = list(removal_effects(RULES).values()), CountingSystem.named("ko")
    tags = by_rank(system.tags)
    assert system.betting_correlation(RULES) == pytest.approx(statistics.correlation(tags, by_rank(effects)))
    assert system.insurance_correlation == pytest.approx(statistics.correlation(tags, [1] * 9 + [0] * 4))
    assert CountingSystem(effects).betting_correlation(RULES) == pytest.approx(1)


def test_only_ko_is_unbalanced():
    assert [name for name in SYSTEMS if not CountingSystem.named(name).is_balanced] == ["ko"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hi-Lo", "hi-lo"),
        ("K-O", "ko"),
        ("Hi-Opt I", "hi-opt-1"),
        ("Hi-Opt II", "hi-opt-2"),
        ("Omega II", "omega-2"),
    ],
)
def test_names_as_books_write_them(text, name):
    assert CountingSystem.named(text).name == name


def test_a_system_is_a_value():
    halves = CountingSystem([-1, Fraction(1, 2), 1, 1, Decimal("1.5"), 1, 0.5, 0, -0.5, -1])
    for system in halves, CountingSystem([4] * 9 + [-9]):
        assert eval(repr(system)) == pickle.loads(pickle.dumps(system)) == system
        assert CountingSystem(json.loads(json.dumps(system.to_dict()))["tags"]) == system
    assert halves.name == "halves"


@pytest.mark.parametrize(
    ("name", "estimate", "count"),
    [("hi-lo", "exact", 7), ("hi-lo", "half", 8), ("hi-lo", "whole", 6), ("ko", "whole", 12)],
)
def test_the_count_after_some_cards(name, estimate, count):
    seen = [2, 3, 4, 7] * 4 + [8, 9] * 2  # A running count of 12 by Hi-Lo, with 84 cards left.
    assert Count(CountingSystem.named(name), 2, estimate).after(seen) == count


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ([1] * 9, "ten tags"),
        ([1] * 13, "ten tags"),
        ("hi-lo", "ten tags"),
        ([0] * 10, "all zero"),
        ([2] * 10, "all 2"),
        *(([0] * 9 + [tag], "tag of T") for tag in (math.nan, math.inf, 1001, 10**400, "1", True, None)),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_tags_are_named(tags, message):
    with pytest.raises(TroefError, match=message):
        CountingSystem(tags)
