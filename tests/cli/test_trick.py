import json

import pytest

from troef import tricks

NINE = "7♥ Q♥ 4♠ 5♠ J♠ J♦ 7♣ 2♦ J♥"


def test_the_card_is_marked_at_every_letter(run):
    output = run("trick", "--cards", NINE, input="1\n").stdout
    assert "Note the bottom card of pile 1: 4♠, four of spades." in output
    assert "U  5♠ J♠ J♦ 7♣ 2♦ J♥              [4♠] Q♥ 7♥\n" in output
    assert output.count("[4♠]") == len("FOUROFSPADESMAGIC") + 4
    assert "face up: 4♠, four of spades" in output.splitlines()[-1]


def test_in_dutch_the_middle_card_is_noted(run):
    output = run("trick", "--cards", NINE, "--pile", 3, "--language", "nl").stdout
    assert "Onthoud de middelste kaart van stapel 3: 2♦, ruitentwee." in output
    assert "omgedraaid: 2♦" in output


def test_in_dutch_all_is_said_in_dutch(run):
    output = run("trick", "--language", "nl", input="4\n2\n").stdout
    assert "'4' is geen stapel" in output
    assert not {"the", "card", "pile", "table", "top"} & set(output.lower().split())


def test_a_ten_has_two_digits_and_the_columns_make_room(run):
    output = run("trick", "--cards", "Tc Td Th Ts 2c 3c 4c 5c 6c", "--pile", 1).stdout
    assert "T♥" not in output
    assert "10♥, ten of hearts" in output
    assert "   Hand                               Table\n   10♣ 10♦ [10♥] 10♠ 2♣ 3♣ 4♣ 5♣ 6♣\n" in output
    assert "T  10♦ [10♥] 10♠ 2♣ 3♣ 4♣ 5♣ 6♣       10♣\n" in output


def test_it_asks_again_after_a_typo(run):
    output = run("trick", "--seed", 1, input="4\n\n2\n").stdout
    assert (output.count("is not a pile"), output.count("It is your card!")) == (2, 1)


@pytest.mark.parametrize("typed", ["", "quit\n"])
def test_it_ends_cleanly_without_a_choice(run, typed):
    result = run("trick", input=typed)
    assert (result.exit_code, result.stderr, "Note" in result.stdout) == (0, "", False)


def test_json_is_the_librarys_performance(run):
    expected = tricks.perform(tricks.draw(seed=5), choice=2).to_dict()
    assert json.loads(run("trick", "--seed", 5, "--pile", 2, "--json").stdout) == expected


def test_verify(run):
    works, fails = run("trick", "verify"), run("trick", "verify", "--size", 7, "--start", 2, "--finish", 4)
    assert (works.exit_code, fails.exit_code) == (0, 1)
    assert "works for all 52 cards" in works.stdout
    assert "A♦" in fails.stdout
    data = json.loads(run("trick", "verify", "--language", "nl", "--start", 2, "--json").stdout)
    assert data == {"language": "nl", "size": 9, "start": 2, "finish": 5, "misses": []}


def test_design(run):
    assert run("trick", "design").stdout.splitlines()[-1].split() == ["9", "3", "5"]
    data = json.loads(run("trick", "design", "--language", "nl", "--json").stdout)
    assert {"size": 9, "start": 2, "finish": 5} in data["designs"]
    assert "No pile" in run("trick", "design", "-", input="a\nab\n" + "a" * 53).stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_design_reads_a_messy_file(run, tmp_path, encoding):
    path = tmp_path / "phrases.txt"
    path.write_bytes("ace\tof clubs!\r\n\r\nQUEEN of diämonds \r\n".encode(encoding))
    clean = run("trick", "design", "-", input="ace of clubs\nqueen of diamonds")
    assert run("trick", "design", path).stdout == clean.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--cards", "As Kd"], "takes nine"),
        (["--language", "nl", "verify"], "Options go after 'verify'"),
        (["verify", "--start", 10], "at most 9"),
        (["design", "-"], "line 2: '42'"),
        (["design", "-", "--language", "en"], "not both"),
    ],
)
def test_refusals(refusal, arguments, message):
    assert message in refusal("trick", *arguments, input="one\n42\n")
