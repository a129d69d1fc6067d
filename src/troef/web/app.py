"""The routes. Those under /api are promised; those under /_page are the page's own and may change."""

import mimetypes
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from troef.web import components, odds
from troef.web.server.guard import Guard
from troef.web.server.request_pool import RequestPool, reply
from troef.web.server.token_gate import TokenGate
from troef.web.views import Host, View, load_views

_STATIC = Path(__file__).with_name("static")


def create_app(host: Host | None = None) -> Starlette:
    """A browser without the token gets views of its own, which know nothing of the user's."""
    # Windows may have another type on record, and a browser runs no module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    host = host or Host()
    views, pools = load_views(host), (RequestPool(host.is_stopping), RequestPool(host.is_stopping))
    for_guests = Starlette(
        routes=_routes(load_views(replace(host, hands=(), library=None)), *pools),
        exception_handlers={HTTPException: _refuse},
    )
    private = [f"/_page/{part}{name}/" for name in views if views[name].is_private for part in ("", "files/")]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        with host.cleanup:
            yield

    return Starlette(
        routes=_routes(views, *pools),
        middleware=[Middleware(Guard), Middleware(TokenGate, host.token, private, for_guests)],
        exception_handlers={HTTPException: _refuse},
        lifespan=lifespan,
    )


def _routes(views: Mapping[str, View], quick: RequestPool, slow: RequestPool) -> list[BaseRoute]:
    def setup() -> dict[str, Any]:
        return components.setup() | {"views": {name: view.setup() for name, view in views.items()}}

    routes = [
        Route("/", _page),
        slow.route("/api/odds", odds.odds),
        quick.route("/_page/setup", setup),
        Mount("/_page/static", StaticFiles(directory=_STATIC)),
        Mount("/_page/files", routes=[Mount(f"/{name}", routes=view.files) for name, view in views.items()]),
    ]
    for name, view in views.items():
        for pool, answers in (quick, view.quick), (slow, view.slow):
            routes += [pool.route(f"/_page/{name}/{path}", answer) for path, answer in answers.items()]
    return routes


async def _page(request: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return reply({"error": error.detail}, error.status_code, error.headers)
