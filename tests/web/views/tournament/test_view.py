import re

from playwright.sync_api import expect

from troef import poker


def test_prizes_and_charts_follow_the_form(page, visit):
    view, chart = page.locator("[data-view=tournament]"), poker.push_fold([10, 10])
    visit("#v1/tournament?stacks=10%2010&push=1&call=1,2")
    expect(view.get_by_label("Who pushes")).to_have_text(f"SB pushes: {chart.range(0).share:.1%}")
    expect(view.get_by_label("Who calls")).to_have_text(
        f"BB calls SB: {chart.range(1, all_in=[0]).share:.1%}"
    )
    view.locator(".call [value=K9s]").focus()
    expect(view.locator(".call .turn-range")).to_contain_text(
        f"K9s gains {chart.gain(1, 'K9s', all_in=[0]):+.3f}"
    )

    view.get_by_label("Stacks", exact=True).fill("<i>Ann</i>=60\nBob 30")
    view.get_by_label("Prizes").fill("70 40")
    expect(view.locator(".values tbody tr").first).to_contain_text("<i>Ann</i>6060.00")
    expect(view.locator(".warnings")).to_contain_text("smaller raises are better")
    view.get_by_label("Blinds").fill("5")
    expect(view.get_by_label("Blinds")).to_have_accessible_description(re.compile("such as 250/500"))
    expect(view.locator(".turns")).to_be_hidden()
