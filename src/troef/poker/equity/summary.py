"""Turns a tally into the odds that a user reads."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import zip_longest
from math import fsum
from operator import add
from typing import TypeVar

from troef._kernel.poker import Mean, PlayerTally, Tally
from troef._support.moments import weighted_std_error
from troef.cards import Card, Pile
from troef.cards.card import DECK
from troef.poker import hands
from troef.poker.categories import Category
from troef.poker.equity.result import Breakdown, Case, Frequency, Odds, PlayerOdds, highest_first
from troef.poker.equity.spot import EquitySpot
from troef.poker.ranges.hand_classes import grid, indices_of, masks_of, pile_of

Key = TypeVar("Key")

_ROUNDING = 1e-12


def summarize(spot: EquitySpot, tally: Tally, *, exact: bool) -> Odds:
    players = []
    for player, sums, name in zip_longest(spot.players, tally.players, spot.names):
        equity, win, tie = (_share(part, sums.equity.w) for part in (sums.equity.wx, sums.win, sums.tie))
        error = weighted_std_error(sums.equity)
        found = PlayerOdds(player.label, equity, win, tie, error, cards=player.hand(spot.game), name=name)
        if spot.game.has_low:
            low = _share(sums.low, sums.equity.w)
            found = replace(found, high=max(found.equity - low, 0.0), low=low)
        players.append(_with_breakdowns(spot, found, sums) if any(spot.breakdowns) else found)
    if spot.breakdowns.next_card:
        players = [
            replace(player, outs=outs) for player, outs in zip(players, _outs(spot, players), strict=True)
        ]
    return Odds(exact, tuple(players), spot.game.name, spot.board, spot.dead)


def _share(part: float, whole: float) -> float:
    """Corrections that cancel can leave a trace of rounding where the answer is 0 or 1."""
    value = part / whole
    return 0.0 if value < 1e-14 else 1.0 if value > 1 - 1e-14 else value


def _estimate(mean: Mean) -> tuple[float, float]:
    return _share(mean.wx, mean.w), weighted_std_error(mean)


def _with_breakdowns(spot: EquitySpot, player: PlayerOdds, sums: PlayerTally) -> PlayerOdds:
    if next_card := sums.next_card:
        player = replace(player, by_next_card=Breakdown(_cases(zip(DECK, next_card, strict=True)), Card))
    if combination := sums.combination:
        kinds = {kind: masks_of(kind) for row in grid(spot.game) for kind in row}
        means = {mask: combination[_number(mask)] for masks in kinds.values() for mask in masks}
        holes = ((pile_of(mask), mean) for mask, mean in means.items() if mean.w)
        joined = ((kind, reduce(add, [means[mask] for mask in masks])) for kind, masks in kinds.items())
        player = replace(
            player,
            by_combination=Breakdown(_cases(holes), highest_first),
            by_kind=Breakdown(_cases(joined), str),
        )
    if category := sums.category:
        made = dict(zip(Category, category, strict=True))
        frequencies = {kind: Frequency(*_estimate(made[kind])) for kind in spot.game.ranking.order}
        player = replace(player, by_category=Breakdown(frequencies, Category))
    return player


def _number(two_cards: int) -> int:
    high, low = indices_of(two_cards)
    return high * (high - 1) // 2 + low


def _cases(means: Iterable[tuple[Key, Mean]]) -> dict[Key, Case]:
    possible = {key: mean for key, mean in means if mean.w}
    total = fsum(mean.w for mean in possible.values())
    return {key: Case(mean.w / total, *_estimate(mean)) for key, mean in possible.items()}


def _outs(spot: EquitySpot, players: Sequence[PlayerOdds]) -> list[Pile]:
    """Known hands are ahead or behind by what they have made; with a range in play, by their equity."""
    cases = [player.by_next_card for player in players if player.by_next_card is not None]
    holes = [player.known or Pile() for player in spot.players]
    if all(len(hole) == spot.game.hole_cards for hole in holes):
        shown = partial(hands.showdown, holes, game=spot.game.name)
        now = shown(board=spot.board).shares
        then = {card: shown(board=spot.board + card).shares for card in cases[0]}
    else:
        now = tuple(player.equity for player in players)
        then = {card: tuple(case[card].equity for case in cases) for card in cases[0]}
    leaders = {card: _leaders(shares) for card, shares in reversed(then.items())}
    return [
        Pile(() if seat in _leaders(now) else [card for card in leaders if leaders[card] == [seat]])
        for seat in range(len(players))
    ]


def _leaders(scores: Sequence[float]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score >= max(scores) - _ROUNDING]
