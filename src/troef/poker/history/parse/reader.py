"""Reads histories, one hand at a time."""

from collections.abc import Callable, Iterator

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.history.errors import HandError
from troef.poker.history.parse.sources import Paths, Source, chunks, find_sources, hands_in
from troef.poker.history.record import Record


def read(
    path: Paths, *, on_error: Callable[[HandError], object] | None = None, encoding: str | None = None
) -> Iterator[Record]:
    """The hands in a file, a folder or a zip archive. PHH and the sites' formats are told apart by content.

    A hand that cannot be read raises a `HandError`; `on_error` is given it instead, and reading goes on.
    `encoding`, such as `cp1250`, is that of all the files; by default each file's is told from its text.
    """
    if on_error is not None and not callable(on_error):
        raise NotationError(f"on_error must be a function that takes an error, not {quote(on_error)}")
    return _records(find_sources(path, encoding), on_error)


def _records(sources: list[Source], on_error: Callable[[HandError], object] | None) -> Iterator[Record]:
    for chunk, _ in chunks(sources):
        for hand in hands_in(chunk):
            if isinstance(hand, Record):
                yield hand
            elif on_error:
                on_error(hand)
            else:
                raise hand
