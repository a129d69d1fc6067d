"""People keep links. Those in FROZEN must open in every release, so add to them and never edit them."""

import re
from pathlib import Path

from playwright.sync_api import expect

from troef import poker
from troef.web.views import NAMES

# A link, and the texts that parts of the page must then have.
FROZEN = {
    "#v1/poker?player=AhKh&player=QQ+,AKs&board=Ks7d2c": {".equity": ["55.73%", "44.27%"]},
    "#v1/poker?game=shortdeck&player=A%E2%99%A5%20K%E2%99%A5&player=15%25&player=Qs%3F%3F"
    "&board=Ks7d6c9h&dead=Ts&show=2": {
        ".equity": ["67.55%", "16.75%", "15.70%"],
        ".range-title": ["Range of player 2"],
    },
    "#v1/poker?game=omaha-hilo&player=AsAh2d3d&player=KsKhQdJd&board=4s5sTd": {
        ".equity": ["86.22%", "13.78%"]
    },
    "#v1/poker?player=AsKd&player=utg&board=Kh9h4c&show=2&keep=2:flop:set&keep=2:flop:overpair": {
        ".hit:has(:checked)": [
            re.compile(f"^Set{len(poker.hits('utg', board='Kh9h4c').made['set'])}"),
            re.compile("^Overpair6"),
        ],
    },
    "#v1/blackjack?max_hands=1&peek=false&original_bets_only=true&charlie=7&system=ko&indices=18"
    "&penetration=80&bankroll=5000&spread=0&unit=5&rounds_per_hour=60": {
        ".spread-error": ["spread, the highest bet in units, must be a number from 1 to 1,000,000, not 0.0"]
    },
    "#v1/blackjack?hand=T%206&up=T": {".edge": ["0.403%"], ".advice h2": ["Best play: hit"]},
    "#v1/blackjack?decks=2&hit_soft_17=true&double_on=9-11&double_after_split=false&surrender=early&max_hands=3"
    "&resplit_aces=true&hit_split_aces=true&peek=false&blackjack_pays=5:4&hand=A%205&up=6&seen=A%209"
    "&after_split=true": {".edge": ["0.996%"], ".advice tr": ["Hit+11.93%", "Stand−9.81%"]},
    "#v1/set?seed=1&claim=2rhs,3ghc,1bhb&claim=2bsb,2rsb,2gsb": {
        ".score dd": ["2", "1", "63"],
        ".set-table [value='3rhs'] kbd": ["A"],
    },
    "#v1/trick?cards=7hQh4s5sJsJd7c2dJh&pile=1&step=8": {"[data-said]": list("FOUROF"), "[data-face-up]": []},
    "#v1/trick?cards=7hQh4s5sJsJd7c2dJh&language=nl&pile=3&step=3&face_up=true": {
        ".patter": ["Spel TWEE, één kaart per letter."],
        "[data-said]": list("TW"),
        "[data-face-up]": [""] * 9,
    },
    "#v1/solver?oop=AA,QQ&ip=KK&board=Ts3h2h5c9s&pot=50&stack=80&rake=5%25&rake_cap=3&target=0.1%25"
    "&compact=true&river_bets=50%25&river_raises=all-in&ip_river_bets=all-in&show=ranges": {
        "nav [aria-current]": ["Solver"]
    },
    "#v1/solver?oop=AA,QQ&ip=KK&board=Ts3h2h5c&pot=20&stacks=40%2090%2025&payouts=50%2030%2020"
    "&lines=check,%20bet%207&lock=check%3D100%25&donks=none&all_in_at=67%25&most_raises=1&by=class": {
        ".locks span": ["check=100%"],
        ".price": [re.compile("Memory")],
    },
    "#v1/preflop?stacks=9%209&payouts=5%203%202&others=30&bounties=1&progressive=true&opens=all-in": {
        ".price": [re.compile("The tree has")]
    },
    "#v1/tournament?stacks=3000%0A1000&payouts=70%2030&blinds=50%2F100&ante=10&call=1,2": {
        ".values tbody tr": [re.compile("60"), re.compile("40")]
    },
    "#v1/hands?stakes=0.10%2F0.25&holding=QQ+&did=showdown&sort=net&reverse=true&bb=true": {
        "nav [aria-current]": ["Hands"]
    },
}

