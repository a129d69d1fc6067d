import json

import pytest

HANDS = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_messy_file_reads_as_a_clean_one(run, tmp_path, encoding):
    path = tmp_path / "hands.txt"
    path.write_bytes(HANDS.lower().replace(" ", "\t").replace("\n", " \r\n\r\n").encode(encoding))
    assert (run("camel", path).stdout, run("camel", path, "--jokers").stdout) == ("6440\n", "5905\n")


def test_the_table(run):
    lines = run("camel", "-", "--table", "--jokers", input=HANDS).stdout.splitlines()
    assert lines[0] == "Place  Hand   Type             Bid  Winnings"
    assert lines[5] == "    5  KTJJT  four of a kind   220      1100"
    assert lines[6].split() == ["Total", "5905"]


def test_json(run):
    assert json.loads(run("camel", "-", "--json", input=HANDS).stdout) == {"winnings": 6440}
    data = json.loads(run("camel", "-", "--json", "--table", input=HANDS).stdout)
    assert data["winnings"] == 6440
    assert data["table"][1] == {"place": 2, "hand": "KTJJT", "type": "two pair", "bid": 220, "winnings": 440}


def test_refusals(refusal, tmp_path, monkeypatch):
    assert "line 6: 'QQ98 1'" in refusal("camel", "-", "--table", input=HANDS + "QQ98 1\n")
    assert "missing.txt" in refusal("camel", tmp_path / "missing.txt")
    monkeypatch.setattr("troef.cli.camel._LONGEST_TABLE", 4)
    assert "4 hands at most" in refusal("camel", "-", "--table", input=HANDS)
