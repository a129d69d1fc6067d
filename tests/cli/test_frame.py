"""What all commands have in common."""

import os
import signal
import subprocess
import sys

import click
import pytest

from troef import cli


def commands(group=cli.troef, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


COMMANDS = {" ".join(path): command for path, command in commands()}


@pytest.mark.parametrize("name", COMMANDS)
def test_help_explains_every_option(name, run):
    result = run(*name.split(), "--help")
    assert (result.exit_code, result.stdout.split("[")[0].strip()) == (0, f"Usage: troef {name}")
    assert [p.name for p in COMMANDS[name].params if isinstance(p, click.Option) and not p.help] == []
    assert not COMMANDS[name].get_short_help_str(limit=64).endswith("...")


def test_a_near_miss_gets_a_suggestion(refusal):
    assert "Did you mean 'odds'?" in refusal("odd")


def test_an_error_cannot_steer_the_terminal(refusal):
    assert "\x1b" not in refusal("camel", "\x1b[2Jmissing.txt")


@pytest.mark.parametrize(
    "command", [["odds", "AA", "KK"], ["range", "random", "--json"], ["blackjack", "chart"]]
)
def test_a_closed_pipe_is_no_error_to_report(start, command):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*command, stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == ("", 141)


def test_output_survives_a_stream_without_suit_symbols(start):
    output, errors = start(
        "odds", "AhKh", "QsQd", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    ).communicate()
    assert ("Ah Kh" in output, "###" in output, errors) == (True, True, "")


def test_ctrl_c_ends_long_work_quietly():
    program = (
        "import os, signal, threading; from troef.cli import main, blackjack\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start(); main()"
    )
    arguments = [sys.executable, "-c", program, "blackjack", "simulate", "--rounds", "1e14"]
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.strip()) == (128 + signal.SIGINT, "", "")


def test_python_runs_the_package():
    assert subprocess.check_output([sys.executable, "-m", "troef", "--version"]).startswith(b"troef, version")


@pytest.mark.parametrize("typed", ["review ", "review x --html ", "replay ", "convert x -o ", "camel "])
def test_file_names_are_completed(start, typed):
    request = {"COMP_WORDS": f"troef {typed}ha", "COMP_CWORD": str(typed.count(" ") + 1)}
    output = start(env=os.environ | request | {"_TROEF_COMPLETE": "bash_complete"}).communicate()[0]
    assert output == "file,ha\n"


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_the_completion_script_calls_troef(run, shell):
    assert f"_TROEF_COMPLETE={shell}_complete" in run("completion", shell).stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("troef bl", "blackjack"), ("troef odds --bo", "--board"), ("troef odds --game sh", "shortdeck")],
)
def test_completion(start, typed, offered):
    request = {"_TROEF_COMPLETE": "bash_complete", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert start(env=os.environ | request).communicate()[0] == f"plain,{offered}\n"


@pytest.mark.parametrize(
    "line",
    [
        "odds AsAh KdKc --board Js7s2d --board=3h4h5c",
        "blackjack chart --decks 1 --decks 2",
        "convert a -o b --output c",
    ],
)
def test_an_option_that_takes_one_value_is_refused_twice(refusal, line):
    assert "is given twice" in refusal(*line.split())
