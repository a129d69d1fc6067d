"""Writes files whole or not at all."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from troef._support.checks import quote
from troef.errors import IllegalError, NotationError

FilePath: TypeAlias = str | os.PathLike[str]

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_MOST_LINKS = 40

_drafts: dict[Path, int] = {}  # with the process that writes each, as a forked worker inherits this


def is_stream(path: FilePath) -> bool:
    """Whether it is a device, a pipe or a name such as `/dev/stdout`, which is never replaced."""
    return _descriptor(Path(path)) is not None or (Path(path).exists() and not Path(path).is_file())


def check_writable(path: FilePath, *, force: bool = False) -> None:
    """Refuses a path that cannot be a file, and unless forced a file that is read-only."""
    file = Path(path)
    if file.is_dir() or not file.parent.is_dir():
        raise NotationError(f"{quote(str(path))} cannot be written: give a file in a folder that exists")
    if is_stream(file):
        return
    if not file.exists() and not os.access(file.parent, os.W_OK):
        raise IllegalError(f"the folder of {path} is read-only: write to another")
    if force or not file.exists():
        return
    if not (file.stat().st_mode & 0o222 and os.access(file, os.W_OK)):  # An administrator has all access.
        raise IllegalError(f"{path} is read-only: write to another file")


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Makes an `OSError` name this file."""
    try:
        yield
    except OSError as error:
        error.filename = os.fspath(path)
        raise


@contextmanager
def written_whole(path: FilePath) -> Iterator[io.TextIOWrapper]:
    """A UTF-8 file that takes the path's place only when the block ends without an error."""
    with written_together(path) as (file,):
        yield file


@contextmanager
def written_together(*paths: FilePath) -> Iterator[list[io.TextIOWrapper]]:
    """As `written_whole`, for files that all take their places or none."""
    with _drafts_removed_on_signal(), ExitStack() as cleanup:
        drafts = {path: _draft_of(path, cleanup) for path in paths if not is_stream(path)}
        files = [_opened(path, drafts.get(path), cleanup) for path in paths]
        yield files
        for path, file in zip(paths, files, strict=True):
            with naming(path), file:
                file.flush()
                if path in drafts:
                    os.fsync(file.fileno())
        _put_in_place(drafts, cleanup)


class _NamedFile(io.FileIO):
    """A full disk shows in some later write, whose error would name no file."""

    path: FilePath

    def write(self, data: Any, /) -> int:
        with naming(self.path):
            return super().write(data)


def _opened(path: FilePath, draft: Path | None, cleanup: ExitStack) -> io.TextIOWrapper:
    with naming(path):
        if (descriptor := _descriptor(Path(path))) is None:
            raw = _NamedFile(draft or path, "x" if draft else "w")
        else:  # Opening it by name would empty a file that the shell appends to.
            sys.stdout.flush()
            raw = _NamedFile(os.dup(descriptor), "w")
    raw.path = path
    cleanup.callback(raw.close)  # After an error, this drops what is still in the buffers.
    return io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", newline="")


def _descriptor(path: Path) -> int | None:
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _draft_of(path: FilePath, cleanup: ExitStack) -> Path:
    """A hidden name beside the file."""
    from troef._support.files.temporary import temporary_path

    target = Path(os.path.realpath(path))
    draft = temporary_path(target.parent, ".troef-", ".part")
    _drafts[draft] = os.getpid()
    cleanup.callback(_remove, draft)
    return draft


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
    del _drafts[draft]


def _put_in_place(drafts: dict[FilePath, Path], cleanup: ExitStack) -> None:
    import shutil

    with ExitStack() as undo:
        for number, (path, draft) in enumerate(drafts.items(), 1):
            with naming(path):
                target, backup = Path(os.path.realpath(path)), None
                if target.exists():
                    shutil.copymode(target, draft)
                    if number < len(drafts):  # A later one may fail, as when a spreadsheet has it open.
                        shutil.copy2(target, backup := _draft_of(path, cleanup))
                    if os.name == "nt":  # Windows replaces no file that is read-only.
                        undo.callback(target.chmod, mode := target.stat().st_mode)
                        target.chmod(mode | 0o200)
                draft.replace(target)
            if backup:
                undo.callback(backup.replace, target)
            elif number < len(drafts):
                undo.callback(target.unlink)
        undo.pop_all()


@contextmanager
def _drafts_removed_on_signal() -> Iterator[None]:
    """A program's own handlers are left alone."""
    with ExitStack() as handlers:
        for ending in _ENDINGS:
            if signal.getsignal(ending) is signal.SIG_DFL:
                with suppress(ValueError):  # Only the main thread may set one.
                    handlers.callback(signal.signal, ending, signal.signal(ending, _end))
        yield


def _end(ending: int, frame: object) -> None:
    for draft, writer in list(_drafts.items()):
        if writer == os.getpid():
            _remove(draft)
    signal.signal(ending, signal.SIG_DFL)
    signal.raise_signal(ending)
