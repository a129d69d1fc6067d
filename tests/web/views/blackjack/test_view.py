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
