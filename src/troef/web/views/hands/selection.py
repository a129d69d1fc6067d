"""One player's hands in one unit that pass the filters: the figures, the graph and the list of just those."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from troef._support.parallel import Progress
from troef.poker import history
from troef.poker.history import FoundHand, Review
from troef.web.views.hands.folders import Contents

_WIDER = 8


class Order(NamedTuple):
    sort: str
    reverse: bool
    length: int


def players_in(review: Review) -> dict[str, list[str]]:
    """Each player's units, the most played first. The files' owners come first, then who played most."""
    rows, played = sorted(review.figures, key=lambda row: -row.hands), Counter[str]()
    for row in rows:
        played[row.player] += row.hands
    owners = set(review.owners)
    units: dict[str, list[str]] = {
        name: [] for name in sorted(played, key=lambda name: (name not in owners, -played[name]))
    }
    for row in rows:
        units[row.player].append(row.unit)
    return units


class Selection:
    def __init__(
        self,
        contents: Contents,
        index: Path,
        player: str,
        unit: str,
        filters: dict[str, Any],
        *,
        by: str,
        is_masked: bool,
        progress: Progress,
    ) -> None:
        """Without a `unit`, it is the most played. A name that `is_masked` may be one that a site made up."""
        self.player, self.paths = player, contents.paths
        self.options: dict[str, Any] = {**filters, "index": index}
        self._review = history.review(
            self.paths, by=by, graph=[player], masked=is_masked, progress=progress, **self.options
        )
        if is_masked:
            self._review.chosen([player])  # It refuses a name that no hand has.
        sections = self._review.sections([player]) if player in self._review.players else []
        self._sections = {section.total.unit: section for section in sections}
        self.unit = unit or next(iter(self._sections), "")
        self._section = self._sections.get(self.unit)
        self.count = self._section.total.hands if self._section else 0

    @property
    def units(self) -> list[str]:
        return list(self._sections)

    def results(self) -> dict[str, Any] | None:
        if not (section := self._section):
            return None
        graph = next(
            each for each in self._review.graphs if (each.player, each.unit) == (self.player, self.unit)
        )
        return section.total.to_dict() | {
            "graph": graph.to_html(),
            "verdict": section.verdict,
            "rows": [row.to_dict() | {"label": label} for label, row in section.rows[: len(section.parts)]],
        }

    def first_hands(self, order: Order, progress: Progress) -> tuple[list[FoundHand], int]:
        """Also how many the whole list has. By pot, that is without the hands that were folded at once."""
        if not self._section:
            return [], 0
        # The search knows no units, so it is widened until it has enough hands of this one.
        (sort, reverse, count), is_mixed = order, len(self._sections) > 1
        limit = None if is_mixed and sort == "pot" else count
        while True:
            found = history.hands(
                self.paths,
                player=self.player,
                sort=sort,
                reverse=reverse,
                limit=limit,
                progress=progress,
                **self.options,
            )
            own = [hand for hand in found.hands if hand.unit == self.unit]
            if not limit or len(found.hands) == found.matches:
                return own[:count], len(own)
            if len(own) >= min(count, self.count):
                return own[:count], self.count if is_mixed else found.matches
            limit *= _WIDER
