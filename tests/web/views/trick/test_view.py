import re

import pytest
from playwright.sync_api import expect

from troef import tricks

NINE = "7hQh4s5sJsJd7c2dJh"


@pytest.mark.usefixtures("spoiled_page")
def test_the_trick_plays_from_the_choice_to_the_last_letter(page, visit):
    visit(f"#v1/trick?cards={NINE}")
    page.clock.install()
    expect(page.locator("[data-face-up]")).to_have_count(0)
    page.get_by_role("button", name="Pile 1").click()
    page.clock.run_for(60_000)
    expect(page.locator(".patter")).to_have_text("The last letter turns up your card: the four of spades!")
    expect(page.locator("[data-said]")).to_have_text(list("FOUROFSPADESMAGIC"))
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", "4s")


def test_the_trick_takes_your_own_cards(page, visit):
    visit("#v1/trick?language=nl")
    nine = page.get_by_role("textbox", name="Jouw negen kaarten")
    nine.fill("7♥ 8♠")
    nine.press("Enter")
    expect(nine).to_have_accessible_description(re.compile("is niet negen verschillende kaarten"))
    nine.fill("7♥ 8♠ 4♠ 5♠ J♠ J♦ 7♣ 2♦ 10♥")
    page.get_by_role("button", name="Stapel 1").click()
    expect(page.locator(".patter")).to_contain_text("acht van schoppen")
    page.get_by_role("button", name="Kies", exact=True).click()
    page.get_by_role("dialog").locator(".picker-clear").click()
    for card in re.findall("..", NINE):
        page.get_by_role("dialog").locator(f"[value='{card}']").click()
    expect(nine).to_have_value(NINE)


def test_the_trick_steps_face_up_and_in_dutch(page, visit):
    visit(f"#v1/trick?cards={NINE}&pile=2")
    page.get_by_label("Cards face up").check()
    page.get_by_label("Nederlands").check()
    expect(page.locator(".patter")).to_have_text("Onthoud de middelste kaart: boer van schoppen.")
    for name in *["Volgende"] * 4, "Terug":
        page.locator(".steps").get_by_text(name).click()
    expect(page.locator("[data-said]")).to_have_text(["B", "O"])
    boxes = {
        card.get_attribute("data-card"): card.bounding_box() for card in page.locator("[data-face-up]").all()
    }
    step = tricks.perform(NINE, choice=2, language="nl").words[0].steps[1].to_dict()
    assert (
        sorted(boxes, key=lambda card: (boxes[card]["y"], boxes[card]["x"])) == step["hand"] + step["table"]
    )
