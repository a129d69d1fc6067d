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
from troef._support.checks import listed, quote, whole_number
from troef.blackjack import CountingSystem, IndexPlay, Rules, Simulation
from troef.blackjack.counting import DECK_ESTIMATES, SYSTEMS
from troef.blackjack.plays import MOST_PLAYS, read_plays
from troef.blackjack.simulator import MOST_OTHERS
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


def read_top(text: str) -> int:
    if text != "all" and not re.fullmatch(_WHOLE, text):
        raise NotationError(f"--indices takes a number of plays, such as 18, or all, not {quote(text)}")
    return MOST_PLAYS if text == "all" else whole_number("--indices", int(text), 0)


def system_option(default: str | None, purpose: str = "") -> _Decorator:
    return click.option(
        "--system",
        metavar="NAME|TAGS",
        default=default,
        show_default=True,
        callback=lambda context, option, text: None if text is None else read_system(text),
        help=f"{purpose}{listed(SYSTEMS)}; or ten tags, for aces, 2s to 9s and tens.",
    )


def indices_option(default: str) -> _Decorator:
    return click.option(
        "--indices",
        "top",
        metavar="N|all",
        default=default,
        show_default=True,
        callback=lambda context, option, text: read_top(text),
        help="Use this many of the most valuable index plays.",
    )


penetration_option = click.option(
    "--penetration",
    type=SHARE,
    default=0.75,
    show_default=True,
    help="The share of the shoe dealt before a shuffle; 0 shuffles before every round.",
)


def deck_estimate_option(default: str) -> _Decorator:
    return click.option(
        "--deck-estimate",
        type=click.Choice(tuple(DECK_ESTIMATES)),
        default=default,
        show_default=True,
        help="Round the decks that are left to the nearest half or whole.",
    )


@dataclass(frozen=True, kw_only=True)
class Counter:
    system: CountingSystem
    penetration: float
    top: int
    deck_estimate: str
    plays: tuple[str, ...] = ()
    insure: str = "best"
    others: int = 0

    def simulate(
        self, rules: Rules, rounds: int, ramp: dict[int, float] | None, seed: int | None, workers: Workers
    ) -> Simulation:
        insure, own = self._insurance_index(rules), read_plays(map(read_play, self.plays), rules)
        options: dict[str, Any] = {"system": self.system, "penetration": self.penetration, **workers}
        found: tuple[IndexPlay, ...] = ()
        if self.top:
            with progress_bar("Finding indices") as progress:
                found = blackjack.index_plays(rules, progress=progress, **options).plays[: self.top]
        # One of the user's own plays takes the place of the one that was found for the same choice.
        plays = {(play.hand, play.up, frozenset((play.above, play.below))): play for play in (*found, *own)}
        with progress_bar("Playing") as progress:
            return blackjack.simulate(
                rules,
                rounds,
                ramp=ramp,
                indices=plays.values(),
                insure=insure,
                others=self.others,
                deck_estimate=self.deck_estimate,
                seed=seed,
                progress=progress,
                **options,
            )

    def _insurance_index(self, rules: Rules) -> int | None:
        if self.insure == "best":
            return blackjack.insurance_index(rules, system=self.system, penetration=self.penetration)
        if self.insure != "never" and not re.fullmatch(_WHOLE, self.insure):
            raise NotationError(
                f"--insure takes a count, such as 3, or best or never, not {quote(self.insure)}"
            )
        return None if self.insure == "never" else int(self.insure)


def counter_options(*, indices: str, insure: str) -> _Decorator:
    """An option for each field of `Counter`. The command gets them together, as `counter`."""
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
            show_default=True,
            help="Insure from this count up.",
        ),
        click.option(
            "--others",
            type=click.IntRange(0, MOST_OTHERS),
            default=0,
            show_default=True,
            help="Other players, who go by the chart.",
        ),
        deck_estimate_option("exact"),
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_counter(**given: Any) -> None:
            counter = Counter(**{field.name: given.pop(field.name) for field in fields(Counter)})
            command(counter=counter, **given)

        for option in reversed(options):
            option(with_counter)
        return with_counter

    return decorate
