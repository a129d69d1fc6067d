"""Solution files. This is a stored format, described in docs/files.md: later releases must read it."""

from __future__ import annotations

import json
import threading
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from math import isfinite
from tokenize import TokenError
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from troef._support.checks import printable, whole_number
from troef.errors import LimitError, NotationError
from troef.poker.amounts import plain
from troef.poker.solver.cfr.strategy import Strategy
from troef.poker.solver.cfr.tables import Layout
from troef.poker.solver.postflop import version_1
from troef.poker.solver.postflop.game import PostflopGame
from troef.poker.solver.postflop.memory import check_fits
from troef.poker.solver.postflop.rivers import ALL_SUITS, Suits
from troef.poker.solver.postflop.spot import Spot, read_spot
from troef.poker.tree import Sizes, Tree, tree_from_dict, tree_to_dict

FORMAT, VERSION = "troef-solution", 2

_HEADER, _LARGEST_HEADER = "header.json", 1 << 26
_BEST_COMPRESSION = 1032  # No zlib stream unpacks to more than this many times its size.
_AMOUNTS = ("pot", "stack", "rake_cap")
_SHARES: dict[int, np.dtype[Any]] = {8: np.dtype("u1"), 16: np.dtype("<u2")}
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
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


class Solved(NamedTuple):
    """All that a solution is."""

    game: PostflopGame
    apart: Sequence[Suits]
    strategy: Strategy
    values: tuple[float, float]
    """In units of what the pot is worth."""
    exploitability: float
    iterations: int
    target: float


def write(stream: IO[bytes], solved: Solved) -> None:
    spot, strategy = solved.game.spot, solved.strategy
    strategy.load(0, 0, later=True)
    header = {"format": FORMAT, "version": VERSION, **spot.to_dict()}
    header |= {name: plain(amount) for name in _AMOUNTS if (amount := getattr(spot, name)) is not None}
    header |= {
        name: getattr(solved, name) for name in ("values", "exploitability", "iterations", "target", "apart")
    }
    header |= {"bits": [8 * pair[0].itemsize for pair in strategy.tables], "tree": tree_to_dict(spot.tree)}
    parts = _Parts(solved.game, strategy.layout)
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header))
        for street, part in parts.blocks:
            rows = [
                rows[parts.stored_rows[street][player]].astype(_SHARES[8 * rows.itemsize]).tobytes()
                for player, rows in parts.views(strategy, street, part)
            ]
            archive.writestr(zipfile.ZipInfo(parts.name(street, part)), zlib.compress(b"".join(rows), 2))


def read(stream: IO[bytes], name: str) -> Solved:
    name = printable(name)
    with _as_damage(name), zipfile.ZipFile(stream) as archive:
        length = stream.seek(0, 2)
        if sum(info.file_size for info in archive.infolist()) > length or any(
            info.compress_type != zipfile.ZIP_STORED for info in archive.infolist()
        ):
            raise ValueError("it has been compressed")
        with archive.open(_HEADER) as member:
            header: dict[str, Any] = json.loads(member.read(_LARGEST_HEADER))
        if header["format"] != FORMAT:
            raise ValueError("it has another format")
        if header["version"] not in (1, VERSION):
            raise LimitError(f"{name} has a later version of the format than {VERSION}: upgrade Troef")
        is_old = header["version"] == 1
        game = PostflopGame(
            _spot(header, version_1.tree(header) if is_old else tree_from_dict(header["tree"]))
        )
        if is_old:
            header |= version_1.missing_fields(header, game)
        apart = [whole_number("a set of suits", suits, 0, ALL_SUITS) for suits in header["apart"]]
        shares, size = [_SHARES[bits] for bits in header["bits"]], game.size(apart)
        check_fits(size.memory(shares))
        layout = Layout(game.build(apart))
        parts = _Parts(game, layout)
        if parts.unpacked_bytes(shares) > length * (1 if is_old else _BEST_COMPRESSION):
            raise ValueError("it is too short for the strategy of its spot")
        strategy = Strategy(layout, layout.tables(shares))
        if is_old:
            version_1.read_tables(archive, game, strategy)
        else:
            strategy = _PackedStrategy(strategy, parts, archive, name)
        oop, ip, exploitability, target = map(
            float, [*header["values"], header["exploitability"], header["target"]]
        )
        if not isfinite(oop + ip + exploitability + target):
            raise ValueError("its values are no numbers")
        return Solved(game, apart, strategy, (oop, ip), exploitability, int(header["iterations"]), target)


@contextmanager
def _as_damage(name: str) -> Iterator[None]:
    try:
        yield
    except LimitError:
        raise
    except DAMAGE as error:
        raise NotationError(
            f"{name} is no solution file, or is damaged: {printable(str(error))[:200]}"
        ) from None


