"""`troef library`: the solutions, grades and drill results that Troef keeps."""

from __future__ import annotations

import re

import click

from troef._support.checks import printable, quote
from troef.cli._options import json_option
from troef.cli._terminal import show, show_json, table
from troef.errors import NotationError

_PARTS = {
    "solutions": "Solutions that can be made again",
    "saved": "Solutions that you keep",
    "grades": "Graded hands",
    "drills": "Drill answers",
}
_BYTES = {"mb": 10**6, "gb": 10**9, "tb": 10**12}


@click.group("library")
def command() -> None:
    """List, size and clear what grading and drills keep.

    The library is the folder that TROEF_LIBRARY names, or else one among your data.
    """


@command.command("list")
@json_option
def list_solutions(as_json: bool) -> None:
    """List the solutions, the one that was used last first."""
    from troef.poker.solver import memory_text
    from troef.poker.study import Library

    library = Library()
    entries = library.entries()
    if as_json:
        show_json(
            {"solutions": [entry.to_dict() | {"path": str(library.path(entry.key))} for entry in entries]}
        )
        return
    rows = table("Key", "Solution", ">Size", "Used", "")
    for entry in entries:
        used = f"{entry.used.astimezone():%Y-%m-%d}"
        rows.add_row(
            entry.key, printable(entry.title), memory_text(entry.size), used, "kept" * entry.is_saved
        )
    where = printable(str(library.folder / "solutions" / "KEY.troef"))
    show(*([rows, f"\nEach is the file {where}."] if entries else ["The library has no solutions."]))


@command.command("size")
@click.option(
    "--limit", metavar="SIZE", help="Drop the solutions that can be made again past this, as in 2GB."
)
@json_option
def size(limit: str | None, as_json: bool) -> None:
    """Say how much the library holds, or set its limit."""
    from troef.poker.amounts import read_amount
    from troef.poker.solver import memory_text
    from troef.poker.study import Library

    library = Library()
    if limit is not None:
        if not (found := re.fullmatch("(.+?) ?([mgt]b)", limit.strip().lower())):
            raise NotationError(f"--limit takes a size such as 500MB or 2GB, not {quote(limit)}")
        library.limit = int(read_amount("--limit", found[1]) * _BYTES[found[2]])
    sizes = library.to_dict()
    if as_json:
        show_json(sizes)
        return
    rows = table("", ">Count", ">Size")
    for part, title in _PARTS.items():
        rows.add_row(
            title,
            f"{sizes[part]['count']:,}",
            memory_text(sizes[part]["bytes"]) if sizes[part]["bytes"] else "",
        )
    show(printable(sizes["folder"]), rows, f"The first are dropped past {memory_text(sizes['limit'])}.")


@command.command("keep")
@click.argument("key")
def keep(key: str) -> None:
    """Keep a solution for good, whatever the limit."""
    from troef.poker.study import Library

    Library().keep(key)


@command.command("clear")
@click.argument("parts", type=click.Choice(list(_PARTS)), nargs=-1)
def clear(parts: tuple[str, ...]) -> None:
    """Remove a part of the library.

    By default that is the solutions that can be made again.
    """
    from troef.poker.study import Library

    for part in parts or ["solutions"]:
        Library().clear(part)
        show(f"Removed: {_PARTS[part].lower()}.")
