"""Draws odds as HTML, for notebooks."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from troef._support.html import render
from troef.cards import Card, Rank, Suit
from troef.cards.faces import spread
from troef.poker.equity import labels
from troef.poker.equity.result import Case, Odds, PlayerOdds
from troef.poker.games import GAMES
from troef.poker.ranges.hand_classes import grid

_LONGEST_LABEL = 60


def odds_html(result: Odds) -> str:
    return render(
        "troef.poker.equity",
        "picture.html",
        result=result,
        heat_maps=_heat_maps(result),
        categories=GAMES[result.game].ranking.order[::-1],
        label=partial(_label, result),
        errors=_errors,
        spread=spread,
        labels=labels,
    )


def _heat_maps(result: Odds) -> Iterator[tuple[str, list[list[str]], Mapping[str, Case]]]:
    """Each with its title, its rows of names, and the case for each name that has one."""
    game = GAMES[result.game]
    ranks = [rank for rank in reversed(Rank) if rank >= game.ranking.lowest]
    deck = [[f"{Card(rank, suit):symbol}" for rank in ranks] for suit in reversed(Suit)]
    for player in result.players:
        if player.by_next_card:
            cases = {f"{card:symbol}": case for card, case in player.by_next_card.items()}
            yield f"{_label(result, player)}: equity by next card", deck, cases
    for player in result.players:
        if player.by_kind and len(player.by_kind) > 1:
            yield f"{_label(result, player)}: equity by hand", grid(game), player.by_kind


def _errors(*breakdowns: Mapping[Any, Case]) -> str:
    largest = max(case.std_error for cases in breakdowns for case in cases.values())
    return f", errors up to ±{100 * largest:.2g}%" if largest else ""


def _label(result: Odds, player: PlayerOdds) -> str:
    hand = labels.short_hand(result, player, _LONGEST_LABEL + 1)
    return f"{player.name}: {hand}" if player.name else hand
