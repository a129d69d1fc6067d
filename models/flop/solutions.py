"""Solves a spot's flop, and keeps every hand's EV and equity in a file."""

import io
from pathlib import Path

import numpy as np

from models.flop.spots import Spot
from troef import Pile, poker
from troef.poker.solver.preflop.showdowns import Floats, as_range

POT = 1000
TARGET = 0.02  # Going on to 1% takes twice as long, and moves a range's value by about 0.3% of the pot.


def solved(spot: Spot) -> bytes:
    """For each player and hand: its two cards, its weight, the weight that it meets, its EV and equity."""
    oop, ip, stack = as_range(spot.oop), as_range(spot.ip), round(POT * spot.stack_to_pot)
    solution = poker.solve(
        oop, ip, board=spot.flop, pot=POT, stack=stack, sizes="lean", target=TARGET, threads=1
    )
    root = solution.node()
    replies = [solution.node([action]) for action in root.actions]
    first, last = _cards(root.hands), _cards(replies[0].hands)
    apart = (first[:, None, :, None] != last[None, :, None, :]).all(axis=(2, 3))
    chances = (root.strategy * root.weights) @ apart
    met = chances.sum(axis=0)

    def mixed(by_action: list[Floats]) -> Floats:
        return (chances * np.nan_to_num(by_action)).sum(axis=0) / met.clip(1e-12)

    values, equities = mixed([node.values for node in replies]), mixed([node.equities for node in replies])
    rows = (
        np.column_stack([first, root.weights, apart @ replies[0].weights, root.values / POT, root.equities]),
        np.column_stack([last, replies[0].weights, met, values / POT, equities]),
    )
    np.savez_compressed(file := io.BytesIO(), *rows, **spot._asdict())
    return file.getvalue()


def read(path: Path) -> tuple[Spot, list[Floats]]:
    with np.load(path) as data:
        spot = Spot(
            str(data["name"]), data["oop"], data["ip"], float(data["stack_to_pot"]), str(data["flop"])
        )
        return spot, [rows[np.isfinite(rows).all(axis=1)] for rows in (data["arr_0"], data["arr_1"])]


def _cards(hands: tuple[Pile, ...]) -> Floats:
    return np.array([[card.index for card in hand] for hand in hands])
