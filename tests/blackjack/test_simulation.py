import json
import math
import pickle
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context

import pytest

from troef import IllegalError, Rank, TroefError, _kernel
from troef._support.seeds import derived_seed
from troef.blackjack import Chart, Hand, Round, Rules, chart, house_edge, simulate
from troef.blackjack.simulation import _play_piece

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


def rounds_in_python(strategy, cut, seed):
    """The true count before each round and the round itself, on the cards that the kernel deals."""
    rules, words = strategy.rules, random_words(seed)
    cards = [rank for rank in RANKS for _ in range(rules.decks * (16 if rank is Rank.TEN else 4))]

    def shuffle(start, end):
        for first in range(start, end, 2):
            for place, bits in zip(range(first, end), divmod(next(words), 2**32), strict=False):
                other = place + (bits * (len(cards) - place) >> 32)
                cards[place], cards[other] = cards[other], cards[place]

    def play(ready):
        try:
            round = Round(rules, cards=ready)
            while not round.is_over:
                round = round.apply(strategy.action(round))
        except IllegalError:
            return None
        return round

    while True:
        shuffle(0, cut)
        start, ready, is_spent = 0, cut, False
        while start < cut and not is_spent:
            running = sum((2 <= value <= 6) - (value in (1, 10)) for value in Hand(cards[:start]).values)
            true_count = math.floor(running * 52 / (len(cards) - start))
            while (round := play(cards[start:ready])) is None:
                if ready == len(cards):
                    cards[:] = cards[start:] + cards[:start]
                    start, ready, is_spent = 0, ready - start, True
                shuffle(ready, ready + 1)
                ready += 1
            start = ready - len(round.rest)
            yield true_count, round


def splitting_all(strategy):
    """A chart that makes the rare turns of a round common."""
    pairs = {card: dict.fromkeys(row, "P") for card, row in strategy.pairs.items()}
    return Chart(strategy.rules, strategy.hard, strategy.soft, pairs)


@pytest.mark.parametrize(
    ("rules", "cut"),
    [
        (Rules(decks=1), 52),
        (Rules(decks=2, hit_soft_17=True, surrender="late", resplit_aces=True, max_hands=8), 77),
        (Rules(decks=1, peek=False, surrender="late", hit_split_aces=True, double_after_split=False), 50),
        (Rules(decks=1, peek=False, surrender="early", double_on="10-11", max_hands=2), 39),
        (Rules(decks=1, surrender="early", hit_split_aces=True, resplit_aces=True, max_hands=3), 26),
        (Rules(decks=1, double_on="9-11", max_hands=1), 1),
    ],
    ids=repr,
)
def test_the_kernel_pays_as_a_round_does_on_the_same_cards(rules, cut):
    strategy, rounds = splitting_all(chart(rules)), 1500
    expected = Counter(
        (count, round.net) for count, round in islice(rounds_in_python(strategy, cut, seed=7), rounds)
    )
    paid = Counter()
    for (count, outcome), times in _play_piece(strategy, cut, (rounds, 7)).items():
        is_natural = outcome == _kernel.blackjack.BLACKJACK_WINS
        paid[count, 1.5 if is_natural else (outcome - _kernel.blackjack.EVEN) / 2] += times
    assert paid == expected


def test_the_bet_follows_the_count_from_before_the_deal():
    rules = Rules(decks=1, blackjack_pays="6:5")
    run = simulate(rules, 1000, penetration=0.5, ramp={3: 10, -52: 0, 0: 1, 1: 2.5}, seed=1)
    rounds = list(islice(rounds_in_python(chart(rules), 26, derived_seed(1, "rounds", 0)), 1000))
    bets = [10 if count >= 3 else 2.5 if count >= 1 else 1 if count == 0 else 0 for count, _ in rounds]
    gains = [bet * float(round.net) for bet, (_, round) in zip(bets, rounds, strict=True)]
    spread = statistics.stdev(gains)
    expected = statistics.mean(gains), spread, spread / math.sqrt(1000), statistics.mean(bets)
    assert (run.mean, run.std_dev, run.std_error, run.mean_bet) == pytest.approx(expected)
    assert {row.count: row.rounds for row in run.true_counts} == Counter(count for count, _ in rounds)
    for row in run.true_counts:
        nets = [round.net for count, round in rounds if count == row.count]
        assert (row.frequency, row.gain) == pytest.approx((len(nets) / 1000, statistics.mean(nets)))


def test_off_the_top_it_agrees_with_the_analysis():
    rules = Rules(peek=False, surrender="early", hit_split_aces=True)
    run = simulate(rules, 12_000_000, penetration=0, seed=1)
    assert run.mean == pytest.approx(-house_edge(rules), abs=4 * run.std_error)
    assert [row.count for row in run.true_counts] == [0]


def test_counting_pays():
    run = simulate(Rules(), 4_000_000, ramp={2: 12}, seed=1)
    assert run.mean > 4 * run.std_error


def test_a_seed_gives_one_result_on_any_workers():
    def run(seed=1, **options):
        return simulate(Rules(), 4_100_000, seed=seed, **options)

    # Not forked: AddressSanitizer can hang in the child of a process that has threads.
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert run(threads=1) == run(threads=3) == run(executor=pool) != run(seed=2)


def test_progress_is_told_and_cancels():
    def cancel(fraction):
        raise KeyboardInterrupt

    fractions = []
    simulate(Rules(), 5_000_000, progress=fractions.append)
    assert fractions == [0.8, 1]
    with pytest.raises(KeyboardInterrupt):
        simulate(Rules(), 10**15, threads=2, progress=cancel)


def test_one_round_has_no_standard_error():
    run = simulate(Rules(), 1, seed=1)
    assert run.std_error == math.inf
    assert pickle.loads(pickle.dumps(run)) == run
    data = json.loads(json.dumps(run.to_dict(), allow_nan=False))
    assert (data["exact"], data["rounds"], data["std_error"], data["mean"]) == (False, 1, None, run.mean)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("rounds", rounds) for rounds in (0, 1.5, 10**16)),
        *(("penetration", share) for share in (75, -0.1, math.nan, "0.5")),
        *(("ramp", ramp) for ramp in ([1, 2], {1.5: 2}, {53: 2}, {1: -2}, {1: math.inf})),
        ("seed", "x"),
        ("threads", 0),
        ("progress", True),
    ],
)
def test_bad_input_is_named(name, value):
    with pytest.raises(TroefError, match=name):
        simulate(Rules(), **{"rounds": 10} | {name: value})


@pytest.mark.parametrize("cut", [0, 53])
def test_the_kernel_keeps_the_cut_card_in_the_shoe(cut):
    with pytest.raises(ValueError, match="cut card"):
        _play_piece(chart(Rules(decks=1)), cut, (10, 1))
