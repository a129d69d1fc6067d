import re
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from troef import poker
from troef.poker import Deal, bots
from troef.poker.rules.setup import LIMITS


def kinds(deal):
    return {bots.regular(deal.view(deal.actor), Random(seed)).kind for seed in range(20)}


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", ["holdem", "shortdeck", "omaha", "omaha-hilo"])
@pytest.mark.parametrize(
    "rules",
    [
        {"blinds": (Decimal("0.25"), Decimal("0.50"), 1), "stack": 30},
        {"button_blind": 2, "ante": 1, "stack": 9},
    ],
    ids=["straddle", "button blind"],
)
def test_it_plays_legally(game, limit, rules):
    players = {"one": bots.regular, "two": bots.regular, "random": bots.random}
    result = poker.match(players, hands=30, seed=1, threads=1, game=game, limit=limit, **rules)
    assert sum(score.net for score in result.scores) == 0


def test_it_opens_more_hands_in_a_later_seat():
    assert kinds(Deal([200] * 6, holes=[None, None, "Kh9d", None, None, None])) == {"fold"}
    assert kinds(Deal([200] * 6, holes=[*[None] * 5, "Kh9d"]).fold().fold().fold()) == {"raise"}


@pytest.mark.parametrize(("hole", "kind"), [("AsAh", "call"), ("Kh9d", "fold"), ("2c2d", "fold")])
def test_it_calls_a_deep_all_in_only_with_the_best(hole, kind):
    assert kinds(Deal([200] * 2, holes=[hole, None]).raise_to(200)) == {kind}


@pytest.mark.parametrize(
    ("hole", "board", "bet", "kind"),
    [
        ("9s9d", "Ah Kh 9c", 14, "raise"),
        ("AsQd", "Ah Kh 9c", 14, "call"),
        ("5h4h", "Ah Kh 9c", 6, "call"),
        ("5h4h", "Ah Kh 9c", 100, "fold"),
        ("5s4s", "Ah Kh 9c", 6, "fold"),
    ],
)
def test_it_answers_a_bet_by_its_hand_and_the_price(hole, board, bet, kind):
    assert kinds(Deal([200] * 2, holes=[None, hole], board=board).raise_to(10).call().raise_to(bet)) == {kind}


def test_it_lets_top_pair_go_on_four_hearts():
    deal = Deal([200] * 2, holes=[None, "AsQd"], board="Ah Kh 9h 2h").raise_to(10).call().check().check()
    assert kinds(deal.raise_to(20)) == {"fold"}


def test_it_bluffs_one_player_but_not_two():
    assert kinds(Deal([200] * 2, holes=["5s4s", None], board="Ah Kh 9c").call().call()) == {"call", "raise"}
    assert kinds(Deal([200] * 3, holes=["5s4s", None, None], board="Ah Kh 9c").call().call().call()) == {
        "call"
    }


def manuals_bot():
    manual, names = Path(__file__).parents[3] / "docs/bots.md", {}
    exec(re.search(r"```python\n(.*?)```", manual.read_text(encoding="utf-8"), re.S)[1], names)
    return names["play"]


@pytest.mark.parametrize("other", [bots.caller, bots.random])
@pytest.mark.parametrize("bot", [bots.regular, manuals_bot()])
def test_it_wins_and_so_does_the_manuals_bot(bot, other):
    score = poker.match({"ours": bot, "other": other}, hands=600, seed=1, threads=1).scores[0]
    assert score.bb_per_100 > 2 * score.std_error > 0
