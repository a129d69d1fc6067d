"""The options that describe a counter, and the work that they stand for."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import wraps
from typing import Any

import click

from troef import blackjack
from troef._support.checks import listed, quote
from troef.blackjack import CountingSystem, IndexPlay, Rules, Simulation
from troef.blackjack.count import DECK_ESTIMATES, SYSTEMS
from troef.blackjack.engine import MOST_OTHERS
from troef.blackjack.plays import read_plays, read_wonging
from troef.blackjack.published import ILLUSTRIOUS_18, Selection, decision_of, read_selection
from troef.cli._options import SHARE, Workers
from troef.cli._terminal import progress_bar
from troef.errors import NotationError

_Decorator = Callable[[Callable[..., None]], Callable[..., None]]

_WHOLE = r"[-+]?[0-9]{1,9}"
_TAG = rf"{_WHOLE}(/[1-9][0-9]{{0,8}})?|[-+]?[0-9]{{0,9}}\.[0-9]{{1,18}}"


def read_system(text: str) -> CountingSystem:
    """`zen`, or `-1,0.5,1,1,3/2,1,0.5,0,-0.5,-1`."""
    if re.match(r"\s*[A-Za-z]", text):
        return CountingSystem.named(text)
    tags = re.split(r"[\s,;]+", text.replace("\N{MINUS SIGN}", "-").strip("[]() "))
    if not all(re.fullmatch(_TAG, tag) for tag in tags):
        raise NotationError(
            f"--system takes {listed(SYSTEMS)}, or ten tags such as -1,1,1,1,1,1,0,0,0,-1, not {quote(text)}"
        )
    return CountingSystem([float(Fraction(tag)) for tag in tags])


def read_play(text: str) -> IndexPlay:
    """`hard 16,T,0,stand,hit`."""
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 5 or not re.fullmatch(_WHOLE, parts[2]):
        raise NotationError(
            f"--play takes HAND,UP,INDEX,ABOVE,BELOW, as in 'hard 16,T,0,stand,hit', not {quote(text)}"
        )
    hand, up, index, above, below = parts
    return IndexPlay(hand, up, int(index), above=above.lower(), below=below.lower())


def system_option(default: str | None, purpose: str = "") -> _Decorator:
    return click.option(
        "--system",
        metavar="NAME|TAGS",
        default=default,
        show_default=True,
        callback=lambda context, option, text: None if text is None else read_system(text),
        help=f"{purpose}{listed(SYSTEMS)}; or ten tags, for aces, 2s to 9s and tens.",
    )


def indices_option(default: str | None) -> _Decorator:
    return click.option(
        "--indices",
        "selection",
        metavar="LIST|N|all",
        multiple=True,
        default=[default] if default else [],
        show_default=bool(default),
        callback=lambda context, option, texts: read_selection(*texts),
        help="Index plays: illustrious-18, fab-4, the N most valuable, or several with commas between.",
    )


penetration_option = click.option(
    "--penetration",
    type=SHARE,
    default=0.75,
    show_default=True,
    help="The share of the shoe dealt before a shuffle; 0 shuffles before every round.",
)


@dataclass(frozen=True, kw_only=True)
class Counter:
    system: CountingSystem
    penetration: float
    selection: Selection
    deck_estimate: str
    plays: tuple[str, ...]
    insure: str | None
    enter: int | None
    leave: int | None
    others: int = 0

    def index_plays(self, rules: Rules, workers: Workers) -> list[IndexPlay]:
        """One of the user's own plays takes the place of the one that was found for the same decision."""
        self.selection.check(rules)
        own, found = read_plays(map(read_play, self.plays), rules), tuple[IndexPlay, ...]()
        if any(self.selection):
            with progress_bar("Finding indices") as progress:
                every = blackjack.index_plays(
                    rules, system=self.system, penetration=self.penetration, progress=progress, **workers
                )
            found = self.selection.of(every)
        return list({decision_of(play): play for play in (*found, *own)}.values())

    def simulate(
        self, rules: Rules, rounds: int, ramp: dict[int, float] | None, seed: int | None, workers: Workers
    ) -> Simulation:
        read_wonging(self.enter, self.leave)  # A mistake must not wait for the indices.
        insure, plays = self.insurance_index(rules), self.index_plays(rules, workers)
        with progress_bar("Playing") as progress:
            return blackjack.simulate(
                rules,
                rounds,
                penetration=self.penetration,
                ramp=ramp,
                system=self.system,
                indices=plays,
                insure=insure,
                others=self.others,
                deck_estimate=self.deck_estimate,
                enter=self.enter,
                leave=self.leave,
                seed=seed,
                progress=progress,
                **workers,
            )

    def insurance_index(self, rules: Rules) -> int | None:
        insure = self.insure or ("best" if ILLUSTRIOUS_18 in self.selection.lists else "never")
        if insure == "best":
            return blackjack.insurance_index(rules, system=self.system, penetration=self.penetration)
        if insure != "never" and not re.fullmatch(_WHOLE, insure):
            raise NotationError(f"--insure takes a count, such as 3, or best or never, not {quote(insure)}")
        return None if insure == "never" else int(insure)


def counter_options(
    *, indices: str | None, insure: str | None, deck_estimate: str = "exact", is_alone: bool = False
) -> _Decorator:
    """An option for each field of `Counter`. The command gets them together, as `counter`."""
    others = click.option(
        "--others",
        type=click.IntRange(0, MOST_OTHERS),
        default=0,
        show_default=True,
        help="Other players, who go by the chart.",
    )
    options: list[_Decorator] = [
        penetration_option,
        system_option("hi-lo"),
        indices_option(indices),
        click.option(
            "--play",
            "plays",
            metavar="PLAY",
            multiple=True,
            help="An index play of your own, such as 'hard 16,T,0,stand,hit'.",
        ),
        click.option(
            "--insure",
            metavar="COUNT|best|never",
            default=insure,
            show_default=True if insure else "best with illustrious-18, else never",
            help="Insure from this count up.",
        ),
        click.option("--enter", type=int, metavar="COUNT", help="Watch a shoe until it reaches this count."),
        click.option(
            "--leave", type=int, metavar="COUNT", help="Sit out below this count.  [default: --enter]"
        ),
        *([] if is_alone else [others]),
        click.option(
            "--deck-estimate",
            type=click.Choice(tuple(DECK_ESTIMATES)),
            default=deck_estimate,
            show_default=True,
            help="Round the decks that are left to the nearest half or whole.",
        ),
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_counter(**given: Any) -> None:
            names = [field.name for field in fields(Counter) if field.name in given]
            counter = Counter(**{name: given.pop(name) for name in names})
            command(counter=counter, **given)

        for option in reversed(options):
            option(with_counter)
        return with_counter

    return decorate
