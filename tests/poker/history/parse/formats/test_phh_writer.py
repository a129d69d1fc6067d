import tomllib
from datetime import datetime

import pytest
from poker.history.support import GG, PHH, SAVED, STARS, amounts, many_hands, parsed, phh, saved

from troef import TroefError
from troef.poker import Deal, history

WALK = Deal([100, 100], holes=["AsKs", "7d7c"]).fold()
FACTS = (
    "site",
    "id",
    "time",
    "game",
    "limit",
    "stakes",
    "unit",
    "hero",
    "players",
    "holes",
    "boards",
    "rake",
)


def test_what_the_first_release_saved_still_opens():
    records = list(history.read(SAVED))
    assert [(r.game, r.limit, r.unit, r.replay().stacks) for r in records] == [
        ("holdem", "no-limit", "chips", (350, 0)),
        ("omaha5-hilo", "pot-limit", "chips", amounts("10.50 4.05 19.95")),
        ("holdem", "no-limit", "chips", (289, 37, 289)),
        ("holdem", "fixed-limit", "chips", (108, 98, 94)),
        ("shortdeck", "no-limit", "chips", (92, 99, 97)),
        ("holdem", "no-limit", "USD", amounts("12.10 9.90 12 2")),
        ("holdem", "no-limit", "USD", (47, 0)),
        ("holdem", "no-limit", "tournament chips", (3875, 0, 0, 6260)),
        ("holdem", "no-limit", "USD", (20, 0)),
        ("omaha-hilo", "fixed-limit", "play money", (5400, 3100, 3800)),
    ]
    assert (records[0].players, records[0].hero) == (("Wren", '"Ŝ"\\ bot'), "Wren")
    assert records[0].time == datetime(2025, 6, 1, 12, 30, 5)
    originals = {record.id: record for record in history.read([STARS, GG])}
    for record in records[5:]:
        assert_same_hand(record, originals[record.id])
    assert history.review([STARS, GG, SAVED]).duplicates == 5


def assert_same_hand(record, original):
    for fact in (*FACTS, "net", "expected_net"):
        assert getattr(record, fact) == getattr(original, fact), fact


def test_a_deal_is_written_as_the_format_says():
    assert tomllib.loads(history.to_phh(WALK)) == {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [0, 0],
        "blinds_or_straddles": [1, 2],
        "min_bet": 2,
        "starting_stacks": [100, 100],
        "actions": ["d dh p1 AsKs", "d dh p2 7d7c", "p2 f"],
        "finishing_stacks": [101, 99],
    }


@pytest.mark.parametrize("limit", ["no-limit", "pot-limit", "fixed-limit"])
@pytest.mark.parametrize(
    "game", ["holdem", "shortdeck", "omaha", "omaha5", "omaha6", "omaha-hilo", "omaha5-hilo"]
)
def test_every_game_reads_back_at_every_step(game, limit):
    deal = Deal([7, 30, 50], ante=1, game=game, limit=limit, seed=1)
    while True:
        (record,) = parsed(history.to_phh(deal), PHH)
        again = record.replay()
        assert (again.game, again.limit, again.turns, again.holes) == (game, limit, deal.turns, deal.holes)
        assert (again.stacks, again.board, again.raise_range) == (deal.stacks, deal.board, deal.raise_range)
        if deal.is_over:
            break
        deal = deal.raise_to(deal.raise_range[1]) if deal.raise_range else deal.call()


@pytest.mark.parametrize("name", ["a\n[2]\nb", "\x00\x1b\x7f", "\ufeff🂡", "'''", "#"])
def test_any_name_reads_back(name, tmp_path):
    history.append_phh(tmp_path / "a.phhs", history.to_phh(WALK, players=[name, "b"]))
    assert [record.players for record in history.read(tmp_path / "a.phhs")] == [(name, "b")]


@pytest.mark.parametrize(
    ("hand", "options"),
    [
        ("text", {}),
        (WALK, {"players": "ab"}),
        (WALK, {"players": ["a"]}),
        (WALK, {"hero": "a"}),
        (WALK, {"time": 3}),
    ],
)
def test_bad_arguments_are_refused(hand, options):
    with pytest.raises(TroefError):
        history.to_phh(hand, **options)


def test_appending_numbers_the_hands_and_keeps_what_is_there(tmp_path):
    text = f"# mine\n[7]\n{history.to_phh(WALK)}"
    path = saved(tmp_path, text.rstrip(), "a.phhs")
    history.append_phh(path, history.to_phh(WALK), history.to_phh(WALK))
    assert path.read_text().startswith(text)
    assert list(tomllib.loads(path.read_text())) == ["7", "8", "9"]


@pytest.mark.parametrize(
    ("text", "hand"), [("my notes", None), (history.to_phh(WALK), None), ("", WALK), ("", "x")]
)
def test_appending_damages_nothing(text, hand, tmp_path):
    path = saved(tmp_path, text, "a.phhs")
    with pytest.raises(TroefError):
        history.append_phh(path, hand or history.to_phh(WALK))
    assert (path.read_text(), list(tmp_path.iterdir())) == (text, [path])


def test_a_converted_hand_is_the_same_hand(tmp_path):
    result = history.convert([STARS, GG, STARS], tmp_path / "all.phhs")
    assert (result.hands, result.duplicates) == (8, 6)
    assert {error.hand: error.reason.removeprefix("PHH cannot express ") for error in result.skipped} == {
        "1003": "a dead blind",
        "1004": "a second board",
        "OM2003": "a second board",
        "RC2005": "money that the site added to the pot",
        "HD2002": "the blind of a player who joins late",
    }
    originals = {record.id: record for record in history.read([STARS, GG])}
    for record in history.read(tmp_path / "all.phhs"):
        assert_same_hand(record, originals[record.id])
    assert history.review([tmp_path, STARS, GG]).figures == history.review([STARS, GG]).figures


def test_converted_phh_keeps_every_field(tmp_path):
    extras = "table = 'Shed'\n'odd key' = 1e-9\n_on = 2025-01-02T03:04:05Z\n[_notes]\nby = [{a = -inf}]\n"
    path = saved(tmp_path, phh("p3 f # early, p1 f") + extras, "one.phh")
    history.convert(path, tmp_path / "all.phhs")
    assert tomllib.loads((tmp_path / "all.phhs").read_text()) == {"1": tomllib.loads(path.read_text())}
    assert history.review(tmp_path).duplicates == 1


def test_an_interrupted_conversion_leaves_the_old_file(tmp_path):
    def stop(fraction):
        raise KeyboardInterrupt

    source, output = saved(tmp_path, many_hands(range(5))), saved(tmp_path, "old", "out/all.phhs")
    with pytest.raises(KeyboardInterrupt):
        history.convert(source, output, progress=stop)
    assert (output.read_text(), list(output.parent.iterdir())) == ("old", [output])
