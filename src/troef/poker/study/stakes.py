"""What a hand is played for, beside its chips: the rake, or the prizes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from troef.poker.history import Record

_Table: TypeAlias = tuple[object, ...]

_HANDS_A_TABLE = 500
_USUAL_RAKE, _RAKE_STEP = 0.05, 0.0025
_CAPPED_BELOW = 0.8  # A pot that paid less than this much of the usual share has met the cap.


class Stakes(NamedTuple):
    rake: float = 0
    rake_cap: float | None = None
    """In big blinds."""
    payouts: tuple[float, ...] | None = None


class RakeSurvey:
    """Finds each site's rake at each stake. One hand cannot tell it: there is none without a flop."""

    def __init__(self, records: Iterable[Record]) -> None:
        pots: dict[_Table, list[tuple[float, float]]] = {}
        for record in records:
            sample = pots.setdefault(_table_of(record), [])
            if record.rake and len(sample) < _HANDS_A_TABLE:
                sample.append((float(record.pot / record.big_blind), float(record.rake / record.big_blind)))
        self._stakes = {table: _fitted(sample) for table, sample in pots.items() if sample}

    def stakes_of(self, record: Record) -> Stakes:
        return self._stakes.get(_table_of(record), Stakes())


def _table_of(record: Record) -> _Table:
    return record.site, record.unit, record.game, record.stakes


def _fitted(sample: list[tuple[float, float]]) -> Stakes:
    """The share is that of the pots below the largest rake, which is a cap if its pot was far larger."""
    most, largest_pot = max((rake, pot) for pot, rake in sample)
    below = [(pot, rake) for pot, rake in sample if rake < most]
    share = sum(rake for _, rake in below) / sum(pot for pot, _ in below) if below else most / largest_pot
    if not below and share < _USUAL_RAKE / 2:
        share = _USUAL_RAKE
    is_capped = most < _CAPPED_BELOW * share * largest_pot
    return Stakes(
        min(round(round(share / _RAKE_STEP) * _RAKE_STEP, 4), 0.5), round(most, 2) if is_capped else None
    )
