"""`troef serve`: the page in a browser."""

import sys
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import click

from troef._support.checks import printable
from troef.cli._options import PATH
from troef.errors import NotationError, TroefError


@click.command("serve")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8052,
    show_default=True,
    metavar="N",
    help="Listen on this port; 0 takes any free one.",
)
@click.option("--no-open", is_flag=True, help="Do not open the page in a browser.")
@click.option(
    "--hands",
    multiple=True,
    type=PATH,
    metavar="PATH...",
    help="Browse these histories: files, folders or zip archives.",
)
@click.argument("more_hands", nargs=-1, type=PATH, metavar="")
def command(port: int, no_open: bool, hands: tuple[str, ...], more_hands: tuple[str, ...]) -> None:
    """Open Troef's page in your browser.

    It runs on this machine only and needs no network. Ctrl-C stops it.
    """
    if more_hands and not hands:
        raise click.UsageError("put --hands before the paths of the histories")
    roots = [Path(path).resolve() for path in hands + more_hands]
    for given, root in zip(hands + more_hands, roots, strict=True):
        if not given or not (root.is_file() or root.is_dir()):
            raise NotationError(f"{printable(given)} is no file or folder")
    if not all(map(find_spec, ("starlette", "uvicorn", "msgspec"))):
        raise TroefError(
            "the page needs Starlette, uvicorn and msgspec: run pip install '.[web]' in Troef's folder"
        )
    from secrets import token_urlsafe

    from troef.web.server import listen, serve

    token = token_urlsafe(24)
    with listen(port) as listener, ExitStack() as cleanup:
        address = "http://{}:{}/?token={}".format(*listener.getsockname(), token)
        click.echo(f"Troef is at {address}  (Ctrl-C stops it)")
        if not no_open:
            _open(address, cleanup, is_private=bool(roots))
        serve(listener, token, roots)


def _open(address: str, cleanup: ExitStack, *, is_private: bool) -> None:
    import threading
    import webbrowser

    from troef._support.files.temporary import private_folder

    if is_private and sys.platform not in ("win32", "darwin"):
        # Here any user can read the browser's command line, so a file of the owner's passes the token on.
        folder = Path.home() if (Path.home() / "snap").is_dir() else None  # A snap has a /tmp of its own.
        page = cleanup.enter_context(private_folder(folder)) / "open.html"
        page.write_text(f'<meta http-equiv="refresh" content="0;url={address}">')
        address = page.as_uri()
    # A browser that runs in the terminal does not return until it is closed.
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
