"""A hand street by street, with the players' equities."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from troef.cards import Pile
from troef.cards.pile import poker_names
from troef.poker.amounts import json_number
from troef.poker.history.steps import Stepper
from troef.poker.rules.action import Turn


class Street(NamedTuple):
    """One round of a hand."""

    name: str
    run: int
    """1, or more for a later board of a hand that was run several times."""
    board: Pile
    pot: Decimal
    """As the street begins, after the antes and blinds."""
    stacks: tuple[Decimal, ...]
    """By seat, at that same moment."""
    turns: tuple[Turn, ...]
    returned: dict[int, Decimal]
    """By seat, what goes back because nobody called it."""
    equities: dict[int, float]
    """By seat and exact, among the known hands that begin the street. It is empty unless there are two."""
    equities_after: dict[int, float]
    """The same among those that are left after its betting."""

    def to_dict(self) -> dict[str, Any]:
        """The JSON form."""
        return self._asdict() | {
            "board": poker_names(self.board),
            "pot": json_number(self.pot),
            "stacks": list(map(json_number, self.stacks)),
            "turns": [
                {"seat": seat, "kind": kind, "amount": json_number(amount), "total": json_number(total)}
                for _, seat, kind, amount, total in self.turns
            ],
            "returned": [{"seat": seat, "amount": json_number(back)} for seat, back in self.returned.items()],
            "equities": _equity_rows(self.equities),
            "equities_after": _equity_rows(self.equities_after),
        }


def _equity_rows(shares: dict[int, float]) -> list[dict[str, float]]:
    return [{"seat": seat, "equity": share, "exact": True} for seat, share in shares.items()]


def streets_of(stepper: Stepper, turns: Sequence[Turn]) -> Iterator[Street]:
    steps = (step for step in stepper.steps() if step.kind != "result")
    for (name, run), group in groupby(steps, key=attrgetter("street", "run")):
        first, *later = group
        yield Street(
            name,
            run,
            first.board,
            first.pot,
            first.stacks,
            tuple([turn for turn in turns if turn.street == name and run == 1]),
            {step.seat: step.amount for step in later if step.kind == "return" and step.seat is not None},
            stepper.equities(first),
            stepper.equities([first, *later][-1]),
        )
