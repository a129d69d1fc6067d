from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from troef import IllegalError, LimitError, NotationError, poker
from troef.poker import Table, bots


def seated(names, **options):
    return Table(dict.fromkeys(names, 100), **{"seed": 1} | options)


def next_hand(table):
    """Folds a hand round, and gives its seats with what they posted: `a1 b2 c`."""
    deal = table.deal()
    seats = " ".join(f"{name}{bet or ''}" for name, bet in zip(table.players, deal.bets, strict=True))
    while not deal.is_over:
        deal = deal.fold()
    table.settle(deal)
    return seats


def hands(table, count):
    return [next_hand(table) for _ in range(count)]


@pytest.mark.parametrize(
    ("names", "options", "expected"),
    [
        ("abc", {}, ["a1 b2 c", "b1 c2 a", "c1 a2 b", "a1 b2 c"]),
        ("ab", {}, ["a2 b1", "b2 a1", "a2 b1"]),
        ("abc", {"blinds": (2,)}, ["a2 b c", "b2 c a"]),
        ("abc", {"button_blind": 2}, ["a b c2", "b c a2"]),
        ("abc", {"blinds": (), "ante": 1}, ["a b c", "b c a"]),
        ("abcd", {"blinds": (1, 2, 4)}, ["a1 b2 c4 d", "b1 c2 d4 a"]),
        ("ab", {"blinds": (1, 2, 4)}, ["a2 b1", "b2 a1"]),
    ],
)
def test_the_button_moves(names, options, expected):
    assert hands(seated(names, **options), len(expected)) == expected


@pytest.mark.parametrize(
    ("names", "leaver", "expected"),
    [
        ("abcd", "a", ["b1 c2 d", "c1 d2 b"]),
        ("abcd", "b", ["c2 d a", "c1 d2 a", "d1 a2 c"]),
        ("abcd", "c", ["b1 d2 a", "d1 a2 b"]),
        ("abcd", "d", ["b1 c2 a", "c1 a2 b"]),
        ("abc", "a", ["c2 b1", "b2 c1"]),
        ("abc", "b", ["c2 a1", "a2 c1"]),
        ("abc", "c", ["a2 b1", "b2 a1"]),
    ],
)
def test_after_a_player_leaves_the_big_blind_still_moves_on_by_one(names, leaver, expected):
    table = seated(names)
    next_hand(table)
    assert table.leave(leaver) == {"a": 99, "b": 101}.get(leaver, 100)
    assert hands(table, len(expected)) == expected


def test_nobody_posts_the_button_blind_twice():
    table = seated("abcd", button_blind=2)
    next_hand(table)
    table.leave("a")
    assert hands(table, 2) == ["c d b2", "d b c2"]


def test_newcomers_post_the_big_blind_in_turn():
    table = seated("ab")
    next_hand(table)
    table.join("x", 100)
    table.join("y", 100)
    assert hands(table, 3) == ["a1 x2 y b", "x1 y2 b a", "y1 b2 a x"]


def test_who_joins_during_a_hand_plays_the_next():
    table = seated("abc")
    table.deal()
    table.join("x", 100)
    assert hands(table, 2) == ["a1 b2 c", "b1 x2 c a"]


def test_who_busts_leaves_and_a_rebuy_keeps_the_seat():
    table = Table({"a": 100, "b": 2, "c": 100}, seed=2)
    table.play(dict.fromkeys("abc", bots.caller))
    assert set(table.stacks) == {"a", "c"}
    table.join("b", 100)
    assert next_hand(table) == "b1 c2 a"


@given(st.lists(st.tuples(st.sampled_from("abcdef"), st.booleans()), max_size=30), st.integers(0, 99))
def test_whoever_comes_and_goes_chips_are_kept_and_the_big_blind_moves(events, seed):
    table, bank, last = Table({}, seed=seed), 0, None
    for name, plays in events:
        if name in table.stacks:
            bank += table.leave(name)
        else:
            table.join(name, 12)
            bank -= 12
        while plays and len(table.stacks) > 1:
            blinds = table.deal()._setup.blinds
            big_blind, count = table.players[blinds.index(2)], len(table.stacks)
            assert big_blind != last
            last = big_blind
            table.play(dict.fromkeys("abcdef", bots.random))
            plays = len(table.stacks) < count
        assert bank + sum(table.stacks.values()) == 0
        assert all(table.stacks.values())


def test_a_seed_gives_one_game_and_no_seed_another_each_time():
    def game(seed):
        table = Table(dict.fromkeys("abc", 10_000), limit="fixed-limit", seed=seed)
        return [table.play(dict.fromkeys("abc", bots.random)) for _ in range(3)]

    assert game(1) == game(1) != game(2)
    assert game(None) != game(None)
    assert [f"{deal.holes[0]:poker}" for deal in game(1)] == ["Js7h", "9d5d", "AcKd"]


def test_rules_and_stacks_change_between_hands():
    blinds = [1, 2]
    table = seated("ab", blinds=blinds)
    blinds[1] = 3
    table.deal()
    table.change_rules(blinds=(Decimal("2.5"), 5))
    assert hands(table, 2) == ["a2 b1", "b5 a2.5"]
    table.add_chips("a", 50)
    assert (table.stacks, table.hands) == ({"a": Decimal("148.5"), "b": Decimal("101.5")}, 2)


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda table: table.join("a", 10), IllegalError, "at the table already"),
        (lambda table: table.join("", 10), NotationError, "name must be text"),
        (lambda table: table.join("x", 0), IllegalError, "above 0"),
        (lambda table: table.join("x", 1.5), NotationError, "an integer or a Decimal"),
        (lambda table: table.leave("x"), IllegalError, "not at the table"),
        (lambda table: table.leave("a"), IllegalError, "settle it first"),
        (lambda table: table.add_chips("a", 1), IllegalError, "settle it first"),
        (lambda table: table.change_rules(blinds=(5, 1)), IllegalError, "small blind comes first"),
        (lambda table: table.settle(table.deal()), IllegalError, "not over"),
        (lambda table: table.settle(poker.Deal([100] * 2).fold()), IllegalError, "another hand"),
        (lambda table: table.play({"a": bots.caller}), IllegalError, "none for 'b'"),
    ],
)
def test_a_refusal_changes_nothing(attempt, error, words):
    table = seated("ab")
    table.deal()
    with pytest.raises(error, match=words):
        attempt(table)
    assert hands(table, 2) == ["a2 b1", "b2 a1"]
    assert table.stacks == {"a": 100, "b": 100}


def test_a_hand_is_settled_once():
    table = seated("ab")
    deal = table.play(dict.fromkeys("ab", bots.caller))
    with pytest.raises(IllegalError, match="not being played"):
        table.settle(deal)


def test_too_few_and_too_many_players():
    with pytest.raises(IllegalError, match="takes two players"):
        seated("a").deal()
    with pytest.raises(LimitError, match="has 7 seats"):
        seated("abcdefgh", game="omaha6")
