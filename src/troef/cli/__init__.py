"""The `troef` command. Each module here parses options, calls the library and shows the result."""

import atexit
import errno
import gc
import os
import sys
import warnings
from importlib import import_module
from typing import NoReturn

import click

from troef._support.checks import printable, quote
from troef.cli._options import refuse_repeats
from troef.cli._terminal import prepare_streams
from troef.errors import TroefError

# Heading → command → module. A module is imported only when its command runs, which keeps start-up short.
_GROUPS = {
    "Studying poker": {
        "odds": "poker.odds",
        "rank": "poker.rank",
        "range": "poker.ranges",
        "preflop": "tournament.preflop",
        "solve": "solver.solve",
        "drill": "drill",
        "library": "library",
    },
    "Tournaments": {"icm": "tournament.icm", "push-fold": "tournament.push_fold"},
    "Your own hands": {
        "review": "history.review",
        "grade": "history.grade",
        "hands": "history.hands",
        "replay": "history.replay",
        "results": "history.results",
        "convert": "history.convert",
    },
    "Playing, and bots": {"play": "table.play", "match": "table.match"},
    "Blackjack and counting": {"blackjack": "blackjack"},
    "Teaching": {"lesson": "lesson", "set": "setgame", "trick": "trick", "camel": "camel"},
    "For everyone": {"serve": "serve", "completion": "completion"},
}
_COMMANDS = {name: module for group in _GROUPS.values() for name, module in group.items()}
# Without the kernel these would get halfway: a game ends at a bot's turn, and a review skips the all-ins.
_NEED_KERNEL = {"play", "replay", "review", "hands", "grade"}
_REFUSED, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"troef.cli.{_COMMANDS[cmd_name]}").command
        if cmd_name in _NEED_KERNEL:
            from troef._support.kernel import HAS_KERNEL, need_kernel

            command.callback = command.callback if HAS_KERNEL else need_kernel
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, _COMMANDS))
        for heading, names in _GROUPS.items():
            commands = {name.ljust(width): self.get_command(ctx, name) for name in names}
            limit = formatter.width - width - 6
            with formatter.section(heading):
                formatter.write_dl(
                    [(name, one.get_short_help_str(limit)) for name, one in commands.items() if one]
                )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            if close := get_close_matches(args[0].lower(), _COMMANDS, 1):
                ctx.fail(f"No such command {quote(args[0])}. Did you mean {close[0]!r}?")
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            refuse_repeats(command, rest, ctx)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> None:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = _show_warning
                super().invoke(ctx)
            sys.stdout.flush()
        except TroefError as error:
            _refuse(str(error))
        except OSError as error:
            if _is_closed_pipe(error):
                # Python flushes stdout once more as it ends, and would complain again.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                sys.exit(_PIPE_CLOSED)
            _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        except MemoryError:
            _refuse("there is not enough memory for this: ask for less at once")
        except KeyboardInterrupt:
            click.echo(err=True)
            sys.exit(_INTERRUPTED)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, as it does a bad file name."""
    is_nameless = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_nameless)


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    click.echo(f"Warning: {printable(str(message))}", err=True)


def _refuse(message: str) -> NoReturn:
    click.echo("Error: " + "\n".join(map(printable, message.split("\n"))), err=True)
    sys.exit(_REFUSED)


def _show_version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from importlib.metadata import version

        from troef._support.kernel import HAS_KERNEL

        click.echo(f"troef, version {version('troef')}")
        click.echo("with the C++ kernel" if HAS_KERNEL else "plain Python, without the C++ kernel")
        ctx.exit()


@click.group(
    cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether it has the C++ kernel.",
)
def troef() -> None:
    """Playing cards, exactly and at once: who wins, what the odds are and what the best play is."""


def main() -> None:
    atexit.register(gc.freeze)  # A process that ends need not search itself for garbage.
    prepare_streams()
    troef(prog_name="troef", windows_expand_args=False)  # Only paths expand, which their type does.
