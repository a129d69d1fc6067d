"""What a flop is worth before it is dealt: each hand's share of the pot, by a model of postflop solutions.

A hand's share is its equity plus a sum of terms. A term multiplies a feature of the hand class, a power of
its equity less a half, and a number that describes the two ranges. Its coefficient depends on position
and on the depth of the stacks, and is 0 where they are all in. `python -m models.flop` fits the coefficients.
"""

from __future__ import annotations

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from troef.cards.ranks import RANK_LETTERS
from troef.poker.solver.preflop.showdowns import CLASSES, COMBOS, HAND_CLASSES, Floats, matchups

POWERS = 3
CONTEXTS = ("one", "equity", "own strength", "own premiums", "other strength", "other premiums")
DEPTH_TERMS = 3

_STRAIGHTS = [{rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9)]
_PREMIUMS = ("AA", "KK", "QQ", "JJ", "AKs", "AKo")


class FlopModel(NamedTuple):
    terms: list[tuple[str, int, str]]
    """Each is a feature, a power and a context."""
    coefficients: Floats
    """By term, by position with the first to act first, and by depth term."""
    bounds: Floats
    """The lowest and the highest value of each context that it was fitted to."""
    deepest: float
    """The same for the ratio of stack to pot."""
    correlations: Floats
    """For each class: how much winning against one range goes with winning against another, from 0 to 1."""
    error: float
    """The root mean square error of a range's value in spots that were held out, as a share of the pot."""

    def table(self, stack_to_pot: float) -> Floats:
        """By position, power, context and class: the factors of a hand's share."""
        table = np.zeros((2, POWERS, len(CONTEXTS), CLASSES))
        table[:, 0, 0], table[:, 1, 0] = 0.5, 1
        by_position = (self.coefficients * depth_terms(min(stack_to_pot, self.deepest))).sum(axis=-1)
        for (feature, power, context), factors in zip(self.terms, by_position, strict=True):
            table[:, power, CONTEXTS.index(context)] += factors[:, None] * features()[feature]
        return table

    def shares(self, oop: Floats, ip: Floats, stack_to_pot: float) -> Floats:
        """By position and class. The means of the two ranges add up to 1. The kernel prices flops so."""
        shares = []
        for table, own, other in zip(self.table(stack_to_pot), (oop, ip), (ip, oop), strict=True):
            powers = (matchups().equity(other) - 0.5) ** np.arange(POWERS)[:, None]
            context = contexts(own, other).clip(*self.bounds)
            shares.append(np.einsum("pch,ph,c->h", table, powers, context).clip(0.01))
        total: float = shares[0] @ held(oop, ip) + shares[1] @ held(ip, oop)
        return np.asarray(np.array(shares) / total)

    def to_dict(self) -> dict[str, Any]:
        return {
            name: np.round(value, 5).tolist() if name != "terms" else value
            for name, value in self._asdict().items()
        }


@cache
def shipped_model() -> FlopModel:
    data = json.loads(files(__package__).joinpath("flop_model.json").read_bytes())
    arrays = {name: np.array(data[name]) for name in ("coefficients", "bounds", "correlations")}
    return FlopModel(**data | arrays | {"terms": list(map(tuple, data["terms"]))})


def depth_terms(stack_to_pot: float) -> Floats:
    """Three smooth bumps, for short, middling and deep stacks."""
    depth = stack_to_pot / (stack_to_pot + 3)
    return np.array([3 * depth * (1 - depth) ** 2, 3 * depth**2 * (1 - depth), depth**3])


def held(own: Floats, other: Floats) -> Floats:
    """The chance that a player holds each class."""
    weights = own * COMBOS * (matchups().deals @ other)
    return np.asarray(weights / weights.sum())


def contexts(own: Floats, other: Floats) -> Floats:
    mine = held(own, other)
    return np.array(
        [1, mine @ matchups().equity(other) - 0.5, *traits() @ mine, *traits() @ held(other, own)]
    )


@cache
def traits() -> Floats:
    """What a range is described by. Each is about 0 for a range of a third of the hands."""
    strength = matchups().equity(np.ones(CLASSES))
    return np.array([strength - 0.6, np.isin(HAND_CLASSES, _PREMIUMS) - 0.1])


@cache
def features() -> dict[str, Floats]:
    """Of each hand class, from 0 to 1."""
    high, low = (np.array([RANK_LETTERS.index(name[card]) for name in HAND_CLASSES]) for card in (0, 1))
    pair, suited = high == low, np.array([name.endswith("s") for name in HAND_CLASSES])
    straights = np.array(
        [sum({*ranks} <= run for run in _STRAIGHTS) for ranks in zip(high, low, strict=True)]
    )
    straights = ~pair * straights / 4
    found = {
        "one": np.ones(CLASSES),
        "pair": pair,
        "pair rank": pair * high / 12,
        "high pair": pair * (high / 12) ** 4,
        "lowest pairs": pair * np.maximum(3 - high, 0) / 3,
        "aces": pair & (high == 12),
        "suited": suited,
        "suited high card": suited * (high / 12) ** 3,
        "suited straights": suited * straights,
        "broadway": ~pair & (low >= 8),
        "straights": straights,
        "any straight": straights > 0,
        "high straights": straights * low / 11,
        "high card": ~pair * high / 12,
        "ace": ~pair & (high == 12),
        "king": ~pair & (high == 11),
        "low card": ~pair * low / 11,
        "high kicker": ~pair * (low / 11) ** 4,
        "lowest cards": ~pair * np.maximum(3 - low, 0) / 3,
    }
    return {name: values.astype(float) for name, values in found.items()}
