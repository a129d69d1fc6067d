"""A pool of processes that drops its work when told to, and that ends with its parent.

A piece is interrupted and its process is not killed: one killed while it sends a result hangs the pool.
"""

import _thread
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Result = TypeVar("Result")

_MOST_WORKERS = 61 if os.name == "nt" else 1024  # Windows can wait on no more.

_busy = _stopped = False  # in a worker


def may_start_processes() -> bool:
    """A worker of `multiprocessing.Pool` or of Dask may not."""
    return not multiprocessing.current_process().daemon


class Processes(ProcessPoolExecutor):
    def __init__(self, workers: int) -> None:
        self._stop_reader, self._stop_writer = multiprocessing.Pipe(duplex=False)
        super().__init__(
            min(workers, _MOST_WORKERS), initializer=_start_worker, initargs=(self._stop_reader,)
        )

    def submit(self, work: Callable[..., Result], /, *args: Any, **options: Any) -> Future[Result]:
        return super().submit(_run, work, *args, **options)

    def __exit__(self, *error: object) -> None:
        # What still runs is not wanted, and a user's bot may never return.
        with self._stop_reader, self._stop_writer:
            self._stop_writer.send_bytes(b"stop")
            self.shutdown()


def _start_worker(stop: Connection) -> None:
    signal.signal(signal.SIGINT, _drop_work)
    threading.Thread(target=_watch, args=(stop, threading.get_ident()), daemon=True).start()


def _watch(stop: Connection, worker: int) -> None:
    global _stopped
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([stop, parent.sentinel])
    _stopped = True
    if hasattr(signal, "pthread_kill"):  # This also ends a sleep.
        signal.pthread_kill(worker, signal.SIGINT)
    else:
        _thread.interrupt_main()
    parent.join()
    os._exit(1)


def _drop_work(*signal_and_frame: object) -> None:
    """A terminal's Ctrl-C comes here too, but what that means is for the parent to say."""
    global _busy
    if _busy and _stopped:
        _busy = False
        raise KeyboardInterrupt


def _run(work: Callable[..., Result], /, *args: Any, **options: Any) -> Result:
    global _busy
    try:
        _busy = True
        if _stopped:
            raise KeyboardInterrupt
        return work(*args, **options)
    finally:
        _busy = False
