import os
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from troef import _kernel, cli

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(
    params=range(_kernel.supported_vector_level() + 1), ids=["portable", "avx2", "avx512"].__getitem__
)
def every_vector_path(request):
    """Runs a test once for each instruction set that this processor has."""
    _kernel.set_vector_level(request.param)
    yield
    _kernel.set_vector_level(_kernel.supported_vector_level())


@pytest.fixture(scope="session", autouse=True)
def own_app_folder(tmp_path_factory):
    """Keeps the receipts of output files out of the developer's own folder."""
    with pytest.MonkeyPatch.context() as patch:
        for variable in "XDG_CONFIG_HOME", "APPDATA":
            patch.setenv(variable, str(tmp_path_factory.mktemp("app")))
        yield


@pytest.fixture(autouse=True, scope="session")
def library_apart(tmp_path_factory):
    """No test touches the library of whoever runs it."""
    os.environ["TROEF_LIBRARY"] = str(tmp_path_factory.mktemp("library"))


@pytest.fixture
def run():
    """Runs `troef` in this process; the result has exit_code, stdout and stderr."""

    def run(*args, input=None):
        return CliRunner().invoke(cli.troef, [str(arg) for arg in args], input=input, catch_exceptions=False)

    return run


@pytest.fixture
def refusal(run):
    """The message with which `troef` turns these arguments down."""

    def refusal(*args, input=None):
        result = run(*args, input=input)
        assert (result.exit_code, result.stdout) == (2, "")
        return result.stderr

    return refusal


@pytest.fixture
def understand(tmp_path, monkeypatch):
    """Parses a command line of the manual without running it, and fails if `troef` would not take it."""

    def understand(line):
        command, words = cli.troef, shlex.split(line, comments=True)
        while words and isinstance(command, click.Group):
            if not (inner := command.get_command(click.Context(command), words[0])):
                break
            command, words = inner, words[1:]
        with monkeypatch.context() as patch:
            patch.chdir(tmp_path)
            Path("hands.txt").touch()
            # A command keeps the help option of its first context.
            with command.make_context("troef", words, **cli.troef.context_settings) as context:
                assert context.args == []

    return understand


@pytest.fixture
def start():
    """Starts the installed `troef` as a process of its own, which ends with the test."""
    processes = []

    def start(*args, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
        processes.append(
            subprocess.Popen([Path(sys.executable).with_name("troef"), *map(str, args)], **options)
        )
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
