from dataclasses import replace
from xml.etree import ElementTree

from troef import poker


def parsed(value):
    return ElementTree.fromstring(value._repr_html_())


def rows(table):
    return [["".join(cell.itertext()) for cell in row] for row in table.iter("tr")]


def pictured(element):
    return [svg.get("aria-label") for svg in element.findall(".//{*}svg")]


def test_a_hand_is_its_five_cards_and_its_name():
    hand = parsed(poker.best_hand("As Ks", board="Qs Js Ts 2d"))
    assert ("".join(hand.itertext()), pictured(hand)[0].count("spades")) == ("Royal flush", 5)


def test_odds_show_the_cards_the_figures_and_each_breakdown():
    by = ["next-card", "combination", "category"]
    result = poker.odds(["AhKh", "QQ+,AKs"], board="Ks7d2c", dead="3c", by=by)
    picture, hero, villain = parsed(result), *result.players
    totals, next_cards, _, kinds, categories = picture.iter("table")
    assert pictured(picture)[1:] == ["three of clubs", "ace of hearts, king of hearts"]
    assert rows(totals)[2] == [
        "QQ+,AKs",
        f"{villain.equity:.2%}",
        "",
        f"{villain.win:.2%}",
        f"{villain.tie:.2%}",
    ]
    assert totals.findtext("caption") == "Exact"
    assert rows(next_cards)[0][:3] == [
        f"A♠{100 * hero.by_next_card['As'].equity:.0f}",
        "K♠",
        "Q♠" + f"{100 * hero.by_next_card['Qs'].equity:.0f}",
    ]
    assert f"QQ: {villain.by_kind['QQ'].equity:.2%}" in [cell.get("title") for cell in kinds.iter("td")]
    assert ["pair", *(f"{player.by_category['pair'].chance:.2%}" for player in result.players)] in rows(
        categories
    )


def test_sampled_odds_show_their_error_and_hi_lo_its_halves():
    result = poker.odds(["AsAh????", "random"], game="omaha-hilo", method="sample", target_error=0.01, seed=1)
    heading, first, _ = rows(parsed(result))
    assert heading[3:] == ["High", "Low", "Scoop"]
    assert first[1] == f"{result.equities[0]:.2%} ±{result.players[0].std_error:.3%}"


def test_a_label_stays_text():
    result = poker.odds(["AA", "KK"])
    result = replace(result, players=(replace(result.players[0], hand="<b>&"), result.players[1]))
    assert rows(parsed(result))[1][0] == "<b>&"
