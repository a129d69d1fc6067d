import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from troef._support.files import written_together
from troef.cli import _options
from troef.cli._outputs import output_file
from troef.errors import IllegalError

HANDS = Path("tests/poker/history/samples/pokerstars.txt").read_bytes()
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and /dev")


def write(path, force=False):
    with output_file(str(path), ".csv", opening=b"a,b", force=force) as file:
        file.buffer.write(b"a,b,new")


def run_writing(path, body, **options):
    code = f"from troef._support.files import *\nwith written_whole({str(path)!r}) as file: {body}"
    return subprocess.run([sys.executable, "-c", code], check=False, **options)


@pytest.mark.parametrize(
    ("name", "held", "mode", "why"),
    [
        ("a.csv", HANDS, 0o644, "holds hand histories"),
        ("a.txt", b"a site that is not known", 0o644, r"is no \.csv file"),
        ("a.csv", b"a,b", 0o444, "read-only"),
    ],
    ids=["hands", "other", "read-only"],
)
def test_only_force_replaces_something_else(tmp_path, name, held, mode, why):
    path = tmp_path / name
    path.write_bytes(held)
    path.chmod(mode)
    with pytest.raises(IllegalError, match=why):
        write(path)
    assert path.read_bytes() == held
    write(path, force=True)
    assert path.read_bytes() == b"a,b,new"


@pytest.mark.parametrize(("name", "held"), [("a.CSV", "old"), ("a.txt", "\ufeffa,b,old"), ("a.txt", "")])
def test_an_earlier_output_is_replaced(tmp_path, name, held):
    (tmp_path / name).write_bytes(held.encode())
    write(tmp_path / name)
    assert (tmp_path / name).read_text() == "a,b,new"


@posix
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_a_redirected_stream_keeps_what_it_held(tmp_path, name):
    (log := tmp_path / "log").write_text("old ")
    with log.open("a") as stream:
        run_writing(name, "file.write('new')", stdout=stream)
    assert log.read_text() == "old new"


@posix
def test_sigterm_leaves_no_draft(tmp_path):
    ended = run_writing(tmp_path / "a", "import signal; signal.raise_signal(signal.SIGTERM)")
    assert (ended.returncode, list(tmp_path.iterdir())) == (-signal.SIGTERM, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
@pytest.mark.parametrize("size", [1, 100_000])
def test_a_failed_write_names_its_file_and_replaces_no_other(tmp_path, size):
    (kept := tmp_path / "a").write_text("old")
    with pytest.raises(OSError, match="/dev/full"), written_together(kept, "/dev/full") as files:
        files[1].write("x" * size)
    assert (list(tmp_path.iterdir()), kept.read_text()) == ([kept], "old")


def test_files_go_back_if_a_later_one_cannot_take_its_place(tmp_path):
    old, new, blocked = (tmp_path / name for name in "abc")
    old.write_text("old")
    with pytest.raises(OSError, match="c'"), written_together(old, new, blocked):
        blocked.mkdir()
    assert (sorted(tmp_path.iterdir()), old.read_text()) == ([old, blocked], "old")


def test_on_windows_only_paths_are_expanded(tmp_path, monkeypatch):
    @click.command()
    @_options.paths_argument
    @click.option("--out", type=_options.PATH)
    @click.option("--player")
    def command(paths, out, player):
        click.echo(" ".join([*paths, out, player]).replace(str(tmp_path), "HOME").replace(os.sep, "/"))

    for name in "[a].txt", "[a]2.txt", "$$b$$":
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(_options, "_SHELL_EXPANDS", False)
    result = CliRunner().invoke(command, ["~/[a]*", "$$b$$", "--out", "~/new", "--player", "*"])
    assert result.output == "HOME/[a].txt HOME/[a]2.txt $$b$$ HOME/new *\n"
