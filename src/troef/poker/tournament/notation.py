"""Stacks and blinds as people type them."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from troef._support.checks import quote, two_readings
from troef.errors import IllegalError, NotationError
from troef.poker import amounts
from troef.poker.amounts import Amount
from troef.poker.tournament.amounts import rest_of_field

_NAME_AND_AMOUNT = re.compile(
    r"([^\W\d][^=:]*?) ((?:[$€£]?[0-9]{1,3}(?: [0-9]{3})+|[^ =:]*[0-9]\S*)(?: ?bb)?)"
)
# `5 000`, `Ann=12 500` and `12 500 8 300`, which a shell has cut into words.
_CUT_THOUSANDS = re.compile(
    r"(?<![^ =:])[0-9]{1,3} 0[0-9]{2}\b|(?<=[=:])[0-9]{1,3} [0-9]{3}(?![^ ,])"
    r"|^(?:[0-9]{1,2} [0-9]{3}(?: |$)){2,}$"
)


def stack_words(text: str) -> list[str]:
    """A player on each line, as `Ann 5,000` or `Ann=5k`; or all on one, separated by spaces or commas."""
    lines = [" ".join(line.split()) for line in re.split("[\n;]", text) if line.strip()]
    if len(lines) != 1:
        return list(map(_with_equals_sign, lines))
    words = re.sub(" ?([=:]) ?", r"\1", lines[0]).split()
    is_unclear = _CUT_THOUSANDS.search(" ".join(words))
    if len(words) == 1:
        words = words[0].split(",")
        is_unclear = re.search(",[0-9]{3}(?![^,])", lines[0])
    if is_unclear:
        raise NotationError(f"{quote(text)} can be split in several ways: put each stack on its own line")
    return words


def _with_equals_sign(line: str) -> str:
    if not (found := _NAME_AND_AMOUNT.fullmatch(line)):
        return line
    name, amount = found.groups()
    if split := re.fullmatch("([0-9]+) ([1-9][0-9]{2}(?: [0-9]{3})*)", amount):
        raise two_readings(line, f"{name}={amount.replace(' ', '')}", f"{name} {split[1]}={split[2]}")
    return f"{name}={amount}"


def read_named_stacks(words: Iterable[str], big_blind: Amount = 1) -> list[float] | dict[str, float]:
    """Each is an amount or `NAME=AMOUNT`. Where some have names, the others are called by their number."""
    words = list(words)
    if cut := _CUT_THOUSANDS.search(" ".join(word.replace(" ", "_") for word in words)):
        raise NotationError(
            f"the spaces in {quote(cut[0])} may separate stacks or thousands: "
            "write each stack with no space inside, or a comma after each"
        )
    texts: dict[str, str] = {}
    is_named = False
    for number, word in enumerate(words, 1):
        name, _, amount = word.strip().removesuffix(",").replace(":", "=", "=" not in word).rpartition("=")
        is_named, name = is_named or bool(name), name.strip() or str(number)
        if name in texts:
            raise IllegalError(f"there are two players called {quote(name)}")
        texts[name] = amount
    named = {f"the stack of player {name if name.isdigit() else quote(name)}": texts[name] for name in texts}
    chips = amounts.read_in_one_unit(named, big_blind=big_blind)
    return dict(zip(texts, map(float, chips), strict=True)) if is_named else list(map(float, chips))


def read_two_blinds(text: str) -> tuple[Amount, Amount]:
    blinds = amounts.read_blinds(text)
    if len(blinds) != 2 or blinds[0] > blinds[1] or not blinds[1]:
        raise NotationError(
            f"the blinds are the small one and the big one, such as 250/500, not {quote(text)}"
        )
    return blinds[0], blinds[1]


def read_ante(name: str, text: str, big_blind: Amount = 1) -> float:
    """In big blinds. A percentage is one of the big blind."""
    return float(
        amounts.read_amount(name, text or "0", big_blind=big_blind, percent_of=big_blind) / big_blind
    )


def read_typed_stakes(
    stacks: Sequence[float],
    big_blind: Amount = 1,
    *,
    payouts: str = "",
    others: str = "",
    players_left: int | None = None,
    average_stack: str = "",
    bounties: str = "",
    progressive: bool = False,
) -> dict[str, Any]:
    """The options of `icm` and the solvers that say what a table plays for. Stacks stay in their own unit."""
    given = read_named_stacks(stack_words(others), big_blind) if others.strip() else []
    field = list(given.values() if isinstance(given, dict) else given)
    if (players_left is None) != (not average_stack):
        raise NotationError("a field is the number of players left and their average stack: give both")
    if players_left is not None:
        average = float(amounts.read_amount("the average stack", average_stack, big_blind=big_blind))
        field += rest_of_field([*stacks, *field], players_left, average)
    heads = [float(amounts.read_amount("a bounty", word.removesuffix(","))) for word in stack_words(bounties)]
    return {
        "payouts": amounts.read_prizes(payouts) if payouts.strip() else None,
        "others": field,
        "bounties": heads * len(stacks) if len(heads) == 1 else heads or None,
        "progressive": progressive,
    }
