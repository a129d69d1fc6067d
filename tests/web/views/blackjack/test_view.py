import re

from playwright.sync_api import expect

from troef import blackjack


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


def test_a_counter_gets_indices_and_bets(page, visit):
    visit("#v1/blackjack?max_hands=2")
    page.get_by_label("Index plays").select_option("18")
    page.get_by_label("Bankroll").fill("20,000")
    expect(page.get_by_label("Hard 12 against 3: hit; stand from +2 up")).to_have_text("H+2↑")
    expect(page.get_by_label("Hard 13 against 2")).to_contain_text("↓")
    expect(page.locator(".plan")).to_contain_text(re.compile(r"bankroll of 20,000.00Risk of ruin13.53%"))
    expect(page.locator(".plan-note")).to_contain_text("the index plays on the chart")
