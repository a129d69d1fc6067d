"""`troef drill`: practice against solutions, and on your own mistakes."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

import click

from troef._support.checks import listed, printable, quote
from troef.cli._options import PATH, json_option, seed_option
from troef.cli._terminal import QuitError, ask_or_quit, card_text, show, show_json, table
from troef.errors import NotationError, TroefError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from troef.poker.study import DrillHand, DrillProgress, Option, Question


@click.command("drill")
@click.argument("file", type=PATH, required=False)
@click.option("--mistakes", is_flag=True, help="Ask the mistakes that troef grade found in your hands.")
@click.option(
    "--street", type=click.Choice(["preflop", "flop", "turn", "river"]), help="Ask only on this street."
)
@click.option("--spot", metavar="WORDS", help="Only spots with these words, such as 'BB BTN' or '3-bet'.")
@click.option("--seat", metavar="SEAT", help="Always play oop or ip, or before the flop this position.")
@click.option(
    "--hands", type=click.IntRange(1), help="Stop after this many hands.  [default: until you quit]"
)
@click.option(
    "--progress", "shows_progress", is_flag=True, help="Show your results day by day, and ask nothing."
)
@seed_option
@json_option
def command(
    file: str | None,
    mistakes: bool,
    street: str | None,
    spot: str | None,
    seat: str | None,
    hands: int | None,
    shows_progress: bool,
    seed: int | None,
    as_json: bool,
) -> None:
    """Play from solutions, and see what mistakes cost.

    FILE comes from troef solve --save or troef preflop --save. Without it, hands come from the library.
    Answer with an action or its number, or q to quit. A spot that you miss comes back.
    """
    from troef.poker.solver import load_solution
    from troef.poker.study import DrillProgress, Library, Question, Score, drill

    if as_json and not shows_progress:
        raise NotationError("--json goes with --progress")
    if mistakes and (file or seat):
        raise NotationError("--mistakes asks your own hands, so it takes no file and no seat")
    library = Library()
    progress, score = DrillProgress(library), Score()
    if shows_progress:
        _show_progress(progress, as_json)
        return
    solution = None if file is None else load_solution(file)
    rounds = drill(library, solution, mistakes=mistakes, street=street, spot=spot, seat=seat, seed=seed)
    with suppress(QuitError):
        for number, asked in enumerate(islice(rounds, hands), 1):
            title = f"Hand {number}" + ", which you missed before" * (
                isinstance(asked, Question) and not mistakes
            )
            for question, option in _answers(asked, title):
                progress.add(question, option)
                score = score.after(question, option)
    show(f"{score}.")


def _answers(asked: DrillHand | Question, title: str) -> Iterator[tuple[Question, Option]]:
    from rich.text import Text

    from troef.poker.study import Question

    if isinstance(asked, Question):
        yield asked, _ask(asked, title)
        return
    line, node = asked.play_on([])
    while node is not None:
        option = _ask(question := asked.question(node), title)
        yield question, option
        (line, node), title = asked.play_on([*line, option.action]), ""
    other: list[str | Text] = (
        [" The other player had ", card_text(asked.holes[1 - asked.player]), "."]
        if len(asked.holes) == 2
        else []
    )
    show(Text.assemble(f"The hand went {', '.join(line)}.", *other, "\n"))


def _ask(question: Question, title: str) -> Option:
    from rich.text import Text

    from troef.cards import Pile
    from troef.cli._decision import ev_text

    if title:
        show(
            Text.assemble(
                (title, "bold"), f": {printable(question.spot)}, with ", card_text(Pile(question.hole))
            )
        )
    board = ["Board ", card_text(Pile(question.board)), ", pot"] if question.board else ["Pot"]
    show(Text.assemble(*board, f" {question.pot:,g}", f" after {question.line}" * bool(question.line)))
    chosen, rows = _choice(question), table("Action", ">Frequency", ">EV")
    for option in question.options:
        style = "bold" if option == chosen else ""
        rows.add_row(option.action, f"{option.share:.0%}", ev_text(option.value, question.pot), style=style)
    cost = ev_text(chosen.cost, question.pot)
    show(rows, Text(f"That costs {cost}.\n", "red") if chosen.cost else Text("Good.\n", "green"))
    return chosen


def _choice(question: Question) -> Option:
    numbered = {str(number): option for number, option in enumerate(question.options, 1)}
    show("   ".join(f"[{number}] {option.action}" for number, option in numbered.items()))
    while True:
        answer = ask_or_quit("Action? ")
        with suppress(TroefError):
            return numbered.get(answer) or question.option(answer)
        actions = listed(option.action for option in question.options)
        show(f"{quote(answer)} is no action here: it may be {actions}, a number, or q to quit.")


def _show_progress(progress: DrillProgress, as_json: bool) -> None:
    days, missed = progress.by_day(), len(progress.missed())
    if as_json:
        show_json({"days": {day: score._asdict() for day, score in days.items()}, "missed": missed})
        return
    rows = table("Day", ">Decisions", ">Right", ">Pot lost a decision")
    for day, score in days.items():
        right, lost = 1 - score.mistakes / score.decisions, score.pots / score.decisions
        rows.add_row(day, f"{score.decisions:,}", f"{right:.0%}", f"{lost:.1%}")
    show(
        *(
            [rows, f"\nMissed spots that will come back: {missed:,}."]
            if days
            else ["You have not drilled yet."]
        )
    )
