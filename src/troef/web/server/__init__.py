"""Runs the app on the loopback address."""

import errno
import socket
from collections.abc import Sequence
from pathlib import Path

import uvicorn

from troef.errors import TroefError
from troef.web.server.notes import route_warnings


def listen(port: int) -> socket.socket:
    """A socket that already takes connections, so that a browser may be sent to it at once."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = (
            "it is in use"
            if error.errno == errno.EADDRINUSE
            else str(error.strerror).partition(" (")[0].lower()
        )
        raise TroefError(
            f"cannot listen on port {port} ({reason}): give another with --port, or 0 for any free one"
        ) from None
    # asyncio sets this only on sockets that it made itself. Without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket, token: str, hands: Sequence[Path] = ()) -> None:
    """Answers until it is interrupted. It reads no files but the histories under `hands`."""
    from troef.web.app import create_app  # The app is built from the parts in this package.
    from troef.web.views import Host

    server: uvicorn.Server | None = None
    app = create_app(Host(hands=hands, token=token, is_stopping=lambda: bool(server and server.should_exit)))
    config = uvicorn.Config(app, log_level="warning", lifespan="on", ws="none", timeout_graceful_shutdown=2)
    server = uvicorn.Server(config)
    with route_warnings():
        server.run([listener])
