"""A real `troef serve`, an HTTP client for it, and a page in Chromium.

Tests of the page wait for what they expect and never for a time, so a busy machine only slows them.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 90  # seconds
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FOLLOW = """link => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  history.replaceState(null, "", "#elsewhere");
  location.hash = link;
})"""


@pytest.fixture(scope="session")
def address():
    command = [Path(sys.executable).with_name("troef"), "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        finally:
            server.kill()


@pytest.fixture(scope="session")
def client(address):
    limits = httpx.Limits(keepalive_expiry=1)  # well before the server closes an idle connection
    with httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE, limits=limits) as client:
        yield client


# Playwright keeps an event loop running in this thread, which must end before other modules' tests start.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("TROEF_REQUIRE_BROWSER") else pytest.skip
        give_up("the page's tests need chromium on PATH")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, address):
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
        page.goto(f"{address}/#v1/trick")
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    assert not faults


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
