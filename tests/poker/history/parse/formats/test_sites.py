"""Every site's sample tells the same two hands, so each reader is an oracle for the others."""

import csv
import io
from datetime import datetime
from decimal import Decimal

import pytest
from poker.history.support import PHH, SITE_FILES, amounts, detected, parsed, sample, saved, site_hand
from pokerkit import HandHistory

from troef import poker
from troef.poker import history
from troef.poker.history import HandError
from troef.poker.history.parse import sources

every_site = pytest.mark.parametrize("site", SITE_FILES)
UNITS = {"coinpoker": "₮", "ipoker": "EUR", "winamax": "EUR", "pokernow": "chips"}


def nets(record):
    return tuple(record.net.values())


def first(site, *edits):
    return detected(sample(site, *edits))[0]


@every_site
def test_a_cash_hand(site):
    record = first(site)
    rake = 0 if site == "pokernow" else 3
    assert (nets(record), record.rake, record.pot) == ((41 - rake, -1, -40), rake, 81)
    assert (record.stakes, record.unit) == (amounts("0.50 1"), UNITS.get(site, "USD"))
    assert (record.hero, record.time) == (record.players[2], datetime(2025, 3, 4, 20, 15, 9))
    assert [turn.kind for turn in record.turns] == ["raise", "call", "fold", "bet", "raise", "call"]
    assert [turn.total for turn in record.turns] == [3, 3, 1, 4, 60, 37]
    assert [f"{cards:poker}" for cards in (*record.holes, *record.boards)] == [
        "7c7h",
        "",
        "AhJh",
        "Jc7d2s9h3c",
    ]


@every_site
def test_a_tournament_hand(site):
    _, record = detected(sample(site))
    assert (nets(record), record.stakes, record.rake) == ((-60, -110, 170), (50, 100), 0)
    assert record.unit == ("chips" if site == "pokernow" else "tournament chips")
    assert (f"{record.holes[2]:poker}".count("d"), record.time) == (2, datetime(2025, 3, 4, 21))


@every_site
@pytest.mark.filterwarnings("ignore:The field .time_zone_abbreviation")
def test_hands_replay_and_come_back_from_phh(site):
    for record in detected(sample(site)):
        assert record.replay().pot == record.pot
        text = history.to_phh(record)
        (again,) = parsed(text, PHH)
        assert (again.net, again.site, again.id) == (record.net, record.site, record.id)
        *_, end = HandHistory.loads(text)
        assert list(end.payoffs) == [net + record.rake * (net > 0) for net in nets(record)]


@every_site
def test_a_file_cut_anywhere_is_reported_or_right(site):
    text, right = sample(site), [nets(record) for record in detected(sample(site))]
    for end in range(0, len(text), 7):
        assert all(isinstance(hand, HandError) or nets(hand) in right for hand in detected(text[:end] + "\n"))


@every_site
def test_a_lost_line_is_reported_or_does_not_matter(site):
    lines, right = sample(site).split("\n"), [nets(record) for record in detected(sample(site))]
    for place, line in enumerate(lines):
        hands = detected("\n".join(lines[:place] + lines[place + 1 :]))
        if not any(isinstance(hand, HandError) for hand in hands):
            assert [nets(record) for record in hands] == right, line


@every_site
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_saved_from_a_web_page_on_windows(site, encoding, tmp_path):
    (tmp_path / "hands").write_bytes(sample(site, " ", "\xa0", "\n", "\r\n").encode(encoding))
    assert list(history.read(tmp_path)) == detected(sample(site))


