"""Turns the library's warnings into lines for the page. Python's own way to catch them is not for threads."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_notes: ContextVar[list[str] | None] = ContextVar("notes", default=None)


@contextmanager
def route_warnings() -> Iterator[None]:
    """Put this around all threads that use `noted_warnings`."""
    with warnings.catch_warnings():
        show = warnings.showwarning

        def note(message: Warning | str, *place: Any, **more: Any) -> None:
            if (notes := _notes.get()) is None:
                show(message, *place, **more)
            elif str(message) not in notes:
                notes.append(str(message))

        warnings.simplefilter("always", UserWarning)
        warnings.showwarning = note
        yield


@contextmanager
def noted_warnings() -> Iterator[list[str]]:
    """The warnings of this thread within the block, each once."""
    notes: list[str] = []
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)
