"""Flashcards: each asks for one index, and comes back until it is known."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress

from troef._support.checks import counted
from troef._support.seeds import shuffled
from troef.blackjack import IndexPlay
from troef.blackjack.plays import signed
from troef.cli._terminal import QuitError, show
from troef.cli.blackjack._trainer import ask_number, styled
from troef.cli.blackjack._views import note

_CARDS_BETWEEN = 3  # before a missed card comes back


def drill(plays: Sequence[IndexPlay], insure: int | None, count_name: str, seed: int | None) -> None:
    cards = [(f"{p.hand} against {p.up}: {p.below}, but {p.above} from", p.index) for p in plays]
    cards += [] if insure is None else [("insurance: take it from", insure)]
    show(
        note(f"{counted(len(cards), 'card')}. Give the {count_name} for each. Type ? for a hint, q to quit.")
    )
    pile, asked, missed = deque(shuffled(cards, seed)), set(), set()
    with suppress(QuitError):
        while pile:
            question, index = card = pile.popleft()
            answer = ask_number(f"{question} > ", r"[-+]?[0-9]{1,9}", "a count, such as -2", signed(index))
            asked.add(card)
            if answer == index:
                show(note("Right."))
            else:
                show(styled(f"Wrong: from {signed(index)} up.", "red"))
                missed.add(card)
                pile.insert(_CARDS_BETWEEN, card)
    show("", f"{len(asked - missed)} of {counted(len(asked), 'card')} right the first time.")
