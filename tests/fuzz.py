"""Feeds a parser to atheris for as long as you like. Any input must give a result or a `TroefError`.

.venv/bin/uv pip install atheris
.venv/bin/python tests/fuzz.py ranges -max_total_time=600

test_fuzz_targets.py gives each target a short, seeded run.
"""

import gc
import io
import json
import sqlite3
import sys
import tempfile
import warnings
import zipfile
from contextlib import closing, suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from types import FunctionType

import troef.blackjack
import troef.camel
import troef.poker.history
import troef.setgame
import troef.web.odds
import troef.web.questions
from troef.cli.blackjack._options import read_ramp
from troef.lessons.classroom.exercises import EXERCISES
from troef.lessons.classroom.platforms import read_class
from troef.poker.solver import (
    PreflopPlan,
    Solution,
    Solver,
    load_solution,
    read_fixed,
    read_flops,
    read_spot,
    read_table,
    read_typed_locks,
    seat_names,
)
from troef.poker.study import DrillProgress, Library, drill
from troef.poker.tree import read_sizes, tree_from_dict, tree_to_dict

SOLUTION = Path(__file__).parent / "poker/solver/postflop/version-2.troef"
SAMPLES = Path(__file__).parent / "poker/history/samples"
LIBRARY = Path(__file__).parent / "poker/study/library-1.sql"
SCRATCH = None  # A folder, which whoever runs a target sets.


def fields(text, count):
    return [*text.split("|"), *[""] * count][:count]


def saved(data, name):
    (SCRATCH / name).write_bytes(data)
    return SCRATCH / name


def as_json(*values):
    return json.dumps(values, allow_nan=False)


def cards(data, text):
    pile = troef.Pile(text)
    assert troef.Pile(str(pile)) == troef.Pile(f"{pile:nl}") == pile


def ranges(data, text):
    hands = troef.poker.Range(text)
    assert troef.poker.Range(str(hands)) == hands


def players(data, text):
    game, board, *holdings = [*text.split("|"), "random"]
    troef.poker.odds(holdings, board=board, game=game, method="sample", target_error=0.2, threads=1)


def omaha(data, text):
    hands = troef.poker.Range(text, game="omaha")
    assert len(troef.poker.Range(str(hands), game="omaha")) == len(hands)


def sizes(data, text):
    bets, raises, donks, all_in_at, most_raises, added = fields(text, 6)
    chosen = read_sizes(bets=bets, raises=raises, donks=donks, all_in_at=all_in_at, most_raises=most_raises)
    assert all(troef.poker.Sizes(**side.to_dict()) == side for pair in chosen.values() for side in pair)
    spot = read_spot("AA,54s", "KK", board="Ks7d2c9h3h", pot=10, stack=30, sizes=chosen, lines=[added])
    assert tree_to_dict(tree_from_dict(tree_to_dict(spot.tree))) == tree_to_dict(spot.tree)


def lines(data, text):
    solution = frozen_solution()
    node = solution.node(text)
    assert solution.node(node.line).line == node.line


@cache
def frozen_solution():
    return Solution.load(SOLUTION)


def locks(data, text):
    spot = {"board": "Ks7d2c9h3h", "pot": 10, "stack": 30}
    Solver(read_spot("AA,54s", "KK", **spot, locks=read_typed_locks(text.split("|"))))


def flops(data, text):
    as_json(sum(read_flops(text).values()))


def preflop_lines(data, text):
    with suppress(troef.TroefError):
        preflop_plan().choices(text)
    preflop_plan().check_flop(text)


@cache
def preflop_plan():
    return PreflopPlan([30] * 3)


def preflop_sizes(data, text):
    opens, raises, added = fields(text, 3)
    as_json(PreflopPlan([8, 8], opens=opens, raises=raises, lines=[added]).to_dict())


