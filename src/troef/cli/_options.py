"""Options that mean the same in every command."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import click

from troef._checks import quote
from troef._parallel import MOST_THREADS
from troef.errors import TroefError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Command = TypeVar("Command", bound=Callable[..., Any])

_CONNECT_SECONDS = 3

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option("--seed", type=int, help="Make what is random repeatable.")


def worker_options(command: Command) -> Command:
    """`--threads` and `--cluster`; pass both to `workers`."""
    threads = click.option("--threads", type=int, help="Cores to use.  [default: all]")
    cluster = click.option("--cluster", metavar="ADDRESS", help="Do the work on this Dask scheduler.")
    return threads(cluster(command))


class Workers(TypedDict):
    threads: int | None
    executor: Executor | None


@contextmanager
def workers(threads: int | None, cluster: str | None) -> Iterator[Workers]:
    """The `threads=` and `executor=` arguments that the options stand for."""
    if cluster is None:
        yield Workers(threads=threads, executor=None)
        return
    with _connect(cluster) as client:
        cores = sum(client.nthreads().values())
        if not cores:
            raise TroefError(
                f"the scheduler at {quote(cluster)} has no workers: start one with 'dask worker'"
            )
        # Without pure=False, Dask would answer a call from an earlier, equal one.
        yield Workers(threads=threads or min(cores, MOST_THREADS), executor=client.get_executor(pure=False))


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise TroefError("--cluster needs Dask: run pip install '.[cluster]' in Troef's folder") from None
    connect: Any = distributed.Client
    try:
        return connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        advice = "give its address as tcp://HOST:PORT"
        raise TroefError(f"no Dask scheduler answers at {quote(address)}: {advice}") from None
