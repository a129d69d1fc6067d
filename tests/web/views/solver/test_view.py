import re

import pytest
from playwright.sync_api import expect

from troef import poker

RIVER = "#v1/solver?oop=AA,QQ&ip=KK&board=Ts3h2h5c9s&target=0.01%25&river_bets=all-in"
FLOP = "#v1/solver?oop=10%25&ip=10%25&board=Ks7s2s&pot=5&target=0.001%25"


@pytest.fixture
def view(page):
    return page.locator("[data-view=solver]")


def test_a_spot_with_a_first_releases_lock_is_solved_saved_opened_and_drilled(page, visit, view, tmp_path):
    visit(RIVER + '&locks={"all-in 100":{"fold":0.8,"call":0.2}}&line=all-in')
    expect(view.locator(".locks span")).to_have_text("all-in 100: fold=80%, call=20%")
    view.get_by_role("button", name=re.compile("^Solved?$")).click(force=True)
    expect(view.get_by_role("button", name="Fold 80.0%")).to_be_visible()
    expect(view.locator(".combos tbody tr")).to_have_count(6)
    expect(page).to_have_url(re.compile("lock=.*line=all-in"))
    page.reload()
    view.get_by_role("button", name="Start").click()
    expect(view.locator(".action-grid [value=QQ]")).to_have_attribute(
        "title", re.compile("all-in 100 (99|100)%")
    )

    with page.expect_download() as download:
        view.get_by_role("button", name="Save solution").click()
    assert poker.Solution.load(download.value.path()).node("all-in").frequencies["fold"] == pytest.approx(
        0.8, 1e-3
    )

    view.locator(".file").set_input_files({"name": "<b>.troef", "mimeType": "text/plain", "buffer": b"no"})
    expect(view.locator(".file-error")).to_contain_text("<b>.troef: the file is no solution file")
    sizes = [poker.Sizes(bets=""), poker.Sizes(bets="50%", raises="")]
    poker.solve("KK", "AA", board="Ts3h2h5c", pot=10, stack=40, sizes=sizes, rake=0.05).save(
        tmp_path / "turn.troef"
    )
    view.locator(".file").set_input_files(tmp_path / "turn.troef")
    expect(view.get_by_label("Board", exact=True)).to_have_value("Ts3h2h5c")
    for choice in "Check 100", "Bet 5 ", "Call ":
        view.locator(".tree .choices").get_by_role("button", name=choice).click()
    view.locator(".coming [value=Kd]").dblclick()
    expect(view.locator(".path button")).to_have_count(5)

    view.get_by_label("Drill").check()
    view.get_by_label("Your seat").select_option("oop")
    expect(view.locator(".drill-seat")).to_have_text("You, out of position")
    visit(page.locator("nav [aria-current]").get_attribute("href").split("&seed")[0] + "&move=call")
    expect(view.locator(".verdicts .mistake")).to_have_text(re.compile(r"Call costs \d"))


def test_the_reports_are_clicked_into_and_a_decision_is_solved_again(page, visit, view):
    sizes, locks = poker.Sizes(bets="50%", raises=""), {"": {"check": 0.995, "bet": 0.005}}
    solution = poker.solve(
        "AA,QQ,AhKh", "KK,TT", board="Ts3h2h5c", pot=10, stack=40, sizes=sizes, locks=locks
    )
    visit("#v1/solver")
    view.locator(".file").set_input_files({"name": "a.troef", "mimeType": "a/b", "buffer": bytes(solution)})
    view.get_by_label("By class").check()
    view.get_by_role("button", name="Flush draw").press("Enter")
    expect(view.locator(".action-grid .cell:not([data-dim])")).to_have_text(["AKs"])
    expect(view.locator(".combos tbody tr")).to_have_count(1)

    rare = "bet 5"
    view.locator(".tree .choices").get_by_role("button", name=rare).click()
    expect(view.locator(".line-notes")).to_contain_text("This line is rare")
    view.locator(".tree .choices").get_by_role("button", name="Call").click()
    row = solution.by_next_card([rare, "call"]).cards["Ad"]
    expect(view.locator(".coming [value=Ad] small")).to_have_text(f"{row.values[0]:.1f}")
    view.locator(".coming [value=Ad]").press("Enter")

    view.get_by_text("Copy a range").click()
    texts = solution.range_texts([rare, "call", "Ad"])
    expect(view.locator(".range-text")).to_have_value(texts["oop"])
    view.get_by_role("button", name="Solve again from here").click()
    expect(view.get_by_label("Board", exact=True)).to_have_value("Ts3h2h5cAd")
    expect(view.get_by_label("Pot", exact=True)).to_have_value("20")
    view.get_by_label("Tree").select_option("study")
    expect(view.get_by_label("River bets", exact=True)).to_have_value("50%,100%,all-in")


def test_a_job_outlasts_a_reload_and_an_edit_and_can_be_cancelled(page, visit, view):
    visit(FLOP)
    view.get_by_role("button", name="Solve", exact=True).click()
    expect(view.get_by_role("progressbar")).to_be_visible()
    page.reload()
    view.get_by_label("Pot", exact=True).fill("five")
    expect(view.get_by_label("Pot", exact=True)).to_have_accessible_description(
        re.compile("must be an amount")
    )
    expect(view.locator(".job-link")).to_be_visible()
    view.get_by_role("button", name="Cancel").click()
    expect(view.get_by_role("progressbar")).to_be_hidden()
    view.locator(".oop-range .range-grid [value='72o']").click()
    expect(view.locator("textarea.oop")).to_have_value(re.compile("72o"))
