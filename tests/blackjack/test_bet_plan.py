import json
import math
import pickle
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest

from troef import IllegalError, TroefError
from troef.blackjack import CountingSystem, Rules, TrueCount, simulate
from troef.blackjack.risk import risk_of_ruin, trip_risk

RULES = Rules(decks=2)


def play(**options):
    return simulate(RULES, 2_000_000, seed=1, **options)


@pytest.fixture(scope="module")
def run():
    return play()


SHARES, GAINS = np.array([0.6, 0.2, 0.1, 0.06, 0.04]), np.array([-0.008, 0.002, 0.007, 0.012, 0.022])
RAMPS = np.array([*combinations_with_replacement(range(1, 9), 5)])
MEANS = RAMPS @ (SHARES * GAINS)
VARIANCES = RAMPS**2 @ (SHARES * (1.15**2 + GAINS**2)) - MEANS**2


@pytest.fixture(scope="module")
def small(run):
    """A game of five counts, for which every rising ramp can be tried."""
    rows = (
        TrueCount(count, int(1e8 * share), share, 1, gain, 1.15 / math.sqrt(1e8 * share), 1)
        for count, (share, gain) in enumerate(zip(SHARES.tolist(), GAINS.tolist(), strict=True))
    )
    return replace(run, rounds=10**8, true_counts=tuple(rows))


def test_no_rising_ramp_has_a_higher_score(small):
    plan = small.bet_plan(bankroll=1, ramp=small.best_ramp(spread=8))
    assert plan.score == pytest.approx(1e6 * (MEANS / VARIANCES**0.5).max() ** 2, rel=0.004)


def test_no_rising_ramp_does_better_for_the_bankroll_and_the_unit(small):
    def plan(units, **options):
        return small.bet_plan(bankroll=25 * units, spread=8, unit=25, **options)

    short = plan(300)
    assert not short.is_safe
    assert short.risk_of_ruin == pytest.approx(np.exp(-600 * MEANS / VARIANCES).min(), rel=0.01)
    assert plan(short.safe_bankroll / 25 + 1).is_safe
    assert not plan(short.safe_bankroll / 25 - 1).is_safe
    for units in 1500, 100_000:
        run = plan(units).run
        growth = run.mean - run.std_dev**2 / (2 * units)
        assert growth == pytest.approx((MEANS - VARIANCES / (2 * units)).max(), rel=0.005)
    careful = plan(2000, risk=0.02)
    assert careful.risk_of_ruin <= 0.02
    assert careful.run.mean == pytest.approx(MEANS[np.exp(-4000 * MEANS / VARIANCES) <= 0.02].max(), rel=0.03)


def money(plan):
    return {round(row.bet * plan.unit, 6) for row in plan.run.true_counts}


@pytest.mark.parametrize("risk", [0.001, 0.02, 0.3])
def test_a_chosen_risk_is_met_in_whole_chips(run, risk):
    plan = run.bet_plan(bankroll=20_000, risk=risk)
    assert 0.8 * risk < plan.risk_of_ruin <= risk
    assert all(bet.is_integer() for bet in money(plan))
    own = run.bet_plan(bankroll=20_000, ramp=plan.ramp, risk=risk)
    assert (own.unit, own.win_per_hour) == (plan.unit, plan.win_per_hour)


def test_bets_keep_to_the_table(run):
    plan = run.bet_plan(bankroll=50_000, chip=2.5, table_min=14, table_max=90)
    assert (min(money(plan)), max(money(plan))) == (15, 90)
    assert all(bet % 2.5 == 0 for bet in money(plan))
    assert not run.bet_plan(bankroll=500, table_min=25).is_safe
    with pytest.raises(IllegalError, match="outside the table's limits"):
        run.bet_plan(bankroll=50_000, unit=10, ramp={2: 10}, table_max=90)


def test_a_ramp_that_loses_is_rated_as_it_is(run):
    plan = run.bet_plan(bankroll=1000, unit=5, ramp={-52: 5, 0: 1}, hours=10)
    assert (plan.win_per_hour < 0, plan.risk_of_ruin, plan.is_safe) == (True, 1, False)
    assert "these bets lose" in plan._repr_html_()
    assert json.loads(json.dumps(plan.to_dict(), allow_nan=False))["safe_bankroll"] is None


@pytest.mark.parametrize("mean", [0.03, -0.03])
def test_the_risk_of_a_trip_is_that_of_random_walks(mean):
    walks = np.random.default_rng(1).normal(mean, 1, (12_000, 400)).cumsum(axis=1)
    ruined = walks.min(axis=1) <= -20 + 0.583  # Siegmund's correction, for a walk that moves in steps
    assert trip_risk(mean, 1, 20, 400) == pytest.approx(ruined.mean(), abs=0.015)
    assert trip_risk(mean, 1, 30, 1e9) == pytest.approx(risk_of_ruin(mean, 1, 30))
    assert trip_risk(mean, 1, 1e6, 900) == 0


def test_a_plan_that_sits_out_is_the_simulation_with_its_ramp():
    plan = play(enter=2, leave=0).bet_plan(bankroll=10_000, unit=25)
    again = play(enter=2, leave=0, ramp=plan.ramp)
    assert (plan.run.mean, plan.run.std_dev) == pytest.approx((again.mean, again.std_dev))
    assert plan.run.true_counts == again.true_counts
    with pytest.raises(IllegalError, match="never got high enough"):
        simulate(RULES, 100, enter=50).bet_plan(bankroll=100)


def test_too_few_rounds_give_no_verdict():
    assert "In doubt" in simulate(RULES, 1000, seed=1).bet_plan(bankroll=100, spread=1)._repr_html_()
    with pytest.raises(IllegalError, match="one round"):
        simulate(RULES, 1).bet_plan(bankroll=100)


def test_a_plan_is_the_simulation_with_its_ramp(run):
    plan = run.bet_plan(bankroll=10_000, spread=8, unit=10, rounds_per_hour=64)
    again = play(ramp=plan.ramp)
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
    plan = run.bet_plan(bankroll=10_000, spread=8, ramp=run.best_ramp(spread=8), chip=0.01)
    assert (plan.win_per_hour, plan.risk_of_ruin) == pytest.approx((plan.score, math.exp(-2)), rel=0.002)
    assert run.bet_plan(bankroll=10_000, spread=8).win_per_hour == pytest.approx(plan.score, rel=0.03)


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
    [
        *(("bankroll", 0), ("bankroll", math.nan), ("spread", 0.5), ("unit", -1), ("rounds_per_hour", "9")),
        *(("risk", 0), ("risk", 2), ("chip", 0), ("hours", -1), ("ramp", {1: 5})),
    ],
)
def test_bad_input_is_named(run, name, value):
    with pytest.raises(TroefError, match=name.replace("_", " ")):
        run.bet_plan(**{"bankroll": 100, "spread": 4} | {name: value})
