"""The one rule for output files: without --force, a command replaces only what it wrote and can write again.

A file's name or first line cannot tell whether the user has edited it since. So each output leaves a receipt
in Troef's own folder: a hash of its recipe and its bytes.
"""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from troef._support.files import check_writable, is_stream, written_together
from troef.errors import IllegalError

STANDARD_OUTPUT = "-"


class Output:
    """A file that may be written. Make it before the work starts, so that a refusal wastes none.

    The `recipe` names what is written: the command, and for costly work the question that it answers.
    """

    def __init__(self, path: str, recipe: str, *, force: bool, inputs: Iterable[str] = ()) -> None:
        self.path, self._recipe = path, recipe
        check_writable(path, force=force)
        file = Path(path)
        if is_stream(file) or not file.exists():
            return
        if any(Path(source).exists() and file.samefile(source) for source in inputs):
            raise IllegalError(f"{path} is one of the files being read: write to another")
        if not force and file.stat().st_size and not self._matches_receipt():
            raise IllegalError(
                f"{path} exists, and holds something that this command would not write again: "
                "write to another file, or give --force"
            )

    def keep_receipt(self) -> None:
        """For a file that the library has written. Without a receipt, the next run merely needs --force."""
        with suppress(OSError):
            if not is_stream(self.path):
                receipt = self._receipt()
                receipt.parent.mkdir(0o700, parents=True, exist_ok=True)
                receipt.write_bytes(self._digest())

    def _matches_receipt(self) -> bool:
        return self._receipt().is_file() and self._receipt().read_bytes() == self._digest()

    def _receipt(self) -> Path:
        from hashlib import sha256

        name = sha256(os.fsencode(os.path.realpath(self.path))).hexdigest()[:32]
        return Path(click.get_app_dir("troef"), "receipts", name)

    def _digest(self) -> bytes:
        from hashlib import file_digest, sha256

        with Path(self.path).open("rb") as file:
            return file_digest(file, lambda: sha256(ascii(self._recipe).encode())).digest()


@contextmanager
def written(*outputs: Output) -> Iterator[list[io.TextIOWrapper]]:
    """UTF-8 files that all take their places, whole, or none. A `.buffer` takes bytes."""
    with written_together(*(output.path for output in outputs)) as files:
        yield files
    for output in outputs:
        output.keep_receipt()


def utf8_stdout() -> io.TextIOWrapper:
    """Standard output for data, in which no character may be lost to a code page."""
    assert isinstance(sys.stdout, io.TextIOWrapper)
    sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    return sys.stdout
