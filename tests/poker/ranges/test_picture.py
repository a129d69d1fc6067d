from xml.etree import ElementTree

from troef import poker


def parsed(value):
    return ElementTree.fromstring(value._repr_html_())


def test_a_range_is_its_grid():
    table = parsed(poker.Range("AA,AKs:0.5,AhQd"))
    weights = [cell.get("title") for cell in table.iter("td")]
    assert [title for title in weights if not title.endswith(" 0%")] == ["AA: 100%", "AKs: 50%", "AQo: 8.33%"]
    assert (len(weights), table.findtext("caption")) == (169, "11 combinations, 0.7% of all hands")
    assert len(parsed(poker.Range("", game="shortdeck")).findall("tr")) == 9
