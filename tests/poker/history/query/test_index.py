import hashlib
import os
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from poker.history.support import GG, SAMPLES, SAVED, STARS, many_hands, saved, site_hand

from troef import TroefError
from troef.poker import history
from troef.poker.history.query import index as indexing


@pytest.fixture
def folder(tmp_path):
    saved(tmp_path, many_hands([1, 2]), "hands/a.txt")
    return tmp_path / "hands"


@pytest.fixture
def index(tmp_path):
    return tmp_path / "index"


@pytest.fixture
def read_again(monkeypatch, index):
    """Checks that the index answers as the files do, and gives the names of those that it read."""
    names, read_segments = [], indexing.read_segments

    def watched(sources, *rest):
        names.extend(source.path.name for source in sources)
        return read_segments(sources, *rest)

    def check(paths, **options):
        names.clear()
        assert answers(paths, index=index, **options) == answers(paths, **options)
        return names

    monkeypatch.setattr(indexing, "read_segments", watched)
    return check


def answers(paths, by=None, **options):
    review = history.review(paths, by=by, graph=True, threads=1, **options)
    found = history.hands(paths, threads=1, **options)
    return review.to_dict(), review.to_csv(), [graph.to_dict() for graph in review.graphs], found.to_dict()


def query(index, statement):
    with closing(sqlite3.connect(index)) as database, database:
        return database.execute(statement).fetchall()


def test_every_question_has_the_answer_of_the_files(folder, read_again):
    for sample in STARS, GG, SAVED:
        shutil.copy(sample, folder)
    saved(folder, site_hand("1002")[:400] + "\n\n" + many_hands([2, 3]), "b.txt")
    saved(folder, "no hands", "c.txt")
    saved(folder, "no hands", "d.md")
    with zipfile.ZipFile(folder / "e.zip", "w") as archive:
        archive.writestr("in/a.txt", many_hands([3, 4]) + "Poker Hand #1:\n")
    assert len(read_again(folder, game="omaha5")) == 8
    for options in (
        {"by": ["stakes", "position", "month", "holding"]},
        {"since": "2025-04-01", "until": "2025-05-01", "by": "month"},
        {"stakes": "$.05/$.1", "game": "holdem"},
    ):
        assert read_again(folder, **options) == []


@pytest.mark.parametrize("is_old", [False, True])
def test_only_what_changed_is_read_again(folder, index, read_again, monkeypatch, is_old):
    if is_old:
        monkeypatch.setattr(indexing, "_CLOCK_TICK_NS", -1)
    assert read_again(folder) == ["a.txt"]
    saved(folder, many_hands([2, 3]), "b.txt")
    assert read_again(folder) == ["b.txt"]
    path = saved(folder, many_hands([1, 2, 4]), "a.txt")
    assert read_again(folder) == ["a.txt"]
    before = path.stat()
    saved(folder, many_hands([1, 2, 5]), "a.txt")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read_again(folder) == ["a.txt"] or os.name == "nt"
    folder = folder.rename(folder.with_name("moved"))
    assert read_again(folder) == []
    assert read_again(folder / "b.txt") == ["b.txt"]
    (folder / "b.txt").unlink()
    assert read_again(folder) == []
    assert len(kept := query(index, "SELECT reading FROM files")) == 1
    assert query(index, "SELECT DISTINCT reading FROM segments") == kept


def test_another_encoding_is_another_reading(folder, read_again):
    (folder / "a.txt").write_text(site_hand("1001", "Wren", "Łoś"), encoding="cp1250", errors="replace")
    for encoding in "cp1250", "cp1252", "utf-8":
        assert read_again(folder, encoding=encoding) == ["a.txt"]


def test_a_file_that_changes_while_it_is_read_is_read_again(folder, index, read_again):
    history.review(folder, index=index, progress=lambda _: saved(folder, many_hands([1, 2, 3]), "a.txt"))
    saved(folder, many_hands([1, 2]), "a.txt")
    assert read_again(folder) == ["a.txt"]


