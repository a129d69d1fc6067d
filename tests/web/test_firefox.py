"""The main paths in Firefox, which is driven through its own Marionette protocol."""

import json
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

PATIENCE = 90  # seconds
TEXT_OF = "return document.querySelector(`.view:not([hidden]) ${arguments[0]}`)?.textContent ?? ''"

# A link, what to click there, and a part that must then have a text.
PATHS = [
    ("poker?player=random&player=7h7d&board=Ks8d2c", ".cell[value=AKs]", ".range-size", "4 combinations"),
    ("poker?player=QQ+&player=7h7d&board=Ks8d2c", ".hit input", ".range-size", "3 of 18 combinations kept"),
    ("blackjack", "[data-row='12'][data-up='4'][data-action]", ".advice h2", "Best play: stand"),
    ("set?seed=1", ".hint:enabled", ".verdict", "B is part of a set"),
    ("trick?cards=7hQh4s5sJsJd7c2dJh", ".pile", ".spelling", "FOUROFSPADES"),
]


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


@pytest.fixture
def firefox(tmp_path):
    """Sends a command and gives its result."""
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("it needs Firefox")
    Path(tmp_path, "user.js").write_text('user_pref("marionette.port", 0);', encoding="utf-8")
    port = tmp_path / "MarionetteActivePort"

    def receive():
        length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
        return json.loads(stream.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
        line.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = receive()
        assert not error, error
        return result.get("value")

    with subprocess.Popen([program, "--headless", "--marionette", "--profile", tmp_path]) as process:
        try:
            number = wait_for(lambda: port.exists() and port.read_text(encoding="utf-8"))
            with (
                socket.create_connection(("127.0.0.1", int(number)), PATIENCE) as line,
                line.makefile("rb") as stream,
            ):
                receive()
                send("NewSession", timeouts={"implicit": 1000 * PATIENCE})
                yield send
        finally:
            process.terminate()


def test_the_main_paths(firefox, address):
    def wait_for_text(part, text):
        wait_for(lambda: text in firefox("ExecuteScript", script=TEXT_OF, args=[part]))

    for link, button, part, text in PATHS:
        firefox("Navigate", url="about:blank")
        firefox("Navigate", url=f"{address}/#v1/{link}")
        selector = f"body:not([data-busy]) .view:not([hidden]) {button}"
        [element] = firefox("FindElement", using="css selector", value=selector).values()
        firefox("ElementClick", id=element)
        wait_for_text(part, text)