def _spot(header: dict[str, Any], tree: Tree) -> Spot:
    given: dict[str, Any] = {name: header[name] and Decimal(header[name]) for name in _AMOUNTS}
    given |= {name: header[name] for name in ("lines", "after", "stacks", "payouts") if header.get(name)}
    if "stacks" in given:
        del given["stack"]
    sizes = {street: [Sizes(**side) for side in pair] for street, pair in header["sizes"].items()}
    rest = {name: header[name] for name in ("board", "rake", "locks")}
    return read_spot(header["oop"], header["ip"], sizes=sizes, tree=tree, **given, **rest)


class _Parts:
    """A member of the file has a street, or else the rivers of one turn."""

    def __init__(self, game: PostflopGame, layout: Layout) -> None:
        self._names, self._layout, last = list(game.spot.sizes), layout, len(layout.blocks) - 1
        self.blocks = {(street, 0): sorted(set(blocks)) for street, blocks in enumerate(layout.blocks)}
        self.of_river = [0] * len(layout.blocks[last])
        for turn in range(len(game.turns)):
            rivers = game.boards.children(last - 1, turn)
            self.blocks[last, turn] = sorted({layout.blocks[last][river] for river in rivers})
            self.of_river[rivers.start : rivers.stop] = [turn] * len(rivers)

    def name(self, street: int, part: int) -> str:
        return f"{self._names[street]}-{part}"

    @cached_property
    def first_rows(self) -> list[list[NDArray[np.intp]]]:
        """By street and player: where each decision starts."""
        found: list[list[list[int]]] = [[[], []] for _ in self._names]
        for node in self._layout.game.nodes:
            found[node.street][node.player] += [node.row] * bool(node.rows)
        return [[np.array(sorted(rows), np.intp) for rows in pair] for pair in found]

    @cached_property
    def stored_rows(self) -> list[list[NDArray[np.intp]]]:
        """A decision's first action gets what the others leave, so it is not stored."""
        return [
            [np.setdiff1d(np.arange(rows), firsts) for rows, firsts in zip(counts, pair, strict=True)]
            for counts, pair in zip(self._layout.rows, self.first_rows, strict=True)
        ]

    def unpacked_bytes(self, shares: Sequence[np.dtype[Any]]) -> int:
        """Of all members together."""
        return sum(
            len(rows) * len(self._layout.game.bucketings[bucketing].cards[player]) * kind.itemsize
            for pair, bucketings, kind in zip(self.stored_rows, self._layout.bucketings, shares, strict=True)
            for player, rows in enumerate(pair)
            for bucketing in bucketings
        )

    def views(self, strategy: Strategy, street: int, part: int) -> Iterator[tuple[int, NDArray[Any]]]:
        for player in (0, 1):
            for block in self.blocks[street, part]:
                yield player, self._layout.block(strategy.tables, street, player, block)


class _PackedStrategy(Strategy):
    """Each part is unpacked when it is first needed. Their checksums are checked at once."""

    def __init__(self, empty: Strategy, parts: _Parts, archive: zipfile.ZipFile, name: str) -> None:
        super().__init__(empty.layout, empty.tables)
        self._parts, self._name, self._lock = parts, name, threading.Lock()
        self._packed = {key: archive.read(parts.name(*key)) for key in parts.blocks}

    def load(self, street: int, board: int, *, later: bool = False) -> None:
        last = len(self.tables) - 1
        wanted = [(street, self._parts.of_river[board] if street == last else 0)]
        if later and street < last:
            wanted += [(last, board)] if street + 1 == last else self._parts.blocks
        with self._lock, _as_damage(self._name):
            for key in wanted:
                if key in self._packed:
                    self._unpack(*key)
                    del self._packed[key]

    def _unpack(self, street: int, part: int) -> None:
        views, stored = list(self._parts.views(self, street, part)), self._parts.stored_rows[street]
        kind = self.tables[street][0].dtype
        sizes = [len(stored[player]) * rows.shape[1] for player, rows in views]
        data = zlib.decompressobj().decompress(self._packed[street, part], sum(sizes) * kind.itemsize + 1)
        numbers, always = np.frombuffer(data, kind), np.iinfo(kind).max
        if len(numbers) != sum(sizes):
            raise ValueError(f"{self._parts.name(street, part)} does not fit the spot")
        for (player, rows), shares in zip(views, np.split(numbers, np.cumsum(sizes)[:-1]), strict=True):
            if len(firsts := self._parts.first_rows[street][player]):
                rows[stored[player]] = shares.reshape(-1, rows.shape[1])
                if (sums := np.add.reduceat(rows, firsts, dtype=np.uint32)).max() > always:
                    raise ValueError("its shares add up to more than 1")
                rows[firsts] = always - sums