def test_a_stopped_command_keeps_the_files_that_it_finished(folder, index, read_again, monkeypatch):
    def stop(fraction):
        if fraction > 0.5:
            raise KeyboardInterrupt

    monkeypatch.setattr(indexing, "_SECONDS_BETWEEN_COMMITS", -1)
    monkeypatch.setattr(history.parse.pieces, "_PIECE_SIZE", 1)
    saved(folder, many_hands(range(3, 9)), "b.txt")
    saved(folder, many_hands(range(9, 20)), "c.txt")
    with pytest.raises(KeyboardInterrupt):
        history.review(folder, index=index, threads=1, progress=stop)
    assert read_again(folder) in (["b.txt", "c.txt"], ["c.txt"])


def test_it_may_lie_among_the_histories(folder):
    for _ in range(2):
        review = history.review(folder, index=folder / "index.txt")
        assert (review.hands, review.skipped) == (2, ())


def test_it_finds_a_hand_by_its_ref(folder, index):
    hand = history.hands([folder, STARS], holding="QQ", index=index).hands[0]
    assert history.find_hand([folder, STARS], hand.ref, index=index).id == "1005"


@pytest.mark.parametrize("change", ["UPDATE readers SET revision = 0", "PRAGMA user_version = 99"])
def test_what_another_troef_wrote_is_built_again(folder, index, read_again, change):
    read_again(folder)
    query(index, change)
    assert read_again(folder) == ["a.txt"]
    assert query(index, "PRAGMA user_version") == [(indexing.VERSION,)]


@pytest.mark.parametrize("version", [1, 2])
def test_the_frozen_samples(tmp_path, index, read_again, version):
    """One is used as it is until a reader changes, and is then built again."""
    path = tmp_path / "a.txt"
    path.write_bytes(site_hand("1002").encode())
    with closing(sqlite3.connect(index)) as database:
        database.executescript(Path(__file__).with_name(f"index-{version}.sql").read_text("utf-8"))
    is_current = (version, 1) == (indexing.VERSION, indexing.READERS)
    assert read_again(path) == ([] if is_current else ["a.txt"])
    assert read_again(path) == []


def test_a_change_to_the_readers_raises_their_revision(index):
    """If this fails, old indexes would give old answers: raise `READERS`, and add its digest here."""
    digests = {1: "184eba852d996a18"}
    history.review([STARS, GG, SAVED, SAMPLES / "sites"], index=index, threads=1)
    segments = [
        b"".join(map(zlib.decompress, row)) for row in query(index, "SELECT hands, seats FROM segments")
    ]
    assert hashlib.sha256(b"".join(sorted(segments))).hexdigest()[:16] == digests[indexing.READERS]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_it_is_for_its_owner_alone(folder, index):
    for _ in "new", "left open by an earlier release":
        history.review(folder, index=index)
        assert index.stat().st_mode & 0o777 == 0o600
        index.chmod(0o644)


def test_a_locked_index_says_so_and_gives_up(folder, index, monkeypatch):
    history.review(folder, index=index)
    monkeypatch.setattr(indexing, "_SILENT_WAIT", 0)
    monkeypatch.setattr(indexing, "_LONGEST_WAIT", 1)
    with closing(sqlite3.connect(index, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.warns(UserWarning, match="waiting"), pytest.raises(TroefError, match="another program"):
            history.review(folder, index=index)


def test_no_other_file_is_replaced(folder, tmp_path):
    query(tmp_path / "other.db", "CREATE TABLE files (path)")
    for path in tmp_path / "other.db", folder / "a.txt", saved(tmp_path, "x", "one byte"):
        before = path.read_bytes()
        with pytest.raises(TroefError, match="is no index"):
            history.review(folder, index=path)
        assert path.read_bytes() == before
    for path in folder, tmp_path / "no/index":
        with pytest.raises(TroefError):
            history.review(folder, index=path)


@pytest.mark.parametrize("damage", ["segment", "end"])
def test_damage_gives_no_answer(folder, index, damage):
    history.review(folder, index=index)
    if damage == "segment":
        query(index, "UPDATE segments SET seats = substr(seats, 1, 20)")
    else:
        os.truncate(index, 5000)
    with pytest.raises(TroefError, match="Delete it"):
        history.review(folder, index=index)
