"""The histories that the server may read, and a temporary index of them."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from troef._support.files.temporary import private_folder
from troef._support.parallel import Progress
from troef.errors import TroefError
from troef.poker import history
from troef.web.server.job import Job
from troef.web.views import Host


class Contents(NamedTuple):
    """What is in the folders at one moment."""

    paths: tuple[Path, ...]
    """What to read."""
    links: tuple[Path, ...]
    """The symbolic links that lead out of it."""
    stamp: str
    """It changes when any file does."""


class Folders:
    def __init__(self, host: Host) -> None:
        self._roots = host.hands
        self.index = host.cleanup.enter_context(private_folder()) / "hands.index"
        # The first reading may take longer than a request may.
        self._job = Job(self._read, host.is_stopping)
        host.cleanup.callback(self._job.cancel)

    def fraction_read(self) -> float | None:
        """None once the first reading is over. Later questions read what has changed since."""
        self._job.wait()
        return self._job.fraction if self._job.is_running else None

    def contents(self) -> Contents:
        links: list[Path] = []
        files: list[tuple[Path, int, int]] = []
        try:
            for root in self._roots:
                if not root.exists():
                    raise TroefError(f"{root} has gone: put it back, or start Troef with its new path")
            paths = [path for root in self._roots for path in _without_links(root, links, files)]
        except OSError as error:
            raise TroefError(f"{error.filename}: {error.strerror}") from None
        leading_out = [link for link in links if not _is_under(link, self._roots)]
        return Contents(tuple(paths), tuple(leading_out), str(hash((*files, *links))))

    def _read(self, progress: Progress) -> None:
        history.hands(self.contents().paths, limit=0, index=self.index, progress=progress)


def _without_links(path: Path, links: list[Path], files: list[tuple[Path, int, int]]) -> list[Path]:
    """The path, or its parts if there is a symbolic link in it. No link needs to be followed."""
    if path.is_symlink():
        links.append(path)
        return []
    if path.is_file():
        files.append((path, (facts := path.stat()).st_size, facts.st_mtime_ns))
        return [path]
    if not path.is_dir():
        return []
    before = len(links)
    children = sorted(child for child in path.iterdir() if not child.name.startswith("."))
    parts = [part for child in children for part in _without_links(child, links, files)]
    return [path] if len(links) == before else parts


def _is_under(link: Path, roots: Sequence[Path]) -> bool:
    return any(Path(realpath(link)).is_relative_to(root) for root in roots)
