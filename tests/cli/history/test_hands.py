import json

from poker.history.support import GG, STARS, many_hands, saved, site_hand

from troef.cli.history import hands, review
from troef.poker import history


def test_a_listed_hand_can_be_replayed(run):
    lines = run(
        "hands", STARS, "--holding", "QQ+", "--did", "all-in", "--stakes", ".1/.25"
    ).stdout.splitlines()
    assert lines[0] == "Wren, NL hold'em 0.10/0.25, USD"
    assert lines[2].split()[-2:] == ["44.00", "+11.86"]
    assert lines[-1] == "1 found in 1 hand."
    assert (
        run("replay", STARS, "--hand", lines[2].split()[0]).stdout
        == run("replay", STARS, "--hand", 1005).stdout
    )


def test_big_blinds(run, refusal):
    assert "176.0  +47.4" in run("hands", STARS, "--bb", "--holding", "QQ").stdout
    output = run("replay", STARS, "--hand", 1005, "--bb").stdout
    assert all(words in output for words in ("Wren bets 99, all in", "+47.44", "Rake 4 of a pot of 176."))
    assert "--bb or --json" in refusal("replay", STARS, "--bb", "--json")


def test_json_lists_all_and_the_table_twenty(run, tmp_path):
    path = saved(tmp_path, many_hands(range(25)))
    assert json.loads(run("hands", path, "--json").stdout) == history.hands(path).to_dict()
    assert "25 found in 25 hands; --limit shows more than these 20." in run("hands", path).stdout
    assert json.loads(run("hands", path, "--json", "--result", "lost").stdout)["hands"] == []


def test_skipped_hands_and_mistakes(run, refusal, tmp_path):
    result = run("hands", saved(tmp_path, site_hand("1001") + site_hand("1002")[:400]))
    assert (result.exit_code, "cut short" in result.stderr) == (1, True)
    assert "did you mean 'Wren'" in refusal("hands", STARS, "--player", "wren")
    assert "same file" in refusal("review", GG, "--index", tmp_path / "a", "--csv", tmp_path / "a")
    (tmp_path / "empty").mkdir()
    assert "no hands" in refusal("hands", tmp_path / "empty")


def test_two_commands_share_a_new_index(start, tmp_path):
    path = saved(tmp_path, many_hands(range(200)))
    commands = [
        start("hands", path, "--index", tmp_path / "index", "--json", "--threads", "1") for _ in range(2)
    ]
    assert [json.loads(command.communicate()[0])["matches"] for command in commands] == [200, 200]


def test_settling(run, refusal, tmp_path):
    path = saved(tmp_path, site_hand("1001"))
    output = run("review", path, "--settle").stdout
    assert "lowTide pays Wren 0.30" in output
    assert "The nets do not add up: 0.03 more was lost than won" in output
    report = json.loads(run("review", path, "--settle", "--json").stdout)
    assert report["settlements"] == [settlement.to_dict() for settlement in history.review(path).settle()]
    assert "--settle prints too" in refusal("review", path, "--settle", "--csv", "-")


def test_hands_and_review_have_every_filter():
    for command in hands.command, review.command:
        assert set(history.Filters.__annotations__) <= {option.name for option in command.params}
    (did,) = [option for option in hands.command.params if option.name == "did"]
    assert all(play in did.help for play in history.PLAYS)


def test_a_stack_is_in_big_blinds_and_an_alias_has_two_names(run, refusal):
    output = run(
        "hands", STARS, "--max-stack", "90bb", "--did", "flop", "--alias", "Wren=Me", "--json"
    ).stdout
    assert {hand["player"] for hand in json.loads(output)["hands"]} == {"Me"}
    assert "OTHER=NAME" in refusal("hands", STARS, "--alias", "Wren")
