"""`troef set`: solve or play Set."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import IO, TYPE_CHECKING

import click

from troef import setgame
from troef._support.checks import counted, listed, quote
from troef._support.files import read_lines
from troef.cli._options import INPUT_FILE, encoding_option, json_option, seed_option
from troef.cli._terminal import ask, show, show_json
from troef.errors import NotationError
from troef.setgame import Fill, Game, SetCard, Shape
from troef.setgame.card import as_cards, read_cards

if TYPE_CHECKING:
    from rich.text import Text

_OUTLINES = {Shape.CIRCLE: "({})", Shape.BOX: "[{}]", Shape.SQUIGGLE: "~{}~"}
_INSIDES = {Fill.NONE: "  ", Fill.HALF: "::", Fill.SOLID: "##"}
_COLUMNS = 3
_HELP = """\
Three cards are a set if their number, color, fill and shape are each all the
same or all different. Type three letters, such as "a e k", or hint, or quit."""


@click.group("set")
def command() -> None:
    """Solve or play the card game Set."""


@command.command()
@click.argument("words", metavar="CARDS...", nargs=-1)
@click.option("--file", type=INPUT_FILE, help="Read the cards from a file, or - for standard input.")
@encoding_option
@json_option
def solve(words: tuple[str, ...], file: IO[bytes] | None, encoding: str | None, as_json: bool) -> None:
    """Find every set among the cards.

    For two cards it names the third. For three that are no set, it says why.

    \b
    A card is four words in any order, singular or plural:
      number  1, 2 or 3
      color   green, red or blue (or purple)
      fill    none (or open), solid or half (or striped)
      shape   circle (or oval), box (or diamond) or squiggle

    \b
    Example:
      troef set solve "1 red solid box" "2 green solid circles"
    """
    if file and words:
        raise click.UsageError("Give CARDS or --file, not both.")
    # An argument in quotes holds whole cards. Bare words run on.
    text = " ".join(f",{word}," if " " in word else word for word in words)
    cards = (
        read_cards(read_lines(file, getattr(file, "name", "-"), encoding=encoding))
        if file
        else as_cards(text)
    )
    if len(cards) < 2:
        raise NotationError('give two cards or more, such as "1 red solid box" "2 green solid circles"')
    sets = setgame.find_sets(cards)
    third = setgame.third(*cards) if len(cards) == 2 else None
    flaws = setgame.flaws(*cards) if len(cards) == 3 else []
    if as_json:
        show_json(
            {
                "sets": [list(map(str, found)) for found in sets],
                "third": str(third) if third else None,
                "flaws": [flaw.to_dict() for flaw in flaws],
            }
        )
    elif third:
        click.echo(f"The card that completes the set: {third}")
    elif flaws:
        _show_flaws(flaws)
    else:
        click.echo(f"{counted(len(sets), 'set')} among {len(cards)} cards{':' if sets else '.'}")
        for found in sets:
            click.echo("  " + ", ".join(map(str, found)))


@command.command()
@seed_option
def play(seed: int | None) -> None:
    """Play a solo game. Every card is named in words, so it needs no color."""
    game = Game(seed=seed)
    click.echo(_HELP)
    while not game.is_over:
        _show_table(game)
        after = _turn(game)
        if after is None:
            break
        game = after
    if game.is_over:
        left = f"no set among the last {len(game.table)} cards" if game.table else "no card left"
        click.echo(f"\nThe game is over: there is {left}.")
    click.echo(
        f"You took {counted(len(game.claims), 'set')}. For the same deal: troef set play --seed {game.seed}"
    )


def _turn(game: Game) -> Game | None:
    """Asks until the player claims a set. Returns the game after that, or None if the player stops."""
    hints = 0
    while (answer := ask("Set? ")) is not None:
        match answer.lower():
            case "quit" | "q" | "exit":
                break
            case "hint" | "h":
                hints = min(hints + 1, 3)
                click.echo(f"There is a set with {_letters(game.hint(size=hints), game.table)}.")
            case "":
                _show_table(game)
            case "help" | "?":
                click.echo(_HELP)
            case _:
                try:
                    cards = _picked(answer, game.table)
                except NotationError as error:
                    click.echo(f"{error}.")
                    continue
                if flaws := setgame.flaws(*cards):
                    _show_flaws(flaws)
                else:
                    click.echo(f"Yes, {_letters(cards, game.table)} are a set.")
                    return game.claim(cards)
    return None


def _picked(answer: str, table: Sequence[SetCard]) -> list[SetCard]:
    cards = dict(zip(ascii_uppercase, table, strict=False))
    letters = re.sub(r"[\s,;]", "", answer).upper()
    if len(letters) != 3 or len(cards.keys() & set(letters)) != 3:
        raise NotationError(
            f"{quote(answer)} is not three different letters from A to {max(cards)}, hint or quit"
        )
    return [cards[letter] for letter in letters]


def _letters(cards: Iterable[SetCard], table: Sequence[SetCard]) -> str:
    return listed((ascii_uppercase[table.index(card)] for card in cards), "and")


def _show_flaws(flaws: Iterable[setgame.Flaw]) -> None:
    click.echo("\n  ".join(["Not a set:", *map(str, flaws)]))


def _show_table(game: Game) -> None:
    from rich.table import Table

    grid = Table.grid(padding=(0, 2))
    cells = [_cell(letter, card) for letter, card in zip(ascii_uppercase, game.table, strict=False)]
    for first in range(0, len(cells), _COLUMNS):
        grid.add_row(*cells[first : first + _COLUMNS])
    status = f"{counted(len(game.claims), 'set')} taken, {counted(game.undealt, 'card')} in the deck."
    if len(game.table) > 12:
        status += " More were dealt, as there was no set."
    show("", grid, status)


def _cell(letter: str, card: SetCard) -> Text:
    from rich.text import Text

    picture = " ".join([_OUTLINES[card.shape].format(_INSIDES[card.fill])] * card.number)
    # Every cell is as wide as the longest name, so that the columns stay put between turns.
    return Text.assemble((letter, "bold"), " ", (picture, f"bold {card.color}"), f"\n  {card!s:23}\n")
