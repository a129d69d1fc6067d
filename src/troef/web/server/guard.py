"""Keeps other sites out. A page on any site can make a browser send requests to the loopback address."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from troef._support.checks import quote
from troef.web.server.request_pool import reply

# Any port will do, for the sake of those who forward one.
_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # or a new release would run the modules of the last
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = _objection(scope) if scope["type"] == "http" else None
        app = reply({"error": objection}, 403) if objection else self._app
        await app(scope, receive, send_with_headers)


def _objection(scope: Scope) -> str | None:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    if not _LOOPBACK.fullmatch(host):
        return f"this server answers to localhost and 127.0.0.1, not to {quote(host)}"
    own_origin = f"http://{host}".lower()
    is_foreign = headers.get("origin", own_origin).lower() != own_origin
    is_foreign |= headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    # A link to the page may stand anywhere.
    follows_link = (scope["method"], scope["path"], headers.get("sec-fetch-dest")) == ("GET", "/", "document")
    return "requests from other sites are refused" if is_foreign and not follows_link else None
