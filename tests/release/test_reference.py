import re

import pytest
from release.names import public_values
from release.reference import PAGE, heading, page


def _is_within(shown, actual):
    """A parameter that was added since makes the page incomplete, not untrue."""
    parts = iter(re.findall(r"[^(), ]+", actual))
    return all(part in parts for part in re.findall(r"[^(), ]+", shown))


def untrue(text):
    """The entries that name nothing, or that show another signature than the code has."""
    values = dict(public_values())
    for module, entries in re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", text, re.M | re.S):
        for line in re.findall(r"^ *- ((?:`[^`]+`(?:, )?)+)", entries, re.M):
            for entry in re.findall(r"`([^`]+)`", line):
                name, is_called, _ = entry.partition("(")
                path = f"{module}.{name}"
                if path not in values or (is_called and not _is_within(entry, heading(name, values[path]))):
                    yield entry


def test_the_committed_page_is_true():
    assert list(untrue(PAGE.read_text(encoding="utf-8"))) == [], "run `make reference`"


@pytest.mark.parametrize(
    ("true", "false"), [("house_edge(rules, *", "house_edge(table, *"), ("`Rules.peek`", "`Rules.peep`")]
)
def test_a_wrong_name_or_signature_is_noticed(true, false):
    assert len(list(untrue(page().replace(true, false)))) == 1
