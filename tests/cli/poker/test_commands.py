import json
import os

import pytest

from troef import poker


def test_odds_as_json_are_the_library_s(run):
    output = run("odds", "AhKh", "QQ+", "--board", "Ks7d2c", "--by", "next-card", "--json").stdout
    assert json.loads(output) == poker.odds(["AhKh", "QQ+"], board="Ks7d2c", by="next-card").to_dict()


@pytest.mark.parametrize(
    ("args", "shown"),
    [
        ("odds AhKh QsQd", ["A♥ K♥", "46.21%", "exact"]),
        ("odds AsAh", ["random", "85.20%"]),
        (
            "odds AA KK --method sample --target-error 0.01 --seed 1 --by category",
            ["±", "sampled", "full house"],
        ),
        ("odds AhKh QsQd --board Jh7h2c --by next-card", ["15 outs"]),
        ("odds AhKh QQ+ --by combination --game shortdeck", ["QQ+  equity by hand"]),
        ("odds As2s3dKd AhAcQhJc --game omaha-hilo", ["High", "Low", "Scoop"]),
        ("rank As Ks Qs Js Ts", ["Royal flush"]),
        ("rank AhKh AsKd QsQd --board Ks7d2c5h9s", ["Players 1 and 2 split the pot."]),
        ("rank As2sKhKc Ah2h9c9d --board 3c5d8hKsTd --game omaha-hilo", ["75%", "split the low half"]),
        ("range QQ+ AKs:0.5", ["AKs*", "22 combinations, 1.51%", "QQ+,AKs:0.5"]),
        ("range QQ+,AKs --board Kh9h4c --dead Qs", ["overpair", "40.00%", "15 live combinations"]),
        ("range QQ+,AKs --board Kh9h4c --keep overpair --keep set --long", ["AA,KsKd,KsKc,KdKc\n"]),
        ("range 77 --flops --game 6+ --keep set+", ["set", "any of them", "exact average"]),
        ("range btn", ["solved for six"]),
        ("range --presets", ["cutoff", "solved for six"]),
        ("odds Hero=AhKh BTN=button --game nlh", ["Hero: A♥ K♥", "BTN: button"]),
    ],
)
def test_what_is_shown(run, args, shown):
    output = run(*args.split()).stdout
    assert [text for text in shown if text not in output] == []
    assert "\x1b" not in output


def test_rank_and_range_as_json(run):
    assert json.loads(run("rank", "AhKh", "QsQd", "--board", "Ks7d2c", "--json").stdout)["winners"] == [0]
    assert json.loads(run("range", "QQ+", "--json").stdout)["combinations"] == 18


@pytest.mark.parametrize(
    "args",
    [
        "odds AA AA AA",
        "odds AhKh ZZ",
        "rank AhKh",
        "rank AhKh AhQd --board 2c3c4c",
        "range A5s-K2s",
        "odds AKs=50% QQ",
        "odds =AA KK",
    ],
)
def test_bad_input_is_refused(refusal, args):
    assert refusal(*args.split()).startswith("Error: ")


def test_output_survives_a_stream_without_suit_symbols(start):
    output, errors = start(
        "odds", "AhKh", "QsQd", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    ).communicate()
    assert ("Ah Kh" in output, "###" in output, errors) == (True, True, "")


def test_odds_say_what_to_type_after_a_slip(refusal, run):
    assert "together or in quotes" in refusal("odds", "AK", "QQ", "--board", "Ks", "7d", "2c")
    assert "--board" in refusal("odds", "AhKh", "QQ", "Ks7d2c")
    assert "--game" in refusal("odds", "AsAhKsKh", "JdTd9c8c")
    assert run("odds", "AsAh KsKh", "ace of clubs king of clubs").exit_code == 0


def test_a_warning_is_one_plain_line(run):
    result = run("icm", 5, 3, "--payouts", "1,2")
    assert (result.stderr.startswith("Warning: a later place"), result.stderr.count("\n")) == (True, 1)


def test_long_ranges_that_begin_alike_can_be_told_apart(run):
    start = "22+,A2s+,K9s+,Q9s+,J9s+,T8s+,98s,87s,"
    output = run("odds", start + "76s", start + "ATo+", "--board", "Kh9h4c2s").stdout
    assert ("…76s " in output, "…ATo+ " in output) == (True, True)
