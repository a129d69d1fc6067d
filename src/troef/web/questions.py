"""Reads a request's JSON as the arguments of the function that answers it."""

import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import NoneType, UnionType
from typing import Any, TypeAlias, get_args, get_origin

import msgspec

from troef._support.checks import listed, printable, quote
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
    """The fields as the types that the answer declares, which may be any that msgspec converts to."""
    parameters = inspect.signature(answer, eval_str=True).parameters
    fields = {name: field for name, field in parameters.items() if field.kind is field.KEYWORD_ONLY}
    question = _read_object(body)
    for name, value in question.items():
        if name not in fields:
            raise NotationError(f"{quote(name)} is no field here: give {listed(fields or ['none'])}")
        question[name] = _convert(name, value, fields[name].annotation)
    for name, field in fields.items():
        if field.default is field.empty and name not in question:
            raise NotationError(f"{name} is missing: give {_in_words(field.annotation)}")
    return question


def _convert(name: str, value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        words = _in_words(kind)
        # The words do not say what an object must hold.
        detail = f" ({printable(str(error))})" if "object" in words else ""
        raise NotationError(f"{name} must be {words}, not {quote(value)}{detail}") from None


def _read_object(body: bytes) -> dict[str, Any]:
    # msgspec's own decoder takes neither UTF-16 nor a byte order mark, and passes over a repeated field.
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


def _in_words(kind: Any) -> str:
    if isinstance(kind, UnionType):
        return listed(map(_in_words, get_args(kind)))
    if get_origin(kind) is list:
        words = f"a list of {_in_words(*get_args(kind))}"
        return words.replace("a list of a list", "a list of lists").replace("of an object", "of objects")
    return _WORDS.get(kind, "an object")
