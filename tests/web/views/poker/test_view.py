import re

import pytest
from playwright.sync_api import expect

from troef import poker

# Holds back the answer about aces, cancelled or not, until the test lets it through.
SLOW_ACES = """() => {
  const realFetch = fetch;
  window.fetch = async (url, options) => {
    if (!url.endsWith("/odds") || !options.body.includes('"AA"')) return realFetch(url, options);
    const response = await realFetch(url, { ...options, signal: null });
    await new Promise((release) => (window.held ??= []).push({ release, signal: options.signal }));
    return response;
  };
}"""


def expect_odds(page, *players, **options):
    equities = poker.odds(players, **options).equities
    expect(page.locator(".precision")).to_have_text("Exact")
    expect(page.locator(".equity")).to_have_text([f"{equity:.2%}" for equity in equities])


def cell(page, kind):
    return page.locator(f".cell[value={kind!r}]")


def in_picker(page, name):
    return page.locator(".deck").get_by_label(name)


def test_the_example_shows_the_librarys_odds_and_breakdowns(page, visit):
    visit("")
    hands = [page.input_value(f".player-{number}") for number in (1, 2)]
    board = page.input_value(".board")
    expect_odds(page, *hands, board=board)
    result = poker.odds(hands, board=board, by=["next-card", "combination", "category"]).players[1]
    expect(page.locator(".shares").last).to_have_text(f"Win {result.win:.2%} · Tie {result.tie:.2%}")
    expect(cell(page, "KK")).to_have_accessible_name(
        f"KK, weight 100%, equity {result.by_kind['KK'].equity:.2%}"
    )
    cell(page, "AKs").focus()
    expect(cell(page, "AsKs")).to_have_accessible_name(re.compile("cannot be dealt"))
    expect(page.get_by_role("row", name="Two pair")).to_contain_text(
        f"{result.by_category['two pair'].chance:.2%}"
    )
    expect(page.locator(".next-cards .out")).to_have_count(len(result.outs))
    page.get_by_label(f"two of hearts: equity {result.by_next_card['2h'].equity:.2%}").click()
    expect_odds(page, *hands, board=board + "2h")


@pytest.mark.usefixtures("spoiled_page")
def test_the_grid_and_the_text_keep_in_step(page, visit):
    visit("#v1/poker?player=&player=7h7d&board=Ks8d2c")
    text = page.get_by_role("textbox", name="Player 1")
    cell(page, "AKs").drag_to(cell(page, "ATs"))
    expect(text).to_have_value("ATs+")
    page.get_by_role("slider", name="Weight").fill("50")
    cell(page, "QQ").click(modifiers=["Shift"])
    expect(text).to_have_value("QQ+:0.5,ATs+")
    cell(page, "KK").click()
    expect(text).to_have_value("AA:0.5,QQ:0.5,ATs+")
    expect_odds(page, "AA:0.5,QQ:0.5,ATs+", "7h7d", board="Ks8d2c")
    page.get_by_role("button", name="Undo").click()
    expect(text).to_have_value("QQ+:0.5,ATs+")

    text.fill("JJ+, 72o:25%")
    expect(page.locator(".range-grid [aria-pressed=true] span")).to_have_text(["AA", "KK", "QQ", "JJ", "72o"])
    expect(cell(page, "72o")).to_have_accessible_name(re.compile("weight 25%"))
    page.locator(".top").fill("15")
    expect(text).to_have_value("15%")
    expect(page.locator(".range-size")).to_contain_text(f"{len(poker.Range('15%'))} combinations")

    text.fill("AQs")
    page.get_by_label("Inspect").check()
    page.get_by_role("slider", name="Weight").fill("100")
    expect(page.locator(".range-size")).to_contain_text(re.compile("^4 combinations"))
    cell(page, "AQs").click()
    cell(page, "AhQh").click()
    expect(text).to_have_value("AsQs,AdQd,AcQc")


