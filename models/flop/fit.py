"""Ridge regression of each hand class's EV on a flop, and the error on the spots that were held out."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from models.flop.luck import classes_of, luck
from models.flop.spots import Spot
from troef import Pile
from troef.poker.solver.preflop.flop_model import (
    CONTEXTS,
    DEPTH_TERMS,
    FlopModel,
    contexts,
    depth_terms,
    features,
    held,
)
from troef.poker.solver.preflop.showdowns import (
    CLASSES,
    COMBOS,
    THREE_WAY_ORDERS,
    Floats,
    matchups,
    sample_three_way,
)

Solved = tuple[Spot, list[Floats]]

_KINDS = ("one", "pair", "suited", "straights", "ace", "high card", "low card")
TERMS = [
    *((feature, 0, "one") for feature in features()),
    *((feature, 1, "one") for feature in _KINDS),
    ("one", 2, "one"),
    ("pair", 2, "one"),
    *(("one", power, context) for power in (0, 1, 2) for context in CONTEXTS[1:]),
    *((feature, 0, context) for feature in _KINDS[1:] for context in ("equity", "other strength")),
]
_RIDGE = 0.3
_NARROW = 80  # combinations; with fewer, so much is luck that a flop counts less
_POSITION_SCALE = 0.5  # Differences between the positions are expected to be smaller, and shrink more.


class Rows(NamedTuple):
    """One player on one flop, by hand class."""

    terms: Floats
    luck: Floats
    gains: Floats
    """The EV on this flop less the equity before it."""
    weights: Floats
    deals: Floats


def rows_of(spot: Spot, position: int, hands: Floats) -> Rows:
    own, other = (spot.ip, spot.oop) if position else (spot.oop, spot.ip)
    cards, (_, met, values, equities) = hands[:, :2].astype(np.intp), hands[:, 2:].T
    by_class = np.zeros((CLASSES, len(hands)))
    by_class[classes_of(cards), np.arange(len(hands))] = met
    here = np.flatnonzero(by_class.any(axis=1))
    by_class, meetings = (
        by_class[here] / by_class[here].sum(axis=1, keepdims=True),
        by_class[here].sum(axis=1),
    )
    equity, context = matchups().equity(other)[here], contexts(own, other)
    depth = depth_terms(spot.stack_to_pot)
    sides = np.outer([1, _POSITION_SCALE * (2 * position - 1)], depth).ravel()

    terms = [
        features()[name][here] * (equity - 0.5) ** power * context[CONTEXTS.index(of)]
        for name, power, of in TERMS
    ]
    deals, hit = meetings * own[here], by_class @ equities - equity
    range_hit = np.full(len(here), deals @ hit / deals.sum())
    fits = np.column_stack([hit, range_hit, by_class @ luck(cards, [card.index for card in Pile(spot.flop)])])
    scales = [
        np.ones(len(here)),
        equity - 0.5,
        np.full(len(here), 3 * context[CONTEXTS.index("other strength")]),
    ]
    # A hand that a range has only a trace of gains by surprise, which it would lose if it were really played.
    surprise = np.exp(-own[here] / 0.1)
    kinds = [1, equity - 0.5, features()["ace"][here], features()["suited"][here]]
    lucks = np.column_stack(
        [*(fits * scale[:, None] for scale in scales), *(surprise * kind for kind in kinds)]
    )
    # Strong hands with deep stacks vary most. Hands outside the range count too, but less.
    spread = 0.05 + equity**2 * depth.sum() ** 2
    # The luck averages 0 only if a flop counts as often as it comes, given both players' cards.
    likelihood = meetings / (COMBOS * (matchups().deals @ other))[here]
    width = min(own @ COMBOS, other @ COMBOS, _NARROW) / _NARROW
    weights = width * likelihood * np.sqrt(COMBOS[here] / 6) * (0.3 + own[here]) / spread
    return Rows(
        np.kron(np.transpose(terms), sides),
        np.kron(lucks, [1, *sides]),
        by_class @ values - equity,
        weights,
        deals,
    )


def regression(solved: Sequence[Solved]) -> tuple[Floats, Floats]:
    """The coefficients of the terms, and those of the luck."""
    gram, moments = np.zeros(()), np.zeros(())
    for spot, players in solved:
        for rows in (rows_of(spot, *player) for player in enumerate(players)):
            columns = np.hstack([rows.terms, rows.luck])
            weighted = columns.T * rows.weights
            gram, moments = gram + weighted @ columns, moments + weighted @ rows.gains
    found = np.linalg.solve(gram + _RIDGE * np.eye(len(gram)), moments)
    return found[: 2 * DEPTH_TERMS * len(TERMS)], found[2 * DEPTH_TERMS * len(TERMS) :]


def fitted(solved: Sequence[Solved]) -> tuple[FlopModel, str]:
    """The model, and a table of its errors."""
    training, tests = (
        [each for each in solved if each[0].name.startswith(kind)] for kind in ("train", "test")
    )
    found, of_luck = regression(training)
    both, apart = found.reshape(-1, 2, DEPTH_TERMS).transpose(1, 0, 2)
    coefficients = np.stack([both - _POSITION_SCALE * apart, both + _POSITION_SCALE * apart], axis=1)
    spots = [spot for spot, _ in training]
    seen = [contexts(*pair) for spot in spots for pair in ((spot.oop, spot.ip), (spot.ip, spot.oop))]
    deepest = max(spot.stack_to_pot for spot in spots)
    model = FlopModel(
        TERMS, coefficients, np.quantile(seen, [0.005, 0.995], axis=0), deepest, _correlations(spots), 0
    )

    lines, errors = ["spot      stack/pot  solved   ±      model  equity"], []
    for name, group in groupby(tests, key=lambda each: each[0].name.rpartition("-")[0]):
        spot, value, noise = _solved_value(list(group), of_luck)
        chances = held(spot.oop, spot.ip)
        priced, equity = (
            model.shares(spot.oop, spot.ip, spot.stack_to_pot)[0] @ chances,
            matchups().equity(spot.ip) @ chances,
        )
        errors.append((priced - value, equity - value, noise))
        lines.append(
            f"{name}  {spot.stack_to_pot:9.1f}  {value:6.1%}  {noise:4.1%}  {priced:6.1%}  {equity:6.1%}"
        )
    error, by_equity, noise = np.sqrt(np.mean(np.square(errors), axis=0))
    lines.append(
        f"root mean square: model {error:.1%}, equity alone {by_equity:.1%}, noise of the test {noise:.1%}"
    )
    return model._replace(error=round(error, 3)), "\n".join(lines)


def _solved_value(flops: Sequence[Solved], of_luck: Floats) -> tuple[Spot, float, float]:
    """The first player's share of the pot with the flops' luck taken out, and its standard error."""
    spot, values, weights = flops[0][0], [], []
    equity = matchups().equity(spot.ip) @ held(spot.oop, spot.ip)
    for each, players in flops:
        both = [rows_of(each, *player) for player in enumerate(players)]
        first, last = (np.average(rows.gains - rows.luck @ of_luck, weights=rows.deals) for rows in both)
        values.append(equity + (first - last) / 2)
        weights.append(both[0].deals.sum())
    return (
        spot,
        float(np.average(values, weights=weights)),
        float(np.std(values, ddof=1) / len(values) ** 0.5),
    )


def _correlations(spots: Sequence[Spot]) -> Floats:
    """How far the chance to beat two ranges is from the product of the two chances, towards the lesser."""
    strengths = np.array(THREE_WAY_ORDERS)
    is_best = strengths == strengths.max(axis=1, keepdims=True)
    share, above, room = is_best[:, 0] / is_best.sum(axis=1), np.zeros(CLASSES), np.zeros(CLASSES)
    for seed, spot in enumerate(spots[:200]):
        counts = sample_three_way(0, spot.oop, spot.ip, 20_000, seed)
        a, b = matchups().equity(spot.oop), matchups().equity(spot.ip)
        above += counts @ share / counts.sum(axis=1).clip(1) - a * b
        room += np.minimum(a, b) - a * b
    return above / room
