"""Reads a request's JSON as the arguments of the function that answers it."""

import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import NoneType, UnionType
from typing import Any, TypeAlias, get_args, get_origin

from troef._support.checks import listed, quote
from troef.errors import NotationError, TroefError

Answer: TypeAlias = Callable[..., dict[str, Any]]
"""Its keyword-only parameters are the question's fields. A positional one gets a `progress=` callback."""

_WORDS = {
    str: "text",
    int: "a whole number",
    float: "a decimal number",
    bool: "true or false",
    NoneType: "null",
}


class Faults(dict[str, str]):
    """What is wrong with each field of a form."""

    @contextmanager
    def at(self, field: str) -> Iterator[None]:
        """Ends the block at bad input, and notes the field's first fault."""
        try:
            yield
        except TroefError as error:
            self.setdefault(field, str(error))


def read_question(body: bytes, answer: Answer) -> dict[str, Any]:
    parameters = inspect.signature(answer).parameters
    fields = {name: field for name, field in parameters.items() if field.kind is field.KEYWORD_ONLY}
    question = _read_object(body)
    for name, value in question.items():
        if name not in fields:
            raise NotationError(f"{quote(name)} is no field here: give {listed(fields or ['none'])}")
        if not _fits(value, fields[name].annotation):
            raise NotationError(f"{name} must be {_in_words(fields[name].annotation)}, not {quote(value)}")
    for name, field in fields.items():
        if field.default is field.empty and name not in question:
            raise NotationError(f"{name} is missing: give {_in_words(field.annotation)}")
    return question


def _read_object(body: bytes) -> dict[str, Any]:
    try:
        question = json.loads(body, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise NotationError("the body is nested too deeply: give one JSON object") from None
    except NotationError:
        raise
    except ValueError as error:
        raise NotationError(f"the body is not JSON: {error}") from None
    if not isinstance(question, dict):
        raise NotationError(f"the body must be a JSON object, not {quote(question)}")
    return question


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in pairs:
        if name in values:
            raise NotationError(f"{quote(name)} is given twice: keep one")
        values[name] = value
    return values


def _fits(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_fits(value, option) for option in get_args(kind))
    if get_origin(kind) is list:
        return isinstance(value, list) and all(_fits(item, *get_args(kind)) for item in value)
    return type(value) is (get_origin(kind) or kind)


def _in_words(kind: Any) -> str:
    if isinstance(kind, UnionType):
        return listed(map(_in_words, get_args(kind)))
    if get_origin(kind) is list:
        return f"a list of {_in_words(*get_args(kind))}".replace("a list of a list", "a list of lists")
    return _WORDS.get(kind, "an object")
