"""The front ends import only what a package or module directly in `troef.poker` lists in its `__all__`."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "src/troef"


def private_imports(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("troef.poker."))
        elif isinstance(node, ast.ImportFrom) and f"{node.module}.".startswith("troef.poker."):
            public = getattr(import_module(node.module), "__all__", ()) if node.module.count(".") < 3 else ()
            yield from (f"{node.module}.{alias.name}" for alias in node.names if alias.name not in public)


@pytest.mark.parametrize("part", ["cli", "web", "envs"])
def test_only_public_names_are_imported(part):
    files = {path.relative_to(SOURCE).as_posix(): path for path in (SOURCE / part).rglob("*.py")}
    assert [(name, found) for name in files for found in private_imports(files[name].read_bytes())] == []


def test_a_private_import_is_noticed():
    code = "from troef.poker.ranges.range import Range\nfrom troef.poker.amounts import Amount, re"
    assert list(private_imports(code)) == ["troef.poker.ranges.range.Range", "troef.poker.amounts.re"]
