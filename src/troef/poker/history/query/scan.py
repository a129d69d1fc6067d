"""Goes through the hands that a question is about, each once, whether from the files or from an index."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing
from itertools import accumulate
from typing import TYPE_CHECKING

from troef._support.parallel import check_workers
from troef.poker.history.errors import HandError
from troef.poker.history.parse.pieces import add_skipped
from troef.poker.history.parse.sources import Source
from troef.poker.history.query.names import Roster
from troef.poker.history.query.segments import NO_OWNER, OwnCards, Part, Segment, Workers, read_segments
from troef.poker.history.query.selection import Selection

if TYPE_CHECKING:
    from troef.poker.history.query.batches import Batch

_BATCH_HANDS = 10_000


def segments_from(
    sources: list[Source], index: str | os.PathLike[str] | None, selection: Selection, workers: Workers
) -> Generator[tuple[int, Segment], None, None]:
    """As `read_segments`, through the index if there is one."""
    if index is None:
        return read_segments(sources, selection, workers)
    from troef.poker.history.query.index import indexed_segments

    return indexed_segments(index, sources, workers)


class Scan:
    """Hands over the selected hands in batches, and counts the others on the way."""

    def __init__(
        self,
        sources: list[Source],
        index: str | os.PathLike[str] | None,
        selection: Selection,
        aliases: Mapping[str, str] | None,
        workers: Workers,
    ) -> None:
        check_workers(*workers)
        self.hands = self.duplicates = self.filtered = 0
        self.skipped: list[HandError] = []
        self.roster = Roster(aliases)
        self._sources, self._index, self._selection, self._workers = sources, index, selection, workers
        self._owners: dict[int, int | None] = {}  # of all keys that were seen; None for those left out
        self._other_copies: dict[int, dict[int, OwnCards]] = {}

    @property
    def found_other_copies(self) -> bool:
        """Another seat's copy of a hand may come too late for the first pass, and then it takes a second."""
        return bool(self._other_copies)

    @property
    def can_repeat(self) -> bool:
        """A pipe reads once."""
        return all(source.path.is_file() for source in self._sources)

    def batches(self) -> Iterator[Batch]:
        """One pass. The same files give the same batches, so even sums of floats agree with an index's."""
        from troef.poker.history.query.batches import Batch

        workers, self._workers = self._workers, self._workers._replace(progress=None)
        self.hands = self.duplicates = self.filtered = handed_over = 0
        self.skipped, self._owners, parts = [], {}, list[Part]()
        with closing(segments_from(self._sources, self._index, self._selection, workers)) as segments:
            for _, segment in segments:
                renames = self.roster.renames(segment.accounts)
                if any(kept := self._sift(segment, renames)):
                    parts.append(Part(segment, kept, renames))
                    self.hands += sum(kept)
                if self.hands - handed_over >= _BATCH_HANDS or len(parts) >= _BATCH_HANDS // 20:
                    yield Batch(parts, self._other_copies)
                    parts, handed_over = [], self.hands
        if parts:
            yield Batch(parts, self._other_copies)

    def _sift(self, segment: Segment, renames: Mapping[str, str]) -> list[bool]:
        """Which entries count."""
        kept, owners, has_time = [False] * len(segment.entries), self._owners, self._selection.has_time
        has_kind, copies = list(map(self._selection.has_kind, segment.kinds)), []
        is_any_day = has_time(None)
        for place, entry in enumerate(segment.entries):
            key = entry.key
            if key is not None and key in owners:
                self.duplicates += 1
                if owners[key] is not None and entry.owner not in (NO_OWNER, owners[key]):
                    copies.append((place, key, entry.owner))
            elif key is not None and not (has_kind[entry.kind] and (is_any_day or has_time(entry.time))):
                owners[key] = None
                self.filtered += 1
            elif key is None or entry.fault:  # A whole copy may follow.
                add_skipped(self.skipped, [HandError(segment.file, entry.line, str(entry.fault), entry.id)])
            else:
                owners[key] = entry.owner
                kept[place] = True
        first_rows = list(accumulate([entry.seats for entry in segment.entries], initial=0)) if copies else []
        for place, key, seat in copies:
            player, hole = segment.words_at(first_rows[place] + seat)[:2]
            self._other_copies.setdefault(key, {})[seat] = OwnCards(renames.get(player, player), hole)
        return kept
