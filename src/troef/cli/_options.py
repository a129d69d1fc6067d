"""Options that mean the same in every command."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import click

from troef._support.checks import quote
from troef._support.parallel import MOST_THREADS
from troef.errors import TroefError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Command = TypeVar("Command", bound=Callable[..., Any])

_SHELL_EXPANDS = os.name != "nt"


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(one_path(value), param, ctx)


class _InputFile(click.File):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(one_path(value), param, ctx)


def _expanded(path: str) -> list[str]:
    """What another shell would make of `~`, variables and `*`. A file of that very name comes first."""
    if _SHELL_EXPANDS or os.path.lexists(path):
        return [path]
    from glob import glob

    path = os.path.expandvars(os.path.expanduser(path))  # noqa: PTH111 (Path would respell it)
    return sorted(glob(path.replace("[", "[[]"), recursive=True)) or [path]  # noqa: PTH207


def one_path(value: Any) -> Any:
    """A path as typed, expanded on Windows. A pattern that fits several is left for `paths_argument`."""
    return paths[0] if isinstance(value, str) and len(paths := _expanded(value)) == 1 else value


def _all_paths(ctx: click.Context, param: click.Parameter, given: Iterable[str]) -> tuple[str, ...]:
    return tuple([path for pattern in given for path in _expanded(pattern)])


PATH = _Path(readable=False)
"""Lets the shell complete a file's name, and leaves all checks to the library."""
INPUT_FILE = _InputFile("rb")
"""An open file, or standard input for `-`."""

paths_argument = click.argument(
    "paths", type=PATH, metavar="PATH...", nargs=-1, required=True, callback=_all_paths
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The text's encoding, such as cp1250.  [default: told from the text]"
)
force_option = click.option("--force", is_flag=True, help="Replace the output file, whatever it holds.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option("--seed", type=int, help="Make what is random repeatable.")


def single_option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that users may expect to add up. Given several values, it says that the last one counts."""

    def last(ctx: click.Context, param: click.Parameter, values: tuple[object, ...]) -> object:
        if len(set(values)) > 1 and not ctx.resilient_parsing:
            click.echo(f"Warning: {names[0]} takes one value, so only {quote(values[-1])} counts.", err=True)
        return values[-1] if values else None

    return click.option(*names, multiple=True, callback=last, **settings)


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
