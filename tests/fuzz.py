"""Feeds a parser to atheris for as long as you like. Any input must give a result or a `TroefError`.

.venv/bin/uv pip install atheris
.venv/bin/python tests/fuzz.py ranges -max_total_time=600
"""

import gc
import io
import json
import sys
import tempfile
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from types import FunctionType

from troef.poker.tournament.typed import read_question

import troef.blackjack
import troef.camel
import troef.poker.history
import troef.setgame
import troef.web.odds
import troef.web.questions
from troef.poker.solver import Solution, Solver, read_flops, read_spot, read_typed_locks
from troef.poker.tree import read_sizes

SOLUTION = Path(__file__).parent / "poker/solver/postflop/version-2.troef"
SAMPLES = Path(__file__).parent / "poker/history/samples"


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


def solver_text(data, text):
    bets, raises, lock, line, flops = [*text.split("|"), "", "", "", ""][:5]
    sizes, locks = read_sizes(bets=[bets], raises=[raises]), read_typed_locks([lock] * bool(lock))
    spot = {"board": "Ks7d2c9h", "pot": 10, "stack": 30, "sizes": sizes}
    Solver(read_spot("AA,54s", "KK", **spot, locks=locks)).spot.line(line).choices()
    read_flops(flops)


def solutions(data, text):
    """Checksums stop nearly every change to a file, so the header is also put in a sound one."""
    with suppress(troef.TroefError):
        Solution.load(io.BytesIO(data))
    with zipfile.ZipFile(SOLUTION) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, data if name == "header.json" else old.read(name))
    solution = Solution.load(stream)
    json.dumps([solution.to_dict(), solution.node().to_dict()], allow_nan=False)


def tournaments(data, text):
    payouts, blinds, fixed, *stacks = [*text.split("|"), "1", "1", "1"]
    question = read_question(stacks, payouts=payouts, blinds=blinds, fixed=[fixed] * bool(fixed))
    json.dumps(troef.poker.icm(question["stacks"], payouts=question["payouts"]).to_dict(), allow_nan=False)


def small_games(data, text):
    for read in troef.camel.winnings, troef.setgame.SetCard.parse, troef.blackjack.Hand:
        with suppress(troef.TroefError):
            read(text)


def histories(data, text):
    (SCRATCH / "hands").write_bytes(data)
    for record in troef.poker.history.read(SCRATCH / "hands", on_error=str):
        for use in record.to_dict, record.replay, lambda record=record: troef.poker.history.to_phh(record):
            with suppress(troef.TroefError):
                json.dumps(use(), allow_nan=False, default=str)


def api(data, text):
    question = troef.web.questions.read_question(data, troef.web.odds.odds)
    troef.web.odds.odds(give_up, **question)


def give_up(fraction):
    raise troef.LimitError("one piece is enough")


def hands_in(name, gap):
    return (SAMPLES / name).read_text(encoding="utf-8").split(gap)


TARGETS = {
    "cards": (cards, lambda: ["As Kd 10♥", "[ruitenvrouw, ten of hearts]", "🂡;harten 10"]),
    "ranges": (ranges, lambda: ["QQ+,AKs:0.5 A5s-A2s;15%", "[50%]AhKh,JTs-76s[/50%] any:1e-3"]),
    "players": (players, lambda: ["holdem|Ks7d2c|AhKh|QQ+", "omaha-hilo||AsAh????|2c3c4c5c,JdTd9c8c:0.5"]),
    "omaha": (omaha, lambda: ["AA$ds,KK:xxyy", "(JT98-6543,[2-5]R R)!As*@50", "AsAh????,QQ+"]),
    "solver": (
        solver_text,
        lambda: ["river ip=50%,all-in|2.5x|x: bet=KK, check=1|x, b8, c, 9s|Ks7d2c:2,9h8h7h"],
    ),
    "solutions": (solutions, lambda: [zipfile.ZipFile(SOLUTION).read("header.json").decode()]),
    "tournaments": (tournaments, lambda: ["50,30,20|250/500|BB vs 1=AA|Ann=5,000|3k|$1.2m"]),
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
    target, examples = TARGETS[sys.argv[1]]
    SCRATCH = Path(tempfile.mkdtemp(prefix="troef-fuzz-"))
    corpus = SCRATCH / "corpus"
    corpus.mkdir()
    for number, example in enumerate(examples()):
        (corpus / str(number)).write_text(example, encoding="utf-8")

    def try_one(data):
        with suppress(troef.TroefError):
            target(data, data.decode(errors="surrogateescape"))

    # The examples load what is imported late. `instrument_imports` does not see through an editable install.
    for example in examples():
        try_one(example.encode())
    for found in gc.get_objects():
        if type(found) is FunctionType and str(found.__module__).startswith("troef"):
            atheris.instrument_func(found)
    atheris.Setup(
        [sys.argv[0], f"-artifact_prefix={SCRATCH}/", "-timeout=10", *sys.argv[2:], str(corpus)], try_one
    )
    atheris.Fuzz()
