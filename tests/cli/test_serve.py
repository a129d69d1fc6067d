import re
import signal
import socket
import sys
import threading

import httpx


def test_it_serves_until_ctrl_c_and_ends_quietly(start):
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    server = start("serve", "--port", 0, "--no-open", preexec_fn=hear_ctrl_c)
    address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
    assert "<title>Troef" in httpx.get(address, trust_env=False, timeout=90).text
    server.send_signal(signal.SIGINT)
    assert (server.communicate(timeout=90)[1].strip(), server.returncode) == ("", 130)


def test_it_opens_the_address_that_it_prints(run, monkeypatch):
    opened, has_opened = [], threading.Event()
    monkeypatch.setattr("webbrowser.open", lambda address: (opened.append(address), has_opened.set()))
    monkeypatch.setattr("troef.web.server.serve", lambda *_: has_opened.wait(90))
    assert re.findall(r"http://\S+", run("serve", "--port", 0).stdout) == opened != []


def test_a_port_in_use_is_refused(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot listen on port {port}" in refusal("serve", "--port", port, "--no-open")


def test_without_the_extra_it_says_how_to_install_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "pip install '.[web]'" in refusal("serve")
