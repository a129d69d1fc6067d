"""Preflop solution files. A stored format, which docs/preflop.md describes: later releases must read it."""

from __future__ import annotations

import json
import zipfile
import zlib
from math import isfinite
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from troef._support.checks import printable
from troef.errors import LimitError, NotationError
from troef.poker.solver.preflop.cfr import Outcome
from troef.poker.solver.preflop.game import Layout
from troef.poker.solver.preflop.lineup import Lineup, read_lineup
from troef.poker.solver.preflop.showdowns import CLASSES
from troef.poker.solver.preflop.tables import STEPS, TRACE
from troef.poker.tree import Tree, tree_from_dict, tree_to_dict

FORMAT, VERSION = "troef-preflop", 1

_LARGEST_HEADER, _LARGEST_TREE = 1 << 20, 1 << 23
_TREMBLE_STEPS = 8  # to each factor e
_STAKES = (
    "ante",
    "big_blind_ante",
    "small_blind",
    "rake",
    "rake_cap",
    "payouts",
    "others",
    "bounties",
    "progressive",
)
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    RuntimeError,
    OSError,
)


def write(stream: IO[bytes], header: dict[str, Any], tree: Tree, outcome: Outcome) -> None:
    lowest = outcome.action_values.min(axis=1, keepdims=True)
    step = (outcome.action_values.max(axis=1, keepdims=True) - lowest) / 65535
    levels = np.rint((outcome.action_values - lowest) / np.where(step, step, 1)).clip(0, 65535).astype("<u2")
    members = {
        "header.json": json.dumps({"format": FORMAT, "version": VERSION, **header}, indent=1).encode(),
        "tree.json": json.dumps(tree_to_dict(tree), separators=(",", ":")).encode(),
        "strategy": np.rint(STEPS * outcome.strategy).astype("u1").tobytes(),
        "trembles": np.rint(_TREMBLE_STEPS * np.log(outcome.trembles / TRACE))
        .clip(0, 255)
        .astype("u1")
        .tobytes(),
        "ev-scales": np.hstack([lowest, step]).astype("<f4").tobytes(),
        "ev-levels": levels.view("u1").reshape(-1, 2).T.tobytes(),
    }
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def read(stream: IO[bytes], name: str) -> tuple[Lineup, Tree, Outcome, dict[str, str], float | None]:
    name = printable(name)
    try:
        with zipfile.ZipFile(stream) as archive:
            if any(
                info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
                for info in archive.infolist()
            ):
                raise ValueError("it has been compressed in another way")
            header = json.loads(_member(archive, "header.json", _LARGEST_HEADER))
            if header["format"] != FORMAT:
                raise ValueError(
                    "it solves a spot after the flop"
                    if header["format"] == "troef-solution"
                    else "it has another format"
                )
            if header["version"] != VERSION:
                raise LimitError(f"{name} has a later version of the format than {VERSION}: upgrade Troef")
            stacks = {player["name"]: player["stack"] for player in header["players"]}
            lineup = read_lineup(stacks, **{option: header[option] for option in _STAKES})
            tree = tree_from_dict(json.loads(_member(archive, "tree.json", _LARGEST_TREE)))
            if tree.start != lineup.start():
                raise ValueError("its tree does not fit its table")
            sizes = {option: str(header[option]) for option in ("opens", "raises", "calls")}
            error = header["flop_error"] and _finite(header["flop_error"])
            return lineup, tree, _outcome(archive, header, Layout(tree)), sizes, error
    except LimitError:
        raise
    except _DAMAGE as error:
        raise NotationError(
            f"{name} is no preflop solution, or is damaged: {printable(str(error))[:200]}"
        ) from None


def _outcome(archive: zipfile.ZipFile, header: dict[str, Any], layout: Layout) -> Outcome:
    rows = layout.size

    def table(name: str, kind: str, *shape: int) -> NDArray[Any]:
        size = int(np.prod(shape)) * np.dtype(kind).itemsize
        return np.frombuffer(_member(archive, name, size), kind).reshape(shape)

    strategy, scales = table("strategy", "u1", rows, CLASSES), table("ev-scales", "<f4", rows, 2)
    sums = np.add.reduceat(strategy, layout.firsts(), dtype=np.int32) if rows > 1 else np.array(STEPS)
    if (sums != STEPS).any() or not np.isfinite(scales).all():
        raise ValueError("its numbers do not add up")
    low, high = table("ev-levels", "u1", 2, rows, CLASSES).astype(np.float32)
    return Outcome(
        strategy / np.float32(STEPS),
        TRACE * np.exp(table("trembles", "u1", rows, CLASSES) / np.float32(_TREMBLE_STEPS)),
        scales[:, :1] + scales[:, 1:] * (low + 256 * high),
        tuple(_finite(player["value"]) for player in header["players"]),
        _finite(header["exploitability"]),
        int(header["iterations"]),
    )


def _member(archive: zipfile.ZipFile, name: str, most: int) -> bytes:
    """Reading a member to its end checks its checksum."""
    with archive.open(name) as member:
        if len(data := member.read(most + 1)) > most:
            raise ValueError(f"{name} is too long")
    return data


def _finite(value: Any) -> float:
    if not isfinite(value):
        raise ValueError("its values are no numbers")
    return float(value)
