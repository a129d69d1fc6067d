"""Runs a program within limits on time, memory and output. They stop accidents; this is no sandbox."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import IO, NamedTuple

import psutil

from troef.lessons.classroom.problems import Kind

MOST_MEMORY = 512 << 20
MOST_OUTPUT = 1 << 20
# The limit is on processor time, so a busy machine fails nobody. A program that only waits gets this many
# times as long on the clock.
_PATIENCE = 5
_POLL_SECONDS = 0.03
_POLLS_A_SEARCH = 15  # Looking for child processes is slow, so most polls leave it out.


class Ending(NamedTuple):
    status: int
    output: str
    limit: Kind | None
    """The limit that ended it, if one did."""


def run_limited(command: list[str], folder: Path, seconds: float, cancelled: Event) -> Ending:
    """Runs the command in the folder, without input, and ends whatever it leaves running."""
    with TemporaryFile() as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        family: set[psutil.Process] = set()
        try:
            limit = _watch(process, family, output, seconds, cancelled)
        finally:
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
        output.seek(0)
        printed = output.read(MOST_OUTPUT + 1)
    limit = limit or ("output" if len(printed) > MOST_OUTPUT else None)
    return Ending(process.returncode, printed.decode(errors="replace"), limit)


def _watch(
    process: subprocess.Popen[bytes],
    family: set[psutil.Process],
    output: IO[bytes],
    seconds: float,
    cancelled: Event,
) -> Kind | None:
    deadline = time.monotonic() + _PATIENCE * seconds
    with suppress(psutil.Error):
        family.add(psutil.Process(process.pid))
        if sys.platform == "linux":  # This ends a loop even if Troef itself is killed.
            psutil.Process(process.pid).rlimit(psutil.RLIMIT_CPU, (int(_PATIENCE * seconds) + 1,) * 2)
    polls = 0
    while not cancelled.wait(_POLL_SECONDS):
        if process.poll() is not None:
            return None
        if (polls := polls + 1) % _POLLS_A_SEARCH == 0:
            with suppress(psutil.Error):
                family.update(psutil.Process(process.pid).children(recursive=True))
        spent, memory = 0.0, 0
        for member in family:
            with suppress(psutil.Error):
                spent += sum(member.cpu_times()[:2])
                memory += member.memory_info().rss
        if os.fstat(output.fileno()).st_size > MOST_OUTPUT:
            return "output"
        if memory > MOST_MEMORY:
            return "memory"
        if spent > seconds or time.monotonic() > deadline:
            return "time"
    raise CancelledError
