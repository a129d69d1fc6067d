import re
from itertools import count
from string import ascii_uppercase

import pytest
from playwright.sync_api import expect

from troef import setgame


def test_set_explains_a_wrong_pick_and_gives_hints(page, visit):
    visit("#v1/set?seed=1")
    game = setgame.Game(seed=1)
    for card in game.table[:3]:
        page.locator(".set-table").get_by_role("button", name=str(card)).click()
    expect(page.locator(".verdict")).to_have_text(
        f"No set: {'; '.join(map(str, setgame.flaws(*game.table[:3])))}."
    )
    page.locator(".hint").click()
    expect(page.locator("[data-hinted]")).to_have_accessible_name(f"B: {game.hint()[0]}")
    page.keyboard.type("??bef")
    expect(page.locator(".found-count")).to_have_text("1")
    expect(page).to_have_url(re.compile("claim="))
    page.locator(".new-game").click()
    expect(page).not_to_have_url(re.compile("claim="))
    page.go_back()
    expect(page.locator(".found-count")).to_have_text("1")


def test_a_whole_game_of_set_can_be_typed_ahead(page, visit):
    visit("#v1/set?seed=1")
    game, keys = setgame.Game(seed=1), ""
    while not game.is_over:
        keys += "".join(ascii_uppercase[game.table.index(card)] for card in game.hint(size=3))
        game = game.claim(game.hint(size=3))
    page.keyboard.type(keys)
    expect(page.locator(".verdict")).to_have_text(f"No set is left. You found {len(game.claims)} sets!")
    expect(page.locator(".set-table button")).to_have_count(len(game.table))


def test_extra_cards_are_announced_and_in_view(page, visit):
    seed = next(seed for seed in count() if len(setgame.Game(seed=seed).table) == 15)
    visit(f"#v1/set?seed={seed}")
    expect(page.locator(".verdict")).to_contain_text("3 extra cards, M to O")
    for card in page.locator(".set-table button").all():
        expect(card).to_be_in_viewport(ratio=1)


@pytest.mark.usefixtures("spoiled_page")
def test_the_table_stays_in_place_after_a_wrong_claim_on_a_phone(page, visit):
    page.set_viewport_size({"width": 320, "height": 700})
    visit("#v1/set?seed=1")
    before = page.locator(".set-table").bounding_box()
    page.keyboard.type("abc")
    expect(page.locator(".verdict")).to_contain_text("No set")
    assert page.locator(".set-table").bounding_box() == before
    expect(page.locator(".verdict")).to_be_in_viewport()
