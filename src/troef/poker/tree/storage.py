"""A tree as JSON data, which solution files hold. This is a stored format: later releases must read it.

Beside the fields of its start, it has `decisions`: each distinct one once, the root first. A decision is a
list of `[action, next]`. The action is `fold`, `check`, `call` or a total, and `next` is the number of the
decision that follows it, or null. All else is found again by the rules, so data that breaks them is refused.
"""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from troef._support.checks import whole_number
from troef.errors import LimitError, NotationError
from troef.poker.amounts import Amount, as_amount
from troef.poker.games import MOST_PLAYERS
from troef.poker.tree.builder import MOST_NODES, Situation, Start, Tree, grow
from troef.poker.tree.nodes import CALL, CHANCE, CHECK, FOLD, RIVER, Move, Node, trimmed

_AMOUNTS = ("least_bet", "pot", "small_blind", "ante", "big_blind_ante")


def tree_to_dict(tree: Tree) -> dict[str, Any]:
    numbers = {node: number for number, node in enumerate(node for node in tree.nodes if node.actions)}

    def next_decision(node: Node) -> int | None:
        return next_decision(node.children[0]) if node.kind == CHANCE else numbers.get(node)

    return {
        "stacks": [trimmed(stack) for stack in tree.start.stacks],
        "street": tree.start.street,
        **{name: trimmed(getattr(tree.start, name)) for name in _AMOUNTS},
        "decisions": [
            [
                [trimmed(move.amount) if move.amount else move.kind, next_decision(child)]
                for move, child in zip(node.actions, node.children, strict=True)
            ]
            for node in numbers
        ],
    }


def tree_from_dict(data: Any, *, most_nodes: int = MOST_NODES) -> Tree:
    """The tree that `tree_to_dict` wrote. Anything else raises a `NotationError` or a `LimitError`."""
    pots: dict[int, Amount] = {}

    def branches(situation: Situation, number: int) -> list[tuple[Move, int]]:
        actions, following = zip(*data["decisions"][whole_number("a decision", number, 0)], strict=True)
        # Otherwise a few decisions that lead to each other could stand for a huge tree.
        if pots.setdefault(number, situation.deal.pot) != situation.deal.pot:
            raise ValueError(f"decision {number} comes with two pots")
        passive = (FOLD, CALL) if situation.deal.to_call else (CHECK,) if situation.street else (FOLD, CHECK)
        moves = [move for move in passive if move.kind in actions]
        wanted = [_amount(action) for action in actions[len(moves) :]]
        moves += situation.raises_to(wanted)
        if [move.amount or move.kind for move in moves] != [*actions[: len(actions) - len(wanted)], *wanted]:
            raise ValueError(f"decision {number} breaks the rules")
        return list(zip(moves, following, strict=True))

    try:
        start = Start(
            tuple(map(_amount, data["stacks"])),
            whole_number("the street", data["street"], 0, RIVER),
            **{name: _amount(data[name]) for name in _AMOUNTS},
        )
        if not (2 <= len(start.stacks) <= MOST_PLAYERS and all(start.stacks) and start.least_bet):
            raise ValueError("no hand starts so")
        return grow(start, branches, 0, most_nodes)
    except LimitError:
        raise
    except (LookupError, ValueError, TypeError, ArithmeticError, RecursionError) as error:
        raise NotationError(f"the tree is damaged: {str(error)[:200]}") from None


def _amount(text: str) -> Amount:
    if not isinstance(text, str):
        raise TypeError("an amount is not text")
    return as_amount("an amount", Decimal(text))