def test_cards_are_picked_and_used_ones_cannot_be(page, visit):
    visit("#v1/poker?player=AhKh&player=random&dead=2c")
    page.get_by_label("Pick cards for player 2").click()
    expect(page.locator(".deck :disabled")).to_have_count(3)
    expect(page.locator(".deck [value=Ah]")).to_be_disabled()
    in_picker(page, "queen of spades").click()
    expect(page.locator(".player-2")).to_have_value("Qs??")
    in_picker(page, "queen of diamonds").click()
    page.get_by_label("Pick the board").click()
    for name in "jack of hearts", "seven of hearts", "three of clubs":
        in_picker(page, name).click()
    page.click(".picker-done")
    expect_odds(page, "AhKh", "QsQd", board="Jh7h3c", dead="2c")
    page.locator(".deal").click()
    expect(page.locator(".board")).to_have_value(re.compile("^Jh7h3c..$"))


def test_players_come_and_go_and_the_game_changes(page, visit):
    visit("#v1/poker?player=AhKh&player=QsQd&board=Jh7h3c2d9s")
    page.locator(".add-player").click()
    page.keyboard.type("8c8d")
    expect_odds(page, "AhKh", "QsQd", "8c8d", board="Jh7h3c2d9s")
    page.get_by_label("Remove player 2").click()
    expect_odds(page, "AhKh", "8c8d", board="Jh7h3c2d9s")
    page.get_by_label("Game", exact=True).select_option("omaha-hilo")
    expect(page.locator(".player-2")).to_have_value("8c8d")
    expect(page.locator(".player-2")).to_have_accessible_description(re.compile("holds 4"))
    expect(page.locator(".range")).to_be_hidden()
    expect(page.locator(".hi-lo-key")).to_be_visible()
    page.fill(".player-1", "AhKh2s3s")
    page.fill(".player-2", "QQ$ds")
    expect_odds(page, "AhKh2s3s", "QQ$ds", board="Jh7h3c2d9s", game="omaha-hilo")
    expect(page.locator(".shares").first).to_have_text(re.compile(r"High .*% · Low .*% · Scoop .*%"))
    page.get_by_label("Game", exact=True).select_option("shortdeck")
    expect(page.locator("[data-misfit]")).to_have_count(2)
    expect(page.locator(".board")).to_have_value("Jh7h3c2d9s")
    expect(page.locator(".player-1")).to_have_value("AhKh2s3s")


def test_sampled_odds_say_so(page, visit):
    visit("#v1/poker?" + "&".join(["player=random"] * 10), waits=False)
    expect(page.locator(".precision")).to_contain_text("±")
    expect(page.locator(".equity").last).to_have_text(re.compile(r"^(9|10)\.\d\d%±0\.\d+%$"))
    expect(page.locator(".add-player")).to_be_disabled()


def test_an_error_stands_beside_its_field_as_text(page, visit):
    visit("#v1/poker?player=AhKh&player=QQ")
    page.fill(".player-2", "<img/src=x>")
    expect(page.locator(".player-2")).to_have_accessible_description(re.compile("^'<img/src=x>' is no hand"))
    expect(page.locator("main img")).to_have_count(0)
    expect(page.locator(".equity")).to_have_text(["–", "–"])
    page.fill(".player-2", "QQ")
    page.fill(".board", "Ah 7d 2c")
    expect(page.locator(".error:visible")).to_have_text([re.compile("^Ah is on the board")])
    expect(page.locator(".board")).to_have_attribute("aria-invalid", "true")


@pytest.mark.usefixtures("spoiled_page")
def test_a_newer_question_cancels_an_older_one_whose_late_answer_is_dropped(page, visit):
    visit("#v1/poker?player=KK&player=7h7d")
    page.evaluate(SLOW_ACES)
    page.fill(".player-1", "AA")
    page.wait_for_function("() => window.held")
    page.fill(".player-1", "22")
    expect_odds(page, "22", "7h7d")
    assert page.evaluate("held[0].signal.aborted")
    page.evaluate("held.push = ({ release }) => release(); held.forEach(({ release }) => release())")
    page.wait_for_selector("body:not([data-busy])")
    expect_odds(page, "22", "7h7d")


