import sqlite3
import stat
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from poker.study.filler import fill

from troef import TroefError, poker
from troef.poker.solver import Solver, read_spot
from troef.poker.study import DrillProgress, Library, save_solution, solved_spot, spot_key
from troef.poker.study.library import Label, key_of

FIRST_VERSION = Path(__file__).with_name("library-1.sql").read_text()
SPOT = read_spot("AA,QQ", "KK", board="Ts3h2h5c9s", pot=100, stack=100, sizes=poker.Sizes(bets="all-in"))


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "library")


def test_only_its_owner_can_read_it(library):
    fill(library, 0, 1)
    for path in library.folder, library.folder / "solutions", library.folder / "library.sqlite":
        assert not stat.S_IMODE(path.stat().st_mode) & 0o077


def test_past_the_limit_the_longest_unused_go_but_never_what_was_saved(library):
    fill(library, 0, 4)
    library.keep(key_of(0))
    library.read(key_of(1))
    library.limit = 200
    assert sorted(entry.title for entry in library.entries()) == ["0", "1", "3"]
    library.clear()
    assert [path.stem for path in (library.folder / "solutions").iterdir()] == [key_of(0)]


def test_a_spot_is_solved_once_and_again_only_more_closely_or_if_its_file_is_damaged(library):
    def was_solved(target):
        seen = []
        solved_spot(Solver(SPOT, target=target), library, report=seen.append)
        return bool(seen)

    assert [was_solved(target) for target in (0.05, 0.05, 1e-4, 0.05)] == [True, False, True, False]
    save_solution(Solver(SPOT, target=0.5).run(), library)
    assert library.open(spot_key(SPOT)).target == 1e-4
    library.path(spot_key(SPOT)).write_bytes(b"PK")
    assert was_solved(0.05)


def test_two_programs_use_it_at_once(library):
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(fill, [library] * 2, [0, 100]))
    assert len(library.entries()) == 30


def run_sql(library, script):
    (library.folder / "solutions").mkdir(parents=True)
    with closing(sqlite3.connect(library.folder / "library.sqlite")) as database:
        database.executescript(script)


def test_the_first_version_still_opens(library):
    run_sql(library, FIRST_VERSION)
    (hand,) = library.hands_with_mistakes()
    assert (hand.hole, hand.decisions[0].action, hand.decisions[0].is_mistake) == ("AsAh", "fold", True)
    assert [question.hole for question in DrillProgress(library).missed()] == ["AsAh"]
    assert library.limit == 10**9


def test_what_is_no_library_is_named_and_left_alone(library, tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(TroefError, match="is a file"):
        Library(tmp_path / "notes").entries()
    library.folder.mkdir()
    (library.folder / "library.sqlite").write_text("mine" * 100)
    with pytest.raises(TroefError, match="cannot be used"):
        library.entries()
    with pytest.raises(TroefError, match="no key"):
        library.path("../notes")


def test_another_programs_database_is_left_alone(library):
    run_sql(library, "CREATE TABLE books (title TEXT)")
    before = (library.folder / "library.sqlite").read_bytes()
    with pytest.raises(TroefError, match="another program"):
        library.clear("grades")
    assert (library.folder / "library.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("part", "damage", "read"),
    [
        (
            "grades",
            "UPDATE grades SET grade = substr(grade, 9)",
            lambda library: [*library.hands_with_mistakes()],
        ),
        ("drills", "UPDATE answers SET question = '{}'", lambda library: DrillProgress(library).missed()),
        ("solutions", "INSERT INTO files VALUES ('?', 'postflop', '', '', 1, 1, 0)", Library.entries),
    ],
)
def test_a_damaged_row_is_named_with_a_remedy_that_works(part, damage, read, library):
    run_sql(library, FIRST_VERSION + damage)
    with pytest.raises(TroefError, match=f"troef library clear {part}"):
        read(library)
    assert (library.grade("1-013e051cd5", "Bob") is None) == (part == "grades")
    library.clear(part)
    assert read(library) == []


def test_a_damaged_solution_is_named_with_a_remedy_that_works(library):
    library.write(key_of(1), b"PK", Label("postflop"))
    with pytest.raises(TroefError, match=f"{key_of(1)}.*Delete that file"):
        library.open(key_of(1))
    library.path(key_of(1)).unlink()
    assert library.entries() == []
