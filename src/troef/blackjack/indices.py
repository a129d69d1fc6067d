"""Works out index plays for any rules and any system, from the exact analysis."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations_with_replacement, permutations, product
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from troef._support.parallel import Progress, check_workers, run_pieces
from troef.blackjack.analysis import first_hands, insurance_gain, values_before_peek
from troef.blackjack.count import COPIES, DECK, Count, CountingSystem, read_system
from troef.blackjack.figures import read_penetration
from troef.blackjack.hand import Hand
from troef.blackjack.notation import LETTERS
from troef.blackjack.plays import IndexPlay
from troef.blackjack.published import read_selection
from troef.blackjack.rules import Action, Rules, check_rules, legal_actions
from troef.blackjack.shoe import Shoe
from troef.blackjack.strategy import Chart, Spot, charlie_row, chart, chart_action, chart_cell, spot_of

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from troef.blackjack.distribution import CountDistribution

_Values: TypeAlias = dict[Action, float]
_Hands: TypeAlias = list[tuple[float, Sequence[_Values]]]
"""Each hand's chance, and its values at each tilt."""

_PLAIN = (Action.STAND, Action.HIT)
_LEAST_WORTH = 1e-8


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class IndexPlays(Sequence[IndexPlay]):
    """What `index_plays` returns: a sequence of plays, the most valuable first. A slice is one too."""

    plays: tuple[IndexPlay, ...]
    insure: int | None
    """The count from which to insure, as `insurance_index` gives it."""
    rules: Rules
    system: CountingSystem
    penetration: float

    @overload
    def __getitem__(self, place: int) -> IndexPlay: ...
    @overload
    def __getitem__(self, place: slice) -> IndexPlays: ...
    def __getitem__(self, place: int | slice) -> IndexPlay | IndexPlays:
        return replace(self, plays=self.plays[place]) if isinstance(place, slice) else self.plays[place]

    def __len__(self) -> int:
        return len(self.plays)

    def select(self, names: str, /) -> IndexPlays:
        """The plays of `illustrious-18`, of `fab-4`, or of both with a comma between, with these indices."""
        selection = read_selection(names)
        selection.check(self.rules)
        return replace(self, plays=selection.of(self.plays))

    def to_dict(self) -> dict[str, Any]:
        """The plays as JSON values, with the insurance index and the system's correlations."""
        return {
            "exact": False,
            "plays": [play.to_dict() for play in self.plays],
            "insure": self.insure,
            "system": self.system.to_dict(),
            "betting_correlation": self.system.betting_correlation(self.rules),
            "insurance_correlation": self.system.insurance_correlation,
            "penetration": self.penetration,
            "rules": self.rules.to_dict(),
        }

    def __repr__(self) -> str:
        return f"<IndexPlays: {len(self)} of {self.system} for {self.rules!r}>"

    def _repr_html_(self) -> str:
        from troef.blackjack.reports import indices_html

        return indices_html(self)


