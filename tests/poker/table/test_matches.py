import statistics
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from decimal import Decimal

import pytest

from troef import IllegalError, LimitError, NotationError
from troef.poker import Action, BotError, bots, match

PLAYERS = {"random": bots.random, "caller": bots.caller, "equity": bots.equity}


class Witness:
    def __init__(self, bot):
        self.bot, self.ends = bot, []

    def __call__(self, view, generator):
        return self.bot(view, generator)

    def hand_ended(self, view):
        self.ends.append(view)


def test_a_seed_gives_one_result_on_any_workers():
    def result(**options):
        return match(PLAYERS, hands=90, **{"seed": 1} | options)

    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2) as processes:
        assert (
            result(threads=1) == result(threads=2) == result(executor=processes) == result(executor=threads)
        )
    assert result(threads=1) != result(threads=1, seed=2)


def test_a_match_without_a_seed_says_how_to_play_it_again():
    first = match(PLAYERS, hands=12, threads=1, fair=False)
    assert match(PLAYERS, hands=12, threads=1, seed=first.seed) == first


def test_each_bot_gets_each_seat_with_the_same_cards():
    players = {name: Witness(bots.caller) for name in "abc"}
    assert match(players, hands=4, fair=False).hands == 6
    held = [[(view.seat, view.hole) for view in bot.ends] for bot in players.values()]
    for shuffle in (slice(0, 3), slice(3, 6)):
        assert sorted(seat for seat, _ in held[0][shuffle]) == [0, 1, 2]
        assert set(held[0][shuffle]) == set(held[1][shuffle]) == set(held[2][shuffle])
    assert set(held[0][:3]) != set(held[0][3:])


def test_equal_bots_draw_exactly():
    scores = match({"a": bots.random, "b": bots.random}, hands=100, threads=1).scores
    assert [score[1:] for score in scores] == [(0, 0, 0)] * 2


@pytest.mark.parametrize(
    ("rules", "big_blind"),
    [
        ({}, 2),
        ({"blinds": (Decimal("0.25"), Decimal("0.50"))}, Decimal("0.5")),
        ({"blinds": (5, 10), "min_bet": 20}, 10),
        ({"game": "shortdeck", "ante": 3, "button_blind": 6}, 6),
    ],
)
def test_the_rate_and_its_error_are_those_of_the_shuffles(rules, big_blind):
    witness = Witness(bots.random)
    result = match({"a": witness, "b": bots.caller}, hands=200, seed=1, threads=2, **rules)
    nets = [view.net[view.seat] for view in witness.ends]
    rates = [float((one + two) / big_blind) * 50 for one, two in zip(nets[::2], nets[1::2], strict=True)]
    assert witness.ends[0].starting_stacks == (100 * big_blind,) * 2
    assert result.scores[0].net == sum(nets) == -result.scores[1].net
    assert result.scores[0].bb_per_100 == pytest.approx(statistics.mean(rates))
    assert result.scores[0].std_error == pytest.approx(statistics.stdev(rates) / 10)


def test_a_bot_that_cannot_be_pickled_plays_here():
    players = {"folder": lambda view, generator: Action.fold(), "caller": bots.caller}
    assert match(players, hands=50, threads=2).scores[0].bb_per_100 == -75


def test_a_bot_at_fault_in_a_worker_is_named():
    with pytest.raises(BotError, match=r"the bot 'odd' failed.*\nThe seed 5 plays"):
        match({"odd": divmod, "caller": bots.caller}, threads=2, seed=5)


def test_progress_rises_to_one_and_cancels_by_raising():
    told = []
    match(PLAYERS, hands=30, threads=1, progress=told.append)
    assert told == sorted(set(told))
    assert told[-1] == 1
    with pytest.raises(ZeroDivisionError):
        match(PLAYERS, hands=10**9, threads=2, progress=lambda fraction: 1 / 0)


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"bots": [bots.caller] * 2}, NotationError, "map names to bots"),
        ({"bots": {"a": bots.caller}}, IllegalError, "two bots or more"),
        ({"bots": {"a": bots.caller, "b": "equity"}}, NotationError, "'b' must be a function"),
        ({"bots": dict.fromkeys("abcdefghijk", bots.caller)}, LimitError, "2 to 10 players, not 11"),
        ({"hands": 0}, NotationError, "at least 1"),
        ({"hands": 10**10}, LimitError, "at most"),
        ({"stack": 0}, IllegalError, "above 0"),
        ({"progress": 1}, NotationError, "progress"),
        ({"threads": 0}, NotationError, "threads"),
    ],
)
def test_bad_options(options, error, words):
    with pytest.raises(error, match=words):
        match(**{"bots": PLAYERS} | options)


@pytest.mark.parametrize(("fair", "shuffles"), [(False, 10), (True, 20)])
def test_a_fair_match_deals_no_cards_twice(fair, shuffles):
    hands, players = [], {"a": bots.caller, "b": bots.random}
    result = match(players, hands=20, seed=1, fair=fair, threads=1, on_hand=lambda *hand: hands.append(hand))
    assert len({deal.holes for deal, _ in hands}) == shuffles
    assert [names for _, names in hands] == [("a", "b"), ("b", "a")] * 10
    assert sum(deal.net[names.index("a")] for deal, names in hands) == result.scores[0].net
    assert result == match(players, hands=20, seed=1, fair=fair, threads=1)


def test_no_bot_keeps_its_neighbour():
    seatings = []
    match(
        dict.fromkeys("abc", bots.caller),
        hands=30,
        seed=1,
        threads=1,
        on_hand=lambda _, names: seatings.append(names),
    )
    assert len(set(seatings)) == 6


def test_a_bot_that_learns_never_sees_the_same_cards_again():
    def learner(view, generator):
        return bots.caller(view, generator)

    boards = []
    learner.hand_ended = lambda view: boards.append(view.board)
    match({"learner": learner, "caller": bots.caller}, hands=20, seed=1)
    assert len(set(boards)) == 20
