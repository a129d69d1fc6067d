"""One user for two browsers, who has only a keyboard and a mouse.

Playwright cannot drive Debian's Firefox, so that goes through its own Marionette protocol.
Selectors are CSS, within the view that is open.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 90  # seconds
FOLLOW = """link => new Promise((done) => {
  addEventListener("hashchange", () => done(), { once: true });
  history.replaceState(null, "", "#elsewhere");
  location.hash = link;
})"""

_TEXTS = """selector => [...document.querySelectorAll(selector)]
  .filter((it) => it.checkVisibility())
  .map((it) => (it.matches("input, textarea, select") ? it.value : it.textContent))"""
_IS_IDLE = "() => document.querySelector('body:not([data-busy]) nav [aria-current]') !== null"
_KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Control": "\ue009", "Escape": "\ue00c", "Space": " "}
_KEYS |= {"Backspace": "\ue003", "ArrowRight": "\ue014", "ArrowDown": "\ue015", "Shift": "\ue008"}


def wait_for(look, is_right=bool):
    deadline = time.monotonic() + PATIENCE
    while not is_right(seen := look()):
        assert time.monotonic() < deadline, seen
        time.sleep(0.02)
    return seen


def in_view(selector):
    return f".view:not([hidden]) :is({selector})"


class User:
    def visit(self, link):
        self.run(FOLLOW, link)
        self.settle()

    def settle(self):
        """Waits until the page has had all its answers."""
        wait_for(lambda: self.run(_IS_IDLE))

    def texts(self, selector):
        return self.run(_TEXTS, in_view(selector))

    def sees(self, selector, text=""):
        wait_for(lambda: self.texts(selector), lambda texts: any(text in each for each in texts))

    def link(self):
        return self.run("() => document.querySelector('nav [aria-current]').hash")

    def back(self):
        self.run("() => history.back()")

    def focus(self, selector):
        self.sees(selector)
        self.run("selector => document.querySelector(selector).focus()", in_view(selector))

    def fill_in(self, selector, text):
        """Types over what the box has, key by key."""
        self.focus(selector)
        self.press("Control+a")
        self.type(text) if text else self.press("Backspace")

    def activate(self, selector, key="Enter"):
        self.focus(selector)
        self.press(key)
        self.settle()


class ChromiumUser(User):
    def __init__(self, page):
        self.run, self.press, self.type = page.evaluate, page.keyboard.press, page.keyboard.type
        self._page = page

    def click(self, selector):
        self._page.locator(in_view(selector)).first.click()
        self.settle()


class FirefoxUser(User):
    def __init__(self, line, stream):
        self._line, self._stream = line, stream
        self._receive()
        self._send("NewSession")
        self._send("SetWindowRect", width=1280, height=1000)

    def load(self, address):
        self._send("Navigate", url=address)
        self.settle()

    def run(self, function, argument=None):
        return self._send("ExecuteScript", script=f"return ({function})(arguments[0])", args=[argument])

    def click(self, selector):
        self.sees(selector)
        [element] = self._send("FindElement", using="css selector", value=in_view(selector)).values()
        self._send("ElementClick", id=element)
        self.settle()

    def press(self, keys):
        held = [_KEYS.get(key, key) for key in keys.split("+")]
        self._keys([("keyDown", key) for key in held] + [("keyUp", key) for key in reversed(held)])

    def type(self, text):
        self._keys([(move, key) for key in text for move in ("keyDown", "keyUp")])

    def _keys(self, moves):
        actions = [{"type": move, "value": key} for move, key in moves]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
        self._line.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value")


@contextmanager
def start_firefox(program, profile):
    (profile / "user.js").write_text('user_pref("marionette.port", 0);', encoding="utf-8")
    port = profile / "MarionetteActivePort"
    with subprocess.Popen([program, "--headless", "--marionette", "--profile", profile]) as process:
        try:
            number = wait_for(lambda: port.exists() and port.read_text(encoding="utf-8"))
            with (
                socket.create_connection(("127.0.0.1", int(number)), PATIENCE) as line,
                line.makefile("rb") as stream,
            ):
                yield FirefoxUser(line, stream)
        finally:
            process.terminate()
