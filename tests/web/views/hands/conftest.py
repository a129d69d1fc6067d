import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

SAMPLES = Path(__file__).parents[3] / "poker/history/samples"


@pytest.fixture(scope="package")
def histories(tmp_path_factory):
    """A folder in which a name is markup, with a link to other histories outside it."""
    folder = tmp_path_factory.mktemp("histories")
    text = (SAMPLES / "pokerstars.txt").read_text(encoding="utf-8")
    (folder / "stars.txt").write_text(text.replace("Wren", "<i>Wren"), encoding="utf-8")
    outside = shutil.copy(SAMPLES / "ggpoker.txt", tmp_path_factory.mktemp("outside"))
    (folder / "more").mkdir()
    (folder / "more/file.txt").symlink_to(outside)
    (folder / "more/folder").symlink_to(Path(outside).parent)
    (folder / "again.txt").symlink_to(folder / "stars.txt")
    return folder


@pytest.fixture(scope="package")
def printed_address(histories):
    command = [
        Path(sys.executable).with_name("troef"),
        "serve",
        "--port",
        "0",
        "--no-open",
        "--hands",
        histories,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="package")
def address(printed_address):
    return printed_address.partition("/?")[0]


@pytest.fixture(scope="package")
def client(printed_address, address):
    limits = httpx.Limits(keepalive_expiry=1)
    with httpx.Client(base_url=address, trust_env=False, timeout=90, limits=limits) as client:
        client.get(printed_address)
        yield client


@pytest.fixture
def page(page, printed_address):
    page.request.get(printed_address)
    return page
