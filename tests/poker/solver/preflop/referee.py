"""Scores a preflop solution without flops on full deals. It shares only the ranking of hands with the solver.

It reads a solution through `node` and `choices`, and keeps its own pots, prizes and bounties.
"""

from itertools import permutations, product

import numpy as np

from troef import poker


def prize_equities(stacks, before, payouts):
    """Harville's sum over the orders of those with chips. Those without come last, the larger stack first."""
    alive = [seat for seat, stack in enumerate(stacks) if stack > 1e-9]
    out = sorted(set(range(len(stacks))) - set(alive), key=lambda seat: -before[seat])
    values = np.zeros(len(stacks))
    for order in permutations(alive):
        chips = np.array([stacks[seat] for seat in order])
        chance = np.prod(chips / chips[::-1].cumsum()[::-1])
        for seat, prize in zip([*order, *out], payouts, strict=False):
            values[seat] += chance * prize
    return values


def score(solution, *, ante=0, payouts=None, others=(), bounties=None, progressive=False, deals=400_000):
    """Each seat's value, and what it gains by a reply chosen on half the deals and tried on the rest."""
    stacks, seats, half = np.array(solution.stacks), len(solution.stacks), deals // 2
    cards = np.random.default_rng(1).permuted(np.tile(np.arange(52, dtype=np.uint8), (deals, 1)), axis=1)
    holes = [cards[:, 2 * seat : 2 * seat + 2] for seat in range(seats)]
    strengths = np.array([poker.strengths(np.hstack([hole, cards[:, -5:]])) for hole in holes])
    places = np.zeros((52, 52), int)
    for place, hand in enumerate(solution.node().hands):
        one, other = (card.index for card in hand)
        places[one, other] = places[other, one] = place
    combos = [places[hole[:, 0], hole[:, 1]] for hole in holes]
    ranks = [np.sort(hole // 4).astype(int) @ (1, 13) for hole in holes]
    classes = [2 * rank + (hole[:, 0] % 4 == hole[:, 1] % 4) for rank, hole in zip(ranks, holes, strict=True)]

    def worth(paid, shown):
        after, floor, last_winners = stacks - paid, 0, {}
        for level in sorted(set(paid)):
            rivals = {seat: place for seat, place in shown.items() if paid[seat] >= level}
            winners = [seat for seat, place in rivals.items() if place == max(rivals.values())]
            after[winners] += (paid.clip(floor, level) - floor).sum() / len(winners)
            floor, last_winners = level, last_winners | dict.fromkeys(rivals, winners)
        if not payouts:
            return after
        values, cash = prize_equities([*after, *others], [*stacks, *others], payouts)[:seats], np.zeros(seats)
        for seat in np.flatnonzero(after < 1e-9) if bounties else ():
            cash[last_winners[seat]] += bounties[seat] / (1 + progressive) / len(last_winners[seat])
        return values + cash + (sum(bounties or ()) - cash.sum()) * after / after.sum()

    def walk(line, bets, live, reach):
        """By seat and deal: the value as played, and with that seat's best response."""
        if not solution.choices(line):
            table = [
                worth(bets + ante, dict(zip(live, order, strict=True)))
                for order in product(range(len(live)), repeat=len(live))
            ]
            beaten = [(strengths[live] < strengths[seat]).sum(axis=0) for seat in live]
            values = np.array(table, np.float32).T[:, np.ravel_multi_index(beaten, [len(live)] * len(live))]
            return values, values
        node, played, best, own = solution.node(line), 0, 0, []
        seat = node.player
        for action, chance in zip(
            node.actions, node.strategy.astype(np.float32)[:, combos[seat]], strict=True
        ):
            after = bets.copy()
            if action != "fold":
                after[seat] = min(
                    float(action.split()[1]) if " " in action else bets.max(), stacks[seat] - ante
                )
            left = [other for other in live if other != seat or action != "fold"]
            chances = [reach[other] if other == seat else reach[other] * chance for other in range(seats)]
            values, replies = walk([*line, action], after, left, chances)
            played, best = played + chance * values, best + chance * replies
            own.append(replies[seat])
        totals = [np.bincount(classes[seat][:half], (reach[seat] * values)[:half], 338) for values in own]
        best[seat] = np.choose(np.argmax(totals, axis=0)[classes[seat]], own)
        return played, best

    blinds = np.array([0] * (seats - 2) + [0.5, 1])
    played, best = walk([], blinds, list(range(seats)), np.ones((seats, deals), np.float32))
    return played.mean(axis=1, dtype=float), (best - played)[:, half:].mean(axis=1, dtype=float)
