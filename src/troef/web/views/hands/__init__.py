"""Answers to the view of hand histories. No question names a path."""

from collections import Counter
from typing import Any

import msgspec

from troef import poker
from troef._support.checks import whole_number
from troef._support.parallel import Progress
from troef.poker import history
from troef.poker.amounts import read_amount
from troef.poker.history.query.filters import selection_of
from troef.poker.history.query.names import check_players
from troef.poker.history.query.plays import PLAYS
from troef.poker.history.record import POSITIONS
from troef.poker.history.stats.graph import layout_of
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.views import Host, View
from troef.web.views.hands.replay import replay
from troef.web.views.hands.shelf import Shelf

PAGE = 25
MOST_PAGES = 400

_MOST_LISTED = 50
_NO_HISTORIES = {"off": True}


class Scope(msgspec.Struct):
    """Whose hands the figures and the list are about, and which."""

    player: str = ""
    since: str = ""
    until: str = ""
    game: str = ""
    stakes: str = ""

    def selection(self, faults: Faults) -> dict[str, Any]:
        given = {name: getattr(self, name).strip() or None for name in ("since", "until", "game", "stakes")}
        sound = dict.fromkeys(given)
        for name, value in given.items():
            with faults.at(name):
                selection_of(**sound | {name: value})
                sound[name] = value
        return sound


class Search(msgspec.Struct):
    holding: str = ""
    position: str = ""
    did: list[str] = []
    result: str = ""
    min_pot: str = ""
    max_pot: str = ""
    sort: str = "time"
    reverse: bool = False
    bb: bool = False


class _Answers:
    def __init__(self, host: Host) -> None:
        self._shelf = Shelf(host) if host.hands else None

    def ready(self) -> dict[str, Any]:
        return {"reading": self._shelf.fraction_read()} if self._shelf else _NO_HISTORIES

    def figures(self, progress: Progress, *, scope: Scope) -> dict[str, Any]:
        """The `results` of a player in each unit: by default the owner, or else whoever played most."""
        if not self._shelf:
            return _NO_HISTORIES
        faults, (paths, links) = Faults(), self._shelf.paths()
        options = scope.selection(faults)
        if faults:
            return {"errors": faults}
        named = [scope.player] if scope.player else []
        review = history.review(
            paths,
            graph=named or True,
            masked=bool(named),
            index=self._shelf.index,
            progress=progress,
            **options,
        )
        rows, played = review.figures, Counter[str]()
        for row in rows:
            played[row.player] += row.hands
        players = sorted(played, key=lambda name: (name not in review.owners, -played[name]))
        player = next(iter(named + players), None)
        with faults.at("player"):
            check_players(named, played)
        graphs = {graph.unit: graph for graph in review.graphs if graph.player == player}
        results = [
            row.to_dict() | {"graph": row.unit in graphs and layout_of(graphs[row.unit])._asdict()}
            for row in sorted((row for row in rows if row.player == player), key=lambda row: -row.hands)
        ]
        skipped = [f"{link}: this link leads out of the paths that were given" for link in links]
        skipped += map(str, review.skipped)
        return {
            "errors": faults,
            "player": player,
            "players": players[:_MOST_LISTED],
            "results": results,
            "skipped": skipped[:_MOST_LISTED],
            "skipped_count": len(skipped),
        }

    def found(self, progress: Progress, *, scope: Scope, search: Search, page: int) -> dict[str, Any]:
        if not self._shelf:
            return _NO_HISTORIES
        faults = Faults()
        options = scope.selection(faults)
        with noted_warnings() as warnings, faults.at("holding"):
            if search.holding.strip():
                options["holding"] = poker.Range(search.holding, game=options["game"] or "holdem")
        for name in "min_pot", "max_pot":
            with faults.at(name):
                if text := getattr(search, name).strip():
                    options[name] = float(read_amount("a pot", text, big_blind=1 if search.bb else None))
        if faults:
            return {"errors": faults}
        found = history.hands(
            self._shelf.paths()[0],
            player=scope.player or None,
            position=search.position or None,
            did=search.did,
            result=search.result or None,
            sort=search.sort,
            reverse=search.reverse,
            bb=search.bb,
            limit=PAGE * whole_number("page", page, 1, MOST_PAGES),
            index=self._shelf.index,
            progress=progress,
            **options,
        )
        first = max(len(found.hands) - 1, 0) // PAGE * PAGE
        hands = [hand.to_dict() for hand in found.hands[first:]]
        return {
            "errors": faults,
            "warnings": warnings,
            "matches": found.matches,
            "first": first,
            "hands": hands,
        }

    def hand(self, *, ref: str) -> dict[str, Any]:
        if not self._shelf:
            return _NO_HISTORIES
        return replay(history.find_hand(self._shelf.paths()[0], ref, index=self._shelf.index))


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(
        is_private=bool(host.hands),
        setup=lambda: {"positions": POSITIONS, "deeds": list(PLAYS), "page": PAGE, "most_pages": MOST_PAGES},
        quick={"ready": answers.ready},
        slow={"figures": answers.figures, "found": answers.found, "hand": answers.hand},
    )


VIEW = _view
