"""Options that mean the same in every command."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import click

from troef._support.parallel import MOST_THREADS
from troef.errors import NotationError, TroefError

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


class _Share(click.ParamType):  # type: ignore[type-arg]
    name = "share"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        from troef.poker.amounts import read_share

        return read_share(param.opts[-1] if param else "this", str(value), bare_below=inf)


class _Amount(click.ParamType):  # type: ignore[type-arg]
    name = "amount"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        from troef.poker.amounts import read_amount

        return float(read_amount(param.opts[-1] if param else "this", str(value)))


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


def all_paths(ctx: click.Context, param: click.Parameter, given: Iterable[str]) -> tuple[str, ...]:
    return tuple([path for pattern in given for path in _expanded(pattern)])


PATH = _Path(readable=False)
"""Lets the shell complete a file's name, and leaves all checks to the library."""
INPUT_FILE = _InputFile("rb")
"""An open file, or standard input for `-`."""
AMOUNT = _Amount()
"""Such as `5,000` or `3k`, as a float."""
SHARE = _Share()
"""Such as `75%` or `0.75`, where nobody would mean 0.75%."""

paths_argument = click.argument(
    "paths", type=PATH, metavar="PATH...", nargs=-1, required=True, callback=all_paths
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The text's encoding, such as cp1250.  [default: told from the text]"
)
force_option = click.option("--force", is_flag=True, help="Replace the output file, whatever it holds.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option("--seed", type=int, help="Make what is random repeatable.")


def refuse_repeats(command: click.Command, args: list[str], parent: click.Context) -> None:
    """Of an option that is given twice, click would keep the last value in silence."""
    ctx = click.Context(command, parent, resilient_parsing=True, **command.context_settings)
    _, rest, given = command.make_parser(ctx).parse_args(list(args))
    for option in dict.fromkeys(given):
        if not isinstance(option, click.Option) or option.multiple or given.count(option) == 1:
            continue
        if not option.is_flag:
            raise NotationError(f"{option.opts[-1]} takes one value, and is given twice: keep one")
        if {*option.opts} & {*args} and {*option.secondary_opts} & {*args}:
            raise NotationError(f"{option.opts[-1]} cannot go with {option.secondary_opts[-1]}: keep one")
    if isinstance(command, click.Group) and rest and (inner := command.get_command(ctx, rest[0])):
        refuse_repeats(inner, rest[1:], ctx)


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
