"""Reads the options of `troef solve` that are small languages of their own."""

import re
from collections.abc import Sequence
from math import inf

from troef._support.checks import check_length, quote
from troef.errors import NotationError
from troef.poker.amounts import read_share
from troef.poker.solver import Sizes
from troef.poker.solver.spot import STREETS, USUAL_SIZES

_SEATS = ("oop", "ip")
_SHARE = re.compile(r"[0-9]*\.?[0-9]+ ?%|0?\.[0-9]+|[01](?:\.0*)?")


def read_sizes(bets: Sequence[str], raises: Sequence[str]) -> dict[str, list[Sizes]]:
    """Text such as `50%` is for everyone, and `river ip=50%` for those it names. The narrowest counts."""
    sizes = {
        street: [{"bets": usual.bets, "raises": usual.raises} for _ in _SEATS]
        for street, usual in USUAL_SIZES.items()
    }
    for field, texts in ("bets", bets), ("raises", raises):
        given: dict[frozenset[str], str] = {}
        for text in texts:
            where, _, what = text.rpartition("=")
            words = frozenset(re.findall(r"[^\s,:.-]+", where.lower()))
            if unknown := words - {*STREETS, *_SEATS}:
                raise NotationError(
                    f"{quote(min(unknown))} in --{field} is no street or player: "
                    "write flop=33% or 'river ip=75%'"
                )
            given[words] = f"{given[words]},{what}" if words in given else what
        for words in sorted(given, key=lambda words: (bool(words & {*STREETS}), bool(words & {*_SEATS}))):
            for street in words & {*STREETS} or STREETS:
                for seat in map(_SEATS.index, words & {*_SEATS} or _SEATS):
                    sizes[street][seat][field] = given[words]
    return {street: [Sizes(**side) for side in pair] for street, pair in sizes.items()}


def read_locks(texts: Sequence[str]) -> dict[str, dict[str, float | str]]:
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
