import csv
import io
import re
import statistics
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest
from poker.history.support import GG, STARS, many_hands, phh, saved, site_hand

from troef import TroefError
from troef.poker import history
from troef.poker.history.parse import pieces


def rows(review, player="Wren"):
    return [row for row in review.figures if row.player == player]


def test_units_are_never_added_together():
    assert {row.unit: (row.hands, row.net) for row in rows(history.review(STARS))} == {
        "USD": (4, Decimal("14.05")),
        "EUR": (1, -1),
        "GBP": (1, -1),
        "play money": (1, 400),
        "tournament chips": (1, 260),
    }


def test_the_win_rate_is_in_each_hands_own_big_blinds():
    (row,) = [row for row in rows(history.review(STARS)) if row.unit == "USD"]
    blinds = [3.2, 15, 3.7, 11.86 / 0.25]
    assert row.bb_per_100 == pytest.approx(100 * statistics.mean(blinds))
    assert row.std_error == pytest.approx(100 * statistics.stdev(blinds) / 2)
    assert row.expected_net == sum(r.expected_net["Wren"] for r in history.read(STARS) if r.unit == "USD")


def test_rake_is_shared_by_what_each_put_in():
    review = history.review(GG, game="omaha5")
    assert rows(review, "Hero")[0].rake == round(Decimal("1.5") * 15 / 33, 4)
    assert sum(row.rake for row in review.figures) == pytest.approx(Decimal("1.5"), abs=Decimal("0.001"))


def test_style(tmp_path):
    holes = "d dh p1 AsAd, d dh p2 KsKd, d dh p3 QsQd"
    checked = ", ".join(f"d db {cards}, p1 cc, p2 cc" for cards in ("2c7d9h", "Js", "3d"))
    hands = [
        "p3 f, p1 f",  # The big blind has no choice to make.
        "p3 cbr 6, p1 cbr 18, p2 f, p3 cc, d db 2c7d9h, p1 cbr 9, p3 f",
        "p3 cbr 6, p1 cc, p2 cbr 20, p3 f, p1 f",
        f"p3 f, p1 cc, p2 cc, {checked}",
    ]
    text = "".join(f"[{number}]\n{phh(f'{holes}, {hand}')}" for number, hand in enumerate(hands))
    assert [
        (row.vpip, row.preflop_raise, row.three_bet, row.went_to_showdown, row.won_at_showdown)
        for row in history.review(saved(tmp_path, text)).figures
    ] == [(0.75, 0.25, 0.5, 0.5, 1), (0.333333, 0.333333, 1, 1, 0), (0.5, 0.5, None, 0, None)]


@pytest.mark.parametrize(
    ("filters", "hands"),
    [
        ({"since": "2025-04-03"}, 3),
        ({"until": date(2025, 3, 30)}, 3),
        ({"since": "2025/4/1", "until": "2025-04-01"}, 1),
        ({"game": "omaha"}, 1),
        ({"stakes": "0.05/0.1"}, 3),
        ({"stakes": "€5/€10"}, 1),
        ({"stakes": "$5/$10"}, 0),
    ],
)
def test_filters(filters, hands):
    review = history.review(STARS, **filters)
    assert (review.hands, review.filtered) == (hands, 8 - hands)


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("stakes", {(Decimal("0.05"), Decimal("0.1")): 3, (Decimal("0.1"), Decimal("0.25")): 1}),
        ("month", {"2025-03": 2, "2025-04": 2}),
        ("position", {"cutoff": 2, "big blind": 2}),
    ],
)
def test_splits(by, expected):
    split = rows(history.review(STARS, by=by))
    assert {getattr(row, by): row.hands for row in split if row.unit == "USD"} == expected


