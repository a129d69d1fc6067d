"""Goes through the hands that a question is about, each once, whether from the files or from an index."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from troef._support.parallel import check_workers
from troef.poker.history.errors import HandError
from troef.poker.history.pieces import add_skipped
from troef.poker.history.selection import Selection
from troef.poker.history.sheets import Sheet, Workers, read_sheets
from troef.poker.history.sources import Source

if TYPE_CHECKING:
    from troef.poker.history.batches import Batch

_BATCH_HANDS = 10_000


def sheets_from(
    sources: list[Source], index: str | os.PathLike[str] | None, selection: Selection, workers: Workers
) -> Generator[tuple[int, Sheet], None, None]:
    """As `read_sheets`, through the index if there is one."""
    check_workers(*workers)
    if index is None:
        return read_sheets(sources, selection, workers)
    from troef.poker.history.index import indexed_sheets

    return indexed_sheets(index, sources, workers)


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
        self._sheets = sheets_from(sources, index, selection, workers)
        self._selection = selection
        self._seen: set[int] = set()

    def batches(self) -> Iterator[Batch]:
        """The same files give the same batches, so that even sums of floats agree with an index's."""
        from troef.poker.history.batches import Batch

        parts: list[tuple[Sheet, list[bool]]] = []
        handed_over = 0
        with closing(self._sheets):
            for _, sheet in self._sheets:
                if any(kept := self._sift(sheet)):
                    parts.append((sheet, kept))
                    self.hands += sum(kept)
                if self.hands - handed_over >= _BATCH_HANDS or len(parts) >= _BATCH_HANDS // 20:
                    yield Batch(parts)
                    parts, handed_over = [], self.hands
        if parts:
            yield Batch(parts)

    def _sift(self, sheet: Sheet) -> list[bool]:
        """Which entries count."""
        kept, seen, has_time = [False] * len(sheet.entries), self._seen, self._selection.has_time
        has_kind = list(map(self._selection.has_kind, sheet.kinds))
        for place, entry in enumerate(sheet.entries):
            key = entry.key
            if key in seen:
                self.duplicates += 1
            elif key is not None and not (has_kind[entry.kind] and has_time(entry.time)):
                seen.add(key)
                self.filtered += 1
            elif key is None or entry.fault:  # A whole copy may follow.
                add_skipped(self.skipped, [HandError(sheet.file, entry.line, str(entry.fault), entry.id)])
            else:
                seen.add(key)
                kept[place] = True
        return kept
