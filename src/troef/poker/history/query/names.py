"""The names of players: those that a user gives, and one name for each person."""

from collections.abc import Collection, Iterable, Mapping

from troef._support.checks import listed, quote
from troef.errors import NotationError

_WHERE_TO_LOOK = {"hand": "review --all lists the players", "tournament": "results --json has the names"}


def names_of(what: str, given: object) -> frozenset[str]:
    """From None, one name or several."""
    if given is None or isinstance(given, str):
        return frozenset([] if given is None else [given])
    if isinstance(given, Collection) and all(isinstance(name, str) for name in given):
        return frozenset(given)
    raise NotationError(f"{what} must be a name or a list of names, not {quote(given)}")


class Roster:
    """Gives a person one name, whatever the files call them."""

    def __init__(self, aliases: Mapping[str, str] | None) -> None:
        aliases = {} if aliases is None else aliases
        if not isinstance(aliases, Mapping) or not all(
            type(name) is str for name in (*aliases, *aliases.values())
        ):
            raise NotationError(f"aliases must map names to names, not {quote(aliases)}")
        for name in aliases.values():
            if aliases.get(name, name) != name:
                raise NotationError(
                    f"{quote(name)} both has an alias and is one: map all to {quote(aliases[name])}"
                )
        self.aliases = dict(aliases)
        self._by_id: dict[str, str] = {}
        self._taken: set[str] = set()

    def main_names(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset([self.aliases.get(name, name) for name in names])

    def renames(self, accounts: Mapping[str, str]) -> Mapping[str, str]:
        """For a file with these names by account. An account keeps the first name that it is seen with."""
        if not accounts:
            return self.aliases
        renames = dict(self.aliases)
        for account, name in accounts.items():
            ids = account.split() or [account]
            known = next(filter(None, map(self._by_id.get, ids)), None)
            known = known or (f"{name} @ {ids[0]}" if name in self._taken else name)
            self._by_id.update(dict.fromkeys(ids, known))
            self._taken.add(known)
            renames[name] = self.aliases.get(known, known)
        return renames


def check_players(players: Iterable[str], known: Collection[str], what: str = "hand") -> None:
    """Refuses a name that has no hand, unless nobody has."""
    for name in sorted(players) if known else ():
        if name not in known:
            from difflib import get_close_matches

            near = [other for other in sorted(known) if other.lower() == name.lower()]
            near = near or get_close_matches(name, known)
            advice = f"did you mean {listed(map(quote, near))}?" if near else _WHERE_TO_LOOK[what]
            raise NotationError(f"{quote(name)} has no {what} here: {advice}")
