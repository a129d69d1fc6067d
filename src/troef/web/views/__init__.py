"""The views of the page. Each has a module here and a folder in static/views: see docs/adding-a-view.md."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from secrets import token_urlsafe
from typing import Any

from starlette.routing import Route

from troef.poker.study import Library
from troef.web.questions import Answer

# In the order of their tabs. The page opens on the first.
NAMES = (
    "poker",
    "preflop",
    "solver",
    "tournament",
    "hands",
    "library",
    "blackjack",
    "set",
    "trick",
)


@dataclass(frozen=True, kw_only=True)
class Host:
    """What a view may know of the server that it runs in."""

    hands: Sequence[Path] = ()
    """The histories that may be read."""
    library: Library | None = field(default_factory=Library)
    """None for the views that answer a browser without the token."""
    token: str = field(default_factory=token_urlsafe)
    """What a browser must show to use a private view."""
    is_stopping: Callable[[], bool] = lambda: False
    cleanup: ExitStack = field(default_factory=ExitStack)
    """It is closed as the server stops."""


@dataclass(frozen=True, kw_only=True)
class View:
    """The server's half of a view. Its module's `VIEW` is one, or makes one that keeps state for a `Host`."""

    setup: Callable[[], dict[str, Any]] = dict
    """What the view needs to know before it can draw anything."""
    quick: Mapping[str, Answer] = field(default_factory=dict)
    """The answer to each route under /_page/NAME/."""
    slow: Mapping[str, Answer] = field(default_factory=dict)
    """Those that may take seconds. They have a pool of their own, so nothing quick waits behind them."""
    files: Sequence[Route] = ()
    """Uploads and downloads, under /_page/files/NAME/."""
    is_private: bool = False
    """Whether a browser without the token is refused, and not answered by a second view that has nothing."""


def load_views(host: Host) -> dict[str, View]:
    views = {name: import_module(f"{__name__}.{name}").VIEW for name in NAMES}
    return {name: view if isinstance(view, View) else view(host) for name, view in views.items()}
