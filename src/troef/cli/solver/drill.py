"""`troef drill`: practice against a saved solution."""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

import click

from troef._support.checks import counted, listed, quote
from troef._support.seeds import derived_seed
from troef.cli._options import PATH, seed_option
from troef.cli._terminal import QuitError, ask_or_quit, card_text, show, table
from troef.errors import TroefError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from troef.poker.solver import Decision
    from troef.poker.study import DrillHand

_SEATS = ("oop", "ip")


@click.command("drill")
@click.argument("file", type=PATH)
@click.option("--seat", type=click.Choice(_SEATS), help="Always play this seat.  [default: either]")
@click.option(
    "--hands", type=click.IntRange(1), help="Stop after this many hands.  [default: until you quit]"
)
@seed_option
def command(file: str, seat: str | None, hands: int | None, seed: int | None) -> None:
    """Play from a saved solution, and see what mistakes cost.

    FILE comes from troef solve --save. Answer with an action or its number, or q to quit.
    """
    from troef.cli._decision import ev_text
    from troef.poker.solver import Solution
    from troef.poker.study import deal_hand

    solution, costs = Solution.load(file), []
    with suppress(QuitError):
        for number in count(1) if hands is None else range(1, hands + 1):
            hand = deal_hand(solution, derived_seed(seed, number), seat and _SEATS.index(seat))  # type: ignore[arg-type]
            for cost in _play(hand, number):
                costs.append(cost)  # One at a time, since the player may quit in the middle.
    mistakes = [cost for cost in costs if cost]
    lost = f", which cost {ev_text(sum(mistakes), solution.pot)} in all" if mistakes else ""
    show(f"{counted(len(costs), 'decision')} and {counted(len(mistakes), 'mistake')}{lost}.")


def _play(hand: DrillHand, number: int) -> Iterator[float]:
    """What each decision cost."""
    from rich.text import Text

    from troef.cli._decision import ev_text
    from troef.poker.amounts import amount_text
    from troef.poker.solver import PLAYERS

    show(
        Text.assemble(
            (f"Hand {number}", "bold"),
            f": you are {PLAYERS[hand.player]} with ",
            card_text(hand.holes[hand.player]),
        )
    )
    line, node = hand.play_on([])
    while node is not None:
        played = f" after {', '.join(line)}" if line else ""
        show(Text.assemble("Board ", card_text(node.board), f", pot {amount_text(node.pot)}{played}"))
        chosen = _ask(hand, node)
        options, rows = hand.options(node), table("Action", ">Share", ">Value")
        for option in options:
            rows.add_row(
                option.action,
                f"{option.share:.0%}",
                ev_text(option.value, node.pot),
                style="bold" if option.action == chosen else "",
            )
        cost = next(option.cost for option in options if option.action == chosen)
        show(
            rows,
            Text(f"That costs {ev_text(cost, node.pot)}.\n", "red") if cost else Text("Good.\n", "green"),
        )
        yield cost
        line, node = hand.play_on([*line, chosen])
    show(
        Text.assemble(
            f"The hand went {', '.join(line)}. The other player had ",
            card_text(hand.holes[1 - hand.player]),
            ".\n",
        )
    )


def _ask(hand: DrillHand, node: Decision) -> str:
    numbered = {str(number): action for number, action in enumerate(node.actions, 1)}
    show("   ".join(f"[{number}] {action}" for number, action in numbered.items()))
    while True:
        answer = ask_or_quit("Action? ")
        with suppress(TroefError):
            return hand.action(node, numbered.get(answer, answer))
        show(f"{quote(answer)} is no action here: it may be {listed(node.actions)}, a number, or q to quit.")
