"""Poker hands and histories in words, for the commands that show them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

from troef._support.checks import printable

if TYPE_CHECKING:
    from rich.text import Text

    from troef.cards import Pile
    from troef.poker import Deal, Hand, Turn
    from troef.poker.amounts import Amount
    from troef.poker.history import HandError


def turn_text(turn: Turn, name: str) -> str:
    from troef.poker.amounts import amount_text

    amounts = {"call": f" {amount_text(turn.amount)}", "bet": f" {amount_text(turn.total)}"}
    amounts["raise"] = " to" + amounts["bet"]
    return f"  {printable(name)} {turn.kind}s{amounts.get(turn.kind, '')}"


def street_text(name: str, board: Pile, pot: Amount) -> Text:
    from rich.text import Text

    from troef.cli._terminal import card_text
    from troef.poker.amounts import amount_text

    parts = [Text(name.capitalize(), "bold"), card_text(board), Text(f"pot {amount_text(pot)}", "dim")]
    return Text("  ").join(part for part in parts if part)


def hand_text(hand: Hand) -> str:
    return f"{hand} and {hand.low}" if hand.low else str(hand)


def award_lines(deal: Deal, names: Sequence[str]) -> Iterable[str]:
    """Who won each pot, and with what."""
    from troef.poker.amounts import amount_text

    pots = deal.pots
    for number, pot in enumerate(pots):
        which = "" if len(pots) == 1 else f" from side pot {number}" if number else " from the main pot"
        for seat, amount, hand, low in pot.awards:
            how = f": {hand.low if low else hand}" if hand else ""
            yield f"  {printable(names[seat])} wins {amount_text(amount)}{which}{how}"


def report_skipped(skipped: Iterable[HandError]) -> None:
    for error in skipped:
        click.echo(f"Skipped {printable(str(error))}", err=True)