@pytest.mark.parametrize(
    ("site", "edits", "words"),
    [
        ("888poker", ["[ $78 ]", "[ $70 ]"], "81 is bet, but 70 is paid out"),
        ("888poker", ["[ $78 ]", "[ $82 ]"], "81 is bet, but 82 is paid out"),
        ("888poker", ["low Tide folds\n** D", "** D"], "'low Tide' neither calls nor folds"),
        ("888poker", ["low Tide folds", "oxbow folds"], "has no seat"),
        ("888poker", ["low Tide folds", "low Tide tips [$1]"], "may be about money"),
        ("888poker", ["No Limit Holdem", "Fix Limit 7 Card Stud"], "not supported"),
        ("888poker", ["04 03 2025", "04 13 2025"], "not a date"),
        ("888poker", ["Table Lantern", "x" * 1001], "1,000 characters"),
        ("partypoker", ["( $40 USD )", "( $30 USD )"], "from a stack of 30"),
        ("winamax", ["Rake 3€", "Rake 2€"], "does not add up"),
        ("winning-old", [" (JP)", ""], "does not add up"),
        ("ignition", ["Pot($81)", "Pot($80)"], "the total pot is 80"),
        ("ipoker", ['type="7"', 'type="99"'], "may be about money"),
        ("ipoker", ["<players>", "<players>&lol;"], "undefined entity"),
        ("ipoker", ["<session ", '<!DOCTYPE session [<!ENTITY a "b">]><session '], "entities is not read"),
        ("pokernow", ["collected 81.00", "collected 80.00"], "81 is bet, but 80 is paid out"),
        ("pokernow", ["♣", "?"], "CSV UTF-8"),
    ],
)
def test_a_faulty_hand_is_reported(site, edits, words):
    assert words in first(site, *edits).reason.replace(".00", "")


@pytest.mark.parametrize(
    ("site", "edits", "expected"),
    [
        (
            "888poker",
            ["big blind [$1]", "big blind [$1]\nWren posts dead blind [$0.50 + $1]", "[$3]", "[$2]"],
            "38 -1 -40.50",
        ),
        ("888poker", ["$0.50", "0,50 €", "$2.50", "2,50 €", "$120", "1 200,25 €"], "38 -1 -40"),
        (
            "partypoker",
            ["[$1 USD].", "[$1 USD].\nWren posts big blind + dead [$1.50].", "[$3 ", "[$2 "],
            "38 -1 -40.50",
        ),
        ("ipoker", ['win="€23"', 'win="€0"'], "38 -1 -40"),
        ("ipoker", ['bet="€63" win="€23"', 'bet="€40" win="€0"'], "38 -1 -40"),
        ("coinpoker", ["*** HOLE", "Wren: AUTOBB ₮1\n*** HOLE"], "38 -1 -40"),
        ("coinpoker", ["*** HOLE", "Wren: STRADDLE ₮2\n*** HOLE"], "38 -1 -40"),
        ("coinpoker", ["*** HOLE", "SPLASH dropped ₮5\n*** HOLE", "pot ₮81", "pot ₮86"], "43 -1 -40"),
        (
            "coinpoker",
            ["*** HOLE", "SPLASH dropped ₮5\n*** HOLE", "pot ₮81", "pot ₮86", "₮78", "₮83"],
            "43 -1 -40",
        ),
        (
            "coinpoker",
            ["Fennel collected ₮78 from pot\n", "Fennel cashed out the hand for ₮70 | Cash Out Fee ₮1\n" * 2],
            "30 -1 -40",
        ),
        (
            "pokernow",
            [
                '"-- ending hand #1',
                '"""Wren @ w1"" paid 2 for the 7-2 bounty to ""Fennel @ f2"""\n"-- ending hand #1',
            ],
            "43 -1 -42",
        ),
    ],
)
def test_rarer_lines(site, edits, expected):
    assert nets(first(site, *edits)) == amounts(expected)


def test_coinpoker_of_2025_raises_to_an_amount_in_tether():
    edits = "₮", "", "NLH", "Hold'em No Limit", "(100 in", "(63 in", "56 to 60", "60 and is all-in"
    record = first("coinpoker", *edits)
    assert (record.unit, record.turns[4].total, nets(record)) == ("₮", 60, (38, -1, -40))
    assert len(detected(sample("coinpoker", "Wren: RETURN 150", "*** HAND CANCELLED ***"))) == 1


