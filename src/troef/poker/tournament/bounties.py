"""What the bounties at a table are worth to each player."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

Knockouts: TypeAlias = Mapping[int, Sequence[int]]
"""For each seat that went out: the winners of the last pot that it was in."""


def bounty_values(
    stacks: Sequence[float],
    bounties: Sequence[float],
    knockouts: Knockouts,
    *,
    progressive: bool,
) -> list[float]:
    """A knockout pays its bounty at once, or half if it is progressive. All the rest is shared by chips.

    >>> bounty_values([30, 0, 10], [8, 8, 8], {1: [0]}, progressive=True)
    [19.0, 0.0, 5.0]
    """
    cash = [0.0] * len(stacks)
    for out, winners in knockouts.items():
        for winner in winners:
            cash[winner] += bounties[out] / (2 if progressive else 1) / len(winners)
    a_chip = (sum(bounties) - sum(cash)) / sum(stacks)
    return [won + a_chip * stack for won, stack in zip(cash, stacks, strict=True)]
