import zipfile

import pytest
from poker.history.support import GG, SAVED, STARS, many_hands, phh, saved, site_hand

from troef import TroefError
from troef.poker import history
from troef.poker.history import HandError
from troef.poker.history.parse import sources

TEXT = STARS.read_text(encoding="utf-8")


def read(path):
    errors = []
    return list(history.read(path, on_error=errors.append)), errors


def ids(path):
    return [record.id for record in history.read(path)]


def zipped(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_site_text_reads_the_same_however_it_is_saved(encoding, newline, tmp_path):
    (tmp_path / "saved").write_text(TEXT, encoding=encoding, newline=newline)
    assert read(tmp_path / "saved") == read(STARS)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_phh_reads_the_same_however_it_is_saved(encoding, newline, tmp_path):
    (tmp_path / "saved.txt").write_text(SAVED.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert read(tmp_path / "saved.txt") == read(SAVED)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("\n\n\n\n", "\n", id="no gaps"),
        pytest.param("\n\n\n\n", "\ufeff", id="files joined end to end"),
        pytest.param(
            "\n\n\n\n",
            "\n\nFrom: a\nSubject: Re: PokerStars Hand #5: look\n\n*********** # 2 ****\n",
            id="mail",
        ),
        pytest.param("\n", " \t\n\n  ", id="padded"),
    ],
)
def test_what_stands_between_the_hands_does_not_matter(old, new, tmp_path):
    assert read(saved(tmp_path, "Your hands\n\n" + TEXT.replace(old, new))) == read(STARS)


@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16"), ("utf-16", "utf-8")])
@pytest.mark.parametrize("shift", ["", "\n"])
def test_a_second_encoding_is_not_passed_over(first, second, shift, tmp_path):
    (tmp_path / "a").write_bytes(site_hand("1001").encode(first) + (shift + site_hand("1002")).encode(second))
    (record,), (error,) = read(tmp_path / "a")
    assert (record.id, "another encoding" in error.reason) == ("1001", True)


def test_a_comment_in_phh_may_quote_a_site(tmp_path):
    assert ids(saved(tmp_path, f"# {TEXT.splitlines()[0]}\n{phh('p3 f', hand=5)}")) == ["5"]


def test_read_raises_at_a_bad_hand_unless_it_is_given_on_error(tmp_path):
    path = saved(tmp_path, site_hand("1001") + site_hand("1002", "Rake $1", "Rake $2") + site_hand("1003"))
    hands = history.read(path)
    assert next(hands).id == "1001"
    with pytest.raises(HandError, match=r"hands\.txt, line 35, hand 1002"):
        next(hands)
    assert list(map(len, read(path))) == [2, 1]


def test_a_large_file_keeps_its_hands_and_line_numbers(tmp_path):
    records = list(history.read(saved(tmp_path, many_hands(range(500)))))
    assert [(record.id, record.line) for record in records] == [(str(n), 36 * n + 1) for n in range(500)]


def test_folders_and_archives(tmp_path):
    saved(tmp_path, site_hand("1001"), "a/no suffix")
    zipped(tmp_path / "b.zip", {"x/gg.txt": GG.read_bytes(), "__MACOSX/._gg.txt": "\0", "photo.png": "\0"})
    saved(tmp_path, "PokerStars Tournament #77001, No Limit Hold'em\n9 players\n", "summary.txt")
    saved(tmp_path, site_hand("1002"), ".hidden/a.txt")
    zipped(tmp_path / "segment.xlsx", {"segment.txt": "cells"})
    (tmp_path / "loop").symlink_to(tmp_path)
    assert ids(tmp_path) == ids([GG]) + ids(tmp_path / "a") == [*ids(tmp_path / "b.zip"), "1001"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.txt", b"", "empty"),
        ("a.phh", bytes(range(256)) * 9, "no hand history"),
        ("a.gz", b"\x1f\x8b", "only zip"),
        ("a.zip", b"PK\x03\x04 and no more", "cannot be read"),
        ("a.txt", b"(" * 2_000_000, "a line may have 1,048,576 characters"),
        ("a.txt", b"variant = 'NT'\n" + b"#\n" * 2_200_000, "a hand 4,194,304"),
    ],
    ids=["empty", "binary", "gzip", "damaged zip", "long line", "long hand"],
)
def test_a_file_that_cannot_be_read_is_named(name, content, words, tmp_path):
    (tmp_path / name).write_bytes(content)
    records, errors = read(tmp_path)
    assert (records, errors[-1].file) == ([], str(tmp_path / name))
    assert words in errors[-1].reason


def test_the_hands_before_a_long_line_count(tmp_path):
    (record,), (error,) = read(saved(tmp_path, site_hand("1001") + "x" * 2_000_000))
    assert (record.id, error.line) == ("1001", 35)


def test_an_archive_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "LARGEST_ARCHIVE", len(TEXT))
    records, (error,) = read(zipped(tmp_path / "a.zip", {"a.txt": TEXT, "b.txt": TEXT}))
    assert (records, "may unpack to" in error.reason) == ([], True)


def test_what_an_archive_hides_is_reported(tmp_path):
    zipped(tmp_path / "a.zip", {"inner.zip": "PK", "gg.txt": GG.read_bytes()})
    zipped(tmp_path / "b.zip", {"gg.txt": GG.read_bytes()}, zipfile.ZIP_LZMA)
    records, errors = read(tmp_path)
    assert len(records) == 5
    assert [error.file for error in errors] == [f"{tmp_path}/a.zip/inner.zip", f"{tmp_path}/b.zip/gg.txt"]


@pytest.mark.parametrize("path", ["no such file", "", "a\0", 3, None, b"a", [STARS, 3]])
def test_a_bad_path_is_refused_at_once(path):
    with pytest.raises(TroefError):
        history.read(path)


def test_a_mailed_tournament_summary_is_passed_over(tmp_path):
    mail = "Subject: your results\n\nPokerStars Tournament #12, No Limit Hold'em\nBuy-In: $1/$0.10\n"
    assert list(history.read([saved(tmp_path, mail), tmp_path])) == []


def test_too_much_text_before_the_first_hand_names_the_limit(tmp_path):
    with pytest.raises(history.HandError, match="524,288"):
        list(history.read(saved(tmp_path, "a note\n" * 100_000 + site_hand("1001"))))
