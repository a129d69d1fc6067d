import re

from playwright.sync_api import expect


def test_hands_are_counted_found_and_replayed(page, visit):
    view = page.locator("[data-view=hands]")
    visit("#v1/hands?stakes=0.10/0.25&did=showdown&sort=net")
    expect(view.locator(".winnings-title")).to_have_text("Winnings of <i>Wren in USD")
    expect(view.locator(".troef-graph polyline")).to_have_count(4)
    view.get_by_label("Stakes", exact=True).fill("")
    view.get_by_label("Holding").fill("QQ+,")
    expect(view.locator(".matches")).to_have_text("2 hands")
    view.get_by_role("button", name="Replay hand 1002").press("Enter")
    expect(view.locator(".replayer")).to_be_focused()
    expect(view.locator(".plate", has_text="<i>Wren")).to_contain_text("60.7%")
    page.keyboard.press("ArrowRight")
    expect(view.locator(".poker-table [data-acting]")).to_have_count(1)
    view.get_by_role("button", name="Turn", exact=True).click()
    expect(page).to_have_url(re.compile(r"hand=1002-\w+&step=10$"))
    page.reload()
    expect(view.locator(".plate", has_text="<i>Wren")).to_contain_text("69.0%")
    view.get_by_role("button", name="Result").click()
    expect(view.locator(".told")).to_contain_text("<i>Wren +1.50 (adjusted +8.14)")
    expect(view.locator("i")).to_have_count(0)

    view.get_by_role("button", name="Turn", exact=True).click()
    view.get_by_role("link", name="Odds of this step").click()
    expect(page.locator(".equity")).to_contain_text(["69.0"])
    page.go_back()

    view.get_by_label("From").fill("yesterday")
    expect(view.get_by_label("From")).to_have_accessible_description(re.compile("must be a day"))
    visit("#v1/hands?position=dealer")
    expect(page.get_by_role("alert")).to_contain_text("position=dealer")


def test_a_row_of_a_table_chooses_its_hands_and_tournaments_have_their_graph(page, visit):
    view = page.locator("[data-view=hands]")
    for by, box in ("month", "To"), ("stakes", "Stakes"), ("position", "Position"):
        visit(f"#v1/hands?by={by}")
        row = view.locator(".split tbody tr").first
        count = row.locator("td").first.text_content()
        row.get_by_role("button").press("Enter")
        expect(view.locator(".scope").get_by_label(box, exact=True)).not_to_have_value("")
        expect(view.locator(".matches")).to_have_text(re.compile(f"^{count} hands?$"))
    view.get_by_role("radio", name="Tournament results").check()
    expect(view.locator(".prizes-graph")).to_contain_text("Net +1,000.50")
    expect(view.locator(".played tbody tr")).to_have_count(1)
