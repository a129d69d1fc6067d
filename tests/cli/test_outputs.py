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
from troef.cli._outputs import Output, written
from troef.errors import IllegalError

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and /dev")


def write(path, recipe="report", **options):
    with written(Output(str(path), recipe, **{"force": False} | options)) as (file,):
        file.buffer.write(b"a,b,new")


def run_writing(path, body, **options):
    code = f"from troef._support.files import *\nwith written_whole({str(path)!r}) as file: {body}"
    return subprocess.run([sys.executable, "-c", code], check=False, **options)


@pytest.mark.parametrize("whose", ["the user's", "edited", "another recipe's", "read-only"])
def test_only_force_replaces_something_else(tmp_path, whose):
    path = tmp_path / "a.csv"
    if whose != "the user's":
        write(path, "other" if whose == "another recipe's" else "report")
    if whose in ("the user's", "edited"):
        path.write_text("a,b,notes")
    path.chmod(0o444 if whose == "read-only" else 0o644)
    held = path.read_bytes()
    with pytest.raises(IllegalError, match="another file"):
        write(path)
    assert path.read_bytes() == held
    write(path, force=True)
    assert path.read_bytes() == b"a,b,new"


def test_an_empty_file_and_an_earlier_output_are_replaced_but_never_an_input(tmp_path):
    (path := tmp_path / "a").touch()
    write(path)
    write(path)
    with pytest.raises(IllegalError, match="being read"):
        write(path, force=True, inputs=[str(path)])


def test_a_solution_replaces_only_one_of_its_spot(run, refusal, tmp_path):
    solve = ["solve", "AA,QQ", "KK", "--board", "Ts3h2h5c9s", "--stack", 100, "--save", tmp_path / "a.troef"]
    assert [run(*solve, "--pot", pot).exit_code for pot in ("1k", 1000)] == [0, 0]
    assert "Solving" not in refusal(*solve, "--pot", 50)


@posix
def test_the_next_save_clears_what_a_killed_one_left(tmp_path):
    run_writing(tmp_path / "a", "import signal; signal.raise_signal(signal.SIGKILL)")
    assert len(list(tmp_path.iterdir())) == 1
    with written_together(tmp_path / "a"):  # A living process keeps its draft.
        write(tmp_path / "a")
    assert list(tmp_path.iterdir()) == [tmp_path / "a"]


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
