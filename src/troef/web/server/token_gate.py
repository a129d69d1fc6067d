"""Keeps the machine's other users out of what is private: they can reach the port, but lack the token."""

from collections.abc import Iterable
from secrets import compare_digest

from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from troef.web.server.request_pool import reply

_REFUSAL = "this is private: open the address that troef serve printed, with its token"


class TokenGate:
    """Opening `/?token=…` moves the token to a cookie, so that no link that is copied later has it."""

    def __init__(self, app: ASGIApp, token: str, private: Iterable[str], for_guests: ASGIApp) -> None:
        self._app, self._token, self._private, self._for_guests = app, token, tuple(private), for_guests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._answerer(Request(scope)) if scope["type"] == "http" else self._app
        await app(scope, receive, send)

    def _answerer(self, request: Request) -> ASGIApp:
        path, in_address = request.scope["path"], request.query_params.get("token")
        cookie = f"troef-{request.url.port}"  # A browser shares cookies among all ports.
        if path == "/" and in_address is not None:
            response = RedirectResponse("/", 303)
            if self._fits(in_address):
                response.set_cookie(cookie, self._token, path="/_page", httponly=True, samesite="strict")
            return response
        if self._fits(in_address or request.cookies.get(cookie, "")):
            return self._app
        return reply({"error": _REFUSAL}, 403) if path.startswith(self._private) else self._for_guests

    def _fits(self, token: str) -> bool:
        return token.isascii() and compare_digest(token, self._token)
