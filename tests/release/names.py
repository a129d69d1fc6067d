"""The public modules, and the names that they export."""

import dataclasses
import enum
import inspect
import typing
from importlib import import_module

MODULES = [
    "troef",
    "troef.cards",
    "troef.errors",
    "troef.poker",
    "troef.poker.table.bots",
    "troef.poker.history",
    "troef.poker.study",
    "troef.blackjack",
    "troef.setgame",
    "troef.tricks",
    "troef.camel",
    "troef.envs",
    "troef.lessons.blackjack",
    "troef.lessons.holdem",
    "troef.lessons.kaarten",
    "troef.lessons.kaartspel",
]
"""The one list of public modules: the docstring test and the reference follow it."""


def exports():
    """The path and the value of each name in the `__all__` of a public module."""
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield f"{module.__name__}.{name}", getattr(module, name)


def members(kind):
    """The public members that Troef gives a class. A field has no value on the class, so it gets None."""
    if not inspect.isclass(kind):
        return {}
    found = {field.name: None for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else {}
    found |= dict.fromkeys(kind.__annotations__) if typing.is_typeddict(kind) else {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("troef"):
            found |= {name: getattr(kind, name) for name in vars(base) if hasattr(kind, name)}
    if issubclass(kind, enum.Enum):
        found |= kind.__members__
    return {name: value for name, value in found.items() if not name.startswith("_")}


def public_values():
    """The exports and their members."""
    for path, value in exports():
        yield path, value
        yield from ((f"{path}.{name}", member) for name, member in members(value).items())


def signature_of(value):
    """The signature without annotations, or None for what a user does not call with arguments of Troef's."""
    if inspect.isclass(value):
        if issubclass(value, Exception | enum.Enum) or typing.is_typeddict(value):
            return None
    elif not (inspect.isfunction(value) or inspect.ismethod(value) or hasattr(value, "__wrapped__")):
        return None
    signature = inspect.signature(value)
    if any(name.startswith("_") for name in signature.parameters):
        return None  # a result, which only Troef builds
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return signature.replace(parameters=bare, return_annotation=signature.empty)
