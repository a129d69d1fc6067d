import csv
import io
import json
import quopri
import statistics
import zipfile
from decimal import Decimal

import pytest
from hypothesis import given, settings
from poker.history.support import GG, SAMPLES, SUMMARIES, amounts, damaged, sample, saved, summary

from troef import TroefError
from troef.poker import history

FOLDER = SAMPLES / "summaries"
EXPECTED = {
    "pokerstars": ("USD", "8.80 17.60 7", 2),
    "ggpoker": ("USD", "10 30 1030.5", 7),
    "winamax": ("EUR", "5 15 19", 5),
    "888poker": ("EUR", "1 4.70 1012.40", 4),
    "ipoker": ("EUR", "5 9.50 0", 12),
    "open": ("USD", "22 52 77.5", 1),
}


@pytest.fixture
def read(tmp_path):
    return lambda text, name="a.txt", **options: history.results(saved(tmp_path, text, name), **options)


def wpn(number, *names):
    finishes = [
        {"player_name": name, "finish_position": place, "prize": 0} for place, name in enumerate(names, 1)
    ]
    fields = {
        "spec_version": "1.0.0",
        "network_name": "WinningPokerNetwork",
        "tournament_number": f"T#{number}",
    }
    return json.dumps(fields | {"tournament_finishes_and_winnings": finishes})


@pytest.mark.parametrize("site", SUMMARIES)
def test_each_site_and_each_once(site, read):
    unit, figures, place = EXPECTED[site]
    for text in summary(site), summary(site) + "\n" + summary(site):
        (row,) = read(text).tournaments
        assert (row.unit, (row.buy_in, row.cost, row.won), row.place) == (unit, amounts(figures), place)


