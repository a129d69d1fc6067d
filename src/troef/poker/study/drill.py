"""Practice against a solution: it deals a hand, plays the other seat, and prices each choice."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from troef._support.seeds import derived_seed
from troef.cards import Card, Pile
from troef.poker.ranges.hand_classes import pile_of
from troef.poker.ranges.range import weights_of
from troef.poker.solver import Decision, Solution
from troef.poker.tree import action_number

# One hand can be this many times further from its best play than the whole strategy is.
_SLACK = 2


class Option(NamedTuple):
    action: str
    share: float
    """How often the solution takes it with this hand."""
    value: float
    cost: float
    """The chips that it gives up to the best action; 0 within the solution's error."""


class DrillHand(NamedTuple):
    """One seed gives one deal, and one reply to each line."""

    solution: Solution
    seed: int
    player: int
    holes: tuple[Pile, Pile]

    def play_on(self, line: Sequence[str]) -> tuple[list[str], Decision | None]:
        """Adds cards and the other seat's actions, up to the player's next decision if there is one."""
        line = list(line)
        while choices := self.solution.choices(line):
            chance = Random(derived_seed(self.seed, *line))
            if choices[0] not in ("check", "fold"):
                held = self.holes[0] + self.holes[1]
                line += chance.choices([card for card in choices if Card(card) not in held])
            elif (node := self.solution.node(line)).player == self.player:
                return line, node
            else:
                line += chance.choices(choices, node.strategy[:, self._place(node)].tolist())
        return line, None

    def options(self, node: Decision) -> list[Option]:
        place = self._place(node)
        shares, values = (
            node.strategy[:, place].tolist(),
            np.nan_to_num(node.action_values[:, place]).tolist(),
        )
        slack = (
            _SLACK
            * self.solution.exploitability
            * self.solution.pot_worth
            * float(node.pot / self.solution.pot)
        )
        costs = [max(values) - value for value in values]
        return [
            Option(action, share, value, cost if cost > slack else 0)
            for action, share, value, cost in zip(node.actions, shares, values, costs, strict=True)
        ]

    def action(self, node: Decision, word: str) -> str:
        """The full name of an action that may be written short."""
        return node.actions[action_number(node.moves, word, "here")]

    def _place(self, node: Decision) -> int:
        return node.hands.index(self.holes[node.player])


def deal_hand(solution: Solution, seed: int, player: int | None = None) -> DrillHand:
    """Each deal is as likely as the product of its weights. Without a `player`, the seat is drawn too."""
    chance, board = Random(derived_seed(seed, "deal")), solution.board.mask
    live = [
        sorted(item for item in weights_of(hands).items() if not item[0] & board) for hands in solution.ranges
    ]
    while True:
        oop, ip = (chance.choices(hands, [weight for _, weight in hands])[0][0] for hands in live)
        if not oop & ip:
            seat = int(chance.random() < 0.5) if player is None else player
            return DrillHand(solution, seed, seat, (pile_of(oop), pile_of(ip)))
