"""Reads the fields of a JSON object, each as the kind that it must be."""

import json
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.amounts import MOST_DECIMALS, as_amount, decimals
from troef.poker.history.parse.formats.base import LineError

_DECODER = json.JSONDecoder(parse_float=Decimal)


class Fields:
    """A field that is missing or null is empty."""

    def __init__(self, name: str, values: object) -> None:
        if not isinstance(values, dict):
            raise NotationError(f"{name} must be an object, not {quote(values)}")
        self._values: dict[str, Any] = {key: value for key, value in values.items() if value is not None}

    @classmethod
    def at_start_of(cls, text: str) -> "Fields":
        """The object with which the text begins."""
        try:
            return cls("the JSON", _DECODER.raw_decode(text.lstrip())[0])
        except json.JSONDecodeError as error:
            raise LineError(f"this is not valid JSON: {error.msg}", error.lineno - 1) from None
        except (RecursionError, ArithmeticError) as error:
            raise NotationError("the JSON is nested too deeply, or has too large a number") from error
        except ValueError as error:
            raise NotationError(str(error)[:200]) from None

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def text(self, key: str) -> str:
        """A number will do too, as ids are given either way."""
        value = self._values.get(key, "")
        if type(value) not in (str, int):
            raise NotationError(f"{key} must be text, not {quote(value)}")
        return str(value).encode(errors="replace").decode()

    def flag(self, key: str) -> bool:
        return self._values.get(key) is True

    def whole(self, key: str) -> int:
        value = self._values.get(key, 0)
        if type(value) is not int or not 0 <= value < 10**18:
            raise NotationError(f"{key} must be a whole number, not {quote(value)}")
        return value

    def amount(self, key: str) -> Decimal:
        value = self._values.get(key, 0)
        if type(value) is Decimal and decimals(value) > MOST_DECIMALS and value.adjusted() < 16:
            value = round(value, MOST_DECIMALS - 3).normalize()  # It was worked out in floats.
        return Decimal(as_amount(key, value))

    def time(self, key: str) -> datetime | None:
        """In UTC, without the zone."""
        if not (text := self.text(key)):
            return None
        try:
            time = datetime.fromisoformat(text)
            return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
        except (ValueError, OverflowError):
            raise NotationError(
                f"{key} must be a time such as 2025-03-31T20:15:00Z, not {quote(text)}"
            ) from None

    def words(self, key: str) -> str:
        """A list of texts, joined by spaces."""
        return " ".join(map(str, self._list(key)))

    def part(self, key: str) -> "Fields":
        return Fields(key, self._values.get(key, {}))

    def parts(self, key: str) -> list["Fields"]:
        return [Fields(f"each of {key}", value) for value in self._list(key)]

    def _list(self, key: str) -> list[object]:
        value = self._values.get(key, [])
        if not isinstance(value, list):
            raise NotationError(f"{key} must be a list, not {quote(value)}")
        return value
