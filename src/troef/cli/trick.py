"""`troef trick`: perform, verify and design the nine-card trick."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Sequence
from typing import IO, TYPE_CHECKING, NamedTuple

import click
from click.core import ParameterSource

from troef import tricks
from troef._support.checks import quote
from troef._support.files import read_lines
from troef.cards import Card, Pile, Rank
from troef.cards.pile import poker_names
from troef.cli._options import INPUT_FILE, encoding_option, json_option, seed_option
from troef.cli._terminal import ask, card_text, show, show_json, table

if TYPE_CHECKING:
    from rich.text import Text

_HAND_WIDTH = 31  # nine cards, one of them in brackets, and a gap
_QUIT = ("q", "quit", "stop")


class _Patter(NamedTuple):
    places: tuple[str, str, str]
    pile: str
    table: str
    opening: str
    question: str
    no_pile: str
    note: str
    dealing: str
    pause: str
    pick_up: str
    reveal: str


_PATTER = {
    "en": _Patter(
        places=("top", "middle", "bottom"),
        pile="Pile",
        table="Table",
        opening="Three piles of three, face up so that you can follow them.",
        question="Which pile do you choose: 1, 2 or 3? ",
        no_pile="{answer} is not a pile: type 1, 2, 3 or quit.",
        note="Note the {place} card of pile {choice}: {symbol}, {card:en}. That pile goes on top.",
        dealing="Each letter deals a card to the table. Piles are shown with the top on the left.",
        pause="Press Enter to spell {word}. ",
        pick_up="The rest of the hand goes on top, and you pick up the pile.",
        reveal="The last card is turned face up: {symbol}, {card:en}. It is your card!",
    ),
    "nl": _Patter(
        places=("bovenste", "middelste", "onderste"),
        pile="Stapel",
        table="Tafel",
        opening="Drie stapels van drie, met het beeld naar boven zodat je ze kunt volgen.",
        question="Welke stapel kies je: 1, 2 of 3? ",
        no_pile="{answer} is geen stapel: typ 1, 2, 3 of stop.",
        note="Onthoud de {place} kaart van stapel {choice}: {symbol}, {card:nl}. Die stapel gaat bovenop.",
        dealing="Bij elke letter gaat een kaart naar de tafel. De bovenste kaart staat telkens links.",
        pause="Druk op Enter om {word} te spellen. ",
        pick_up="De rest van je hand gaat erbovenop, en je neemt de stapel weer op.",
        reveal="De laatste kaart wordt omgedraaid: {symbol}, {card:nl}. Het is jouw kaart!",
    ),
}

_language_option = click.option(
    "--language",
    type=click.Choice(tricks.LANGUAGES, case_sensitive=False),
    default="en",
    show_default=True,
    help="English or Dutch.",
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
    _show_piles(tricks.three_piles(nine), _PATTER[language])
    if choice := choice or _ask_for_a_pile(_PATTER[language]):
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
        click.echo(
            textwrap.fill(" ".join(map(_symbol, misses)), 78, initial_indent="  ", subsequent_indent="  ")
        )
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


def _symbol(card: Card) -> str:
    """As the exercise writes a card: a ten is 10♥."""
    return f"{card:symbol}".replace("T", "10")


def _face(card: Card) -> Text:
    face = card_text([card])
    face.plain = _symbol(card)
    face.spans = [span._replace(end=len(face)) for span in face.spans]
    return face


def _show_piles(piles: Sequence[Pile], patter: _Patter) -> None:
    rows = table("", *(f"{patter.pile} {number}" for number in (1, 2, 3)))
    for place, *cards in zip(patter.places, *piles, strict=True):
        rows.add_row(place, *map(_face, cards))
    show(patter.opening, "", rows, "")


def _ask_for_a_pile(patter: _Patter) -> int | None:
    while (answer := ask(patter.question)) is not None:
        if answer in ("1", "2", "3"):
            return int(answer)
        if answer.lower() in _QUIT:
            break
        click.echo(patter.no_pile.format(answer=quote(answer)))
    return None


def _show_performance(performance: tricks.Performance) -> None:
    card, patter = performance.card, _PATTER[performance.language]
    width = _HAND_WIDTH + sum(each.rank is Rank.TEN for pile in performance.piles for each in pile)
    place = patter.places[performance.start - 1]
    show(patter.note.format(place=place, choice=performance.choice, symbol=_symbol(card), card=card))
    show(patter.dealing)
    for word in performance.words:
        click.echo()
        if sys.stdin.isatty() and ask(patter.pause.format(word=word.text)) in (None, *_QUIT):
            return
        show("-".join(word.text), f"   {'Hand':{width}}{patter.table}")
        show(*(_row(step, card, width) for step in (tricks.Step(" ", word.pile, Pile()), *word.steps)))
        if word is not performance.words[-1]:
            show(patter.pick_up)
    show("", patter.reveal.format(symbol=_symbol(performance.revealed), card=performance.revealed))


def _row(step: tricks.Step, noted: Card, width: int) -> Text:
    from rich.text import Text

    def marked(pile: Pile) -> Text:
        return Text(" ").join(
            Text.assemble("[", _face(card), "]", style="reverse") if card == noted else _face(card)
            for card in pile
        )

    left = marked(step.hand)
    row = Text.assemble(f"{step.letter}  ", left, " " * (width - len(left)), marked(step.table))
    row.rstrip()
    return row
