"""Blackjack, Set and the trick, and what all four views share."""

import re
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from troef import blackjack, setgame, tricks

NINE = "7hQh4s5sJsJd7c2dJh"


def expect_advice(page, *question, **options):
    values = sorted(blackjack.advise(*question, **options).values.items(), key=lambda item: -item[1])
    rows = [f"{action.title()}{value:+.2%}".replace("-", "−") for action, value in values]
    expect(page.locator("#advice tr")).to_have_text(rows)


def test_blackjack_rules_change_the_chart_and_the_edge(page, visit):
    visit("#v1/blackjack")
    expect(page.locator("#edge")).to_have_text("0.403%")
    page.get_by_label("Surrender", exact=True).select_option("late")
    expect(page.locator("#edge-change")).to_have_text("−0.073%")
    expect(page.locator("#chart [data-changed]")).to_have_text(["Rh"] * 4)
    page.get_by_label("Decks").select_option("2")
    page.get_by_label("Dealer hits soft 17").check()
    rules = blackjack.Rules(surrender="late", decks=2, hit_soft_17=True)
    expect(page.locator("#edge")).to_have_text(f"{blackjack.house_edge(rules):.3%}")
    chart = blackjack.chart(rules)
    rows = [*map(chart.hard.get, range(5, 20)), *map(chart.soft.get, range(13, 21)), *chart.pairs.values()]
    expect(page.locator("#chart button")).to_have_text([cell for row in rows for cell in row.values()])


def test_a_blackjack_hand_comes_from_the_chart_the_keys_or_the_fields(page, visit):
    visit("#v1/blackjack")
    page.get_by_label("Hard 12 against T").click()
    expect_advice(page, "T 2", "T", blackjack.Rules())
    expect(page.locator("#exception")).to_be_hidden()
    page.locator("#hand-keys").get_by_text("4").click()
    page.get_by_label("Cards seen").fill("5 5")
    expect_advice(page, "T 2 4", "T", blackjack.Rules(), seen="5 5")
    expect(page.locator("#exception")).to_be_visible()  # The chart hits 16; these cards stand.
    page.get_by_label("Dealer's card").fill("<b>")
    expect(page.locator("#up")).to_have_accessible_description(re.compile("^'<b>' is not a card"))
    expect(page.locator("#advice tr")).to_have_count(0)


def test_set_explains_a_wrong_pick_and_gives_hints(page, visit):
    visit("#v1/set?seed=1")
    game = setgame.Game(seed=1)
    for card in game.table[:3]:
        page.locator("#set-table").get_by_role("button", name=str(card)).click()
    expect(page.locator("#verdict")).to_have_text(
        f"No set: {'; '.join(map(str, setgame.flaws(*game.table[:3])))}."
    )
    page.locator("#hint").click()
    expect(page.locator("[data-hinted]")).to_have_accessible_name(f"B: {game.hint()[0]}")
    page.keyboard.type("??bef")
    expect(page.locator("#found-count")).to_have_text("1")
    expect(page).to_have_url(re.compile("claim="))
    page.locator("#new-game").click()
    expect(page).not_to_have_url(re.compile("claim="))
    page.go_back()
    expect(page.locator("#found-count")).to_have_text("1")


def test_a_whole_game_of_set_can_be_typed_ahead(page, visit):
    visit("#v1/set?seed=1")
    game, keys = setgame.Game(seed=1), ""
    while not game.is_over:
        keys += "".join(ascii_uppercase[game.table.index(card)] for card in game.hint(size=3))
        game = game.claim(game.hint(size=3))
    page.keyboard.type(keys)
    expect(page.locator("#verdict")).to_have_text(f"No set is left. You found {len(game.claims)} sets!")
    expect(page.locator("#set-table button")).to_have_count(len(game.table))


@pytest.mark.usefixtures("spoiled_page")
def test_the_trick_plays_from_the_choice_to_the_last_letter(page, visit):
    visit(f"#v1/trick?cards={NINE}")
    page.clock.install()
    expect(page.locator("[data-face-up]")).to_have_count(0)
    page.get_by_role("button", name="Pile 1").click()
    page.clock.run_for(60_000)
    expect(page.locator("#patter")).to_have_text("The last letter turns up your card: the four of spades!")
    expect(page.locator("[data-said]")).to_have_text(list("FOUROFSPADESMAGIC"))
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", "4s")


def test_the_trick_steps_face_up_and_in_dutch(page, visit):
    visit(f"#v1/trick?cards={NINE}&pile=2")
    page.get_by_label("Cards face up").check()
    page.get_by_label("Nederlands").check()
    expect(page.locator("#patter")).to_have_text("Onthoud de middelste kaart: schoppenboer.")
    for name in "Next", "Next", "Next", "Next", "Back":
        page.locator("#steps").get_by_text(name).click()
    expect(page.locator("[data-said]")).to_have_text(["B", "O"])
    boxes = {
        card.get_attribute("data-card"): card.bounding_box() for card in page.locator("[data-face-up]").all()
    }
    step = tricks.perform(NINE, choice=2, language="nl").words[0].steps[1].to_dict()
    assert (
        sorted(boxes, key=lambda card: (boxes[card]["y"], boxes[card]["x"])) == step["hand"] + step["table"]
    )


@pytest.mark.usefixtures("spoiled_page")
def test_every_view_fits_a_phone_and_names_its_controls(page, visit):
    page.set_viewport_size({"width": 340, "height": 700})
    for view in "poker", "blackjack", "set", "trick":
        visit(f"#v1/{view}")
        expect(page.locator(".view:visible")).to_have_id(view)
        assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
        tree = page.locator("body").aria_snapshot()
        controls = re.findall(r"- '?(?:button|textbox|combobox|slider|checkbox|radio|link|img)\b(.*)", tree)
        assert len(controls) > 10
        assert all(name.startswith(' "') for name in controls)


@pytest.mark.usefixtures("spoiled_page")
def test_the_theme_follows_the_system_and_choices_of_color_are_kept(page, visit):
    def colors():
        parts = ["body", "#board-cards svg:last-of-type g", "#set-table svg > g"]
        for part in parts:
            page.wait_for_selector(part, state="attached")
        return page.evaluate(
            "parts => parts.map(p => getComputedStyle(document.querySelector(p)).color)", parts
        )

    def visit_both():
        visit("#v1/poker?player=AhKh&player=QsQd&board=Ks7d2c")
        visit("#v1/set?seed=1")

    visit_both()
    light_ink = colors()[0]
    page.emulate_media(color_scheme="dark")
    usual = colors()
    assert usual[0] != light_ink
    page.get_by_label("Color-blind palette").check()
    page.get_by_role("button", name="Display").click()
    page.get_by_label("Light", exact=True).check()
    page.get_by_label("Four-color deck").check()
    page.reload()
    visit_both()
    assert all(before != after for before, after in zip(usual, colors(), strict=True))
