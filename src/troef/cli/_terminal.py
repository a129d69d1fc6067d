"""What every command needs to show things and to ask for them."""

from __future__ import annotations

import codecs
import io
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from troef.cards import Card

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table
    from rich.text import Text

    from troef._support.parallel import Progress

_PLAIN = {"♣": "c", "♦": "d", "♥": "h", "♠": "s", "█": "#", "±": "~", "×": "x", "−": "-", "–": "-", "…": "."}
_PLAIN |= dict.fromkeys("▏▎▍▌▋▊▉", " ") | {"·": ".", "→": ">"}
_QUIET_SECONDS = 0.4
_PIPE_WIDTH = 200


def prepare_streams() -> None:
    """Lets output survive a stream that cannot encode `♠`, and input a byte that is no character."""
    codecs.register_error("troef.plain", _plain_stand_ins)
    for stream, errors in (sys.stdout, "troef.plain"), (sys.stderr, "troef.plain"), (sys.stdin, "replace"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _plain_stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(c, "?") for c in error.object[error.start : error.end]), error.end


def console() -> Console:
    """Standard output. Strings print as they are, never as markup; style them with `rich.text.Text`."""
    from rich.console import Console

    class Output(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError

    width = None if sys.stdout.isatty() else _PIPE_WIDTH
    return Output(markup=False, highlight=False, emoji=False, width=width)


def show(*parts: RenderableType) -> None:
    """Prints each part on lines of its own."""
    output = console()
    for part in parts:
        output.print(part)


def show_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, indent=2, allow_nan=False))


def show_long_json(head: dict[str, object], key: str, rows: Iterable[dict[str, object]]) -> None:
    """As `show_json`, with a last key whose rows are too many to hold in memory."""
    import json

    # With `indent`, the encoder would be several times slower.
    encode = json.JSONEncoder(separators=(",\n      ", ": "), allow_nan=False).encode
    sys.stdout.write(json.dumps(head | {key: []}, indent=2, allow_nan=False).removesuffix("]\n}"))
    for number, row in enumerate(rows):
        sys.stdout.write(f"{',' * bool(number)}\n    {{\n      {encode(row)[1:-1]}\n    }}")
    sys.stdout.write("\n  ]\n}\n")


def table(*headings: str) -> Table:
    """A table in the house style. A heading that starts with `>` is of a column set to the right."""
    from rich.table import Table

    result = Table(box=None, header_style="dim", pad_edge=False)
    for heading in headings:
        result.add_column(
            heading.lstrip(">"), justify="right" if heading[:1] == ">" else "left", overflow="fold"
        )
    return result


def card_text(cards: Iterable[Card]) -> Text:
    """Cards with their suit symbols, the red ones red."""
    from rich.text import Text

    return Text(" ").join(
        Text(f"{card:symbol}", "bold red" if card.suit.is_red else "bold") for card in cards
    )


def ask(prompt: str) -> str | None:
    """A line that the user types, stripped; None at the end of input."""
    try:
        return input(prompt).strip()
    except EOFError:
        click.echo()
        return None


class QuitError(Exception):
    """The user leaves a game."""


def ask_or_quit(prompt: str) -> str:
    answer = ask(prompt)
    if answer is None or answer.lower() in ("q", "quit", "exit"):
        raise QuitError
    return answer


@contextmanager
def progress_bar(label: str | Callable[[], str]) -> Iterator[Progress | None]:
    """A `progress=` callback that draws on a terminal, once the work has lasted long enough to notice."""
    if not sys.stderr.isatty():
        yield None
        return
    start = time.monotonic()
    draw: Progress | None = None

    def report(fraction: float) -> None:
        nonlocal draw
        if draw is None and time.monotonic() - start > _QUIET_SECONDS:
            draw = stack.enter_context(_drawn_bar(label))
        if draw is not None:
            draw(fraction)

    with ExitStack() as stack:
        yield report


@contextmanager
def _drawn_bar(label: str | Callable[[], str]) -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    with progress.Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda fraction: bar.update(
            task, completed=fraction, description=label if isinstance(label, str) else label()
        )
