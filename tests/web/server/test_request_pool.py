import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.applications import Starlette

from troef import LimitError
from troef.web.server.request_pool import RequestPool, check_time


class Office:
    """A pool with a question that takes for ever and one that takes no time."""

    def __init__(self):
        self.has_started, self.is_stopping = threading.Event(), threading.Event()
        pool = RequestPool(self.is_stopping.is_set)
        self.app = Starlette(routes=[pool.route("/endless", self.endless), pool.route("/quick", self.quick)])

    def quick(self):
        return {}

    def endless(self, progress):
        self.has_started.set()
        while True:
            progress(0)
            time.sleep(0.01)

    async def ask(self, path, hangs_up):
        """The status of the answer."""
        inbox, sent = [{"type": "http.request", "body": b"{}"}], []

        async def receive():
            if inbox:
                return inbox.pop()
            await hangs_up.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)

        await self.app({"type": "http", "method": "POST", "path": path, "headers": []}, receive, send)
        return sent[0]["status"]


@pytest.mark.parametrize(("ending", "status"), [("the client hangs up", 499), ("the server stops", 503)])
def test_long_work_holds_nothing_up_and_ends_when_nobody_waits(ending, status):
    async def scene():
        office, hangs_up = Office(), asyncio.Event()
        endless = asyncio.create_task(office.ask("/endless", hangs_up))
        await asyncio.to_thread(office.has_started.wait)
        assert await office.ask("/quick", asyncio.Event()) == 200
        assert not endless.done()
        (hangs_up if ending == "the client hangs up" else office.is_stopping).set()
        return await endless

    assert ThreadPoolExecutor(1).submit(asyncio.run, scene()).result() == status


def test_work_is_refused_when_its_time_is_up_or_clearly_will_be():
    for seconds, fraction_done in (1, 1e-9), (3, 0.06), (29, 0.5), (29, 0):
        check_time(seconds, fraction_done)
    for seconds, fraction_done in (3, 0.04), (31, 0.99), (31, 0):
        with pytest.raises(LimitError, match="30 seconds at most"):
            check_time(seconds, fraction_done)
