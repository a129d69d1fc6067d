"""Reads the first version of solution files, which held the sizes and not the tree, and merged no rivers."""

from __future__ import annotations

from decimal import Decimal
from typing import Any
from zipfile import ZipFile

import numpy as np

from troef.cards import Pile
from troef.poker.amounts import as_amount, finest_chip
from troef.poker.solver.cfr.game import DECISION
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.rivers import ALL_SUITS
from troef.poker.tree import Sizes, Tree, postflop_tree
from troef.poker.tree.nodes import HOLDEM

_SHARE, _ALWAYS = np.dtype("<u2"), 65535


def tree(header: dict[str, Any]) -> Tree:
    """Bets were rounded to the last decimal of the pot or the stack."""
    pot, stack = (as_amount(name, Decimal(header[name])) for name in ("pot", "stack"))
    sizes = {street: [Sizes(**side) for side in pair] for street, pair in header["sizes"].items()}
    street = HOLDEM.board_sizes.index(len(Pile(header["board"])))
    return postflop_tree(pot, stack, street, sizes, chip=finest_chip([pot, stack]))


def missing_fields(header: dict[str, Any], game: PostflopGame) -> dict[str, Any]:
    return {
        "apart": [ALL_SUITS] * len(game.turns),
        "bits": [16] * len(game.spot.sizes),
        "target": header["exploitability"],
    }


def read_tables(archive: ZipFile, game: PostflopGame, strategy: Strategy) -> None:
    """Every action had a row, also the only one of a decision. Reading a member to its end checks it."""
    for street, name in enumerate(game.spot.sizes):
        for player, seat in enumerate(("oop", "ip")):
            decisions = [node for node in game.nodes if node[:3] == (DECISION, street, player)]
            decisions.sort(key=lambda node: (node.row, node.rows))
            counts = np.array([node.children for node in decisions], int)
            shape = len(game.boards.by_street[street]), int(counts.sum()), len(game.masks[player])
            with archive.open(f"{name}-{seat}.npy") as member:
                if np.lib.format.read_magic(member) != (1, 0) or np.lib.format.read_array_header_1_0(
                    member
                ) != (shape, False, _SHARE):
                    raise ValueError(f"the {name} does not fit the spot")
                for board in range(shape[0] if len(counts) else 0):
                    shares = np.frombuffer(member.read(shape[1] * shape[2] * _SHARE.itemsize), _SHARE)
                    strategy.layout.block(strategy.tables, street, player, board)[:] = _whole(
                        shares.reshape(shape[1:]), counts
                    )
                if member.read(1):
                    raise ValueError(f"the {name} is too long")


def _whole(shares: np.ndarray[Any, Any], counts: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
    """The rows of real choices, in which each decision's shares add up to exactly always."""
    sums = np.add.reduceat(shares, counts.cumsum() - counts, dtype=float).repeat(counts, axis=0)
    if not sums.all():
        raise ValueError("a hand has no action")
    running = np.rint((shares / sums).cumsum(axis=0) * _ALWAYS)
    return np.asarray(np.diff(running, axis=0, prepend=0)[counts.repeat(counts) > 1])
