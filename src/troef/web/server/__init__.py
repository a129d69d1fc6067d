"""Runs the app on the loopback address."""

import errno
import os
import socket

import uvicorn

from troef.errors import TroefError


def listen(port: int) -> socket.socket:
    """A socket that already takes connections, so that a browser may be sent to it at once."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = os.strerror(error.errno or errno.EINVAL).lower()
        raise TroefError(
            f"cannot listen on port {port} ({reason}): give another with --port, or 0 for any free one"
        ) from None
    # asyncio sets this only on sockets that it made itself. Without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(listener: socket.socket) -> None:
    """Answers until it is interrupted."""
    from troef.web.app import create_app  # The app is built from the parts in this package.

    app = create_app(is_stopping=lambda: server.should_exit)
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=2)
    server: uvicorn.Server = uvicorn.Server(config)
    server.run([listener])
