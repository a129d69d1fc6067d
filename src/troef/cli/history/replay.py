"""`troef replay`"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from troef._support.checks import printable, quote
from troef.cli._options import PATH, encoding_option, json_option
from troef.cli._terminal import card_text, show, show_json, table
from troef.cli.history._options import index_option
from troef.cli.table._narration import award_lines, hand_text, street_text, turn_text
from troef.errors import NotationError, TroefError

if TYPE_CHECKING:
    from rich.console import RenderableType

    from troef.poker.amounts import Amount
    from troef.poker.history import Record


@click.command("replay")
@click.argument("path", type=PATH)
@click.option("--hand", "hand_id", metavar="REF", help="The hand with this ref or id.")
@click.option("--number", type=click.IntRange(1), default=1, metavar="N", help="The Nth hand (with that id).")
@click.option("--bb", is_flag=True, help="Show amounts in big blinds.")
@index_option
@encoding_option
@json_option
def command(
    path: str,
    hand_id: str | None,
    number: int,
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
    from troef.poker.history.parse.sources import find_sources
    from troef.poker.history.query.refs import record_with
    from troef.poker.history.record import facts_of

    if bb and as_json:
        raise NotationError("JSON has the amounts as they were played: give --bb or --json")
    hand_id = hand_id and hand_id.lstrip("#")
    by_ref = record_with(hand_id, find_sources(path, encoding), index) if hand_id and number == 1 else None
    record, more = (by_ref, 0) if by_ref else _find(path, hand_id, number, encoding)
    has_chosen = click.get_current_context().get_parameter_source("number") != ParameterSource.DEFAULT
    if more and hand_id and not has_chosen:
        shared = f"{more + 1:,} hands have the id {quote(hand_id)}"
        click.echo(f"Warning: {shared}. This is the first: choose another with --number.", err=True)
    awards: list[str] = []
    if not facts_of(record).script.is_judged:
        deal = record.replay()
        awards = [] if record.rake or bb else list(award_lines(deal, record.players))
    if as_json:
        show_json(record.to_dict())
        return

    def shown(amount: Amount) -> Amount:
        return round(amount / record.big_blind, 2) if bb and Decimal(amount).is_finite() else amount

    parts = [*_opening(record, shown, bb), *_streets(record, shown), *awards, *_results(record, shown, bb)]
    if more and not hand_id:
        parts.append(f"\nThere are more hands: choose one with --number {number + 1} or --hand ID.")
    show(*parts)


def _find(path: str, hand_id: str | None, number: int, encoding: str | None) -> tuple[Record, int]:
    """The hand, and how many with that id come after it. Without an id, 1 stands for any number."""
    from troef.poker.history import HandError, Record
    from troef.poker.history.parse.sources import Chunk, chunks, find_sources, hands_in

    def id_of(hand: Record | HandError) -> str | None:
        return hand.id if isinstance(hand, Record) else hand.hand

    def may_matter(chunk: Chunk | HandError) -> bool:
        """Once the hand is found, text without its id need not be read."""
        return found < number or not hand_id or (isinstance(chunk, Chunk) and hand_id in chunk.passage.text)

    found, fault = 0, None
    texts = (chunk for chunk, _ in chunks(find_sources(path, encoding)) if may_matter(chunk))
    hands = (hand for chunk in texts for hand in hands_in(chunk))
    for hand in hands:
        name = id_of(hand)
        if isinstance(hand, HandError) and name is None:
            fault = fault or hand
        if hand_id in (None, name) and (found := found + 1) == number:
            if isinstance(hand, HandError):
                raise hand
            if hand_id is None:
                return hand, int(next(hands, None) is not None)
            return hand, sum(id_of(later) == hand_id for later in hands)
    which = f"hands with the id {quote(hand_id)}" if hand_id else "hands"
    message = f"{path} has only {found:,} {which}" if found else f"{path} has no {which}"
    raise NotationError(f"{message}; {fault}" if fault else message)


def _opening(record: Record, shown: Callable[[Amount], Amount], bb: bool) -> Iterator[RenderableType]:
    from rich.text import Text

    from troef.poker.amounts import amount_text
    from troef.poker.history.stats.tables import game_label

    name = " ".join(filter(None, [record.site, record.id and f"hand {record.id}"]))
    when = record.time.isoformat(" ").removesuffix(" 00:00:00") if record.time else ""
    title = [name, f"{game_label(record.game, record.limit, record.stakes)} {record.unit}", when]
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

    def equity_line(equities: dict[int, float]) -> Text:
        shares = [f"{printable(record.players[seat])} {share:.1%}" for seat, share in equities.items()]
        among = "" if live <= equities.keys() else " among the known hands"
        return Text(f"  Equity{among}: {', '.join(shares)}", "cyan")

    live = set(range(len(record.players)))
    streets = record.streets()
    rerun = {street.name for street in streets if street.run > 1}
    for street in streets:
        yield ""
        run = f" (run {street.run})" if street.name in rerun else ""
        yield street_text(street.name + run, street.board, shown(street.pot))
        if street.equities:
            yield equity_line(street.equities)
        stacks = list(street.stacks)
        for turn in street.turns:
            stacks[turn.seat] -= turn.amount
            is_all_in = turn.amount and not stacks[turn.seat]
            told = turn._replace(amount=shown(turn.amount), total=shown(turn.total))
            yield turn_text(told, record.players[turn.seat]) + (", all in" if is_all_in else "")
        for seat, amount in street.returned.items():
            yield f"  {amount_text(shown(amount))} goes back to {printable(record.players[seat])}"
        live -= {turn.seat for turn in street.turns if turn.kind == "fold"}
        if street.equities_after not in ({}, street.equities):
            yield equity_line(street.equities_after)


def _results(record: Record, shown: Callable[[Amount], Amount], bb: bool) -> Iterator[RenderableType]:
    from troef.poker.amounts import amount_text
    from troef.poker.games import GAMES
    from troef.poker.hands.best_five import best_hand
    from troef.poker.history import HandError
    from troef.poker.history.stats.tables import money_text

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
    for seat, (name, amount) in enumerate(net.items()):
        hands = []
        for board in record.boards if seat in record.live and len(record.live) > 1 else ():
            if len(record.holes[seat]) == GAMES[record.game].hole_cards:
                with suppress(TroefError):  # The board may not be known.
                    hands.append(hand_text(best_hand(record.holes[seat], board=board, game=record.game)))
        adjusted = gain(expected[name]) if net != expected else ""
        if amount or hands:
            results.add_row(printable(name), gain(amount), adjusted, "; ".join(hands))
    yield results
    if record.rake:
        yield f"Rake {amount_text(shown(record.rake))} of a pot of {amount_text(shown(record.pot))}."