def test_each_of_two_boards_plays_for_half():
    edits = ["*** FLOP *** [Jc 7d 2s]", "*** FIRST FLOP *** [Jc 7d 2s]\n*** SECOND FLOP *** [4c 4d 5s]"]
    assert "two boards" in first("coinpoker", *edits).reason
    record = first("coinpoker", *edits, "run once", "run with two boards")
    first_board = poker.odds(["7c7h", "AhJh"], board="Jc7d2s", dead="4c4d5s").equities[0]
    second_board = poker.odds(["7c7h", "AhJh"], board="4c4d5s", dead="Jc7d2s").equities[0]
    share = (first_board + second_board) / 2
    assert float(record.expected_net["Fennel"]) == pytest.approx(78 * share - 40)
    assert record.streets()[1].equities[0] == pytest.approx(share)


def test_weplay_takes_the_rake_from_what_is_collected():
    edits = "CoinPoker", "Weplay", "ALLIN", "calls", "Wren: RETURN ₮23", "Uncalled bet (₮23) returned to Wren"
    split = "Fennel collected ₮54 from pot\nWren collected ₮27"
    assert nets(first("coinpoker", *edits, "₮78", "₮81")) == (38, -1, -40)
    assert nets(first("coinpoker", *edits, "Fennel collected ₮78", split)) == (12, -1, -14)


@pytest.mark.parametrize(
    ("edits", "site"),
    [
        (["PokerStars Hand #", "Poker Hand #ring_", "Hold'em No", "NLH No"], "ClubGG"),
        (["Hold'em No Limit", "No Limit Texas Hold'em", "chips", "Chips", "pot $", "pot: $"], "PokerStars"),
    ],
)
def test_other_wordings_of_pokerstars(edits, site):
    (record,), (usual,) = parsed(site_hand("1001", *edits)), parsed(site_hand("1001"))
    assert (record.site, record.net, record.stakes) == (site, usual.net, usual.stakes)


@pytest.mark.parametrize(("delimiter", "step"), [(",", 1), (";", -1), ("\t", -1)])
def test_a_pokernow_log_from_a_spreadsheet(delimiter, step):
    names, *rows = csv.reader(io.StringIO(sample("pokernow")))
    text = io.StringIO()
    rounded = [[entry, time, "1,74112E+14"] for entry, time, _ in rows[::step]]
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([names, *rounded, ["", "", ""]])
    assert detected(text.getvalue()) == detected(sample("pokernow"))


def test_a_pokernow_log_whose_suits_excel_has_garbled(tmp_path):
    path = saved(tmp_path, sample("pokernow").encode().decode("cp1252"), "log.csv")
    assert list(history.read(path)) == detected(sample("pokernow"))


def test_the_owner_of_a_pokernow_log_is_known_in_hands_that_they_do_not_show():
    _, record = detected(sample("pokernow", "shows a K♦.", "chooses to not run it twice."))
    assert (record.hero, f"{record.holes[2]:poker}") == ("Wren", "KdTd")


@every_site
@pytest.mark.parametrize("other", ["888poker", "coinpoker", "ipoker", "pokernow"])
def test_hands_in_a_second_format_are_not_lost_in_silence(site, other):
    hands = detected(sample(site) + sample(other))
    assert len(hands) == 4 if site == other else any(isinstance(hand, HandError) for hand in hands)


def test_other_xml_and_csv_files_in_a_folder_are_passed_over(tmp_path):
    saved(tmp_path, "<settings/>", "settings.xml")
    saved(tmp_path, "player,net\nWren,3\n", "ledger.csv")
    saved(tmp_path, sample("ipoker", "<game ", "<"), "broken.xml")
    assert [error.file[-10:] for error in history.review(tmp_path).skipped] == ["broken.xml"]


def test_a_pokernow_bomb_pot_has_the_stakes_of_the_hand_before():
    rows = [row for row in sample("pokernow").split("\n") if not ("T21" in row and " blind " in row)]
    text = "\n".join(rows).replace("an ante of 10", "a bet of 10 (bomb pot bet)")
    _, record = detected(text.replace("of 150", "of 250").replace("280 from", "30 from"))
    assert (nets(record), record.stakes) == ((-10, -10, 20), (Decimal("0.5"), 1))


def test_a_file_that_is_read_whole_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "LONGEST_SESSION", 1000)
    with pytest.raises(HandError, match="1,000 characters at most"):
        list(history.read(saved(tmp_path, sample("pokernow"))))
