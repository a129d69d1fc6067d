"""Answers questions on threads, within limits, and drops the work that nobody waits for."""

import asyncio
import inspect
import json
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from troef.errors import LimitError, TroefError
from troef.web.questions import Answer, read_question

LARGEST_BODY = 1 << 20
MOST_SECONDS = 30
_SECONDS_TO_JUDGE = 2
_MOST_AT_ONCE = 8


def reply(data: dict[str, Any], status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(data, allow_nan=False), status, headers, "application/json")


class RequestPool:
    """Works on a few questions at once; others wait their turn."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self._is_stopping = is_stopping
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE, thread_name_prefix="troef-web")

    def route(self, path: str, answer: Answer) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                return await self._respond(request, answer)
            except (TroefError, OSError) as error:
                return reply({"error": str(error)}, 400)
            except ClientDisconnect:
                return Response(status_code=499)  # Nobody reads it; this is what other servers log.

        return Route(path, endpoint, methods=["POST"])

    async def _respond(self, request: Request, answer: Answer) -> Response:
        body = await _read_body(request)
        # After the body, the only message that can still come is that the client has gone.
        gone = asyncio.ensure_future(request.receive())

        def work() -> Response:
            start = time.monotonic()

            def check(fraction: float) -> None:
                if gone.done():
                    raise ClientDisconnect
                if self._is_stopping():
                    raise HTTPException(503, "the server is stopping")
                check_time(time.monotonic() - start, fraction)

            check(0)
            progress = [check] if "progress" in inspect.signature(answer).parameters else []
            return reply(answer(*progress, **read_question(body, answer)))

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            gone.cancel()


def check_time(seconds: float, fraction_done: float) -> None:
    """Refuses work that is out of time, and does not keep a user waiting for work that clearly will be."""
    is_hopeless = seconds > _SECONDS_TO_JUDGE and 0 < fraction_done < seconds / (2 * MOST_SECONDS)
    if is_hopeless or seconds > MOST_SECONDS:
        raise LimitError(
            f"a request may take {MOST_SECONDS} seconds at most, and this one needs more: "
            "sample to a larger error, or use the troef command"
        )


async def _read_body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            raise HTTPException(413, f"a request's body may have {LARGEST_BODY:,} bytes at most")
    return bytes(body)
