"""Converts histories to one PHH file."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from troef._files import written_whole
from troef._parallel import Progress
from troef.poker.history.errors import HandError
from troef.poker.history.phh_writer import numbered, to_phh
from troef.poker.history.sources import Paths, check_not_an_input, find_sources, hands_in, stretches


class Conversion(NamedTuple):
    """What `convert` did."""

    hands: int
    """Those that were written."""
    duplicates: int
    skipped: tuple[HandError, ...]
    """Those that cannot be read, or that PHH cannot express."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return self._asdict() | {"skipped": [error.to_dict() for error in self.skipped]}


def convert(paths: Paths, output: str | os.PathLike[str], *, progress: Progress | None = None) -> Conversion:
    """Writes each hand of these files, folders and zip archives once to a `.phhs` file.

    The file appears whole or not at all, and never replaces an input. Without a hand, it is not written.
    """
    sources = find_sources(paths)
    check_not_an_input(output, sources)
    seen, duplicates, skipped = set[int](), 0, []
    with suppress(_NothingToWriteError), written_whole(output) as file:
        for stretch, fraction in stretches(sources):
            for hand in hands_in(stretch):
                if isinstance(hand, HandError):
                    skipped.append(hand)
                elif hand.key in seen:
                    duplicates += 1
                else:
                    try:
                        file.write(numbered(len(seen) + 1, to_phh(hand)))
                        seen.add(hand.key)
                    except HandError as error:
                        skipped.append(HandError(*error.args))
            if progress:
                progress(fraction)
        if not seen:
            raise _NothingToWriteError
    return Conversion(len(seen), duplicates, tuple(skipped))


class _NothingToWriteError(Exception):
    """Leaves what is at the output's path alone."""
