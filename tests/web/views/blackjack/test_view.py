import re

from playwright.sync_api import expect

from troef import blackjack
from troef.blackjack.stakes import SPREAD
from troef.cli.blackjack._bets import bets

OVERFLOWING_SIGNS = """[...document.querySelectorAll(".chart small")]
  .filter((sign) => sign.scrollWidth > sign.clientWidth).map((sign) => sign.textContent)"""


def expect_advice(page, *question, **options):
    values = sorted(blackjack.advise(*question, **options).values.items(), key=lambda item: -item[1])
    rows = [f"{action.title()}{value:+.2%}".replace("-", "−") for action, value in values]
    expect(page.locator(".advice tr")).to_have_text(rows)


def test_blackjack_rules_change_the_chart_and_the_edge(page, visit):
    visit("#v1/blackjack")
    expect(page.locator(".edge")).to_have_text("0.403%")
    page.get_by_label("Surrender", exact=True).select_option("late")
    expect(page.locator(".edge-change")).to_have_text("−0.073%")
    expect(page.locator(".chart [data-changed]")).to_have_text(["Rh"] * 4)
    page.get_by_label("Decks").select_option("2")
    page.get_by_label("Dealer hits soft 17").check()
    rules = blackjack.Rules(surrender="late", decks=2, hit_soft_17=True)
    expect(page.locator(".edge")).to_have_text(f"{blackjack.house_edge(rules):.3%}")
    chart = blackjack.chart(rules)
    rows = [*map(chart.hard.get, range(5, 20)), *map(chart.soft.get, range(13, 21)), *chart.pairs.values()]
    expect(page.locator(".chart button")).to_have_text([cell for row in rows for cell in row.values()])


def test_a_blackjack_hand_comes_from_the_chart_the_keys_or_the_fields(page, visit):
    visit("#v1/blackjack")
    page.get_by_label("Hard 12 against T").click()
    expect_advice(page, "T 2", "T", blackjack.Rules())
    expect(page.locator(".exception")).to_be_hidden()
    page.locator(".hand-keys").get_by_text("4").click()
    page.get_by_label("Cards seen").fill("5 5")
    expect_advice(page, "T 2 4", "T", blackjack.Rules(), seen="5 5")
    expect(page.locator(".exception")).to_be_visible()  # The chart hits 16; these cards stand.
    page.get_by_label("Dealer's card").fill("<b>")
    expect(page.locator(".up")).to_have_accessible_description(re.compile("^'<b>' is not a card"))
    expect(page.locator(".advice tr")).to_have_count(0)


def test_a_cell_gives_its_own_reason_whatever_was_seen(page, visit):
    visit("#v1/blackjack?hand=8%208&up=T&seen=T%20T%20T")
    page.get_by_label("Hard 12 against 4").click()
    expect_advice(page, "9 3", "4", blackjack.Rules())
    expect(page.locator(".advice h2")).to_have_text("Best play: stand")
    expect(page.locator(".cell-note")).to_contain_text("T 2: hit")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Cards seen")).to_have_value("T T T")
    page.get_by_label("Charlie cards").select_option("5")
    page.get_by_label("Hard 13 of 4 cards against 6").click()
    expect(page.locator(".near-charlie [aria-current]")).to_have_text("H")


def test_the_page_opens_with_the_commands_defaults(page, visit):
    visit("#v1/blackjack")
    expect(page.get_by_label("Index plays")).to_have_value("illustrious-18")
    expect(page.locator(".chart small")).to_have_count(0)
    options = {option.name: option.default for option in bets.params}
    assert options["selection"] == ["illustrious-18"]
    usual = {"spread": SPREAD, "rounds_per_hour": options["rounds_per_hour"]}
    for name, value in (usual | {"penetration": 100 * options["penetration"]}).items():
        expect(page.locator(f".{name}")).to_have_value(f"{value:g}")
    expect(page.locator(".terms")).to_contain_text(re.compile("SCORE is.*N0 is.*13.5%"))


def test_a_counter_gets_indices_and_bets(page, visit, spoiled_page):
    def with_fewer_rounds(route):
        route.continue_(post_data=route.request.post_data_json | {"rounds": 3_000_000})

    page.route("**/blackjack/bets", with_fewer_rounds)
    visit("#v1/blackjack?max_hands=2&surrender=late")
    page.get_by_label("Index plays").press_sequentially("Illustrious 18 a")
    expect(page.get_by_label("Hard 12 against 3: hit; stand from +2 up")).to_have_text("H+2↑")
    expect(page.get_by_label("Hard 14 against T")).to_have_text("H+3↑")
    page.get_by_label("Enter at count").press_sequentially("1")
    page.get_by_label("Lowest bet").press_sequentially("100")
    page.get_by_label("Bankroll", exact=True).press_sequentially("2,000")
    expect(page.locator(".plan")).to_contain_text(re.compile(r"^Not safe.*of a bankroll of 2,000.*Played"))
    expect(page.locator(".plan-note")).to_contain_text(re.compile("3,000,000 rounds.*21 index plays"))
    page.get_by_label("Bankroll", exact=True).clear()
    page.get_by_label("Index plays").press("End")
    expect(page.get_by_label("Hard 17 against A")).to_contain_text("↓")
    for width in 1280, 360:
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate(OVERFLOWING_SIGNS) == []
    page.evaluate("scrollTo(0, 0)")
    for part in ".edge", ".advice":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
