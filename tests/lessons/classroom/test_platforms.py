"""A class as the platforms download it, and as students fill it."""

import io
import json
import zipfile

import pytest

from troef import LimitError, NotationError
from troef.lessons.classroom import platforms, submissions
from troef.lessons.classroom.archives import file_name
from troef.lessons.classroom.exercises import EXERCISES

HOLDEM = EXERCISES["holdem"]
OLD, NEW = "def iskaart(k): return 1\n", "def iskaart(k): return 2\n"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(files):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        return platforms.read_class(str(tmp_path / "class.zip"), HOLDEM)

    return read


@pytest.mark.parametrize(
    ("path", "student", "number"),
    [
        ("Zoë De Smet_17_assignsubmission_file/holdem.py", "Zoë De Smet", "17"),
        ("Zoe\u0308 De Smet_17_assignsubmission_file_/src/holdem.py", "Zoë De Smet", "17"),
        ("Participant_17_assignsubmission_file_mijn_1_2_werk.py", "Participant", "17"),
        ("Default group_assignsubmission_file/holdem.py", "Default group", ""),
        ("desmetzoë_17_9001_holdem-1.py", "desmetzoë", "17"),
        ("desmetzoë_LATE_17_9001_1_2_holdem.py", "desmetzoë", "17"),
        ("LATE_anon_x7Kq2_9001_holdem.py", "anon", "x7Kq2"),
        ("17-5 - Jean-Luc Maes - Dec 5, 2024 1149 AM - holdem - kopie.py", "Jean-Luc Maes", "17"),
        ("Taak 1/17-5 - Jean-Luc Maes - 5 december 2024 1349/holdem.py", "Jean-Luc Maes", "17"),
        ("klas/3B/zoe/holdem.py", "zoe", ""),
        ("zoe.py.txt", "zoe", ""),
        ("..\\..\\zoe\\C:\\holdem.py", "zoe", ""),
    ],
)
def test_each_platforms_names(path, student, number, read):
    files = {path: NEW, "index.html": "", "__MACOSX/._a.py": "", ".DS_Store": ""}
    (work,) = read(files | ({"../../zoe/holdem.py": NEW} if "C:" in path else {}))
    assert (work.student, work.student_id, list(work.sources.values())) == (student, number, [NEW])


def test_a_folder_reads_as_its_zip(read, tmp_path):
    files = {"bo/holdem.py": NEW, "An.py": OLD, "cy/": "", "di.rar": "", "cijfers.xlsx": ""}
    from_zip = read(files)
    zipfile.ZipFile(tmp_path / "class.zip").extractall(tmp_path / "class")
    assert platforms.read_class(str(tmp_path / "class"), HOLDEM) == from_zip
    assert [(work.student, work.problem) for work in from_zip] == [
        ("An", None),
        ("bo", None),
        ("cy", ("missing", "*.py")),
        ("di", ("missing", "di.rar")),
    ]


def test_namesakes_stay_apart_and_one_students_files_together(read):
    names = "an_1_5_holdem.py", "an_1_6_hulp.py", "an_2_7_holdem.py", "bo_3_text.html"
    found = read({name: f"x = {number}" for number, name in enumerate(names)})
    assert [list(work.sources) for work in found] == [["holdem.py", "hulp.py"], ["holdem.py"], []]


def test_the_last_attempt_counts(read):
    help = "def hulp(): pass\n"
    (work,) = read(
        {
            "1-5 - An - Nov 30, 2024 1149 AM - eerste.py": OLD,
            "1-5 - An - Nov 30, 2024 1149 AM - hulp.py": help,
            "1-5 - An - Dec 5, 2024 1201 AM - holdem.py": OLD,
            "1-5 - An - Dec 5, 2024 105 PM - holdem.py": NEW,
        }
    )
    assert work.sources == {"holdem.py": NEW, "hulp.py": help}
    assert work.remarks == (("attempts", "Dec 5, 2024 105 PM"),)
    (work,) = read({"1-5 - An - 5 joulukuu 2024/holdem.py": OLD, "1-5 - An - 6 joulukuu 2024/holdem.py": NEW})
    assert list(work.sources.values()) == [OLD, NEW]  # which the checker reports as several solutions


def test_what_students_hand_in(read):
    cells = [["%%time\n", "!pip install numpy\n", NEW], "oeps(", "x = 7 \\\n%y"]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    copies, inner, book = read(
        {
            "a/holdem.py": NEW,
            "a/holdem (1).py": "# kopie\r\n" + NEW.replace("\n", "\r\n"),
            "a/start.py": HOLDEM.starter_files()["holdem.py"],
            "b/werk.zip": zipped({"binnen.zip": zipped({"/../../holdem.py": NEW})}),
            "c/holdem.ipynb": json.dumps(notebook),
        }
    )
    assert (copies.sources, inner.sources) == ({"holdem.py": NEW}, {"werk.zip/binnen.zip/holdem.py": NEW})
    assert book.sources["holdem.ipynb.py"] == (
        f"pass\npass\n{NEW}\n\nraise SyntaxError(\"cell 2: '(' was never closed\")\n\nx = 7 \\\n%y"
    )


def test_one_bad_archive_costs_only_its_student(read, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_UNPACKED", 100_000)
    deep = NEW
    for name in "holdem.py", *["z.zip"] * 3:
        deep = zipped({name: deep})
    files = {
        "a.zip": "no zip",
        "b.ipynb": "[]",
        "c.zip": zipped({"holdem.py": NEW}, zipfile.ZIP_BZIP2),
        "d.zip": zipped({"holdem.py": " " * 200_000}),
        "e.zip": deep,
        "f.py": NEW,
    }
    kinds = [work.problem and work.problem.kind for work in read(files)]
    assert kinds == ["unreadable"] * 3 + ["large"] * 2 + [None]


def test_what_is_no_class_is_refused(read, monkeypatch):
    with pytest.raises(NotationError, match="holds no work"):
        read({"index.html": ""})
    monkeypatch.setattr(platforms, "MOST_CLASS_BYTES", 30)
    with pytest.raises(LimitError, match="unpacks to more"):
        read({"a.py": OLD, "b.py": NEW})


def test_any_name_makes_one_file_inside_its_folder():
    names = "../../x", "..", "C:\\a", "con", "a\x1b\udcff", "é" * 200
    assert list(map(file_name, names)) == ["_.._x", "_", "C__a", "_con", "a__", "é" * 75]
