from concurrent.futures import ThreadPoolExecutor

import pytest

from troef import Pile, TroefError, poker
from troef.poker.solver import read_flops
from troef.poker.solver.postflop import flop_solver

SPOT = {
    "pot": 100,
    "stack": 100,
    "sizes": {"flop": poker.Sizes(bets="all-in"), **dict.fromkeys(["turn", "river"], poker.Sizes(bets=""))},
}


def survey(flops="Ks7d2c:3, 9h8h7h", oop="AA,KQs", **options):
    return poker.solve_flops(oop, "99", flops=flops, **SPOT, **{"threads": 1} | options)


def test_each_row_is_that_flop_solved_wherever_it_runs():
    report = survey()
    alone = poker.solve("AA,KQs", "99", board="9h8h7h", **SPOT)
    assert (report.flops[1].values, report.flops[1].after_check) == (
        alone.values,
        alone.node("check").frequencies,
    )
    with ThreadPoolExecutor(2) as pool:
        assert survey(executor=pool) == survey(threads=2) == report
    assert report.to_csv().splitlines()[1].startswith("Ks7d2c,3.0,")


def test_the_mean_weighs_a_flop_by_the_deals_that_it_leaves():
    report = survey()
    first, second = (row.values[0] for row in report.flops)
    assert report.mean.values[0] == pytest.approx(
        (3 * 9 * 6 * first + 10 * 3 * second) / (3 * 9 * 6 + 10 * 3)
    )


def test_a_stopped_run_goes_on_where_it_was(tmp_path, monkeypatch):
    journal = tmp_path / "journal"
    with pytest.raises(ZeroDivisionError):
        survey(journal=journal, progress=lambda fraction: 1 / 0)
    with journal.open("a") as file:
        file.write('\n{"flop": "9h8')
    solved, solve = [], flop_solver._solve_flop
    monkeypatch.setattr(flop_solver, "_solve_flop", lambda *given: solved.append(given[-1]) or solve(*given))
    resumed = survey(journal=journal)
    assert survey(journal=journal) == resumed
    assert solved == [Pile("9h8h7h")]
    assert resumed == survey()
    with pytest.raises(TroefError, match="not the journal of this report"):
        survey(journal=journal, oop="AA")


@pytest.mark.parametrize(("given", "size"), [("all", 1755), (1, 1), (25, 25), ("184", 184), (1700, 1700)])
def test_a_sample_stands_for_every_flop(given, size):
    flops = read_flops(given)
    assert (len(flops), sum(flops.values())) == (size, 22_100)


def test_a_sample_has_the_textures_of_the_whole():
    flops = read_flops(100)

    def share(test):
        return sum(weight for flop, weight in flops.items() if test(flop)) / 22_100

    assert share(lambda flop: len({card.suit for card in flop}) == 1) == pytest.approx(0.052, abs=0.015)
    assert share(lambda flop: len({card.rank for card in flop}) < 3) == pytest.approx(0.172, abs=0.015)
    assert share(lambda flop: max(flop).rank == 14) == pytest.approx(0.217, abs=0.03)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"flops": "Ks7d2c 9h8h7h"}, "is no flop"),
        ({"flops": "Ks7d2c,2c7dKs"}, "twice"),
        ({"flops": "Ks7d2c:0"}, "above 0"),
        ({"flops": []}, "needs a flop"),
        ({"flops": 2000}, "at most 1,755"),
        ({"flops": "all", "oop": "3h2h"}, "name suits"),
        ({"flops": "Ks7d2c,9h9d9c"}, "no hand beside 9h9d9c"),
    ],
)
def test_bad_flops_are_named(options, message):
    with pytest.raises(TroefError, match=message):
        survey(**options)


def test_flops_are_summed_up_by_texture():
    report = survey("Ks7d2c:3, Kh8d3c, 9h8h7h")
    rainbow = poker.FlopReport(flops=report.flops[:2]).mean
    assert report.by_texture("suits")["rainbow"] == report.by_texture("high-card")["king-high"] == rainbow
    assert [line.split(",")[:2] for line in report.to_csv(["suits"]).splitlines()[1:]] == [
        ["rainbow", "4.0"],
        ["monotone", "1.0"],
    ]


def test_solutions_are_kept_and_serve_again_but_replace_no_other(tmp_path, monkeypatch):
    report = survey(save_in=tmp_path / "flops")
    assert poker.Solution.load(tmp_path / "flops/9h8h7h.troef").values == report.flops[1].values
    monkeypatch.setattr(flop_solver, "_solve_flop", lambda *given: pytest.fail("it solved again"))
    assert survey(save_in=tmp_path / "flops") == report
    with pytest.raises(TroefError, match="something else than this spot"):
        survey(save_in=tmp_path / "flops", oop="AA")


@pytest.mark.parametrize("text", ["Ks7d2c,2", "Ks7d2c;2\n", "Ks7d2c:1,5"])
def test_a_weight_as_a_spreadsheet_saves_it_is_explained(text):
    with pytest.raises(TroefError, match="a weight follows a colon"):
        read_flops(text)


def test_odd_white_space_is_passed_over_and_weights_stay_finite_together():
    assert read_flops("2\x1d") == read_flops(2)
    assert list(read_flops("Ks7d2c:\t2\t").values()) == [2]
    with pytest.raises(TroefError, match="at most"):
        read_flops({"Ks7d2c": 1e308, "9h8h7h": 1e308})
