import json

from poker.history.support import GG, STARS, saved, site_hand

from troef.poker import history


def test_what_phh_cannot_express_is_listed(run, tmp_path):
    result = run("convert", STARS, "-o", tmp_path / "a.phhs")
    assert (result.exit_code, result.stdout) == (1, f"Wrote 6 hands to {tmp_path / 'a.phhs'}, 2 skipped.\n")
    assert "hand 1004: PHH cannot express a second board" in result.stderr
    assert len(list(history.read(tmp_path / "a.phhs"))) == 6


def test_json(run, tmp_path):
    result = run("convert", saved(tmp_path, site_hand("1001") * 2), "-o", tmp_path / "a.phhs", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"hands": 1, "duplicates": 1, "skipped": []})


def test_without_a_hand_nothing_is_written(run, tmp_path):
    output = saved(tmp_path, "old", "a.phhs")
    result = run("convert", saved(tmp_path, site_hand("1004")), "-o", output, "--force")
    assert (result.exit_code, result.stdout, output.read_text()) == (1, "Wrote nothing, 1 skipped.\n", "old")


def test_mistakes(refusal, tmp_path):
    assert "no hands" in refusal("convert", tmp_path, "-o", tmp_path / "a.phhs")
    assert "a.phhs" in refusal("convert", GG, "-o", tmp_path / "a.phh")
    assert "folder that exists" in refusal("convert", GG, "-o", tmp_path)
    path = saved(tmp_path, site_hand("1001"))
    assert "being read" in refusal("convert", tmp_path, "-o", path)
    assert (list(tmp_path.iterdir()), path.read_text(encoding="utf-8")) == ([path], site_hand("1001"))
