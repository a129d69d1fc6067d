"""The boxes that the tournament's and the preflop view share: the stacks, the blinds and the prizes."""

import re
from typing import Any

import msgspec

from troef._support.checks import quote
from troef.errors import NotationError
from troef.poker.amounts import Amount, read_amount, read_rake
from troef.poker.solver import read_table
from troef.poker.tournament import (
    read_ante,
    read_named_stacks,
    read_payouts,
    read_stacks,
    read_two_blinds,
    read_typed_stakes,
    stack_words,
)
from troef.web.questions import Faults

MOST_PLAYERS = 200

_AMOUNT_WORD = re.compile(r"[$€£]?[0-9.][0-9.,'’_]*[km]?(?:bb|[$€£])?,?|bb,?", re.IGNORECASE)


class TableForm(msgspec.Struct):
    stacks: str
    blinds: str = ""
    ante: str = ""
    big_blind_ante: str = ""
    payouts: str = ""
    others: str = ""
    players_left: str = ""
    average_stack: str = ""
    bounties: str = ""
    progressive: bool = False
    rake: str = ""
    rake_cap: str = ""

    def chips(self, faults: Faults) -> tuple[list[float] | dict[str, float], dict[str, Any]]:
        """The stacks in their own unit, and the options of `icm`. Each fault is noted at its box."""
        big_blind: Amount = 1
        chips: list[float] | dict[str, float] = []
        stakes = read_typed_stakes([])
        with faults.at("blinds"):
            big_blind = read_two_blinds(self.blinds.strip() or "0.5/1")[1]
        with faults.at("stacks"):
            chips = read_named_stacks(player_words(self.stacks), big_blind)
            stacks = read_stacks(chips, MOST_PLAYERS)[0]
            typed: dict[str, Any] = {}
            for field in "payouts", "others", "players_left", "bounties":
                with faults.at(field):
                    stakes = read_typed_stakes(stacks, big_blind, **typed, **self._stakes(field))
                    typed |= self._stakes(field)
            with faults.at("payouts"):
                if stakes["payouts"]:
                    read_payouts(stakes["payouts"], len(stacks) + len(stakes["others"]))
                elif stakes["others"] or stakes["bounties"]:
                    raise NotationError("bounties and other tables count only with prizes: give those too")
        return chips, stakes

    def table(self, faults: Faults) -> dict[str, Any]:
        """The options of `push_fold` and `PreflopPlan`, or nothing if there is a fault."""
        self.chips(faults)
        texts = {name: getattr(self, name).strip() for name in ("ante", "big_blind_ante", "rake", "rake_cap")}
        for field in "ante", "big_blind_ante":
            with faults.at(field):
                read_ante("the ante", texts[field])
        with faults.at("rake"):
            read_rake(texts["rake"] or "0")
        with faults.at("rake_cap"):
            read_amount("the rake cap", texts["rake_cap"] or "0", big_blind=1)
        if faults:
            return {}
        for field in "payouts", "others", "players_left", "bounties":
            texts |= self._stakes(field)
        return read_table(player_words(self.stacks), blinds=self.blinds.strip(), **texts)

    def _stakes(self, field: str) -> dict[str, Any]:
        """The arguments of `read_typed_stakes` that come from a box, and from the one that goes with it."""
        if field == "bounties":
            return {field: self.bounties, "progressive": self.progressive and bool(self.bounties.strip())}
        if field == "players_left":
            count = read_amount("the players left", self.players_left) if self.players_left.strip() else None
            if count is not None and not isinstance(count, int):
                raise NotationError(
                    f"the players left must be a whole number, not {quote(self.players_left)}"
                )
            return {field: count, "average_stack": self.average_stack.strip()}
        return {field: getattr(self, field)}


def player_words(text: str) -> list[str]:
    """As `stack_words`, where a line may hold several named players and a name may start with a digit."""
    return stack_words("\n".join(player for line in re.split("[\n;]", text) for player in _players(line)))


def _players(line: str) -> list[str]:
    """A player ends where a name follows an amount."""
    words = line.split()
    if re.search("[=:]", line) or not re.search(r"[^\W\d]", _AMOUNT_WORD.sub("", line)):
        return [line]
    players: list[tuple[list[str], list[str]]] = [([], [])]
    for word in words:
        name, amount = players[-1]
        if _AMOUNT_WORD.fullmatch(word):
            (amount if name else name).append(word)
        elif amount:
            players.append(([word], []))
        else:
            name.append(word)
    return [_joined(" ".join(name), " ".join(amount).removesuffix(",")) for name, amount in players]


def _joined(name: str, amount: str) -> str:
    return f"{name}={amount}" if amount and not name[0].isalpha() else f"{name} {amount}"
