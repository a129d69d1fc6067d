"""What `--cluster` does: it reaches a Dask scheduler, and says plainly when that fails."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from troef._support.checks import quote
from troef.errors import NotationError, TroefError

_CONNECT_SECONDS = 3
# Dask takes seconds to give up on an address of another form, and leaves a traceback behind.
_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})/?", re.ASCII)


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many cores it has."""
    if not (match := _ADDRESS.fullmatch(address)) or not 0 < int(match[1]) < 2**16:
        raise NotationError(f"{quote(address)} is no address of a Dask scheduler: write tcp://HOST:PORT")
    dask = _import_dask()
    if address.startswith("tls:") and not dask.Security().get_connection_args("client")["ssl_context"]:
        raise TroefError(
            f"{quote(address)} needs certificates: set distributed.comm.tls in Dask's configuration"
        )
    try:
        client = dask.Client(address.rstrip("/"), timeout=_CONNECT_SECONDS, set_as_default=False)
    except OSError:
        advice = "start one with 'dask scheduler'"
        raise TroefError(f"no Dask scheduler answers at {quote(address)}: {advice}") from None
    with client:
        cores = sum(client.nthreads().values())
        if not cores:
            raise TroefError(
                f"the scheduler at {quote(address)} has no workers: start one with 'dask worker'"
            )
        _check_workers(client)
        try:
            # Without pure=False, Dask would answer a call from an earlier, equal one.
            yield client.get_executor(pure=False), cores
        except dask.KilledWorker:
            raise TroefError(
                f"the workers at {quote(address)} kept dying on this job: see their logs"
            ) from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise TroefError(f"the scheduler at {quote(address)} was lost before the job was done") from None


def _check_workers(client: Any) -> None:
    """Each piece is checked too, but a worker with no Troef or an old one would fail before that."""

    def digest() -> str | None:  # Dask sends the code of a local function along.
        try:
            from troef._support.version import source_digest
        except ImportError:
            return None
        return source_digest()

    if others := [address for address, found in client.run(digest).items() if found != digest()]:
        raise TroefError(
            f"the worker at {quote(others[0])} runs another Troef, or none: "
            "install the same one everywhere, and restart it"
        )


def _import_dask() -> Any:
    try:
        import distributed
    except ImportError:
        raise TroefError("--cluster needs Dask: run pip install '.[cluster]' in Troef's folder") from None
    # It would log pages of tracebacks for what `connected` reports in a line.
    logging.getLogger("distributed.client").disabled = logging.getLogger("distributed.utils").disabled = True
    return distributed
