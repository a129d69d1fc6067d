"""Work that outlasts the request that began it."""

import threading
from collections.abc import Callable

from troef.errors import TroefError

SHORT_WAIT = 0.3


class _StoppedError(Exception):
    pass


class Job:
    """Runs `work` on a thread. That gets a `progress=` callback, which ends it when nobody wants it."""

    def __init__(self, work: Callable[[Callable[[float], None]], object], is_stopping: Callable[[], bool]):
        self.fraction = 0.0
        self.error: str | None = None
        self.is_cancelled, self._is_stopping = False, is_stopping
        self._thread = threading.Thread(target=self._run, args=[work], name="troef-job")
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def wait(self) -> None:
        """For a moment. Short work is then done by the first answer, and the page need not ask again."""
        self._thread.join(SHORT_WAIT)

    def stop(self) -> None:
        """It ends at its next report."""
        self.is_cancelled = True

    def cancel(self) -> None:
        self.stop()
        self._thread.join()

    def _progress(self, fraction: float) -> None:
        if self.is_cancelled or self._is_stopping():
            raise _StoppedError
        self.fraction = fraction

    def _run(self, work: Callable[[Callable[[float], None]], object]) -> None:
        try:
            work(self._progress)
        except _StoppedError:
            pass
        except (TroefError, OSError) as error:
            self.error = str(error)
        except Exception:
            self.error = "the work failed: the terminal of troef serve says why"
            raise