@pytest.mark.parametrize(
    "options",
    [
        {"since": "03/04/2025"},
        {"until": "2025-02-30"},
        {"since": "2025-02-02", "until": "2025-02-01"},
        {"game": "stud"},
        {"stakes": "NL10"},
        {"by": "day"},
        {"graph": 3},
        {"threads": 0},
        {"executor": "cluster"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(TroefError):
        history.review(STARS, **options)


def test_masked_opponents_can_be_left_out():
    everyone, some = history.review([STARS, GG]), history.review([STARS, GG], masked=False)
    assert some.figures == tuple(row for row in everyone.figures if not row.player.startswith("0"))
    assert some.owners == everyone.owners == ("Hero", "Wren")


def test_phh_hands_are_the_same_by_content_and_not_by_number(tmp_path):
    hands = [phh("p3 f, p1 f", hand=1), phh("p3 cbr 6, p1 f, p2 f", hand=1), phh("p3 f, p1 f", hand=2)]
    saved(tmp_path, "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands)), "all.phhs")
    saved(tmp_path, "".join(reversed(hands[0].splitlines(keepends=True))), "again.phh")
    review = history.review(tmp_path)
    assert (review.hands, review.duplicates) == (3, 1)


def test_two_sites_may_use_the_same_number(tmp_path):
    text = site_hand("1001") + site_hand("1001", "PokerStars Hand", "Poker Hand")
    assert history.review(saved(tmp_path, text)).hands == 2


def test_a_hand_counts_once_on_any_workers(tmp_path):
    saved(tmp_path, many_hands(range(600)) + site_hand("1002")[:300], "a.txt")
    saved(tmp_path, many_hands(range(100, 900)), "b.txt")
    fractions = []
    alone = history.review(tmp_path, threads=1, progress=fractions.append)
    assert (alone.hands, alone.duplicates, len(alone.skipped)) == (900, 500, 1)
    assert rows(alone)[0].net == 900 * Decimal("0.32")
    assert (fractions == sorted(fractions), len(fractions) > 3, fractions[-1]) == (True, True, 1)
    with ThreadPoolExecutor(2) as pool:
        assert history.review(tmp_path, executor=pool).to_dict() == alone.to_dict()
    assert history.review(tmp_path, threads=2).to_dict() == alone.to_dict()


def test_the_list_of_skipped_hands_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(pieces, "MOST_SKIPPED", 2)
    with pytest.raises(TroefError, match="more than 2 hands are skipped"):
        history.review(saved(tmp_path, "Poker Hand #1:\n" * 3))


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x"])
def test_a_spreadsheet_runs_no_name(name, tmp_path):
    text = history.review(saved(tmp_path, site_hand("1001", "lowTide", name))).to_csv()
    assert {row["player"]: row["net"] for row in csv.DictReader(io.StringIO(text))}[f"'{name}"] == "-0.30"


def test_the_page_is_self_contained_and_names_stay_text(tmp_path):
    path = saved(tmp_path, site_hand("1002", "Wren", "<img src=x>") + "Poker Hand #1: <i>\n", "<u>.txt")
    page = history.review(path, graph=True).to_html()
    assert "&lt;img src=x&gt;" in page
    assert not re.search("<img|<u>|<script|<link|https?:", page)
    assert all(words in page for words in ("Biggest pots", "24.10", "Skipped"))


def test_the_graph_is_in_time_order():
    page = history.review(GG, stakes="0.05/0.1", graph=True).to_html()
    points = re.search(r'<polyline class="net" points="(.*?)"', page)[1].split()
    start, *heights = [float(point.split(",")[1]) for point in points]
    scale = (start - heights[-1]) / 8.85
    assert [(start - height) / scale for height in heights] == pytest.approx([-0.1, 7, 8.85], abs=0.01)


@pytest.mark.parametrize(
    ("actions", "stacks", "rates"),
    [
        ("p3 cbr 100, p1 f, p2 f", [100, 100, 100], [None, None, None]),
        ("p3 cbr 20, p1 f, p2 f", [100, 100, 20], [0, None, None]),
        ("p3 cbr 20, p1 f, p2 f", [20, 100, 100], [None, 0, None]),
        ("p3 cbr 20, p1 cbr 100, p2 f", [100, 100, 20], [1, None, None]),
        ("p3 cc, p1 cbr 3, p2 cc, p3 f", [3, 100, 100], [None, 0, None]),
    ],
)
def test_only_who_can_raise_has_a_chance_to_three_bet(tmp_path, actions, stacks, rates):
    is_called = actions.endswith(("p3 f", "100, p2 f"))
    rest = ", d db 2c7d9h, d db Js, d db 3c, p1 sm AcAd" * is_called
    hand = phh(actions + rest, starting_stacks=stacks, winnings=[5, 0, 0] if is_called else None)
    assert [row.three_bet for row in history.review(saved(tmp_path, hand)).figures] == rates


@pytest.mark.parametrize(
    ("stakes", "hands"),
    [
        *((text, 1) for text in (".05/.10", ",05/,1", "$.05/$.10", "0,05$ / 0,10$", "($0.05/$0.10 USD)")),
        *(
            (text, 0)
            for text in ("0,05€/0,10€", "0.05/€0.10", "0.05/0.10 eur", "$0.05/$0.10 CAD", "C$.05/C$.1")
        ),
    ],
)
def test_stakes_as_they_are_typed(tmp_path, stakes, hands):
    assert history.review(saved(tmp_path, site_hand("1001")), stakes=stakes).hands == hands


@pytest.mark.parametrize("stakes", ["$1/€2", "$1/$2 EUR", "5c/10c", "1/2/4", "1/", ""])
def test_unclear_stakes_are_refused(stakes):
    with pytest.raises(TroefError, match="stakes"):
        history.review(STARS, stakes=stakes)
