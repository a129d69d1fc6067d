import json
import math
import pickle
from itertools import combinations_with_replacement

import pytest

from troef import IllegalError, TroefError
from troef.blackjack import CountingSystem, Rules, Simulation, TrueCount, simulate

RULES = Rules(decks=2)


def play(**options):
    return simulate(RULES, 2_000_000, seed=1, **options)


@pytest.fixture(scope="module")
def run():
    return play()


def test_no_rising_ramp_has_a_higher_score():
    shares, gains = (0.6, 0.2, 0.1, 0.06, 0.04), (-0.008, 0.002, 0.007, 0.012, 0.022)
    rows = [
        TrueCount(count, int(1e8 * share), share, 1, gains[count], 1.15 / math.sqrt(1e8 * share))
        for count, share in enumerate(shares)
    ]

    def merit(bets):
        mean = sum(bet * row.frequency * row.gain for bet, row in zip(bets, rows, strict=True))
        return mean / math.sqrt(sum(bet**2 * row.frequency for bet, row in zip(bets, rows, strict=True)))

    best = max(combinations_with_replacement(range(1, 9), 5), key=merit)
    plan = Simulation(RULES, 10**8, 0.75, 0, 0, 0, 1, tuple(rows)).bet_plan(bankroll=1, spread=8)
    assert merit([row.bet for row in plan.run.true_counts]) == pytest.approx(merit(best), rel=0.002)


def test_a_plan_is_the_simulation_with_its_ramp(run):
    plan = run.bet_plan(bankroll=10_000, spread=8, unit=10, rounds_per_hour=64)
    again = play(ramp=plan.ramp)
    assert plan.ramp == run.best_ramp(spread=8)
    assert max(plan.ramp.values()) == 8
    assert (plan.win_per_hour, plan.std_dev_per_hour) == pytest.approx((640 * again.mean, 80 * again.std_dev))
    assert (plan.score, plan.n0) == pytest.approx(
        (1e6 * (again.mean / again.std_dev) ** 2, 1e6 / again.score)
    )
    assert plan.risk_of_ruin == pytest.approx(math.exp(-2000 * again.mean / again.std_dev**2))
    assert plan.risk_of_ruin == pytest.approx(again.risk_of_ruin(1000))
    assert plan.std_errors["win_per_hour"] == pytest.approx(640 * again.std_error)
    assert pickle.loads(pickle.dumps(plan)) == plan
    assert "Risk of ruin" in plan._repr_html_()
    assert "Gain per round" in run._repr_html_()


def test_kellys_unit_wins_the_score(run):
    plan = run.bet_plan(bankroll=10_000, spread=8)
    assert (plan.win_per_hour, plan.risk_of_ruin) == pytest.approx((plan.score, math.exp(-2)))


def test_tags_with_their_signs_turned_bet_on_low_counts():
    turned = play(system=CountingSystem([1, -1, -1, -1, -1, -1, 0, 0, 0, 1])).best_ramp(spread=8)
    assert (turned[min(turned)], turned[max(turned)]) == (8, 1)


def test_a_game_that_cannot_be_beaten_gets_no_ramp():
    run = simulate(Rules(blackjack_pays=1), 1_000_000, penetration=0.5, seed=1)
    assert (run.score, run.n0, run.risk_of_ruin(10**6)) == (0, math.inf, 1)
    with pytest.raises(IllegalError, match="cannot be beaten with bets of 1 to 4"):
        run.best_ramp(spread=4)
    data = json.loads(json.dumps(run.bet_plan(bankroll=100, spread=4).to_dict(), allow_nan=False))
    assert (data["beatable"], data["ramp"], data["risk_of_ruin"]) == (False, None, 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [("bankroll", 0), ("bankroll", math.nan), ("spread", 0.5), ("unit", -1), ("rounds_per_hour", "9")],
)
def test_bad_input_is_named(run, name, value):
    with pytest.raises(TroefError, match=name):
        run.bet_plan(**{"bankroll": 100, "spread": 4} | {name: value})