BROKEN = {
    "#v2/poker?player=AA": "“v2” needs a newer release",
    "#v1/bridge": "“bridge” is no view",
    "#v1/poker?bord=Ks7d2c": "“bord” is no field",
    "#v1/poker?__proto__=1": "“__proto__” is no field",
    "#v1/poker?board=Ks7d2c&board=": "“board” is given twice",
    "#v1/poker?game=%3Cb%3Estud": "“<b>stud” is no poker game",
    "#v1/poker?" + "player=AA&" * 11: "“player” comes over 10 times",
    "#v1/poker?keep=3:flop:set": "“keep=3:flop:set” must be a player, a street and a row",
    "#v1/poker?show=3": "“show=3” is no player",
    "#v1/blackjack?system=lucky": "“lucky” is no counting system",
    "#v1/blackjack?peek=no": "“peek=no” must be true or false",
    "#v1/set?seed=12345678901234567890": "must be a number of 1 to 15 digits",
    "#v1/trick?pile=4": "“pile=4” must be 1, 2 or 3",
}


def test_frozen_links_open_and_are_written_the_same_way(page, visit):
    for link, texts in FROZEN.items():
        visit(link)
        for part, text in texts.items():
            expect(page.locator(part)).to_have_text(text)
        expect(page.locator("nav [aria-current]")).to_have_attribute("href", link)


def test_the_manuals_links_are_frozen():
    manual = Path(__file__).parents[2].joinpath("docs/web.md").read_text(encoding="utf-8")
    links = re.findall(r"^http://127\.0\.0\.1:8052/(#\S+)$", manual, re.MULTILINE)
    assert len(links) == 4
    assert set(links) <= set(FROZEN)


def test_a_link_that_cannot_be_opened_says_why(page, visit):
    for link, reason in BROKEN.items():
        visit(link, waits=False)
        expect(page.get_by_role("alert")).to_contain_text(reason)
        if (view := link[4:].partition("?")[0]) in NAMES and link.startswith("#v1"):
            expect(page.locator(".view:visible")).to_have_attribute("data-view", view)
    visit("#v1/trick?cards=7hQh4s5sJsJd7c2dJh&pile=4&step=x&language=nl")
    expect(page.locator("nav [aria-current]")).to_have_attribute(
        "href", "#v1/trick?cards=7hQh4s5sJsJd7c2dJh&language=nl"
    )
    visit("#v1/set?seed=1")
    visit("#v1/blackjack?decks=9")
    expect(page.get_by_label("Decks")).to_have_accessible_description("decks must be at most 8, not 9")
    visit("#v1/set?seed=1&claim=3rhs,2rhs,2bsb")
    expect(page.locator(".verdict")).to_contain_text("not a set")
    visit("#v1/trick?cards=AsKs")
    expect(page.locator(".patter")).to_contain_text("the trick takes nine")


def test_edits_survive_another_view_a_reload_and_the_clipboard(page, visit):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    text = "QQ+, 5%\nAKs:50% &=#? ♠"
    visit("#v1/poker?player=AA&player=KK")
    page.fill(".player-2", text)
    page.reload()
    expect(page.locator(".player-2")).to_have_value(text)
    page.get_by_role("link", name="Set", exact=True).click()
    expect(page).to_have_url(re.compile(r"#v1/set\?seed="))
    game = page.url
    page.get_by_role("link", name="Blackjack").click()
    expect(page).to_have_url(re.compile(r"#v1/blackjack\?"))
    page.reload()
    page.get_by_role("link", name="Set", exact=True).click()
    expect(page).to_have_url(game)
    page.get_by_role("link", name="Poker").click()
    expect(page.locator(".player-2")).to_have_value(text)
    page.locator("#copy-link").click()
    page.wait_for_function("() => navigator.clipboard.readText()")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_an_edit_survives_a_reload_that_crosses_the_change_of_address(page, visit):
    visit("#v1/poker?player=AA&player=KK")
    page.fill(".player-2", "QQ")
    expect(page).to_have_url(re.compile("player=QQ"))
    before = page.evaluate("location.hash")
    page.fill(".player-2", "JJ")
    expect(page).to_have_url(re.compile("player=JJ"))
    page.evaluate("link => history.replaceState(null, '', link)", before)
    page.reload()
    expect(page.locator(".player-2")).to_have_value("JJ")


def test_each_view_recovers_once_the_server_is_back(page, visit):
    for link, part, text in (
        ("#v1/blackjack?decks=2&hand=T%206&up=T", ".advice h2", "Best play: hit"),
        ("#v1/set?seed=1", ".undealt", "69"),
        ("#v1/trick?cards=7hQh4s5sJsJd7c2dJh", ".patter", "Choose one of the three piles."),
    ):
        with page.route("**/*", lambda route: route.abort()):
            visit(link)
            expect(page.locator(".view:visible")).to_contain_text("Troef does not answer")
        expect(page.locator(part)).to_have_text(text)
        expect(page.locator(".view:visible")).not_to_contain_text("Troef does not answer")
