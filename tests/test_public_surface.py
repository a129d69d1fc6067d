"""What a release promises: names, signatures, options, routes and JSON keys.

public_surface.txt records them. A line in it may never go, though it may gain an optional parameter. To
record additions, run `.venv/bin/python tests/test_public_surface.py`.
"""

import dataclasses
import enum
import inspect
import json
import os
import re
from importlib import import_module
from pathlib import Path

import click
from click.testing import CliRunner

from troef import cli
from troef.web.app import create_app
from troef.web.odds import odds

RECORD = Path(__file__).with_name("public_surface.txt")
SAMPLES = Path(__file__).parent / "poker/history/samples"
MODULES = [
    *(
        "troef",
        "troef.cards",
        "troef.errors",
        "troef.blackjack",
        "troef.setgame",
        "troef.tricks",
        "troef.camel",
    ),
    *("troef.poker", "troef.poker.table.bots", "troef.poker.history"),
    *(f"troef.lessons.{name}" for name in ("blackjack", "holdem", "kaarten", "kaartspel")),
]
PROTOCOLS = [f"__{name}__" for name in ("add", "sub", "len", "iter", "contains", "getitem", "lt", "format")]
PROTOCOLS += ["_repr_html_", "_repr_svg_"]
REPORTS = {
    "odds": "AA KK --board 2s3s4s --by next-card --by combination --by category",
    "odds --game omaha-hilo": "As2s3dKd AhAcQhJc",
    "rank": "As2s3dKd AhAcQhJc --board 4h8c5dKhKs --game omaha-hilo",
    "range": "AKs",
    "match": "caller random --hands 4",
    "replay": "pokerstars.txt --hand 1002",
    "review": "pokerstars.txt README.md --by month",
    "convert": f"pokerstars.txt -o {os.devnull}",
    "blackjack advise": "88 T",
    "blackjack edge": "",
    "blackjack chart": "",
    "blackjack simulate": "--rounds 100",
    "set solve": "1 red solid box, 2 red solid boxes, 3 green solid boxes",
    "trick": "--seed 1",
    "trick verify": "--language nl",
    "trick design": "",
    "camel": "- --table",
}
DATA_KEY = re.compile(r"[0-9TJQKA][0-9TJQKAcdhso]*")  # a card, a hand or a total


def public_values():
    """Each public name, the members of classes too, with its value."""
    seen = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            first = seen.setdefault(id(value), path)
            yield path, value if first == path else None
            if inspect.isclass(value) and first == path:
                yield from ((f"{path}.{name}", member) for name, member in members(value).items())


def members(kind):
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("troef")]
    found = {field.name: None for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else {}
    found |= {name: getattr(kind, name) for base in ours for name in vars(base) if hasattr(kind, name)}
    if issubclass(kind, enum.Enum):
        found |= kind.__members__
    return {
        name: value
        for name, value in found.items()
        if name[0] != "_" or (name in PROTOCOLS and getattr(value, "__module__", "").startswith("troef"))
    }


def shape(value):
    if isinstance(value, enum.Enum):
        return f" = {value.value!r}"
    if inspect.isclass(value) and issubclass(value, Exception):
        return f" < {value.__base__.__name__}"
    if inspect.isclass(value) and issubclass(value, enum.Enum):
        return ""
    if not inspect.isclass(value) and not inspect.isfunction(value) and not inspect.ismethod(value):
        return ""
    signature = inspect.signature(value)
    if any(name[0] == "_" for name in signature.parameters):
        return ""  # a result, which only Troef builds
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def options(command=cli.troef, path="troef"):
    for parameter in command.params:
        choices = getattr(parameter.type, "choices", [""])
        is_option = isinstance(parameter, click.Option)
        for name in [*parameter.opts, *parameter.secondary_opts] if is_option else ["ARGUMENT"]:
            yield from (f"{path} {name} {choice}".strip() for choice in choices)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from options(command.get_command(context, name), f"{path} {name}")


def keys(data, path):
    if isinstance(data, list):
        for item in data:
            yield from keys(item, path)
    elif isinstance(data, dict):
        for key, value in data.items():
            below = f"{path}.{'*' if DATA_KEY.fullmatch(key) else key}"
            yield below
            yield from keys(value, below)


def report_keys():
    for command, arguments in REPORTS.items():
        words = [
            str(SAMPLES / word) if word.endswith((".txt", ".md")) else word for word in arguments.split()
        ]
        result = CliRunner().invoke(cli.troef, [*command.split(), *words, "--json"], input="32T3K 765\n")
        yield from keys(json.loads(result.stdout), f"troef {command} --json ")


def surface():
    yield from (path + shape(value) for path, value in public_values())
    yield from options()
    yield from dict.fromkeys(report_keys())
    for route in create_app().routes:
        if not route.path.startswith("/_"):
            yield f"{min(route.methods)} {route.path}"
    yield f"POST /api/odds {shape(odds).replace('progress, *, ', '')}"


def test_the_surface_is_the_recorded_one():
    recorded, current = set(RECORD.read_text(encoding="utf-8").splitlines()), set(surface())
    assert sorted(recorded - current) == [], "these were promised"
    assert sorted(current - recorded) == [], "these are new: record them, or make them private"


def test_all_that_is_public_has_a_docstring():
    values = [(name, import_module(name)) for name in MODULES] + [*public_values()]
    can_have_one = inspect.ismodule, inspect.isclass, inspect.isfunction, lambda v: isinstance(v, property)
    named = [(path, value) for path, value in values if "._" not in path]
    assert [
        path for path, value in named if any(test(value) for test in can_have_one) and not value.__doc__
    ] == []


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in surface()), encoding="utf-8")
