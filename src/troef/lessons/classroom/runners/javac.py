"""One compiler for a whole class, since starting javac costs several times as much as a submission does."""

import shutil
import subprocess
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from threading import Lock

from troef.errors import TroefError
from troef.lessons.classroom.exercises import MATERIAL
from troef.lessons.classroom.problems import UnmarkableError

_SECONDS = 60
_ADVICE = "install a JDK, 11 or later"
# Short runs end sooner without the optimizing compiler. The heap is larger than a submission's limit.
_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m", "-Xmx1g"]
_OPTIONS = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "2000", "-XDstringConcat=inline"]


class Compiler:
    """It runs no code of a submission. Threads may share it."""

    def __init__(self) -> None:
        javac = shutil.which("javac")
        java = javac and (shutil.which("java", path=Path(javac).resolve().parent) or shutil.which("java"))
        if not java:
            raise TroefError(f"this exercise is in Java, and javac is not on the PATH: {_ADVICE}")
        self.java = [java, *_JVM]
        self._lock = Lock()
        self._is_closed = False
        self._process: subprocess.Popen[str] | None = None

    def errors(self, folder: Path, files: list[str]) -> str | None:
        """Compiles the folder's files into its `classes`, or else returns what javac says."""
        log, classes = folder / "javac.log", folder / "classes"
        classes.mkdir(exist_ok=True)
        request = [log, *_OPTIONS, "-d", classes, "-cp", classes, *(folder / file for file in files)]
        with self._lock:
            process = self._process or self._start()
            assert process.stdin
            assert process.stdout
            print(*request, sep="\t", file=process.stdin, flush=True)
            if not (status := process.stdout.readline().strip()).isdecimal():
                self._stop()
                raise UnmarkableError("time", "javac")
        return None if status == "0" else log.read_text(encoding="utf-8", errors="replace")

    def close(self) -> None:
        self._is_closed = True
        if process := self._process:
            process.kill()  # This frees the lock.
        with self._lock:
            self._stop()

    def _start(self) -> subprocess.Popen[str]:
        if self._is_closed:
            raise CancelledError
        command = [
            *self.java,
            "-Duser.language=en",
            str(MATERIAL / "runners/TroefCompile.java"),
            str(_SECONDS),
        ]
        pipe = subprocess.PIPE
        process = self._process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, encoding="utf-8", errors="replace"
        )
        if "ready\n" not in (process.stdout or ()):
            self._stop()
            raise TroefError(f"{self.java[0]} cannot run javac: {_ADVICE}")
        return process

    def _stop(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process = None
