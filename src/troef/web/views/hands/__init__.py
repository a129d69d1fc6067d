"""Answers to the view of hand histories. No question names a path."""

from collections import Counter
from typing import Any

import msgspec

from troef import poker
from troef._support.checks import whole_number
from troef._support.parallel import Progress
from troef.poker import history
from troef.poker.amounts import read_amount
from troef.poker.positions import POSITION_GROUPS
from troef.web.questions import Faults
from troef.web.server.notes import noted_warnings
from troef.web.views import Host, View
from troef.web.views.hands.folders import Folders
from troef.web.views.hands.replay import replay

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
        given: dict[str, Any] = {
            name: getattr(self, name).strip() or None for name in ("since", "until", "game", "stakes")
        }
        sound: dict[str, Any] = {}
        for name, value in given.items():
            with faults.at(name):
                history.check_filters(**sound, **{name: value})
                sound[name] = value
        return dict.fromkeys(given) | sound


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
        self._folders = Folders(host) if host.hands else None

    def ready(self) -> dict[str, Any]:
        return {"reading": self._folders.fraction_read()} if self._folders else _NO_HISTORIES

    def figures(self, progress: Progress, *, scope: Scope) -> dict[str, Any]:
        """The `results` of a player in each unit: by default the owner, or else whoever played most."""
        if not self._folders:
            return _NO_HISTORIES
        faults, (paths, links) = Faults(), self._folders.paths()
        options = scope.selection(faults)
        if faults:
            return {"errors": faults}
        named = [scope.player] if scope.player else []
        review = history.review(
            paths,
            graph=named or True,
            masked=bool(named),
            index=self._folders.index,
            progress=progress,
            **options,
        )
        rows, played = review.figures, Counter[str]()
        for row in rows:
            played[row.player] += row.hands
        players = sorted(played, key=lambda name: (name not in review.owners, -played[name]))
        player = next(iter(named + players), None)
        with faults.at("player"):
            review.chosen(named)
        graphs = {graph.unit: graph for graph in review.graphs if graph.player == player}
        results = [
            row.to_dict() | {"graph": row.unit in graphs and graphs[row.unit].to_html()}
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
        if not self._folders:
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
            self._folders.paths()[0],
            player=scope.player or None,
            position=search.position or None,
            did=search.did,
            result=search.result or None,
            sort=search.sort,
            reverse=search.reverse,
            bb=search.bb,
            limit=PAGE * whole_number("page", page, 1, MOST_PAGES),
            index=self._folders.index,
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
        if not self._folders:
            return _NO_HISTORIES
        return replay(history.find_hand(self._folders.paths()[0], ref, index=self._folders.index))


def _view(host: Host) -> View:
    answers = _Answers(host)
    return View(
        is_private=bool(host.hands),
        setup=lambda: {
            "positions": POSITION_GROUPS,
            "plays": list(history.PLAYS),
            "page": PAGE,
            "most_pages": MOST_PAGES,
        },
        quick={"ready": answers.ready},
        slow={"figures": answers.figures, "found": answers.found, "hand": answers.hand},
    )


VIEW = _view