def solutions(data, text):
    """Checksums stop nearly every change to a file, so the header is also put in a sound one."""
    with suppress(troef.TroefError):
        load_solution(saved(data, "solution"))
    with zipfile.ZipFile(SOLUTION) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, data if name == "header.json" else old.read(name))
    solution = Solution.load(stream)
    as_json(solution.to_dict(), solution.node().to_dict())


def tournaments(data, text):
    payouts, blinds, fixed, stacks = fields(text, 4)
    table = read_table(stacks.split(), payouts=payouts, blinds=blinds)
    read_fixed([fixed] * bool(fixed), seat_names(table))
    as_json(troef.poker.icm(table["stacks"], payouts=table["payouts"]).to_dict())


def summaries(data, text):
    results = troef.poker.history.results(saved(data, "summary.txt"), by=["buy-in", "month"])
    as_json(results.to_dict(), results.to_csv())


def ramps(data, text):
    run = troef.blackjack.simulate(troef.blackjack.Rules(), 100, ramp=read_ramp(text), seed=1, threads=1)
    as_json(run.to_dict())


def classes(data, text):
    """As a download, and as the names of the files in a sound one."""
    with suppress(troef.TroefError):
        read_class(str(saved(data, "class.zip")), EXERCISES["holdem"])
    for work in read_class(str(saved(class_archive(text), "class.zip")), EXERCISES["holdem"]):
        assert not any(name.startswith("/") or ".." in name.split("/") for name in work.sources)


