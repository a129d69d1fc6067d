import os
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from troef import TroefError
from troef.poker import Deal, history

HAND = history.to_phh(Deal([9, 9], holes=["AsKs", "7d7c"]).fold(), players=["Лиса", "b"])


def numbers(path):
    return list(map(int, tomllib.loads(path.read_text(encoding="utf-8"))))


def test_writers_that_share_a_file_lose_nothing(tmp_path):
    path = tmp_path / "a.phhs"
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: history.append_phh(path, HAND), range(60)))
    assert (numbers(path), list(tmp_path.iterdir())) == (list(range(1, 61)), [path])


def test_the_file_is_added_to_and_not_replaced(tmp_path):
    (path := tmp_path / "a.phhs").write_bytes(before := f"[7]\n{HAND}\n[3]\n{HAND}".encode())
    with path.open("rb") as opened_before:
        history.append_phh(path, HAND)
        assert opened_before.read() == before + f"\n[8]\n{HAND}\n".encode()


@pytest.mark.parametrize("whole", [0, 1])
def test_a_hand_that_is_cut_short_anywhere_costs_no_other(tmp_path, whole, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    kept, cut = (f"[1]\n{HAND}\n" * whole).encode(), f"[{whole + 1}]\n{HAND}\n".encode()
    for size in range(len(cut)):
        (path := tmp_path / f"{size}.phhs").write_bytes(kept + cut[:size])
        history.append_phh(path, HAND.replace("Лиса", "new"))
        names = [record.players[0] for record in history.read(path)]
        assert (names[:whole], names[-1], len(numbers(path))) == (["Лиса"] * whole, "new", len(names))
        assert len(names) == whole + 2 or size < len(cut) - 2


def test_a_typing_error_is_not_taken_for_a_cut(tmp_path):
    (path := tmp_path / "a.phhs").write_bytes(before := f"[1]\nnote = oops\n{HAND}".encode())
    history.append_phh(path, HAND)
    assert path.read_bytes().startswith(before)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_a_file_that_an_editor_saved_stays_readable(tmp_path, encoding):
    (path := tmp_path / "a.phhs").write_text(f"[1]\n{HAND}", encoding=encoding, newline="\r\n")
    history.append_phh(path, HAND)
    assert [record.players[0] for record in history.read(path)] == ["Лиса", "Лиса"]


def test_a_failed_write_is_taken_back(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    history.append_phh(path := tmp_path / "a.phhs", HAND)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"a\.phhs"):
        history.append_phh(path, HAND)
    assert numbers(path) == [1]


def test_a_read_only_file_is_refused(tmp_path):
    (path := tmp_path / "a.phhs").touch(0o444)
    with pytest.raises(TroefError, match="read-only"):
        history.append_phh(path, HAND)