@pytest.mark.parametrize("site", ["pokerstars", "ggpoker", "888poker", "open"])
def test_a_summary_that_loses_its_result_is_listed(site, read):
    results = read(summary(site)[: len(summary(site)) * 6 // 10])
    assert (results.tournaments, len(results.skipped)) == ((), 1)


@pytest.mark.parametrize(
    ("site", "edits"),
    [
        ("pokerstars", ["$11.00", "$12.00"]),
        ("pokerstars", ["in 2nd", "in 9th"]),
        ("ggpoker", ["in 7th", "in 8th"]),
        ("winamax", ["won 14€", "won 300€"]),
        ("888poker", ["4/61", "62/61"]),
    ],
)
def test_what_does_not_add_up_is_listed(site, edits, read):
    (error,) = read(summary(site, *edits)).skipped
    assert "does not add up" in error.reason


@pytest.mark.parametrize(
    ("site", "edits"),
    [
        ("pokerstars", ["finished in 2nd place", "finished the tournament (eliminated at hand #7)"]),
        ("winamax", ["5th place\nYou won 14€ + Bounty 3.75€", "... place"]),
        ("ipoker", [">12<", ">N/A<", ">€0<", ">N/A<"]),
        ("open", ['"finish_position": 1, "prize": 77.5', '"still_playing": true']),
    ],
)
def test_a_result_that_is_not_given_is_unknown_until_a_later_summary(site, edits, read, tmp_path):
    results = read(summary(site, *edits))
    (row,), (total,) = results.tournaments, results.totals
    assert (row.won, row.place, total.count, total.roi, total.unknown_cost) == (None, None, 0, None, row.cost)
    (later,) = read(summary(site), "b.txt").tournaments
    assert history.results(tmp_path).tournaments == (later,)


@pytest.mark.parametrize(
    ("site", "edits", "unit", "won", "others"),
    [
        ("ggpoker", ["$1,030.5", "$55 Entry"], "USD", 0, {"USD in tickets": 55}),
        ("winamax", ["won 14€", "won Ticket Tremplin"], "EUR", 5, {"tickets": 1}),
        ("pokerstars", ["$5.00 (31.25%)", "(qualified for the target tournament)"], "USD", 2, {"tickets": 1}),
        ("888poker", [" €", ""], "play money", Decimal("1012.40"), {}),
        ("888poker", ["0,90 € + 0,10 €", "Free"], "EUR", Decimal("1012.40"), {}),
    ],
)
def test_tickets_and_play_money_stay_apart(site, edits, unit, won, others, read):
    (row,) = read(summary(site, *edits)).tournaments
    assert (row.unit, row.won, row.other_prizes) == (unit, won, others)


def test_a_mailed_summary(read):
    text = "Tournament History for your last 1 tournament requested by Wren (w@example.org)\n\n"
    text += summary("pokerstars", "$", "€", "USD", "EUR").partition("You")[0]
    head = "Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n"
    for mail in head + quopri.encodestring(text.encode("cp1252")).decode(), text.replace("\n", "\n> "):
        (row,) = read(mail).tournaments
        assert (row.player, row.unit, row.cost, row.won, row.place) == ("Wren", "EUR", Decimal("17.6"), 5, 2)


def test_the_winning_network_names_neither_the_owner_nor_the_buy_in(read, tmp_path):
    text, name = wpn(1, "Fennel", "Wren", "Wren"), "TS20250304 T1 NL Hold'em $30.00 + $3.00.ots"
    assert "--player" in read(text, name).skipped[0].reason
    (row,) = read(text, name, player="Wren").tournaments
    assert (row.id, row.cost, row.place) == ("1", 66, 2)
    hands = saved(tmp_path, sample("winning"), "hands.txt")
    assert history.results(tmp_path).tournaments == (row,)
    hands.unlink()
    saved(tmp_path, wpn(2, "Wren", "oxbow77"), "other.ots")
    assert [(each.player, each.cost) for each in history.results(tmp_path).tournaments] == [
        ("Wren", 66),
        ("Wren", None),
    ]


def test_totals(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(FOLDER / "ggpoker.txt", "ggpoker.txt")
    results = history.results([FOLDER, GG, tmp_path])
    euros, dollars = results.totals
    assert (results.duplicates, results.skipped, euros.in_the_money) == (1, (), 2 / 3)
    assert (dollars.count, dollars.cost, dollars.won) == (3, Decimal("99.6"), 1115)
    assert dollars.roi == pytest.approx(1115 / 99.6 - 1)
    misses = [won - cost * 1115 / 99.6 for won, cost in [(7, 17.6), (1030.5, 30), (77.5, 52)]]
    assert dollars.std_error == pytest.approx(statistics.stdev(misses) * 3**0.5 / 99.6)
    months = history.results(FOLDER, by="month", player="Wren", since="2025-03-01").totals
    assert [(row.unit, row.month) for row in months] == [
        ("EUR", "2025-04"),
        ("USD", "2025-03"),
        ("USD", "2025-04"),
    ]
    with pytest.raises(TroefError, match="did you mean 'Wren'"):
        history.results(FOLDER, player="wren")


def test_names_stay_text(read):
    results = read(summary("winamax", "LANTERNE", "=1+1") + summary("open", '"Lantern"', '"<i>"'))
    assert next(csv.DictReader(io.StringIO(results.to_csv())))["name"] == "'=1+1"
    assert "<i>" not in results.to_html()
    assert results.to_html().count("<polyline") == 2


def test_a_review_passes_over_summaries():
    assert history.review(list(FOLDER.glob("*.[to]*"))).skipped == ()


@settings(max_examples=150)
@given(damaged(list(SUMMARIES.values()), ["", "0", "-1", "1e99", "9" * 40, "ticket", "null", "$", "[]"]))
def test_damaged_summaries(tmp_path_factory, text):
    results = history.results(
        saved(tmp_path_factory.getbasetemp(), text, "summary.txt"), by=["buy-in", "month"]
    )
    assert json.dumps(results.to_dict(), allow_nan=False)
    assert results.to_csv()


@pytest.mark.parametrize(("site", "end"), [("winamax", "Bounty 3.7"), ("pokerstars", "finished in 2")])
def test_a_cut_in_the_last_line_is_listed(site, end, read):
    assert "cut short" in read(summary(site).partition(end)[0] + end).skipped[0].reason


def test_a_lost_first_line_is_listed(read):
    text = summary("ggpoker") + summary("ggpoker", "Tournament #502", "")
    assert "runs into another" in read(text).skipped[0].reason
