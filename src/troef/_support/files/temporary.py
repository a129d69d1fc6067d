"""Temporary files and folders, named after their process: a later run clears what a killed one left."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zlib import crc32


def temporary_path(folder: Path, prefix: str, suffix: str = "") -> Path:
    """A new name in the folder. What dead processes of this machine left under such names is removed."""
    import platform

    start = f"{prefix}{crc32(platform.node().encode()):08x}-"
    pattern = re.compile(rf"{re.escape(start)}([0-9]{{1,9}})-[0-9a-f]{{8}}{re.escape(suffix)}")
    with suppress(OSError):
        for found in filter(None, map(pattern.fullmatch, os.listdir(folder))):  # noqa: PTH208
            import psutil

            if not psutil.pid_exists(int(found[1])):
                remove(folder / found[0])
    return folder / f"{start}{os.getpid()}-{os.urandom(4).hex()}{suffix}"


@contextmanager
def private_folder(parent: Path | None = None) -> Iterator[Path]:
    """A folder for its owner alone, which is gone after the block."""
    from tempfile import gettempdir

    folder = temporary_path(parent or Path(gettempdir()), "troef-")
    folder.mkdir(0o700)
    try:
        yield folder
    finally:
        remove(folder)


def remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()
