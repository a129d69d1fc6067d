"""Play beside pokerfast, and PHH beside PokerKit."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from pokerfast import FastHand
from pokerkit import HandHistory

from benchmarks.measure import Row, best_times, duration, peak_memory, race
from troef import poker
from troef.poker import bots, history

HANDS = 2000
FOLD_BELOW, RAISE_FROM = 0.15, 0.8


def our_hand(rng: Random, seed: int | None = None) -> poker.Deal:
    deal = poker.Deal([200] * 6, blinds=(1, 2), seed=seed)
    while not deal.is_over:
        roll = rng.random()
        if roll < FOLD_BELOW and deal.to_call:
            deal = deal.fold()
        elif roll >= RAISE_FROM and (allowed := deal.raise_range):
            deal = deal.raise_to(allowed[0])
        else:
            deal = deal.call()
    return deal


def their_hand(rng: Random) -> None:
    hand = FastHand(small_blind=1, big_blind=2, min_stack=200, max_stack=200, rng=rng)
    while not hand.done:
        legal, roll = hand.get_action_space(), rng.random()
        if roll < FOLD_BELOW and "fold" in legal:
            hand.fold()
        elif roll >= RAISE_FROM and "min_bet" in legal:
            hand.bet_or_raise(legal["min_bet"])
        elif "call" in legal:
            hand.call()
        else:
            hand.check()


def replaying(rng: Random) -> Row:
    deals = [our_hand(rng, seed) for seed in range(HANDS // 4)]

    def ours() -> None:
        assert [record.replay().stacks for record in history.read(path)] == [deal.stacks for deal in deals]

    def theirs() -> None:
        with path.open("rb") as file:
            for hand in HandHistory.load_all(file):
                *_, end = hand
                assert not end.status

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands.phhs")
        history.append_phh(path, *map(history.to_phh, deals))
        return race("Read and replay a PHH hand", ours, "PokerKit", theirs, repeats=2, items=len(deals))


def rows() -> Iterator[Row]:
    rng = Random(1)
    yield race(
        "Play a six-handed hand at random",
        lambda: [our_hand(rng).stacks for _ in range(HANDS)],
        "pokerfast",
        lambda: [their_hand(rng) for _ in range(HANDS)],
        items=HANDS,
    )
    yield replaying(rng)

    view = poker.Deal([200] * 6, seed=1).view(2)
    players = {"equity": bots.equity, "random": bots.random}
    sampling, playing = best_times(
        lambda: [view.sample(seed=seed) for seed in range(HANDS)],
        lambda: poker.match(players, hands=HANDS, seed=1, threads=1),
        repeats=2,
    )
    yield Row("Sample a deal from a view", duration(sampling / HANDS))
    yield Row("A hand of a match, equity against random", duration(playing / HANDS))
    for hands in (10_000, 100_000):
        players_text = "{'a': bots.random, 'b': bots.caller}"
        code = f"from troef.poker import bots, match; match({players_text}, hands={hands}, threads=1)"
        yield Row(f"Peak memory, a match of {hands:,} hands", peak_memory(code))
