"""Routes for files that go to the browser or come from it. The page never names a path."""

from collections.abc import Callable
from tempfile import TemporaryFile
from typing import IO, Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from troef.errors import TroefError
from troef.web.server.request_pool import reply


def download_route(path: str, content: Callable[[str], bytes]) -> Route:
    """`GET path/KEY` gives the content for that key."""

    def endpoint(request: Request) -> Response:
        try:
            return Response(content(request.path_params["key"]), media_type="application/octet-stream")
        except TroefError as error:
            raise HTTPException(404, str(error)) from None

    return Route(f"{path}/{{key}}", endpoint)


def upload_route(path: str, answer: Callable[[IO[bytes]], dict[str, Any]], largest: int) -> Route:
    """The body of `POST path` is a file of up to `largest` bytes, which is gone after the answer."""

    def check(size: int) -> None:
        if size > largest:
            raise HTTPException(413, f"a file may have {largest:,} bytes at most")

    async def endpoint(request: Request) -> Response:
        check(int(request.headers.get("content-length", 0)))
        try:
            with TemporaryFile() as file:
                async for chunk in request.stream():
                    check(file.tell() + len(chunk))
                    file.write(chunk)
                return reply(await run_in_threadpool(answer, file))
        except (TroefError, OSError) as error:
            return reply({"error": str(error)}, 400)
        except ClientDisconnect:
            return Response(status_code=499)

    return Route(path, endpoint, methods=["POST"])