def test_keys_alone_paint_and_pick(page, visit):
    visit("#v1/poker?player=AA&player=7h7d")
    cell(page, "AA").focus()
    for key in "ArrowRight", "ArrowDown", "Space":
        page.keyboard.press(key)
    expect(page.locator(".player-1")).to_have_value("KK+")
    page.keyboard.press("Tab")
    expect(page.locator(".top")).to_be_focused()
    page.get_by_label("Pick cards for player 2").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    for key in "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect_odds(page, "KK+", "QsQh")
    expect(page.get_by_label("Pick cards for player 2")).to_be_focused()


def test_a_server_that_is_gone_is_reported_and_paint_waits_for_it_in_order(page, visit):
    visit("#v1/poker?player=KK&player=7h7d")
    with page.route("**/_page/poker/*", lambda route: route.abort()):
        cell(page, "33").click(modifiers=["Shift"])
        cell(page, "44").click()
        cell(page, "44").click()
        expect(page.locator(".players-error")).to_contain_text("Troef does not answer")
        expect(page.locator(".equity")).to_have_text(["–", "–"])
    expect(page.locator(".player-1")).to_have_value("55+,33")
    expect(page.locator(".players-error")).to_be_hidden()


def test_each_edit_is_undone_and_redone_and_escape_makes_none(page, visit):
    visit("#v1/poker?player=random&player=7h7d&board=Ks8d2c")
    text = page.locator(".player-1")
    cell(page, "AKs").click()
    expect(text).to_have_value("AKs")
    text.fill("QQ+")
    text.fill("JJ+")
    page.get_by_label("Pick cards for player 1").click()
    in_picker(page, "queen of spades").click()
    page.keyboard.press("Escape")
    expect(text).to_have_value("JJ+")
    for tab in "Set", "Poker":
        page.get_by_role("link", name=tab, exact=True).click()
    text.focus()
    for keys, value in ("z", "QQ+"), ("z", "AKs"), ("z", "random"), ("Shift+z", "AKs"), ("y", "QQ+"):
        page.keyboard.press(f"Control+{keys}")
        expect(text).to_have_value(value)
    page.get_by_role("button", name="Redo").click()
    expect_odds(page, "JJ+", "7h7d", board="Ks8d2c")
    expect(page.get_by_role("button", name="Redo")).to_be_disabled()


def test_a_double_click_deals_one_card_and_a_slip_leaves_the_flop(page, visit):
    for button, delay in (".next-cards button", 0), (".next-cards button", 200), (".deal", 200):
        visit("#v1/poker?player=AhKh&player=QsQd&board=Jh7h3c")
        page.locator(button).first.dblclick(delay=delay)
        page.wait_for_selector("body:not([data-busy])")
        expect(page.locator(".board")).to_have_value(re.compile("^Jh7h3c..$"))
    page.fill(".board", "Jh7h3c9x")
    expect(page.locator(".board")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".board-cards svg")).to_have_count(3)


def test_a_flop_is_studied_and_carried_to_the_solver(page, visit):
    visit("#v1/poker?player=AsKd&player=random&board=Kh9h4c&show=2")
    page.get_by_label("Opening range").select_option(label="UTG")
    hits = poker.hits("utg", board="Kh9h4c")
    row = page.locator(".hit", has_text="Set")
    expect(row).to_contain_text(f"{hits.share('set'):.1%}")
    row.hover()
    expect(page.locator(".range-grid [data-lit] span")).to_have_text(["KK", "99", "44"])
    row.click()
    page.get_by_role("checkbox", name="Overpair").check()
    expect_odds(page, "AsKd", hits.keep("set, overpair"), board="Kh9h4c")
    expect(page.locator(".range-grid [aria-pressed=true]:not([data-left-out]) span")).to_have_text(
        ["AA", "KK", "99", "44"]
    )
    expect(page.locator(".next-card-note")).to_contain_text("No outs: player 2 is ahead already, by equity")
    expect(page.get_by_role("link", name="Solve this spot")).to_have_attribute(
        "href", f"#v1/solver?oop=AsKd&ip={hits.keep('set, overpair')}&board=Kh9h4c"
    )
    page.get_by_role("button", name="Keep all").click()
    expect_odds(page, "AsKd", "utg", board="Kh9h4c")
