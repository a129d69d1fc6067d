import re

import httpx
from playwright.sync_api import expect

RIVER = "#v1/solver?oop=AA,QQ&ip=KK&board=Ts3h2h5c9s&river_bets=all-in"


def test_solutions_grades_and_drill_answers_outlast_a_restart_for_their_owner_alone(
    own_page, serve, tmp_path
):
    page, view = own_page, own_page.locator(".view:visible")

    def press(name):
        view.get_by_role("button", name=name).first.press("Enter")

    def follow(link):
        page.evaluate("link => (location.hash = link)", link)

    with serve(tmp_path) as printed:
        page.goto(printed + RIVER)
        press("Solve")
        view.get_by_label("Drill").check()
        view.get_by_label("Your seat").select_option("oop")
        press("Check")
        expect(view.locator(".drill-score")).to_contain_text("Today: 1 decision")
        follow("#v1/hands?player=Bob&list=mistakes")
        press("Grade 5 hands")
        expect(view.locator(".leaks")).to_contain_text("folds too much")
        follow(RIVER)
        expect(view.locator(".turn-title")).to_have_text("Out of position acts")
        expect(view.locator(".solve")).to_have_text("Solved")  # No question to this server is still open.

    with serve(tmp_path, httpx.URL(printed).port) as printed:
        press("Save solution")  # The browser has the old token, so the library is closed to it.
        expect(view.locator(".file-error")).to_contain_text("no longer has this solution")
        expect(view.locator(".outcome")).to_have_text("Not solved")
        follow("#v1/library")
        expect(view.locator(".library-error")).to_contain_text("This is private")

        page.request.get(printed)
        follow("#v1/hands?player=Bob&list=mistakes")
        expect(view.locator(".headline")).to_contain_text("in 4 mistakes")
        follow("#v1/library")
        expect(view.locator(".days td").first).to_have_text("1")
        expect(view.locator(".mistakes tbody tr")).to_have_count(4)
        press("Drill my mistakes")
        press("Fold")
        expect(view.locator(".question-verdict")).to_contain_text("Fold costs")
        expect(view.locator(".days td").first).to_have_text("2")
        press(re.compile("Keep Ts3h2h5c9s"))
        expect(view.locator(".badge")).to_have_text("Kept")
        press(re.compile("Open Ts3h2h5c9s"))
        expect(view.locator(".outcome")).to_contain_text("Solved")
