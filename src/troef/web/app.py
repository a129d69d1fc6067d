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

from troef import Pile, setgame
from troef.cards import faces
from troef.web import blackjack, pastimes, poker
from troef.web.desk import Desk, reply
from troef.web.guard import Guard

_STATIC = Path(__file__).with_name("static")


def create_app(*, is_stopping: Callable[[], bool] = lambda: False) -> Starlette:
    # Windows may have another type on record, and a browser runs no module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    # Odds have a desk of their own, so that nothing quick waits behind them.
    slow, quick = Desk(is_stopping), Desk(is_stopping)
    routes = [
        Route("/", _page),
        slow.route("/api/odds", poker.odds),
        slow.route("/_page/poker/odds", poker.explained_odds),
        quick.route("/_page/poker/read", poker.read),
        quick.route("/_page/poker/paint", poker.paint),
        quick.route("/_page/poker/deal", poker.deal),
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
        "faces": {f"{card:poker}": faces.spread([card]) for card in Pile.deck()},
        "pips": {card.suit.letter.lower(): faces.pip(card.suit) for card in Pile.deck()[:4]},
        "set_faces": {str(card): card._repr_svg_() for card in setgame.deck()},
        "poker": poker.setup(),
        "blackjack": blackjack.setup(),
    }
