"""Goes through the hands that a question is about, each once, whether from the files or from an index."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from troef._support.parallel import check_workers
from troef.poker.history.errors import HandError
from troef.poker.history.parse.pieces import add_skipped
from troef.poker.history.parse.sources import Source
from troef.poker.history.query.filters import Selection
from troef.poker.history.query.segments import Segment, Workers, read_segments

if TYPE_CHECKING:
    from troef.poker.history.query.batches import Batch

_BATCH_HANDS = 10_000


def segments_from(
    sources: list[Source], index: str | os.PathLike[str] | None, selection: Selection, workers: Workers
) -> Generator[tuple[int, Segment], None, None]:
    """As `read_segments`, through the index if there is one."""
    check_workers(*workers)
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
        workers: Workers,
    ) -> None:
        self.hands = self.duplicates = self.filtered = 0
        self.skipped: list[HandError] = []
        self._segments = segments_from(sources, index, selection, workers)
        self._selection = selection
        self._seen: set[int] = set()

    def batches(self) -> Iterator[Batch]:
        """The same files give the same batches, so that even sums of floats agree with an index's."""
        from troef.poker.history.query.batches import Batch

        parts: list[tuple[Segment, list[bool]]] = []
        handed_over = 0
        with closing(self._segments):
            for _, segment in self._segments:
                if any(kept := self._sift(segment)):
                    parts.append((segment, kept))
                    self.hands += sum(kept)
                if self.hands - handed_over >= _BATCH_HANDS or len(parts) >= _BATCH_HANDS // 20:
                    yield Batch(parts)
                    parts, handed_over = [], self.hands
        if parts:
            yield Batch(parts)

    def _sift(self, segment: Segment) -> list[bool]:
        """Which entries count."""
        kept, seen, has_time = [False] * len(segment.entries), self._seen, self._selection.has_time
        has_kind = list(map(self._selection.has_kind, segment.kinds))
        for place, entry in enumerate(segment.entries):
            key = entry.key
            if key in seen:
                self.duplicates += 1
            elif key is not None and not (has_kind[entry.kind] and has_time(entry.time)):
                seen.add(key)
                self.filtered += 1
            elif key is None or entry.fault:  # A whole copy may follow.
                add_skipped(self.skipped, [HandError(segment.file, entry.line, str(entry.fault), entry.id)])
            else:
                seen.add(key)
                kept[place] = True
        return kept
