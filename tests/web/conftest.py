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
    """A fresh page, which must throw nothing and ask nothing of another host."""
    faults = []
    with browser.new_context(
        base_url=address, viewport={"width": 1400, "height": 1000}, reduced_motion="reduce"
    ) as context:
        context.set_default_timeout(1000 * PATIENCE)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        yield page
    assert not faults


@pytest.fixture
def visit(page):
    """Follows a link, and waits until the page has had all its answers."""

    def visit(link=""):
        page.goto(f"/{link}")
        page.wait_for_selector("nav [aria-current]")
        page.evaluate("new Promise(setTimeout)")  # lets a change of the fragment alone be noticed
        page.wait_for_selector("body:not([data-busy])")

    return visit
