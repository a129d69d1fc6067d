"""The last release's manual still works. Change an example only with its entry in CHANGELOG.md."""

import doctest
import inspect
import re
from importlib import import_module

import pytest
from release.names import MODULES, public_values
from release.record import EXAMPLES, examples_by_page

_, *PARTS = re.split(r"^=== (.*)\n", EXAMPLES.read_text(encoding="utf-8"), flags=re.M)
RELEASED = dict(zip(PARTS[::2], PARTS[1::2], strict=True))
TODAY = examples_by_page()


@pytest.mark.parametrize("page", RELEASED)
def test_the_released_examples_still_work(page, understand):
    for line in re.findall(r"^\$ troef (.*)", RELEASED[page], re.M):
        understand(line)
    python = RELEASED[page].partition(">>>")[2]
    if python != TODAY.get(page, "").partition(">>>")[2]:  # Today's examples run as doctests already.
        test = doctest.DocTestParser().get_doctest(RELEASED[page], {"__name__": "__main__"}, page, None, 0)
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.DocTestRunner(verbose=False, optionflags=flags).run(test).failed == 0


def test_all_that_is_public_has_a_docstring():
    values = [(name, import_module(name)) for name in MODULES] + [*public_values()]
    can_have_one = inspect.ismodule, inspect.isclass, inspect.isfunction, inspect.ismethod
    documentable = [
        (path, value)
        for path, value in values
        if isinstance(value, property) or any(test(value) for test in can_have_one)
    ]
    assert [path for path, value in documentable if not value.__doc__] == []
