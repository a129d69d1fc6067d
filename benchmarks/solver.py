"""The postflop solver beside that of release 0.2.0, which is built from the project's history."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.measure import Row, duration

RELEASE = "0977158"
ROOT = Path(__file__).parent.parent

BIG_BLIND = (
    "99-22,TT:0.25,A9s-A6s,A5s-A2s:0.5,K9s-K2s,KTs:0.5,Q9s-Q2s,QTs:0.5,J9s-J4s,T8s-T6s,T9s:0.25,96s+,85s+,74s+,"
    "63s+,53s+,43s,AJo-A5o,KJo-K9o,KQo:0.5,Q9o+,J9o+,T8o+,98o,87o:0.5,76o:0.5"
)
BUTTON = (
    "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K9o+,Q9o+,J9o+,T9o,K8o:0.5,T8o:0.5,98o:0.5"
)
EARLY = "66+,55-22:0.25,A3s+,K9s+,Q9s+,J9s+,T9s,98s:0.5,87s:0.25,76s:0.25,65s:0.5,AJo+,ATo:0.5,KQo,KJo:0.5"
THREE_BET = "TT+,99:0.5,ATs+,A5s-A4s,KTs+,QJs,JTs:0.5,76s:0.25,65s:0.25,AQo+,AJo:0.5,KQo:0.5"
CALL = "JJ-55,QQ:0.5,AA:0.1,AQs-A9s,A5s:0.5,KTs+,QTs+,JTs,T9s,98s:0.75,87s:0.5,76s:0.5,AQo,AKo:0.25"
FOUR_BET, FOUR_BET_CALL = (
    "QQ+,JJ:0.5,AKs,AKo,A5s:0.5,AQs:0.25,KQs:0.25",
    "JJ-88,QQ:0.5,AA:0.25,AQs-AJs,KQs,JTs:0.5,AKo:0.5",
)
QUARTER, HALF, THREE_QUARTERS = ([(size, "all-in")] * 2 for size in ("25%", "50%", "75%"))
WIDE_TREE = [[("", "all-in"), ("33%", "all-in")], THREE_QUARTERS, THREE_QUARTERS]

# The ranges, the board, the pot, the stack, and by street each player's bets and raises.
SMALL = {
    "River": (BIG_BLIND, EARLY, "Qh9h4h2cKd", 110, 900, [[("25%,75%,150%", "2.5x,all-in")] * 2]),
    "Turn": (BIG_BLIND, BUTTON, "Ks7d2c9h", 100, 400, [THREE_QUARTERS] * 2),
    "Flop, 4-bet pot": (FOUR_BET, FOUR_BET_CALL, "Kd8s3c", 450, 775, [QUARTER, HALF, [("all-in", "")] * 2]),
    "Flop, 3-bet pot": (THREE_BET, CALL, "Jh8h3c", 200, 900, [QUARTER, THREE_QUARTERS, THREE_QUARTERS]),
}
WIDE = {flop: (BIG_BLIND, BUTTON, flop, 110, 750, WIDE_TREE) for flop in ("Ks7d2c", "Jh8h3c", "8c5d2h")}
SINGLE_RAISED = BIG_BLIND, BUTTON, "Ks7s2c", 5.5, 97.5

# Each solve has a process of its own, for its peak of memory. It needs Linux.
SOLVE = """
import json, os, sys, tempfile, time
from troef import poker
(oop, ip, board, pot, stack, sizes), options = json.loads(sys.argv[1])
if isinstance(sizes, list):
    streets = ("flop", "turn", "river")[-len(sizes):]
    sizes = {name: [poker.Sizes(bets=b, raises=r) for b, r in pair] for name, pair in zip(streets, sizes)}
poker.solve("AA", "KK", board="Ts3h2h5c9s", pot=1, stack=1)  # for the imports
cpu, clock = time.process_time(), time.perf_counter()
solution = poker.solve(oop, ip, board=board, pot=pot, stack=stack, sizes=sizes, **options)
figures = {"cpu": time.process_time() - cpu, "clock": time.perf_counter() - clock}
figures["memory"] = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
with tempfile.TemporaryDirectory() as folder:
    solution.save(path := os.path.join(folder, "solution"))
    figures["file"] = os.path.getsize(path)
print(json.dumps(figures))
"""


def released_python():
    home = ROOT / "build" / RELEASE
    if not (home / "bin/troef").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin/pip", "install", "-q", f"git+file://{ROOT}@{RELEASE}"], check=True)
    return home / "bin/python"


def solved(spot, python=sys.executable, **options):
    question = json.dumps([spot, {"threads": 1} | options])
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return json.loads(subprocess.check_output([python, "-c", SOLVE, question], env=environment))


def megabytes(size):
    return f"{size / 1e6:,.0f} MB"


def beside(work, ours, theirs, figure="cpu", text=duration):
    return Row(work, text(ours[figure]), "0.2.0", text(theirs[figure]), theirs[figure] / ours[figure])


def rows():
    old = released_python()
    for name, spot in SMALL.items():
        yield beside(f"{name}, to 0.3%", solved(spot, target=0.003), solved(spot, old, target=0.003))
    for target in 0.01, 0.005:
        runs = {
            flop: [solved(spot, python, target=target) for python in (sys.executable, old)]
            for flop, spot in WIDE.items()
        }
        found = [beside(f"Wide flop {flop}, to {target:.1%}", *pair) for flop, pair in runs.items()]
        yield from found
        yield Row(
            "Geometric mean of those three",
            "",
            "0.2.0",
            "",
            statistics.geometric_mean(row.lead for row in found),
        )
    for flop, pair in runs.items():
        yield beside(f"Peak memory, {flop}", *pair, "memory", megabytes)
        yield beside(f"Its file, {flop}", *pair, "file", megabytes)

    one, two = (min(solved(WIDE["Ks7d2c"], threads=count)["clock"] for _ in range(2)) for count in (1, 2))
    yield Row("Ks7d2c on two threads, by the clock", duration(two), "one thread", duration(one), one / two)
    for name, sizes in (
        ("the lean tree", "lean"),
        ("the default tree", None),
        ("bets of 33% and 75%, raises all in", [[("33%,75%", "all-in")] * 2] * 3),
    ):
        ours = solved((*SINGLE_RAISED, sizes), threads=2)
        work = f"Button v big blind, 100 deep, {name}: two threads, by the clock"
        yield Row(work, f"{duration(ours['clock'])}, {megabytes(ours['memory'])}")
