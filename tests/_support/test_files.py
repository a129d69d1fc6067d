import io

import pytest

from troef._support.files import LONGEST_LINE, read_lines, written_whole
from troef.errors import LimitError, NotationError


def lines(data, **options):
    return list(read_lines(io.BytesIO(data), "a.txt", **options))


def test_only_line_ends_end_a_line():
    assert lines("a\r\nb\rc\n\nd\x0c\u2028e".encode()) == ["a", "b", "c", "", "d\x0c\u2028e"]


def test_a_byte_that_is_no_utf_8_is_windows_1252():
    assert lines("♠€\n".encode() + "€é".encode("cp1252")) == ["♠€", "€é"]


@pytest.mark.parametrize("lines_before", [0, 50_000])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("José", "Søren", "€uro", "Größe", "¡Olé!")),
        *((name, "cp1251") for name in ("Лиса", "Дмитрий", "Алёшенька")),
        *(("Лиса♠", encoding) for encoding in ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
    ],
)
def test_a_name_is_read_wherever_it_first_comes(name, encoding, lines_before):
    text = ["Bob: folds"] * lines_before + [f"Seat 1: {name} ($10 in chips)", f"{name}: checks"]
    assert lines("\n".join(text).encode(encoding)) == text


def test_utf_16_that_is_cut_short_keeps_what_is_there():
    assert lines("Bob: folds\nAl".encode("utf-16-le")[:-1]) == ["Bob: folds", "A\ufffd"]


def test_a_given_encoding_is_followed():
    assert lines("Łoś\r\n".encode("cp1250"), encoding="cp1250") == ["Łoś"]
    with pytest.raises(NotationError, match=r"a\.txt is not in 'utf-8'"):
        lines(b"Jos\xe9", encoding="utf-8")


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", 8])
def test_what_is_no_encoding_is_refused(encoding):
    with pytest.raises(NotationError, match="is not an encoding"):
        lines(b"a", encoding=encoding)


def test_the_longest_line():
    assert list(map(len, lines(b"a\n" + b"x" * LONGEST_LINE + b"\nb"))) == [1, LONGEST_LINE, 1]
    with pytest.raises(LimitError, match=r"a\.txt, line 2"):
        lines(b"a\n" + b"x" * (LONGEST_LINE + 1) + b"\nb")


def test_a_file_is_replaced_at_the_end_through_a_link_and_keeps_its_mode(tmp_path):
    target, link = tmp_path / ("a" * 250), tmp_path / "link"
    target.write_text("old")
    target.chmod(0o600)
    link.symlink_to(target)
    with written_whole(link) as file:
        file.write("new")
        file.flush()
        assert target.read_text() == "old"
    assert (target.read_text(), target.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)


def test_an_error_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as caught, written_whole(tmp_path / "no/a.csv"):
        pass
    assert caught.value.filename == str(tmp_path / "no/a.csv")
