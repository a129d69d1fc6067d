import json
import math
import pickle
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, islice, product
from multiprocessing import get_context

import pytest
from blackjack.plain_table import rounds_in_python

from troef import TroefError
from troef._support.seeds import derived_seed
from troef.blackjack import Chart, CountingSystem, IndexPlay, Rules, chart, house_edge, simulate
from troef.blackjack.count import HI_LO, Count
from troef.blackjack.engine import WATCHED, gain_of, lay_table, play_piece
from troef.blackjack.plays import PLAY_ALL, Playbook, Wonging


def splitting_all(strategy):
    """A chart that makes the rare turns of a round common."""
    pairs = {card: dict.fromkeys(row, "P") for card, row in strategy.pairs.items()}
    return Chart(strategy.rules, strategy.hard, strategy.soft, pairs, strategy.near_charlie)


def many_plays(scale):
    """Plays for most spots, with indices near enough to 0 to go both ways."""
    choices = [
        *((f"hard {total}", "stand", "hit") for total in range(12, 18)),
        *((f"hard {total}", "surrender", "hit") for total in range(14, 17)),
        *((f"hard {total}", "double", "hit") for total in range(8, 12)),
        ("soft 18", "double", "stand"),
        ("pair T", "split", "stand"),
        ("pair A", "hit", "split"),
    ]
    return [
        IndexPlay(hand, up, scale * ((3 * place + up) % 7 - 3), above=above, below=below)
        for place, (hand, above, below) in enumerate(choices)
        for up in range(1, 11)
    ]


def check_against_python(book, count, cut, rounds, others=0, wonging=PLAY_ALL):
    expected = Counter(islice(rounds_in_python(book, cut, 7, count, others, *wonging), rounds))
    paid = Counter()
    for (at, outcome), times in play_piece(lay_table(book, count, cut, others, wonging), (rounds, 7)).items():
        paid[at, gain_of(book.chart.rules, outcome % WATCHED), outcome >= WATCHED] += times
    assert paid == expected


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
    check_against_python(Playbook(splitting_all(chart(rules))), Count(HI_LO, rules.decks), cut, 1000)


