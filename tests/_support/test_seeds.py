from collections import Counter
from itertools import permutations

from troef._support.seeds import derived_seed, shuffled


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abcd", seed)) for seed in range(12_000))
    assert set(orders) == set(permutations("abcd"))
    chi_square = sum((times - 500) ** 2 / 500 for times in orders.values())
    assert chi_square < 49.7  # passed by one fair sample in a thousand


def test_a_part_of_a_shuffle_is_its_start():
    assert shuffled(range(52), 7, 9) == shuffled(range(52), 7)[:9]


def test_seeds_and_labels_all_matter():
    seeds = [derived_seed(*arguments) for arguments in [(1,), (-1,), (1, 0), (1, 1), (1, "a"), (2**70,)]]
    assert len({*seeds, derived_seed(None), derived_seed(None)}) == 8
    assert seeds[0] == derived_seed(1)
