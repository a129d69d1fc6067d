"""Thousands of tables of no-limit hold'em, stepped at once in the kernel."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from troef._kernel import table as kernel
from troef._support.checks import quote, whole_number
from troef._support.seeds import derived_seed
from troef.cards.card import DECK
from troef.envs.encoding import BLINDS, USUAL_SIZES, Encoding, Number, read_stacks
from troef.errors import IllegalError, NotationError
from troef.poker import Action, Deal, View
from troef.poker.games import GAMES
from troef.poker.hands import evaluator

MOST_TABLES = 1 << 20

_HOLDEM = GAMES["holdem"]
_Prompts: TypeAlias = tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.int64]]


@final
class PokerBatch:
    """Tables of no-limit hold'em, a row each. Every step takes one action at every table.

    Each hand starts from `stack` big blinds: one number, or one for each seat. `sizes` are the raises on
    offer, as shares of the pot. Each step makes new arrays, so those of earlier steps may be kept.

    >>> batch = PokerBatch(3, players=2, seed=1)
    >>> rewards, done = batch.step([0, 1, 0])
    >>> rewards.tolist(), done.tolist()
    ([[0.5, -0.5], [0.0, 0.0], [0.5, -0.5]], [True, False, True])
    """

    def __init__(
        self,
        tables: int,
        *,
        players: int = 6,
        stack: Number | Iterable[Number] = 100,
        sizes: Iterable[Number] = USUAL_SIZES,
        seed: int | None = None,
    ) -> None:
        self._tables = whole_number("tables", tables, 1, MOST_TABLES)
        self._encoding = Encoding(_HOLDEM, players, sizes)
        self._stacks = read_stacks(stack, self._encoding.players)
        self._kernel = kernel.Batch(
            evaluator(_HOLDEM.name), self._tables, self._stacks, self._encoding.sizes, derived_seed(seed)
        )
        self._prompts = self._blank_prompts()
        self._kernel.prompt(*self._prompts)

    @property
    def observations(self) -> NDArray[np.float32]:
        """What each table's actor sees, as `layout` parts it."""
        return self._prompts[0]

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, by table and action."""
        return self._prompts[1]

    @property
    def actors(self) -> NDArray[np.int64]:
        """The seat to act at each table."""
        return self._prompts[2]

    @property
    def layout(self) -> dict[str, slice]:
        """The columns of each part of an observation."""
        return dict(self._encoding.layout)

    @property
    def action_names(self) -> tuple[str, ...]:
        """The actions by number: `fold`, `call` (or check), a raise for each size, and `all-in`."""
        return self._encoding.names

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """Takes an action at each table. Returns the big blinds won by table and seat, and which hands ended.

        A table whose hand ended is dealt the next at once. If any action is not legal, no table changes.
        """
        numbers = self._read_actions(actions)
        rewards = np.empty((self._tables, self._encoding.players), np.float64)
        done, prompts = np.empty(self._tables, np.bool_), self._blank_prompts()
        row = self._kernel.step(np.require(numbers, np.int64, ["C", "ALIGNED"]), rewards, done, *prompts)
        if row < self._tables:
            raise IllegalError(f"row {row}: {self._encoding.refusal(self.deal(row), int(numbers[row]))}")
        self._prompts = prompts
        return rewards, done

    def deal(self, row: int) -> Deal:
        """The hand at this table as it stands, with all its cards. The big blind is 100 chips."""
        table = self._kernel.table(whole_number("row", row, 0, self._tables - 1))
        cards = (DECK[index] for index in table.deck)
        board = [next(cards) for _ in range(_HOLDEM.full_board)]
        holes = [[next(cards), next(cards)] for _ in self._stacks]
        deal = Deal(self._stacks, blinds=BLINDS, holes=holes, board=board)
        for number in table.actions:
            deal = deal.apply(self.action(deal, number))
        return deal

    def observe(self, view: View) -> NDArray[np.float32]:
        """The row of `observations` for a view, which may be from any table with as many players."""
        return self._encoding.observe(view)

    def mask(self, deal: Deal | View) -> NDArray[np.bool_]:
        """The row of `masks` for the actor of a deal or of a view."""
        return self._encoding.mask(deal)

    def action(self, deal: Deal | View, number: int) -> Action:
        """What the action with this number is for the actor of a deal or of a view. It must be legal."""
        return self._encoding.action(deal, number)

    def _blank_prompts(self) -> _Prompts:
        return (
            np.empty((self._tables, self._encoding.features), np.float32),
            np.empty((self._tables, len(self._encoding.names)), np.bool_),
            np.empty(self._tables, np.int64),
        )

    def _read_actions(self, actions: ArrayLike) -> NDArray[Any]:
        wanted = f"actions must be {self._tables:,} whole numbers, one for each table"
        try:
            numbers = np.asarray(actions)
        except ValueError:
            raise NotationError(f"{wanted}, not {quote(actions)}") from None
        if numbers.shape != (self._tables,) or numbers.dtype.kind not in "iu":
            raise NotationError(f"{wanted}, not {numbers.dtype.name} of the shape {numbers.shape}")
        return numbers

    def __len__(self) -> int:
        return self._tables

    def __repr__(self) -> str:
        return f"<PokerBatch of {self._tables:,} tables for {self._encoding.players} players>"
