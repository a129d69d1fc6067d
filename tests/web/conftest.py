"""A real `troef serve`, an HTTP client for it, and a page in Chromium or Firefox. All are shared.

Tests of the page wait for what they expect and never for a time, so a busy machine only slows them.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright
from poker.study.hands import phh
from web.browsers import FOLLOW, PATIENCE, ChromiumUser, start_firefox

SAMPLES = Path(__file__).parents[1] / "poker/history/samples"
IS_FOLLOWED = pytest.StashKey()
NOTE_FAULTS = """() => {
  window.faults = [];
  onerror = (message) => void faults.push(message);
  onunhandledrejection = ({ reason }) => void faults.push(String(reason));
}"""

running = ExitStack()


@pytest.fixture(scope="session")
def histories(tmp_path_factory):
    """A folder in which a name is markup, Bob folds aces, and links lead to other histories outside it."""
    folder = tmp_path_factory.mktemp("histories")
    text = (SAMPLES / "pokerstars.txt").read_text(encoding="utf-8")
    (folder / "stars.txt").write_text(text.replace("Wren", "<i>Wren"), encoding="utf-8")
    folds = (
        phh("p2 f", bob=hole, number=n) for n, hole in enumerate(["AsAh", "AdAc", "AsAd", "AhAc", "3s2h"])
    )
    (folder / "bob.phhs").write_text("\n".join(folds), encoding="utf-8")
    shutil.copy(SAMPLES / "summaries/ggpoker.txt", folder / "summary.txt")
    outside = shutil.copy(SAMPLES / "ggpoker.txt", tmp_path_factory.mktemp("outside"))
    (folder / "more").mkdir()
    (folder / "more/file.txt").symlink_to(outside)
    (folder / "more/folder").symlink_to(Path(outside).parent)
    (folder / "again.txt").symlink_to(folder / "stars.txt")
    return folder


@pytest.fixture(scope="session")
def serve(histories):
    """Runs a server with a library of its own, and gives the address that it prints."""

    @contextmanager
    def serve(library, port=0):
        troef = Path(sys.executable).with_name("troef")
        command = [troef, "serve", "--port", str(port), "--no-open", "--hands", histories]
        variables = os.environ | {"TROEF_LIBRARY": str(library)}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="session")
def printed_address(serve, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("library")) as printed:
        yield printed


@pytest.fixture(scope="session")
def address(printed_address):
    return printed_address.partition("/?")[0]


@pytest.fixture(scope="session")
def client(printed_address, address):
    """It has the token."""
    limits = httpx.Limits(keepalive_expiry=1)  # well before the server closes an idle connection
    with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE, limits=limits) as client:
        client.get(printed_address)
        yield client


@cache
def chromium():
    path = installed("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=1000 * PATIENCE)
    return running.enter_context(sync_playwright()).chromium.launch(executable_path=path)


@pytest.fixture
def browser():
    return chromium()


@pytest.fixture(autouse=True)
def _end_chromium_in_time(request):
    """Playwright keeps an event loop running in this thread, which must end before other tests start."""
    yield
    if not request.node.stash[IS_FOLLOWED]:
        chromium.cache_clear()
        running.close()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item, nextitem):
    item.stash[IS_FOLLOWED] = bool(nextitem) and nextitem.path.is_relative_to(Path(__file__).parent)


@pytest.fixture(scope="session")
def firefox(tmp_path_factory, printed_address):
    with start_firefox(installed("firefox-esr", "firefox"), tmp_path_factory.mktemp("firefox")) as user:
        user.load(printed_address + "#v1/trick")
        yield user


@pytest.fixture(params=["chromium", "firefox"])
def user(request):
    """Someone at the keyboard of each browser."""
    user = (
        request.getfixturevalue("firefox")
        if request.param == "firefox"
        else ChromiumUser(request.getfixturevalue("page"))
    )
    user.run(NOTE_FAULTS)
    yield user
    assert user.run("() => faults.splice(0)") == []


def installed(*names):
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        give_up = pytest.fail if os.environ.get("TROEF_REQUIRE_BROWSER") else pytest.skip
        give_up(f"the page's tests need {names[0]} on PATH")
    return path


@pytest.fixture
def page(browser, address, printed_address):
    """The page, which must throw nothing and ask nothing of another host.

    Loading it is slow and a link resets a view, so tests share it, unless they use `spoiled_page`.
    """
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error.stack),
        "console": lambda line: "Content Security Policy" in line.text and faults.append(line.text),
        "request": lambda request: request.url.startswith(address) or faults.append(request.url),
    }
    if not browser.contexts:
        browser.new_page(
            viewport={"width": 1280, "height": 900}, device_scale_factor=0.5, reduced_motion="reduce"
        )
    page = browser.contexts[0].pages[0]
    page.set_default_timeout(1000 * PATIENCE)
    for event, listener in listeners.items():
        page.on(event, listener)
    if page.url == "about:blank":
        page.goto(f"{printed_address}#v1/trick")
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not faults


@pytest.fixture
def own_page(browser):
    """An empty one, for a test that runs its own server."""
    with browser.new_context(device_scale_factor=0.5, reduced_motion="reduce") as context:
        context.set_default_timeout(1000 * PATIENCE)
        yield context.new_page()


@pytest.fixture
def spoiled_page(page):
    """For a test that changes what no link resets, such as a tool, the window's size or the clock."""
    yield
    page.context.close()


@pytest.fixture
def visit(page):
    """Follows a link, and waits until the page has had all its answers."""

    def visit(link, *, waits=True):
        page.wait_for_selector("nav [aria-current]")
        page.evaluate(FOLLOW, link)
        if waits:
            page.wait_for_function("() => !document.body.hasAttribute('data-busy')")

    return visit
