"""The histories that the server may read, and a temporary index of them."""

from collections.abc import Sequence
from os.path import realpath
from pathlib import Path

from troef._support.files.temporary import private_folder
from troef._support.parallel import Progress
from troef.errors import TroefError
from troef.poker import history
from troef.web.server.job import Job
from troef.web.views import Host

_SHORT_WAIT = 0.3


class Folders:
    def __init__(self, host: Host) -> None:
        self._roots = host.hands
        self.index = host.cleanup.enter_context(private_folder()) / "hands.index"
        # The first reading may take longer than a request may.
        self._job = Job(self._read, host.is_stopping)
        host.cleanup.callback(self._job.cancel)

    def fraction_read(self) -> float | None:
        """None once the first reading is over. Later questions read what has changed since."""
        self._job.wait(_SHORT_WAIT)
        return self._job.fraction if self._job.is_running else None

    def paths(self) -> tuple[list[Path], list[Path]]:
        """What to read, and the links that lead out of it."""
        links: list[Path] = []
        try:
            paths = [path for root in self._roots for path in _without_links(root, links)]
        except OSError as error:
            raise TroefError(f"{error.filename}: {error.strerror}") from None
        return paths, [link for link in links if not _is_under(link, self._roots)]

    def _read(self, progress: Progress) -> None:
        history.hands(self.paths()[0], limit=0, index=self.index, progress=progress)


def _without_links(path: Path, links: list[Path]) -> list[Path]:
    """The path, or its parts if there is a symbolic link in it. No link needs to be followed."""
    if path.is_symlink():
        links.append(path)
        return []
    if not path.is_dir():
        return [path] if path.is_file() else []
    before = len(links)
    children = sorted(child for child in path.iterdir() if not child.name.startswith("."))
    parts = [part for child in children for part in _without_links(child, links)]
    return [path] if len(links) == before else parts


def _is_under(link: Path, roots: Sequence[Path]) -> bool:
    return any(Path(realpath(link)).is_relative_to(root) for root in roots)