def class_archive(names):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name in dict.fromkeys(
            names.encode(errors="replace").decode().replace("\0", "")[:9999].split("|")
        ):
            archive.writestr(zipfile.ZipInfo(name), "def iskaart(kaart): ...", zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def libraries(data, text):
    saved(data, "library.sqlite")
    library = Library(SCRATCH)
    progress = DrillProgress(library)
    for use in (
        lambda: [entry.to_dict() for entry in library.entries()],
        library.to_dict,
        lambda: [hand.to_dict() for hand in library.hands_with_mistakes()],
        lambda: [(question.key, question.fits("preflop", "pot")) for question in progress.missed()],
        progress.by_day,
        lambda: [question.key for question in islice(drill(library, mistakes=True), 2)],
        library.clear,
    ):
        with suppress(troef.TroefError):
            json.dumps(use())


def small_library():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("PRAGMA page_size = 512;" + LIBRARY.read_text())
        database.execute("INSERT INTO files VALUES (?, 'postflop', 'a', 'b', 9, 1700000000.5, 0)", ["0" * 20])
        database.commit()
        (SCRATCH / "solutions").mkdir(exist_ok=True)
        saved(b"", f"solutions/{'0' * 20}.troef")
        return database.serialize()


def small_games(data, text):
    for read in troef.camel.winnings, troef.setgame.SetCard.parse, troef.blackjack.Hand:
        with suppress(troef.TroefError):
            read(text)


def histories(data, text):
    for record in troef.poker.history.read(saved(data, "hands"), on_error=str):
        for use in record.to_dict, record.replay, lambda record=record: troef.poker.history.to_phh(record):
            with suppress(troef.TroefError):
                json.dumps(use(), allow_nan=False, default=str)


def api(data, text):
    question = troef.web.questions.read_question(data, troef.web.odds.odds)
    with suppress(TimeoutError):
        troef.web.odds.odds(give_up, **question)


def give_up(fraction):
    raise TimeoutError("one piece is enough")


def hands_in(name, gap):
    return (SAMPLES / name).read_text(encoding="utf-8").split(gap)


def examples_of(name):
    return [each if isinstance(each, bytes) else each.encode() for each in TARGETS[name][1]()]


def try_one(name, data):
    """Whether the input gives a result."""
    with suppress(troef.TroefError):
        TARGETS[name][0](data, data.decode(errors="surrogateescape"))
        return True
    return False


CLASS = (
    "An Peeters_1001_assignsubmission_file/holdem.py|peetersbo_LATE_1002_555_holdem.py|cy/work.zip|"
    "1003-77 - Di Maes - Dec 5, 2024 1149 AM - holdem.py|eva/src/holdem.ipynb|index.html"
)
TARGETS = {
    "cards": (cards, lambda: ["As Kd 10♥", "[ruitenvrouw, ten of hearts]", "🂡;harten 10"]),
    "ranges": (ranges, lambda: ["QQ+,AKs:0.5 A5s-A2s;15%", "[50%]AhKh,JTs-76s[/50%] any:1e-3"]),
    "players": (players, lambda: ["holdem|Ks7d2c|AhKh|QQ+", "omaha-hilo||AsAh????|2c3c4c5c,JdTd9c8c:0.5"]),
    "omaha": (omaha, lambda: ["AA$ds,KK:xxyy", "(JT98-6543,[2-5]R R)!As*@50", "AsAh????,QQ+"]),
    "sizes": (sizes, lambda: ["river ip=50%,e,all-in|2.5x,100%|2e|67%|2|check, bet 3.7, raise 11"]),
    "lines": (lines, lambda: ["check, bet 2.75, call, 9s, x", "b1; c; Qd; bet 50%", "bet 2.7, jam"]),
    "locks": (locks, lambda: ["x: bet=KK, check=1|x, bet 7.5: fold=80%, call=20%"]),
    "flops": (flops, lambda: ["Ks7d2c:2,9h8h7h\nAs Ad 4c: 0.5", "25"]),
    "preflop-lines": (
        preflop_lines,
        lambda: ["BTN opens, BB calls", "button raises to 2bb; SB 3-bets, BTN: call"],
    ),
    "preflop-sizes": (preflop_sizes, lambda: ["2.5,all-in; SB=3,limp|3x; 4bet=2.2x|raise 2.2, raise 5"]),
    "solutions": (solutions, lambda: [zipfile.ZipFile(SOLUTION).read("header.json"), SOLUTION.read_bytes()]),
    "tournaments": (tournaments, lambda: ["50,30,20|250/500|BB vs 1=AA|Ann=5,000 Bob=3k Cy=$1.2m"]),
    "summaries": (summaries, lambda: [path.read_bytes() for path in sorted(SAMPLES.glob("summaries/*"))]),
    "ramps": (ramps, lambda: ["-1:0, 1:2,2=4; +3:$8.5"]),
    "classes": (classes, lambda: [CLASS, class_archive(CLASS)]),
    "libraries": (libraries, lambda: [small_library()]),
    "small-games": (small_games, lambda: ["32T3K 765\nT55J5 684\n", "2 red solid boxes", "ace 10,Ks"]),
    "sites": (histories, lambda: hands_in("pokerstars.txt", "\n\n\n") + hands_in("ggpoker.txt", "\n\n\n")),
    **{
        path.stem: (histories, lambda path=path: [path.read_text(encoding="utf-8")])
        for path in (SAMPLES / "sites").iterdir()
    },
    "phh": (histories, lambda: hands_in("saved.phhs", "\n\n")),
    "api": (
        api,
        lambda: ['{"players": ["AhKh", ["Qs", "Qd"]], "board": "Ks7d2c", "by": ["category"], "seed": 1}'],
    ),
}

if __name__ == "__main__":
    import atheris

    warnings.simplefilter("ignore")
    SCRATCH = Path(tempfile.mkdtemp(prefix="troef-fuzz-"))
    corpus = SCRATCH / "corpus"
    corpus.mkdir()
    # The examples load what is imported late. `instrument_imports` does not see through an editable install.
    for number, example in enumerate(examples_of(sys.argv[1])):
        (corpus / str(number)).write_bytes(example)
        try_one(sys.argv[1], example)
    for found in gc.get_objects():
        if type(found) is FunctionType and str(found.__module__).startswith("troef"):
            atheris.instrument_func(found)
    atheris.Setup(
        [sys.argv[0], f"-artifact_prefix={SCRATCH}/", "-timeout=10", *sys.argv[2:], str(corpus)],
        partial(try_one, sys.argv[1]),
    )
    atheris.Fuzz()
