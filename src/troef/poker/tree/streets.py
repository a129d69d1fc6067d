"""Sizes for every street and both players after the flop: named trees, and the text that changes them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from troef._support.checks import check_length, one_of, quote
from troef.errors import NotationError
from troef.poker.tree.nodes import FLOP, HOLDEM
from troef.poker.tree.sizes import Sizes

STREETS = HOLDEM.streets[FLOP:]
PLAYERS = ("oop", "ip")

SizePair: TypeAlias = tuple[Sizes, Sizes]
AnySizes: TypeAlias = str | Sizes | Sequence[Sizes] | Mapping[str, Sizes | Sequence[Sizes]] | None


def _tree(*bets: str, **rest: Any) -> dict[str, Sizes]:
    return {street: Sizes(bets=sizes, **rest) for street, sizes in zip(STREETS, bets, strict=True)}


NAMED_TREES: Mapping[str, Mapping[str, Sizes]] = {
    "default": _tree("33%", "75%", "75%", raises="3x"),
    "lean": _tree("33%", "75%", "75%", raises="50%", donks="none", all_in_at="67%", most_raises=1),
    "overbets": _tree("33%", "75%,e", "75%,150%", raises="50%", donks="none", all_in_at="67%", most_raises=1),
    "study": _tree(
        "33%,75%", "50%,100%", "50%,100%,all-in", raises="50%", donks="33%", all_in_at="67%", most_raises=2
    ),
}


def sizes_by_street(sizes: AnySizes, street: int = FLOP) -> dict[str, SizePair]:
    """Both players' sizes from a street on, out of a name, one `Sizes`, a pair, or a dict of either."""
    if isinstance(sizes, str) and sizes in NAMED_TREES:
        sizes = NAMED_TREES[sizes]
    if not isinstance(sizes, Mapping):
        sizes = {} if sizes is None else dict.fromkeys(STREETS, _pair(sizes))
    for name in sizes:
        one_of("a street", name, STREETS)
    return {name: _pair(sizes.get(name, NAMED_TREES["default"][name])) for name in HOLDEM.streets[street:]}


def _pair(sizes: object) -> SizePair:
    match sizes:
        case Sizes():
            return sizes, sizes
        case [Sizes() as oop, Sizes() as ip]:
            return oop, ip
    raise NotationError(
        "sizes must be a Sizes, a pair of them, a dict of either by street, "
        f"or the name of a tree ({', '.join(NAMED_TREES)}), not {quote(sizes)}"
    )


def read_sizes(
    tree: AnySizes = None,
    *,
    bets: Iterable[str] = (),
    raises: Iterable[str] = (),
    donks: Iterable[str] = (),
    all_in_at: Iterable[str] = (),
    most_raises: Iterable[str] = (),
) -> dict[str, SizePair]:
    """The tree's sizes with typed changes. `50%` is for everyone, and `river ip=50%` for those it names.

    Where several apply, a street beats a player, and both together beat either.

    >>> read_sizes(bets=["50%", "river ip=all-in"])["river"]
    (Sizes(bets='50%', raises='3x'), Sizes(bets='all-in', raises='3x'))
    """
    if isinstance(tree, str):
        one_of("the tree", tree, NAMED_TREES)
    options = {street: [side.to_dict() for side in pair] for street, pair in sizes_by_street(tree).items()}
    typed = {
        "bets": bets,
        "raises": raises,
        "donks": donks,
        "all_in_at": all_in_at,
        "most_raises": most_raises,
    }
    for option, texts in typed.items():
        given = _by_scope(option, [texts] if isinstance(texts, str) else texts)
        for scope in sorted(given, key=lambda scope: (bool(scope & {*STREETS}), bool(scope & {*PLAYERS}))):
            for street in scope & {*STREETS} or STREETS:
                for player in scope & {*PLAYERS} or PLAYERS:
                    options[street][PLAYERS.index(player)][option] = _value(option, given[scope])
    return {street: (Sizes(**oop), Sizes(**ip)) for street, (oop, ip) in options.items()}


def _by_scope(option: str, texts: Iterable[str]) -> dict[frozenset[str], str]:
    given: dict[frozenset[str], str] = {}
    for text in texts:
        check_length(f"the {option}", text)
        where, _, what = text.rpartition("=")
        scope = frozenset(re.findall(r"[^\s,:.-]+", where.lower()))
        if unknown := scope - {*STREETS, *PLAYERS}:
            raise NotationError(
                f"{quote(min(unknown))} in {quote(text)} is no street or player: "
                "write flop=33% or 'river ip=75%'"
            )
        given[scope] = f"{given[scope]},{what}" if scope in given else what
    return given


def _value(option: str, text: str) -> str | int | None:
    if option in ("all_in_at", "most_raises") and text.strip().lower() in ("", "none"):
        return None
    return int(text) if option == "most_raises" and re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else text