def index_plays(
    rules: Rules,
    *,
    system: CountingSystem | str = "hi-lo",
    penetration: float = 0.75,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> IndexPlays:
    """The counts at which to depart from the chart, the most valuable first.

    `penetration` says which counts come up. It sets the order, and the indices of an unbalanced system.
    """
    from troef.blackjack.distribution import tilts

    system, penetration = read_system(system), read_penetration(penetration)
    model = _model(rules, system, penetration)
    check_workers(threads, executor, progress)

    pieces = list(product(range(1, 11), tilts(system)))
    by_up: dict[int, list[list[_Values]]] = defaultdict(list)
    work = partial(_values_at, rules, system)
    with closing(run_pieces(work, pieces, threads=threads, executor=executor)) as results:
        for done, ((up, _), values) in enumerate(zip(pieces, results, strict=True), 1):
            by_up[up].append(values)
            if progress is not None:
                progress(done / len(pieces))
    strategy = chart(rules)
    plays = [play for up, values in by_up.items() for play in _plays_against(strategy, model, up, values)]
    plays.sort(key=lambda play: -(play.worth or 0))
    insure = _insurance_index(rules, system, model)
    return IndexPlays(plays=tuple(plays), insure=insure, rules=rules, system=system, penetration=penetration)


def insurance_index(
    rules: Rules, *, system: CountingSystem | str = "hi-lo", penetration: float = 0.75
) -> int | None:
    """The count from which insurance gains; None if no count of this system shows that.

    >>> insurance_index(Rules()), insurance_index(Rules(), system="zen")
    (3, 5)
    """
    system = read_system(system)
    return _insurance_index(rules, system, _model(rules, system, read_penetration(penetration)))


def _model(rules: Rules, system: CountingSystem, penetration: float) -> CountDistribution:
    from troef.blackjack.distribution import CountDistribution

    check_rules(rules)
    return CountDistribution(Count(system, rules.decks), penetration)


def _insurance_index(rules: Rules, system: CountingSystem, model: CountDistribution) -> int | None:
    from troef.blackjack.distribution import average_shoe, tilts

    unseen = (Shoe.from_decks(rules.decks) - "A").counts
    shoes = (average_shoe(system, unseen, tilt) for tilt in tilts(system))
    found = model.threshold([insurance_gain(shoe[-1] / sum(shoe)) for shoe in shoes])
    return found.index if found and found.is_above else None


@cache
def _hands() -> tuple[Hand, ...]:
    """Two-card hands with a choice, and three-card hands that might stand. Longer ones count as those."""
    longer = map(Hand, combinations_with_replacement(range(1, 11), 3))
    could_stand = (hand for hand in longer if hand.total >= (17 if hand.is_soft else 12))
    return tuple(hand for hand in (*first_hands(), *could_stand) if hand.total < 21)


def _values_at(rules: Rules, system: CountingSystem, piece: tuple[int, float]) -> list[_Values]:
    """For each of `_hands`, against one up card at one tilt. The count includes the cards on the table."""
    from troef.blackjack.distribution import average_shoe

    up, tilt = piece
    shoe = Shoe.from_decks(rules.decks) - up
    shoes = (average_shoe(system, (shoe - hand).counts, tilt) for hand in _hands())
    return [values_before_peek(rules, hand, up, unseen) for hand, unseen in zip(_hands(), shoes, strict=True)]


def _plays_against(
    strategy: Chart, model: CountDistribution, up: int, by_tilt: list[list[_Values]]
) -> Iterator[IndexPlay]:
    rules, letter = strategy.rules, LETTERS[up - 1]
    totals: dict[Spot, _Hands] = defaultdict(list)
    longer: dict[str, _Hands] = defaultdict(list)
    for hand, values in zip(_hands(), zip(*by_tilt, strict=True), strict=True):
        spot = spot_of(hand, letter, legal_actions(rules, hand, 1, up))
        orders = len(set(permutations(hand.values)))
        chance = orders * math.prod(COPIES[value - 1] / DECK for value in (*hand.values, up))
        if spot.cards > 2:
            longer[spot.name].append((chance, values))
            continue
        usual = chart_action(strategy, spot)
        if spot.pair:
            row = _Row(f"pair {spot.pair}", letter, [(chance, values)])
            for rival in spot.legal:
                if (usual is Action.SPLIT) != (rival is Action.SPLIT):
                    yield from row.departure(model, usual, rival, spot.legal)
        if not spot.pair or chart_cell(strategy, spot)[-1] is not Action.SPLIT:
            unsplit = tuple(action for action in spot.legal if action is not Action.SPLIT)
            totals[spot_of(hand, letter, unsplit)].append((chance, values))

    drawn = _drawn_to(strategy, {spot: _chance(hands) for spot, hands in totals.items()})
    for spot, hands in totals.items():
        usual, row = chart_action(strategy, spot), _Row(spot.name, letter, hands)
        for rival in spot.legal:
            if rival is not usual and not (usual in _PLAIN and rival in _PLAIN):
                yield from row.departure(model, usual, rival, spot.legal)

        plain, others = chart_action(strategy, spot._replace(legal=_PLAIN)), longer[spot.name]
        scale = drawn[spot.name] / (_chance(others) or 1)
        choosers = hands * (usual is plain) + [(scale * chance, values) for chance, values in others if scale]
        if choosers and usual is not Action.DOUBLE:  # A play of hit or stand would take the double's place.
            rival = Action.HIT if plain is Action.STAND else Action.STAND
            yield from _Row(spot.name, letter, choosers).departure(model, plain, rival, _PLAIN)


def _chance(hands: _Hands) -> float:
    return sum(chance for chance, _ in hands)


class _Row:
    """The value of each action at each tilt, averaged over the hands that share a row of the chart."""

    def __init__(self, name: str, up: str, hands: _Hands) -> None:
        import numpy as np

        self.name, self.up, self.chance = name, up, _chance(hands)
        chances = [chance for chance, _ in hands]
        self.values = {
            action: np.average([[at[action] for at in values] for _, values in hands], 0, chances)
            for action in Action
            if all(action in values[0] for _, values in hands)
        }

    def departure(
        self, model: CountDistribution, usual: Action, rival: Action, choices: Sequence[Action]
    ) -> Iterator[IndexPlay]:
        """The play that leaves the usual action for the rival, if that is ever the best of the choices."""
        found = model.threshold(self.values[rival] - self.values[usual])
        if found is None or self.chance * found.worth < _LEAST_WORTH:
            return
        others = (action for action in choices if action is not usual)
        if max(others, key=lambda action: self.values[action] @ found.beyond) is rival:
            above, below = (rival, usual) if found.is_above else (usual, rival)
            yield IndexPlay(
                self.name, self.up, found.index, above=above, below=below, worth=self.chance * found.worth
            )


def _drawn_to(strategy: Chart, first: dict[Spot, float]) -> dict[str, float]:
    """How often the chart's hits lead from the first spots to each total, where an index play has a say."""
    drawn: dict[str, float] = defaultdict(float)
    reached = first
    while reached:
        following: dict[Spot, float] = defaultdict(float)
        for spot, chance in reached.items():
            if chart_action(strategy, spot) is not Action.HIT or spot.cards + 1 == strategy.rules.charlie:
                continue
            for value, copies in enumerate(COPIES, 1):
                hard = spot.total - 10 * spot.is_soft + value
                is_soft = (spot.is_soft or value == 1) and hard <= 11
                longer = Spot(is_soft, hard + 10 * is_soft, None, spot.cards + 1, spot.up, _PLAIN)
                if longer.total < 21:
                    following[longer] += chance * copies / DECK
        for spot, chance in following.items():
            drawn[spot.name] += 0 if charlie_row(strategy, spot) else chance
        reached = following
    return drawn
