"""Checks the names that a user gives."""

from collections.abc import Collection, Iterable

from troef._support.checks import listed, quote
from troef.errors import NotationError


def names_of(what: str, given: object) -> frozenset[str]:
    """From None, one name or several."""
    if given is None or isinstance(given, str):
        return frozenset([] if given is None else [given])
    if isinstance(given, Collection) and all(isinstance(name, str) for name in given):
        return frozenset(given)
    raise NotationError(f"{what} must be a name or a list of names, not {quote(given)}")


def check_players(players: Iterable[str], known: Collection[str]) -> None:
    """Refuses a name that has no hand, unless nobody has."""
    for name in sorted(players) if known else ():
        if name not in known:
            from difflib import get_close_matches

            near = [other for other in sorted(known) if other.lower() == name.lower()]
            near = near or get_close_matches(name, known)
            advice = f"did you mean {listed(map(quote, near))}?" if near else "review --all lists the players"
            raise NotationError(f"{quote(name)} has no hand here: {advice}")
