"""Writes docs/reference.md from the public names: `make reference`."""

import enum
import inspect
from importlib import import_module
from pathlib import Path

from release.names import MODULES, members, signature_of

PAGE = Path(__file__).parents[2] / "docs/reference.md"
INTRODUCTION = """# API reference

Each public name, with its signature and the start of its docstring; `help()` shows the rest.
`make reference` writes this page from the code."""


def heading(name, value):
    """A name as it is called or read."""
    signature = signature_of(value)
    if signature is None:
        return name
    parameters = [parameter for parameter in signature.parameters.values() if parameter.name != "self"]
    return f"{name}{signature.replace(parameters=parameters)}"


def _summary(value):
    if not (callable(value) or inspect.ismodule(value) or isinstance(value, property)):
        return ""  # A constant shows the docstring of its type.
    return " ".join((inspect.getdoc(value) or "").partition("\n\n")[0].split())


def _entries(module, homes):
    for name in module.__all__:
        value = getattr(module, name)
        home = homes.setdefault(id(value), module.__name__)
        if home != module.__name__:
            yield f"- `{name}`: See `{home}`."
            continue
        yield f"- `{heading(name, value)}`: {_summary(value)}".removesuffix(": ")
        plain = []
        for member_name, member in members(value).items():
            path = f"{name}.{member_name}"
            if summary := "" if isinstance(member, enum.Enum) else _summary(member):
                yield f"  - `{heading(path, member)}`: {summary}"
            else:
                plain.append(f"`{path}`")
        if plain:
            yield f"  - {', '.join(plain)}"


def page():
    parts, homes = [INTRODUCTION], {}
    for module in map(import_module, MODULES):
        parts += [f"## {module.__name__}", _summary(module), "\n".join(_entries(module, homes))]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
