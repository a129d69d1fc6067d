import json
import pickle

import pytest

from troef import TroefError
from troef.setgame import Game, deck, find_sets


def states(seed):
    game = Game(seed=seed)
    yield game
    while not game.is_over:
        game = game.claim(game.hint(size=3))
        yield game


@pytest.mark.parametrize("seed", range(12))
def test_a_whole_game_keeps_the_rules(seed):
    for game in states(seed):
        seen = [*game.table, *(card for claim in game.claims for card in claim)]
        assert len(seen) == len(set(seen)) == 81 - game.undealt
        assert bool(find_sets(game.table)) != game.is_over
        assert len(game.table) >= 12 or game.undealt == 0
    assert (game.undealt, game.hint()) == (0, ())


def test_three_more_are_dealt_only_when_there_is_no_set():
    games = [Game(seed=seed) for seed in range(200)]
    assert {len(game.table) for game in games} == {12, 15}
    for game in games:
        assert (len(game.table) == 12) == bool(find_sets(game.table[:12]))
        if len(game.table) == 15:
            after = game.claim(game.hint(size=3))
            assert set(after.table[:12]) < set(game.table)


def test_the_other_cards_stay_where_they_lie():
    game = Game(seed=1)
    after = game.claim(game.hint(size=3))
    assert (
        tuple(old for old, new in zip(game.table, after.table, strict=True) if old != new) == after.claims[0]
    )


def test_a_seed_deals_the_same_in_every_release():
    assert [str(card) for card in Game(seed=1).table[:2]] == ["3 red half squiggles", "2 red half squiggles"]


def test_json_and_pickle_rebuild_a_game():
    for game in states(None):
        data = json.loads(json.dumps(game.to_dict()))
        assert Game(seed=data["seed"], claims=data["claims"]) == game == pickle.loads(pickle.dumps(game))


def test_a_game_never_changes():
    game = Game(seed=1)
    game.claim(game.hint(size=3))
    assert {game} == {Game(seed=1)}
    with pytest.raises(AttributeError):
        game.seed = 2


def test_hints_grow_into_a_set():
    game = Game(seed=1)
    found = find_sets(game.table)[0]
    assert (game.hint(), game.hint(size=2), game.hint(size=3)) == (found[:1], found[:2], found)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda game: game.claim(game.table[:3]),
            "not a set: the number is 2 on two cards and 3 on the other",
        ),
        (lambda game: game.claim(game.table[:2]), "three cards, not 2"),
        (lambda game: game.claim(game.table[:1] * 3), "appears twice"),
        (lambda game: game.claim(deck()[:3]), "'1 green none circle' is not on the table"),
        (lambda game: game.claim([0, 1, 2]), "0 is not a Set card"),
        (lambda game: game.hint(size=4), "at most 3"),
        (lambda game: Game(seed=1, claims=[game.hint(size=3)] * 2), "is not on the table"),
        (lambda game: Game(seed="1"), "seed must be a whole number"),
        (lambda game: Game(claims=None), "claims must be a list"),
    ],
)
def test_errors(call, message):
    with pytest.raises(TroefError, match=message):
        call(Game(seed=1))
