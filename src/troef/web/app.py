"""The routes. Those under /api are promised; those under /_page are the page's own and may change."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from troef import Card, Pile, Suit
from troef.cards import faces
from troef.web import odds
from troef.web.server.desk import Desk, reply
from troef.web.server.guard import Guard
from troef.web.views import blackjack, pastimes, poker

_STATIC = Path(__file__).with_name("static")


def create_app(*, is_stopping: Callable[[], bool] = lambda: False) -> Starlette:
    # Windows may have another type on record, and a browser runs no module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    # Odds have a desk of their own, so that nothing quick waits behind them.
    slow, quick = Desk(is_stopping), Desk(is_stopping)
    routes = [
        Route("/", _page),
        slow.route("/api/odds", odds.odds),
        slow.route("/_page/poker/odds", odds.explained_odds),
        quick.route("/_page/poker/read", poker.read),
        quick.route("/_page/poker/change", poker.change),
        quick.route("/_page/blackjack/table", blackjack.table),
        quick.route("/_page/blackjack/hand", blackjack.hand),
        quick.route("/_page/set", pastimes.set_game),
        quick.route("/_page/trick", pastimes.trick),
        quick.route("/_page/setup", _setup),
        Mount("/_page/static", StaticFiles(directory=_STATIC)),
    ]
    return Starlette(
        routes=routes, middleware=[Middleware(Guard)], exception_handlers={HTTPException: _refuse}
    )


async def _page(request: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return reply({"error": error.detail}, error.status_code, error.headers)


def _setup() -> dict[str, Any]:
    """What the page needs to know before it can draw anything."""
    return {
        "cards": {f"{card:poker}": _describe(card) for card in Pile.deck()},
        "pips": {f"{suit:en}": faces.pip(suit) for suit in Suit},
        "set_cards": pastimes.set_cards(),
        "poker": poker.setup(),
        "blackjack": blackjack.setup(),
    }


def _describe(card: Card) -> dict[str, str]:
    words = {"name": f"{card:en}", "rank": card.rank.letter, "suit": f"{card.suit:en}"}
    return words | {"face": faces.spread([card])}
