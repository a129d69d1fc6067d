"""Options that mean the same in every command."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import click

from troef._support.parallel import MOST_THREADS
from troef.errors import TroefError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(readable=False)
"""Lets the shell complete a file's name, and leaves all checks to the library."""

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
    if cluster is not None:
        from troef.cli._cluster import connected

        with connected(cluster) as (executor, cores):
            yield Workers(threads=min(cores, MOST_THREADS) if threads is None else threads, executor=executor)
        return
    try:
        yield Workers(threads=threads, executor=None)
    except RuntimeError as error:
        from concurrent.futures import BrokenExecutor

        if not isinstance(error, BrokenExecutor):
            raise
        raise TroefError("a worker process was ended, perhaps for its memory: try --threads 1") from None
