"""Solutions that come from the library if it has them, and go there if it has not."""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from troef._support.parallel import Progress
from troef.cards import Pile
from troef.errors import NotationError
from troef.poker.amounts import amount_text
from troef.poker.ranges import Range
from troef.poker.solver import PreflopPlan, PreflopSolution, Solution, Solver, Spot, Status
from troef.poker.solver.postflop.isomorphism import PERMUTATIONS
from troef.poker.solver.preflop.flop_model import shipped_model
from troef.poker.study.library import Label, Library, Store, key_of
from troef.poker.tree import tree_to_dict


def preflop_key(plan: PreflopPlan) -> str:
    """The key of the plan's solution in the library."""
    return key_of([plan.to_dict(), plan.tree.root.size, shipped_model().error])


def solved_preflop(
    plan: PreflopPlan, library: Library, *, threads: int | None = None, progress: Progress | None = None
) -> PreflopSolution:
    """The plan's solution, which is solved only if the library does not have it."""
    key = preflop_key(plan)
    if data := library.read(key):
        with suppress(NotationError):  # A damaged file is made again.
            return PreflopSolution.load(io.BytesIO(data))
    data = bytes(plan.solve(threads=threads, progress=progress))
    library.write(key, data, Label("preflop", _table_title(plan.to_dict())))
    return PreflopSolution.load(
        io.BytesIO(data)
    )  # A file rounds its numbers, and every run must see the same.


def _table_title(question: Mapping[str, Any]) -> str:
    stacks = [f"{stack:.3g}" for stack in question["stacks"]]
    words = [f"{len(stacks)} players at {stacks[0] if len(set(stacks)) == 1 else ' '.join(stacks)} bb"]
    words += [
        name.replace("_", " ") for name in ("ante", "big_blind_ante", "rake", "payouts") if question[name]
    ]
    return ", ".join(words + [f"opens {question['opens']}"] * (question["opens"] != "default"))


def spot_key(spot: Spot) -> str:
    """A spot has one key in the library, however closely it is solved."""
    return key_of([spot.to_dict() | {"lines": None}, tree_to_dict(spot.tree)])


def topic_of(oop: Range, ip: Range, board: Pile) -> str:
    cards = min(sorted(names[card.index] for card in board) for names in PERMUTATIONS)
    return key_of(
        [
            cards,
            *(
                sorted(
                    name
                    for row in hands.without(board).grid()
                    for name, weight in row.items()
                    if weight > 0.1
                )
                for hands in (oop, ip)
            ),
        ]
    )


def label_of(spot: Spot, title: str = "") -> Label:
    about = f"{spot.board:poker}, pot {amount_text(spot.pot)}, stack {amount_text(spot.stack)}"
    return Label("postflop", f"{title}: {about}" if title else about, topic_of(*spot.ranges, spot.board))


def stored_solution(spot: Spot, store: Store) -> Solution | None:
    """The spot's solution, if the library has it and it is sound."""
    if data := store.read(spot_key(spot)):
        with suppress(NotationError):
            return Solution.load(io.BytesIO(data))
    return None


def solved_spot(
    solver: Solver,
    store: Store,
    *,
    title: str = "",
    threads: int | None = None,
    report: Callable[[Status], object] | None = None,
) -> Solution:
    """The solver's solution, which is solved only if the library has none as close."""
    known = stored_solution(solver.spot, store)
    if known and min(known.exploitability, known.target) <= solver.target:
        return known
    solution = solver.run(threads, report)
    store.write(spot_key(solver.spot), bytes(solution), label_of(solver.spot, title))
    return solution


def save_solution(solution: Solution, library: Library, *, title: str = "", keep: bool = True) -> str:
    """Puts a solution in the library, unless a closer one is there, and gives its key.

    Without `keep`, it may be dropped for room.
    """
    key, known = spot_key(solution.spot), stored_solution(solution.spot, library)
    if not known or known.exploitability > solution.exploitability:
        library.write(key, bytes(solution), label_of(solution.spot, title), is_saved=keep)
    elif keep:
        library.keep(key)
    return key
