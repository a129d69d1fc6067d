"""Solution files. This is a stored format, which docs/solver.md describes: later releases must read it."""

from __future__ import annotations

import json
import zipfile
from decimal import Decimal
from math import isfinite
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from troef._support.checks import printable
from troef.errors import LimitError, NotationError
from troef.poker.amounts import plain
from troef.poker.solver.cfr import Outcome
from troef.poker.solver.plan import Plan
from troef.poker.solver.sizes import Sizes
from troef.poker.solver.spot import read_spot
from troef.poker.solver.strategies import Strategies

FORMAT, VERSION = "troef-solution", 1
OPENING = b"PK\3\4\x14\0\0\0\0\0\0\0!\0"
"""How a file begins: a zip whose first member is stored, and bears no date."""

_HEADER, _LARGEST_HEADER = "header.json", 1 << 24
_SHARE = np.dtype("<u2")
_ALWAYS = 65535
_AMOUNTS = ("pot", "stack", "rake_cap")
_DAMAGE = (
    zipfile.BadZipFile,
    EOFError,
    LookupError,
    ValueError,
    TypeError,
    ArithmeticError,
    AttributeError,
    RuntimeError,
    OSError,
    SyntaxError,
    TokenError,
)


def write(stream: IO[bytes], plan: Plan, strategies: Strategies, outcome: Outcome) -> None:
    spot = plan.spot
    header = {"format": FORMAT, "version": VERSION, **spot.to_dict(), **outcome._asdict()}
    # As text, an amount keeps its decimals, and those decide what bets are rounded to.
    header |= {name: plain(amount) for name in _AMOUNTS if (amount := getattr(spot, name)) is not None}
    header["locks"] = {", ".join(lock.line.names): lock.to_dict() for lock in plan.locks}
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header, indent=1))
        for street, name in enumerate(spot.sizes):
            for player in (0, 1):
                table = np.empty(plan.shapes[street][player], _SHARE)
                for rows, shares in strategies.all_shares(street, player):
                    table[:, rows] = np.rint(shares * _ALWAYS)
                with archive.open(zipfile.ZipInfo(_member(name, player)), "w", force_zip64=True) as member:
                    np.lib.format.write_array(member, table, version=(1, 0))


def read(stream: IO[bytes], name: str) -> tuple[Plan, Strategies, Outcome]:
    name = printable(name)
    try:
        with zipfile.ZipFile(stream) as archive:
            header = _header(archive, name)
            plan = _plan(header)
            sizes = {info.filename: info.file_size for info in archive.infolist()}
            if sum(sizes.values()) > stream.seek(0, 2) or sum(sizes.values()) < 2 * sum(
                boards * rows * hands for pair in plan.shapes for boards, rows, hands in pair
            ):
                raise ValueError("its size does not fit its spot")
            plan.check_size(solved=True)
            tables = plan.tables()
            for street, pair, shapes in zip(plan.spot.sizes, tables, plan.shapes, strict=True):
                for player in (0, 1):
                    _read_table(archive, _member(street, player), shapes[player], pair[player])
            return plan, Strategies(plan.game(), tables), _outcome(header)
    except LimitError:
        raise
    except _DAMAGE as error:
        raise NotationError(
            f"{name} is no solution file, or is damaged: {printable(str(error))[:200]}"
        ) from None


def _member(street: str, player: int) -> str:
    return f"{street}-{('oop', 'ip')[player]}.npy"


def _header(archive: zipfile.ZipFile, name: str) -> dict[str, Any]:
    if any(info.compress_type != zipfile.ZIP_STORED for info in archive.infolist()):
        raise ValueError("it has been compressed")
    with archive.open(_HEADER) as member:
        header: dict[str, Any] = json.loads(member.read(_LARGEST_HEADER))
    if header["format"] != FORMAT:
        raise ValueError("it has another format")
    if header["version"] != VERSION:
        raise LimitError(f"{name} has a later version of the format than {VERSION}: upgrade Troef")
    return header


def _plan(header: dict[str, Any]) -> Plan:
    amounts: dict[str, Any] = {name: header[name] and Decimal(header[name]) for name in _AMOUNTS}
    sizes = {street: [Sizes(**side) for side in pair] for street, pair in header["sizes"].items()}
    spot = read_spot(
        header["oop"], header["ip"], board=header["board"], sizes=sizes, rake=header["rake"], **amounts
    )
    return Plan(spot, header["locks"])


def _outcome(header: dict[str, Any]) -> Outcome:
    oop, ip, exploitability = map(float, [*header["values"], header["exploitability"]])
    if not isfinite(oop + ip + exploitability):
        raise ValueError("its values are no numbers")
    return Outcome((oop, ip), exploitability, int(header["iterations"]))


def _read_table(
    archive: zipfile.ZipFile, name: str, shape: tuple[int, int, int], table: NDArray[Any]
) -> None:
    """Reading a member to its end checks its checksum."""
    with archive.open(name) as member:
        if np.lib.format.read_magic(member) != (1, 0) or np.lib.format.read_array_header_1_0(member) != (
            shape,
            False,
            _SHARE,
        ):
            raise ValueError(f"{name} does not fit the spot")
        _, rows, hands = shape
        for board in table:
            board[:, :hands] = np.frombuffer(member.read(rows * hands * _SHARE.itemsize), _SHARE).reshape(
                rows, hands
            )
        if member.read(1):
            raise ValueError(f"{name} is too long")
