"""`troef replay`"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

import click

from troef._support.checks import counted, printable
from troef.cli._options import PATH, encoding_option, json_option
from troef.cli._terminal import card_text, show, show_json, table
from troef.cli.history._options import index_option
from troef.cli.table._narration import award_lines, hand_text, street_text
from troef.errors import NotationError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker.amounts import Amount
    from troef.poker.history import Record, Step

_WORDS = {
    "fold": "{name} folds",
    "check": "{name} checks",
    "call": "{name} calls {amount}",
    "bet": "{name} bets {amount}",
    "raise": "{name} raises to {amount}",
    "return": "{amount} goes back to {name}",
}


@click.command("replay")
@click.argument("path", type=PATH)
@click.option("--hand", "hand_id", metavar="REF", help="The hand with this ref or id.")
@click.option("--number", type=click.IntRange(1), metavar="N", help="The Nth hand (with that id).")
@click.option("--bb", is_flag=True, help="Show amounts in big blinds.")
@index_option
@encoding_option
@json_option
def command(
    path: str,
    hand_id: str | None,
    number: int | None,
    bb: bool,
    index: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Show a poker hand street by street, with equities.

    PATH is a file, a folder or a zip archive of histories. `troef hands` gives each hand's ref.

    \b
    troef replay final.phh
    troef replay histories/ --hand 251234567890 --bb
    """
    from troef.poker.history import find_hand

    if bb and as_json:
        raise NotationError("JSON has the amounts as they were played: give --bb or --json")
    if hand_id is None:
        record, has_more = _nth_hand(path, number or 1, encoding)
    else:
        record, has_more = find_hand(path, hand_id, number=number, index=index, encoding=encoding), False
    awards: list[str] = []
    if not record.is_from_site:  # Nobody has judged its actions yet.
        deal = record.replay()
        awards = [] if record.rake or bb else list(award_lines(deal, record.players))
    if as_json:
        show_json(record.to_dict())
        return

    def shown(amount: Amount) -> Amount:
        return round(amount / record.big_blind, 2) if bb and Decimal(amount).is_finite() else amount

    parts = [*_opening(record, shown, bb), *_streets(record, shown), *awards, *_results(record, shown, bb)]
    if has_more:
        parts.append(f"\nThere are more hands: choose one with --number {(number or 1) + 1} or --hand ID.")
    show(*parts)


def _nth_hand(path: str, number: int, encoding: str | None) -> tuple[Record, bool]:
    """The hand, and whether more follow. One that cannot be read has a number too."""
    from troef.poker.history import HandError, read

    def hands() -> Iterator[Record | HandError]:
        errors: list[HandError] = []
        for record in read(path, on_error=errors.append, encoding=encoding):
            yield from errors
            yield record
            errors.clear()
        yield from errors

    count, rest = 0, hands()
    for count, hand in enumerate(rest, 1):
        if count == number:
            if isinstance(hand, HandError):
                raise hand
            return hand, next(rest, None) is not None
    raise NotationError(f"{path} has only {counted(count, 'hand')}" if count else f"{path} has no hands")


def _opening(record: Record, shown: Callable[[Amount], Amount], bb: bool) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.amounts import amount_text

    name = " ".join(filter(None, [record.site, record.id and f"hand {record.id}"]))
    when = record.time.isoformat(" ").removesuffix(" 00:00:00") if record.time else ""
    title = [name, f"{record.game_label} {record.unit}", when]
    yield Text(printable(", ".join(filter(None, [*title, "in big blinds" * bb]))), "bold")
    seats = table("Player", "Position", ">Stack", "Cards")
    for player, position, stack, hole in zip(
        record.players, record.positions, record.starting_stacks, record.holes, strict=True
    ):
        seats.add_row(printable(player), position, amount_text(shown(stack)), card_text(hole))
    yield seats


def _streets(record: Record, shown: Callable[[Amount], Amount]) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.amounts import amount_text

    def equity_line(step: Step) -> Text:
        shares = [f"{printable(record.players[seat])} {share:.1%}" for seat, share in step.equities.items()]
        among = "" if len(step.equities) == len(step.live) else " among the known hands"
        return Text(f"  Equity{among}: {', '.join(shares)}", "cyan")

    steps = [step for step in record.steps() if step.kind != "result"]
    rerun = {step.street for step in steps if step.run > 1}
    for (street, run), (first, *later) in groupby(steps, key=attrgetter("street", "run")):
        yield ""
        yield street_text(
            f"{street} (run {run})" if street in rerun else street, first.board, shown(first.pot)
        )
        if first.equities:
            yield equity_line(first)
        for step in later:
            name, amount = printable(record.players[step.seat or 0]), amount_text(shown(step.amount))
            yield "  " + _WORDS[step.kind].format(name=name, amount=amount) + ", all in" * step.all_in
        if later and later[-1].equities not in ({}, first.equities):
            yield equity_line(later[-1])


def _results(record: Record, shown: Callable[[Amount], Amount], bb: bool) -> Iterator[RenderableType]:
    from troef.poker.amounts import amount_text
    from troef.poker.history import HandError, money_text

    def gain(amount: Decimal) -> str:
        if bb:
            return "+" * (shown(amount) > 0) + amount_text(shown(amount))
        return money_text(amount, record.unit)

    yield ""
    try:
        net, expected = record.net, record.expected_net
    except HandError as error:
        yield f"No result: {error.reason}."
        return
    results = table("Player", ">Net", ">Adjusted" if net != expected else "", "")
    shown_hands = record.shown_hands()
    for seat, (name, amount) in enumerate(net.items()):
        hands = list(map(hand_text, shown_hands.get(seat, ())))
        adjusted = gain(expected[name]) if net != expected else ""
        if amount or hands:
            results.add_row(printable(name), gain(amount), adjusted, "; ".join(hands))
    yield results
    if record.rake:
        yield f"Rake {amount_text(shown(record.rake))} of a pot of {amount_text(shown(record.pot))}."
