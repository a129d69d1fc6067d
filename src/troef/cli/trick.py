"""`troef trick`: perform, verify and design the nine-card trick."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Sequence
from typing import IO, TYPE_CHECKING

import click
from click.core import ParameterSource

from troef import tricks
from troef._support.checks import quote
from troef._support.files import read_lines
from troef.cards import Card, Pile
from troef.cards.pile import poker_names
from troef.cli._options import INPUT_FILE, encoding_option, json_option, seed_option
from troef.cli._terminal import ask, card_text, show, show_json, table

if TYPE_CHECKING:
    from rich.text import Text

_PLACES = ("top", "middle", "bottom")
_HAND_WIDTH = 31  # nine cards, one of them in brackets, and a gap

_language_option = click.option(
    "--language",
    type=click.Choice(tricks.LANGUAGES, case_sensitive=False),
    default="en",
    show_default=True,
    help="Spell the cards in English or in Dutch.",
)


@click.group("trick", invoke_without_command=True, subcommand_metavar="[COMMAND]")
@click.option("--cards", help='Nine cards, such as "7h Qh 4s 5s Js Jd 7c 2d Jh".  [default: random]')
@click.option("--pile", "choice", type=click.IntRange(1, 3), help="Choose this pile without being asked.")
@_language_option
@seed_option
@json_option
def command(cards: str | None, choice: int | None, language: str, seed: int | None, as_json: bool) -> None:
    """Perform the nine-card spelling trick, or verify or design one.

    Without a command, it performs the trick: you choose a card, and spelling its name finds it.
    """
    context = click.get_current_context()
    if context.invoked_subcommand:
        if any(map(_is_given, context.params)):
            raise click.UsageError(f"Options go after '{context.invoked_subcommand}', not before it.")
        return
    nine = tricks.draw(seed=seed) if cards is None else Pile(cards)
    if as_json:
        show_json(tricks.perform(nine, choice=choice or 1, language=language).to_dict())
        return
    _show_piles(tricks.three_piles(nine))
    if choice := choice or _ask_for_a_pile():
        _show_performance(tricks.perform(nine, choice=choice, language=language))


@command.command()
@_language_option
@click.option("--size", default=9, show_default=True, help="The number of cards in the pile.")
@click.option("--start", default=3, show_default=True, help="The card's position before its name is spelled.")
@click.option("--finish", default=5, show_default=True, help="The position at which it must end.")
@json_option
def verify(language: str, size: int, start: int, finish: int, as_json: bool) -> None:
    """Try the trick for all 52 cards, and list those that fail.

    Positions count from the top, from 1. The exit status is 1 if any card fails.
    """
    misses = tricks.misses(language, size=size, start=start, finish=finish)
    move = f"from position {start} to position {finish} in a pile of {size}"
    if as_json:
        design = tricks.Design(size, start, finish).to_dict()
        show_json({"language": language, **design, "misses": poker_names(misses)})
    elif misses:
        click.echo(f"It fails for {len(misses)} of the 52 cards, which do not go {move}:")
        click.echo(textwrap.fill(f"{misses:symbol}", 78, initial_indent="  ", subsequent_indent="  "))
        click.echo(f"To see what does work, run: troef trick design --language {language}")
    else:
        click.echo(f"It works for all 52 cards: each goes {move}.")
    sys.exit(1 if misses else 0)


@command.command()
@click.argument("file", type=INPUT_FILE, required=False)
@_language_option
@encoding_option
@json_option
def design(file: IO[bytes] | None, language: str, encoding: str | None, as_json: bool) -> None:
    """Find the pile sizes and positions that always work.

    It spells the names of the 52 cards, or the phrases in FILE, one a line. Give - to read standard input.
    """
    if file and _is_given("language"):
        raise click.UsageError("Give a FILE of phrases or --language, not both.")
    found = tricks.designs(
        read_lines(file, getattr(file, "name", "-"), encoding=encoding) if file else language
    )
    if as_json:
        show_json({"designs": [each.to_dict() for each in found]})
    elif found:
        rows = table(">Size", ">Start", ">Finish")
        for each in found:
            rows.add_row(*map(str, each))
        show("Whichever is spelled, the card at the start position ends at the finish position:", rows)
    else:
        click.echo("No pile of up to 52 cards has a position that works for every phrase.")


def _is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is not ParameterSource.DEFAULT


def _show_piles(piles: Sequence[Pile]) -> None:
    rows = table("", "Pile 1", "Pile 2", "Pile 3")
    for place, *cards in zip(_PLACES, *piles, strict=True):
        rows.add_row(place, *(card_text([card]) for card in cards))
    show("Three piles of three, face up so that you can follow them.", "", rows, "")


def _ask_for_a_pile() -> int | None:
    while (answer := ask("Which pile do you choose: 1, 2 or 3? ")) is not None:
        if answer in ("1", "2", "3"):
            return int(answer)
        if answer.lower() in ("q", "quit"):
            break
        click.echo(f"{quote(answer)} is not a pile: type 1, 2, 3 or quit.")
    return None


def _show_performance(performance: tricks.Performance) -> None:
    card, language = performance.card, performance.language
    show(
        f"Note the {_PLACES[performance.start - 1]} card of pile {performance.choice}: "
        f"{card:symbol}, {card:{language}}. That pile goes on top.",
        "Each letter deals a card to the table. Piles are shown with the top on the left.",
    )
    for word in performance.words:
        click.echo()
        if sys.stdin.isatty() and ask(f"Press Enter to spell {word.text}. ") in (None, "q", "quit"):
            return
        show("-".join(word.text), f"   {'Hand':{_HAND_WIDTH}}Table", _row(" ", word.pile, Pile(), card))
        show(*(_row(*step, card) for step in word.steps))
        if word is not performance.words[-1]:
            show("The rest of the hand goes on top, and you pick up the pile.")
    revealed = performance.revealed
    show("", f"The last card is turned face up: {revealed:symbol}, {revealed:{language}}. It is your card!")


def _row(letter: str, hand: Pile, on_table: Pile, noted: Card) -> Text:
    from rich.text import Text

    def marked(pile: Pile) -> Text:
        return Text(" ").join(
            Text.assemble("[", card_text([card]), "]", style="reverse")
            if card == noted
            else card_text([card])
            for card in pile
        )

    left = marked(hand)
    row = Text.assemble(f"{letter}  ", left, " " * (_HAND_WIDTH - len(left)), marked(on_table))
    row.rstrip()
    return row
