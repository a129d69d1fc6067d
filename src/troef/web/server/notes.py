"""Turns the library's warnings into lines for the page. Python's own way to catch them is not for threads."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_notes: ContextVar[list[str] | None] = ContextVar("notes", default=None)


@contextmanager
def route_warnings() -> Iterator[None]:
    """Put this around all threads that use `noted_warnings`. Other warnings are shown as usual, once."""
    with warnings.catch_warnings():
        show, shown = warnings.showwarning, set[str]()

        def note(message: Warning | str, *place: Any, **more: Any) -> None:
            text, notes = str(message), _notes.get()
            if notes is None and text not in shown:
                shown.add(text)
                show(message, *place, **more)
            elif notes is not None and text not in notes:
                notes.append(text)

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