@pytest.mark.parametrize(
    ("rules", "system", "estimate", "cut", "others"),
    [
        (Rules(decks=1, surrender="late", resplit_aces=True), "hi-lo", "exact", 52, 0),
        (Rules(decks=2, surrender="early-ten", charlie=4, hit_split_aces=True), "ko", "exact", 104, 0),
        (Rules(decks=2, peek=False, original_bets_only=True, charlie=5), "halves", "half", 90, 0),
        (Rules(decks=1, peek=False, surrender="early-ten", charlie=3), "zen", "whole", 50, 0),
        (
            Rules(decks=1, surrender="early"),
            [-900, 500, 600, 800, 1000, 700, 400, 0, -300, -700],
            "exact",
            52,
            0,
        ),
        (Rules(decks=2, surrender="early", charlie=5), "omega-2", "half", 100, 3),
        (
            Rules(decks=1, peek=False, surrender="late"),
            [0.1, 0.2, 0.3, 1 / 3, 1, 1, 0, 0, 0, -1],
            "exact",
            30,
            6,
        ),
    ],
    ids=str,
)
def test_the_kernel_counts_as_a_player_does_on_the_same_cards(rules, system, estimate, cut, others):
    system = CountingSystem.named(system) if isinstance(system, str) else CountingSystem(system)
    scale = math.ceil(max(system.tags))
    book = Playbook(splitting_all(chart(rules)), many_plays(scale), insure=-scale)
    check_against_python(book, Count(system, rules.decks, estimate), cut, 800 // (1 + others // 2), others)


@pytest.mark.parametrize(
    "tags", [[1000] * 9 + [999], [-1000] * 4 + [1000] * 4 + [-1000, 250], [0] * 9 + [1e-6]]
)
@pytest.mark.parametrize(("decks", "estimate"), [(1, "exact"), (8, "whole")])
def test_any_count_fits_the_tally(tags, decks, estimate):
    system = CountingSystem(tags)
    run = simulate(Rules(decks=decks), 20_000, penetration=1, system=system, deck_estimate=estimate, seed=1)
    assert sum(row.rounds for row in run.true_counts) == 20_000
    assert max(abs(row.count) for row in run.true_counts) <= Count(system, decks, estimate).highest


def test_the_kernel_enters_and_leaves_as_a_player_does():
    check_against_python(Playbook(chart(Rules(decks=2))), Count(HI_LO, 2), 80, 500, wonging=Wonging(2, -1))


def test_entering_is_a_ramp_of_zeros_and_staying_plays_more():
    def run(**options):
        return simulate(Rules(), 100_000, seed=1, **options)

    zeros, entering, staying = run(ramp={-52: 0, 1: 1}), run(enter=1), run(enter=1, leave=-1)
    assert (entering.mean, entering.std_dev, entering.rounds) == (zeros.mean, zeros.std_dev, 100_000)
    assert entering == run(leave=1)
    shares = {row.count: row.played for row in staying.true_counts}
    assert 0 == shares[-2] < shares[-1] < shares[0] < shares[1] == 1
    with pytest.raises(TroefError, match="leave at the same count or a lower one"):
        run(enter=0, leave=1)


def test_a_full_table_can_use_up_a_whole_deck():
    book = Playbook(splitting_all(chart(Rules(decks=1, max_hands=8, charlie=10))), many_plays(1), insure=0)
    assert sum(play_piece(lay_table(book, Count(HI_LO, 1), 52, 6), (50_000, 1)).values()) == 50_000


def test_the_most_plays_fit_the_kernel():
    rules = Rules(charlie=10, surrender="early", hit_split_aces=True)
    hands = [f"hard {total}" for total in range(4, 21)] + [f"soft {total}" for total in range(12, 21)]
    choices = list(combinations(["stand", "hit", "double", "surrender"], 2))
    plays = [
        IndexPlay(hand, up, index, above=above, below=below)
        for hand, up, (index, (above, below)) in product(hands, range(1, 11), enumerate(choices))
    ]
    assert simulate(rules, 10, indices=plays, insure=0).rounds == 10


def test_a_seed_of_the_first_release_gives_the_same_result():
    run = simulate(Rules(), 8_000_001, ramp={1: 2, 3: 8}, seed=5)
    assert (run.mean, run.std_dev) == (0.006396686700414163, 2.956610990838014)


def test_the_bet_follows_the_count_from_before_the_deal():
    rules = Rules(decks=1, blackjack_pays="6:5")
    run = simulate(rules, 1000, penetration=0.5, ramp={3: 10, -52: 0, 0: 1, 1: 2.5}, seed=1)
    rounds = list(
        islice(
            rounds_in_python(Playbook(chart(rules)), 26, derived_seed(1, "rounds", 0), Count(HI_LO, 1)), 1000
        )
    )
    bets = [10 if count >= 3 else 2.5 if count >= 1 else 1 if count == 0 else 0 for count, *_ in rounds]
    gains = [bet * net for bet, (_, net, _) in zip(bets, rounds, strict=True)]
    spread = statistics.stdev(gains)
    expected = statistics.mean(gains), spread, spread / math.sqrt(1000), statistics.mean(bets)
    assert (run.mean, run.std_dev, run.std_error, run.mean_bet) == pytest.approx(expected)
    assert {row.count: row.rounds for row in run.true_counts} == Counter(count for count, *_ in rounds)
    for row in run.true_counts:
        nets = [net for count, net, _ in rounds if count == row.count]
        assert (row.frequency, row.gain) == pytest.approx((len(nets) / 1000, statistics.mean(nets)))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(peek=False, surrender="early", hit_split_aces=True),
        Rules(peek=False, surrender="early-ten", original_bets_only=True, charlie=5),
    ],
    ids=repr,
)
def test_off_the_top_it_agrees_with_the_analysis(rules):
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
        *(("system", system) for system in ("hi-low-3", [1] * 10, None)),
        *(("indices", plays) for plays in ("all", 18, [("hard 16", "T", 0)])),
        *(("insure", count) for count in (True, 2.5, 10**7)),
        *(("others", players) for players in (-1, 7)),
        ("deck_estimate", "quarter"),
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
        play_piece(lay_table(Playbook(chart(Rules(decks=1))), Count(HI_LO, 1), cut), (10, 1))
