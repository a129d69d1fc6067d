"""An install without a compiler. The sources alone are one, since the kernel is built elsewhere."""

import os
import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from troef import _kernel

SOURCES = Path(__file__).parent.parent / "src"


def plain(*arguments):
    # -S skips the hook by which an editable install finds the kernel.
    path = os.pathsep.join([str(SOURCES), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(
        command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, encoding="utf-8"
    )


def test_the_version_says_which_kind_this_is(run):
    assert plain("-m", "troef", "--version").stdout.endswith("\nplain Python, without the C++ kernel\n")
    assert run("--version").stdout.endswith("\nwith the C++ kernel\n")


def test_every_module_imports():
    result = plain(
        "-c",
        "import pkgutil, troef\n"
        "for module in pkgutil.walk_packages(troef.__path__, 'troef.'):\n"
        "    if module.name != 'troef.__main__':\n"
        "        __import__(module.name)\n"
        "print(troef.poker.strength('As Ks Qs Js Ts 2d'))",
    )
    assert (result.stdout, result.stderr) == ("7462\n", "")


@pytest.mark.parametrize(
    "line", ["rank As2s3dKd QhQc4c5c --board 4s5s8dQsKc --game plo8 --json", "review --help"]
)
def test_what_needs_no_kernel_is_the_same(line, run):
    result = plain("-m", "troef", *line.split())
    assert result.returncode == 0
    # Help is wrapped to each one's own width, which may break a word at a hyphen.
    without, with_kernel = ("".join(each.stdout.split())[-400:] for each in (result, run(*line.split())))
    assert without == with_kernel


@pytest.mark.parametrize("line", ["odds AhKh QQ", "blackjack chart", "icm 3 2 --payouts 1", "play"])
def test_the_rest_says_what_is_missing(line):
    result = plain("-m", "troef", *line.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert "Install a C++17 compiler" in result.stderr


def test_the_stand_in_has_the_kernels_constants():
    for part, constants in runpy.run_path(str(SOURCES / "troef/_kernel.py"))["_CONSTANTS"].items():
        assert constants == {name: getattr(getattr(_kernel, part), name) for name in constants}


@pytest.mark.parametrize("line", ["review -h", "blackjack bets -h"])
def test_help_has_a_short_option_in_a_new_process(line):
    assert "-h, --help" in plain("-m", "troef", *line.split()).stdout
