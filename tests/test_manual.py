"""The commands in the README and the manual. Their Python examples run as doctests."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CAMEL_HANDS = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


def found(pattern, kind):
    for page in PAGES:
        for block in re.findall(rf"^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S):
            yield from re.findall(pattern, block, re.M)


@pytest.fixture(autouse=True)
def beside_the_manuals_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hands.txt").write_text(CAMEL_HANDS)


def name_of(value):
    return value.partition("\n")[0][:50]


@pytest.mark.parametrize(
    ("line", "shown"), [*found(r"^\$ troef (.*)\n((?:(?!\$ ).*\n)*)", "console")], ids=name_of
)
def test_a_transcript_is_what_the_command_prints(line, shown, run):
    # What follows a question was typed, and a pipe does not echo it.
    prompt = re.compile(r"^(\w+\? )(.*)\n", re.M)
    typed = "".join(f"{answer}\n" for _, answer in prompt.findall(shown))
    result = run(*shlex.split(line, comments=True), input=typed or "1\n")
    assert result.exit_code == 0
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    expected = prompt.sub(r"\1", shown) + "..." * bool(typed or not shown)
    assert doctest.OutputChecker().check_output(expected, result.stdout, flags), result.stdout


@pytest.mark.parametrize("line", [*found(r"^troef ([^|\n]*)", "sh")], ids=name_of)
def test_a_command_line_is_understood(line, understand):
    understand(line)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
