import sys
from decimal import Decimal
from random import Random

import pytest

from troef import poker
from troef.poker import Action, BotError, Deal, Table, bots
from troef.poker.games import GAMES
from troef.poker.rules.setup import LIMITS


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize("game", GAMES)
def test_the_bots_play_legally(game, limit):
    players = {"random": bots.random, "caller": bots.caller, "equity": bots.equity}
    for seed in range(4):
        stacks = dict(zip(players, (Decimal("3.10"), Decimal("0.40") * (1 + 9 * seed), 20), strict=True))
        table = Table(stacks, blinds=(Decimal("0.25"), Decimal("0.50")), game=game, limit=limit, seed=seed)
        assert table.play(players).is_over


def test_the_random_bot_does_all_but_fold_for_nothing():
    def kinds(deal):
        return {bots.random(deal.view(deal.actor), Random(seed)).kind for seed in range(30)}

    assert kinds(Deal([100] * 2)) == {"fold", "call", "raise"}
    assert kinds(Deal([100] * 2).call()) == {"call", "raise"}


@pytest.mark.parametrize(("hole", "kind"), [("AsAh", "raise"), ("Kh8h", "call"), ("7c2d", "fold")])
def test_the_equity_bot_opens_by_its_cards_at_a_full_table(hole, kind):
    deal = Deal([200] * 9, holes=[None, None, hole, *[None] * 6])
    assert bots.equity(deal.view(2), Random(1)).kind == kind


@pytest.mark.parametrize(("bet", "kind"), [(2, "call"), (150, "fold")])
def test_the_equity_bot_weighs_a_draw_against_the_price(bet, kind):
    deal = Deal([200] * 2, holes=[None, "5h4h"], board="Ah Kh 9c").raise_to(10).call().raise_to(bet)
    assert bots.equity(deal.view(1), Random(1)).kind == kind


def test_the_equity_bot_beats_the_others():
    for other in (bots.caller, bots.random):
        score = poker.match({"equity": bots.equity, "other": other}, hands=400, seed=1, threads=1).scores[0]
        assert score.bb_per_100 > 2 * score.std_error > 0


def divides_by_zero(view, generator):
    return 1 / 0


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (divides_by_zero, r"failed with \w{4} before the flop: ZeroDivisionError.*test_bots.py, line \d+"),
        (lambda view, generator: sys.exit(), "failed .* SystemExit"),
        (lambda view: None, "failed .* TypeError"),
        (lambda view, generator: Action.check(), "answered illegally .* may fold, call 1 or raise"),
        (lambda view, generator: Action.raise_to(view.pot * 1.5), "failed .* an integer or a Decimal"),
        (lambda view, generator: "fold", "answered illegally .* 'fold' is not an action"),
        (lambda view, generator: None, "answered illegally .* None is not an action"),
    ],
)
def test_a_bot_at_fault_is_named_and_costs_no_chips(bot, words):
    table = Table({"good": 100, "bad": 100})
    with pytest.raises(BotError, match=f"the bot 'bad' {words}"):
        table.play({"good": bots.caller, "bad": bot})
    assert (table.stacks, table.hands) == ({"good": 100, "bad": 100}, 0)


def test_a_bot_may_ask_how_the_hand_ended():
    def folder(view, generator):
        return Action.fold()

    ends = []
    folder.hand_ended = ends.append
    table = Table(dict.fromkeys("abc", 100))
    deal = table.play({"a": bots.caller, "b": bots.caller, "c": folder})
    assert ends == [deal.view(2)]
    folder.hand_ended = lambda view: 1 / 0
    with pytest.raises(BotError, match="the bot 'c' failed"):
        table.play({"a": bots.caller, "b": bots.caller, "c": folder})
