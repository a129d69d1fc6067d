import io

import pytest

from troef._support.files import LONGEST_LINE, read_lines, written_whole
from troef.errors import LimitError


def lines(data):
    return list(read_lines(io.BytesIO(data), "a.txt"))


def test_only_line_ends_end_a_line():
    assert lines("a\r\nb\rc\n\nd\x0c\u2028e".encode()) == ["a", "b", "c", "", "d\x0c\u2028e"]


def test_a_byte_that_is_no_utf_8_is_windows_1252():
    assert lines("♠€\n".encode() + "€é".encode("cp1252")) == ["♠€", "€é"]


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
