import pytest
from poker.history.support import STARS, phh, sample, saved, site_hand

from troef import TroefError
from troef.poker import history

STACKS = {"starting_stacks": [40, 100, 300], "players": ["S", "B", "D"], "winnings": [0, 0, 0]}
CARDS = "d dh p1 2c3d, d dh p2 7d7c, d dh p3 AsQs, "
HANDS = [
    "p3 cbr 6, p1 f, p2 cc, d db Ks7h2d, p2 cc, p3 cbr 4, p2 cbr 12, p3 f",
    "p3 cbr 6, p1 cbr 18, p2 f, p3 cc, d db 9h8h6h, p1 cbr 4, p3 cc, d db Jd, p1 cbr 4, p3 cc, "
    "d db Jc, p1 cbr 4, p3 f",
    "p3 cc, p1 cc, p2 cc, d db AhAd4d, p1 cbr 2, p2 f, p3 f",
    "p3 f, p1 cbr 6, p2 f",
    "p3 cbr 6, p1 f, p2 cbr 18, p3 cbr 50, p2 f",
]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    text = "".join(f"[{number}]\n{phh(CARDS + hand, **STACKS)}" for number, hand in enumerate(HANDS, 1))
    return saved(tmp_path_factory.mktemp("filters"), text, "a.phhs")


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"did": "check-raise"}, "1B"),
        ({"did": "call-3-bet"}, "2D"),
        ({"did": ["barrel", "Triple barrel"]}, "2S"),
        ({"did": "4bet"}, "5D"),
        ({"did": "limp"}, "3D 3S"),
        ({"position": "bb", "versus": "btn"}, "1B 2B 3B 5B"),
        ({"position": "btn", "versus": "sb"}, "2D 3D"),
        ({"pot_type": "limped"}, "3B 3D 3S"),
        ({"pot_type": "srp"}, "1B 1D 4S"),
        ({"pot_type": ["3-bet", "4-bet"]}, "2D 2S 5B 5D"),
        ({"flop_players": 2}, "1B 1D 2D 2S"),
        ({"flop_players": "3+"}, "3B 3D 3S"),
        ({"board": "K-high,rainbow"}, "1B 1D"),
        ({"board": ["monotone", "two-tone", "unpaired"]}, "2D 2S"),
        ({"position": "btn", "max_stack": 20}, "2D"),
        ({"position": "btn", "min_stack": 50, "max_stack": 50}, "1D 3D 4D 5D"),
    ],
)
def test_hands_and_review_choose_the_same(path, filters, expected):
    found = history.hands(path, **filters).hands
    assert sorted(hand.id + hand.player for hand in found) == expected.split()
    review = history.review(path, **filters)
    assert sum(row.hands for row in review.figures) == len(found)
    assert sum(row.net for row in review.figures) == sum(hand.net for hand in found)
    assert (review.hands, review.hands + review.filtered) == (len({hand.id for hand in found}), len(HANDS))


@pytest.mark.parametrize(
    "filters", [{"board": "wet"}, {"flop_players": 1}, {"pot_type": "big"}, {"min_stack": 9, "max_stack": 8}]
)
def test_a_wrong_filter_is_refused(filters):
    with pytest.raises(TroefError):
        history.check_filters(**filters)


def test_a_part_of_each_hand_cannot_be_settled(path):
    with pytest.raises(TroefError, match="position: button"):
        history.review(path, position="button").settle()


def test_sorting_by_pot_leaves_out_what_was_folded_at_once(path):
    assert [hand.id for hand in history.hands(path, player="S", sort="pot").hands] == ["2", "3", "4"]


def test_the_records_of_what_was_found(path, tmp_path):
    found = history.hands([STARS, path, path], did="flop", sort="net")
    pairs = list(found.records())
    assert sorted(hand.ref for hand, _ in pairs) == sorted(hand.ref for hand in found.hands)
    assert all((record.ref, record.players[hand.seat]) == (hand.ref, hand.player) for hand, record in pairs)
    found = history.hands(saved(tmp_path, site_hand("1001")))
    saved(tmp_path, site_hand("1002"))
    with pytest.raises(TroefError, match="has changed"):
        list(found.records())


def test_one_person_on_two_sites(tmp_path):
    paths = [saved(tmp_path, sample("888poker")), saved(tmp_path, sample("ignition"), "b.txt")]
    review = history.review(paths, aliases={"Hero": "Wren"}, graph=True, stakes="0.50/1")
    (section,) = review.sections(["Hero"])
    assert (review.owners, section.total.player, section.total.net) == (("Wren",), "Wren", -80)
    assert history.hands(paths, player="Wren", aliases={"Hero": "Wren"}).matches == 4


@pytest.mark.parametrize("index", [None, "index"])
def test_two_seats_copies_keep_both_players_cards(tmp_path, index):
    saved(tmp_path, sample("888poker"), "hands/a.txt")
    saved(
        tmp_path,
        sample("888poker", "Dealt to Wren [ Ah, Jh ]", "Dealt to low Tide [ 9s, 8s ]"),
        "hands/b.txt",
    )
    options = {"paths": tmp_path / "hands", "index": index and tmp_path / index}
    found = history.hands(**options, stakes="0.50/1")
    assert {hand.player: f"{hand.hole:poker}" for hand in found.hands} == {"Wren": "AhJh", "low Tide": "9s8s"}
    for record in history.find_hand(**options, ref=found.hands[0].ref), next(found.records())[1]:
        assert [f"{hole:poker}" for hole in record.holes] == ["7c7h", "9s8s", "AhJh"]
    review = history.review(**options)
    assert (review.hands, review.duplicates, review.owners) == (2, 2, ("Wren", "low Tide"))


def test_pokernow_players_go_by_their_ids_across_logs(tmp_path):
    saved(tmp_path, sample("pokernow"), "a.csv")
    saved(
        tmp_path,
        sample("pokernow", "Fennel @", "Fen @", "@ t3", "@ x9", "2025-", "2026-", "(id: ", "(id: b"),
        "b.csv",
    )
    hands = {row.player: row.hands for row in history.review(tmp_path).figures}
    assert hands == {"Wren": 4, "Fennel": 4, "low Tide": 2, "low Tide @ x9": 2}


def test_time_zones_count(tmp_path):
    def hand(number, time, zone):
        when = {"year": 2024, "month": 7, "day": 1, "time": time, **zone}
        return f"[{number}]\n" + phh("p3 f, p1 f", **when)

    text = hand(1, "09:00:00", {"time_zone": "'America/Los_Angeles'"}) + hand(2, "15:30:00", {})
    text += hand(3, "17:00:00", {"time_zone_abbreviation": "'CET'"})
    assert [hand.id for hand in history.hands(saved(tmp_path, text), player="p1").hands] == ["1", "2", "3"]


def test_a_rake_that_is_not_known_is_not_0(path):
    assert {row.rake for row in history.review(path).figures} == {None}


def test_a_pokernow_player_who_logs_in_stays_one(tmp_path):
    login = '"The player ""Fennel @ n7"" changed the ID from f2 to n7 because authenticated login."\n'
    later, _, earlier = sample("pokernow").partition('"-- ending hand #1')
    saved(tmp_path, later.replace("@ f2", "@ n7") + login + '"-- ending hand #1' + earlier, "a.csv")
    saved(tmp_path, sample("pokernow", "@ f2", "@ n7", "2025-", "2026-", "(id: ", "(id: b"), "b.csv")
    assert {row.player: row.hands for row in history.review(tmp_path).figures}["Fennel"] == 4
