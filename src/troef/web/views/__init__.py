"""The views of the page. Each has a module here and a folder in static/views: see docs/adding-a-view.md."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from troef.web.questions import Answer

# In the order of their tabs. The page opens on the first.
NAMES = (
    "poker",
    "blackjack",
    "set",
    "trick",
)


@dataclass(frozen=True, kw_only=True)
class View:
    """The server's half of a view, which its module holds as `VIEW`."""

    setup: Callable[[], dict[str, Any]] = dict
    """What the view needs to know before it can draw anything."""
    quick: Mapping[str, Answer] = field(default_factory=dict)
    """The answer to each route under /_page/NAME/."""
    slow: Mapping[str, Answer] = field(default_factory=dict)
    """Those that may take seconds. They have a desk of their own, so nothing quick waits behind them."""


def load_views() -> dict[str, View]:
    return {name: import_module(f"{__name__}.{name}").VIEW for name in NAMES}
