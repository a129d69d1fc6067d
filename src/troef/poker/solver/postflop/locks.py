"""Decisions at which a player's strategy is given, and not solved."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from math import inf
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from troef._support.checks import check_length, quote
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import read_share
from troef.poker.ranges.hand_classes import mask_name
from troef.poker.ranges.range import Range, weights_of
from troef.poker.solver.cfr.game import Floats
from troef.poker.tree import Line
from troef.poker.tree.nodes import HOLDEM

AnyLocks: TypeAlias = Mapping[Any, Mapping[str, float | str | Range]] | None

MOST_LOCKS = 1000

_SLACK = 1e-6
_SHARE = re.compile(r"[0-9]*\.?[0-9]+ ?%|0?\.[0-9]+|[01](?:\.0*)?")


class Lock(NamedTuple):
    """By the number of an action. The ranges take their hands first, and the shares split what is left."""

    line: Line
    shares: dict[int, float]
    ranges: dict[int, Range]

    def strategy(self, masks: Sequence[int]) -> Floats:
        result = np.zeros((len(self.line.node.labels), len(masks)))
        for action, hands in self.ranges.items():
            weights = weights_of(hands)
            result[action] = [weights.get(mask, 0.0) for mask in masks]
        left = 1 - result.sum(axis=0)
        for mask, rest in zip(masks, left, strict=True):
            if rest < -_SLACK:
                raise IllegalError(
                    f"the lock {self.line.place} gives {mask_name(mask)} to more than one action"
                )
            if rest > _SLACK and not self.shares and not mask & self.line.board.mask:
                raise IllegalError(
                    f"the lock {self.line.place} does not say what {mask_name(mask)} does: "
                    "give one action a share of 100%, for the hands that are left"
                )
        for action, share in self.shares.items():
            result[action] = share * left.clip(0)
        return result

    def to_dict(self) -> dict[str, float | str]:
        given: dict[int, float | str] = {**self.shares, **{n: str(hands) for n, hands in self.ranges.items()}}
        return {self.line.node.labels[action]: given[action] for action in sorted(given)}


def read_locks(start: Line, locks: AnyLocks) -> tuple[Lock, ...]:
    if locks is None:
        return ()
    if not isinstance(locks, Mapping) or not all(isinstance(lock, Mapping) for lock in locks.values()):
        example = {"bet 50": {"fold": 0.8, "call": 0.2}}
        raise NotationError(f"locks map lines to shares, as in {example}, not {quote(locks)}")
    if len(locks) > MOST_LOCKS:
        raise LimitError(f"there may be {MOST_LOCKS:,} locks at most, not {len(locks):,}")
    found: dict[tuple[str, ...], Lock] = {}
    for text, given in locks.items():
        line = start.follow(text)
        line.check_decision()
        if line.names in found:
            raise IllegalError(f"there are two locks {line.place}")
        found[line.names] = _read_lock(line, given)
    return tuple(found.values())


def _read_lock(line: Line, given: Mapping[str, object]) -> Lock:
    lock = Lock(line, {}, {})
    for word, part in given.items():
        action = line.action(word)
        if action in lock.shares or action in lock.ranges:
            raise IllegalError(f"the lock {line.place} names {line.node.labels[action]} twice")
        if isinstance(part, str | Range):
            lock.ranges[action] = holdem_range(part)
        elif isinstance(part, Real) and not isinstance(part, bool) and 0 <= float(part) <= 1:
            lock.shares[action] = float(part)
        else:
            raise NotationError(f"a locked action takes a share from 0 to 1 or a range, not {quote(part)}")
    total = sum(lock.shares.values())
    if (lock.shares or not lock.ranges) and abs(total - 1) > 1e-3:
        raise IllegalError(
            f"the shares of the lock {line.place} add up to {100 * total:g}%, and must add up to 100%"
        )
    return lock


def read_typed_locks(texts: Sequence[str]) -> dict[str, dict[str, float | str]]:
    """Each is `LINE: ACTION=PART, ACTION=PART`, where a part is a share or else a range."""
    locks: dict[str, dict[str, float | str]] = {}
    for text in texts:
        check_length("a lock", text)
        line, colon, rest = text.partition(":")
        if not colon or "=" in line:
            line, rest = "", text
        before, *parts = re.split(r"(?:^|[;,])([^;,=]{1,40})=", rest)
        actions = [action.strip() for action in parts[::2]]
        if before.strip() or not parts:
            raise NotationError(f"{quote(text)} is no lock: write it as 'check, bet 50: fold=80%, call=20%'")
        if line.strip() in locks or len(set(actions)) < len(actions):
            raise NotationError(f"{quote(text)} locks a line or an action for the second time")
        locks[line.strip()] = {action: _part(part) for action, part in zip(actions, parts[1::2], strict=True)}
    return locks


def _part(text: str) -> float | str:
    return read_share("a share", text, bare_below=inf) if _SHARE.fullmatch(text.strip()) else text


def holdem_range(hands: str | Range) -> Range:
    hands = hands if isinstance(hands, Range) else Range(hands)
    if hands.game != HOLDEM.name:
        raise IllegalError(f"the solver plays hold'em, and {quote(str(hands))} is a range for another game")
    return hands
