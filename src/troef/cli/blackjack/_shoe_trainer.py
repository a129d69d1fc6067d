"""The trainer for a counter: it deals through a shoe, asks for the count, and marks bets and index plays."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from troef._support.checks import counted
from troef._support.seeds import derived_seed, shuffled
from troef.blackjack import Action, Round, Shoe, Simulation
from troef.blackjack.count import DECK, PARTS, Count, count_name
from troef.blackjack.notation import LETTERS, Face
from troef.blackjack.plays import PLAY_ALL, Playbook, read_wonging, signed
from troef.blackjack.ramp import bet_at
from troef.blackjack.strategy import spot_in
from troef.cli._terminal import show
from troef.cli.blackjack._trainer import Trainer, ask_action, ask_insurance, ask_number, show_table, styled
from troef.cli.blackjack._views import note

_ROUNDS_A_QUESTION = 4  # on average


class ShoeTrainer(Trainer):
    """It teaches the way of playing that was simulated. A choice is right if the count calls for it."""

    def __init__(self, run: Simulation, ramp: dict[int, float], unit: int) -> None:
        super().__init__(run.rules, unit)
        self.count = Count(run.system, run.rules.decks, run.deck_estimate)
        self.book = Playbook(self.chart, run.indices, run.insure)
        self.plays, self.ramp, self.cut = len(run.indices), ramp, self.count.cut(run.penetration)
        self.wonging, self.is_in = read_wonging(run.enter, run.leave), False
        self.seen: list[Face] = []

    def guide(self) -> str:
        system = self.count.system
        tags = ", ".join(f"{card} {signed(tag)}" for card, tag in zip(LETTERS, system.tags, strict=True))
        steps = "".join(f", {bet:g} from {signed(start)}" for start, bet in sorted(self.ramp.items()))
        enter, leave = map(signed, self.wonging)
        wonging = f" Bet 0 to sit out: until the count is {enter}, and again once it is below {leave}."
        return (
            f"Count {tags}. Go by the {count_name(system)}, rounded down. Bet 1 unit of "
            f"{counted(self.bet, 'chip')}{steps}.{wonging * (self.wonging is not PLAY_ALL)} "
            f"Know {counted(self.plays, 'index play')}."
        )

    def deal(self, seed: int | None) -> Iterator[Round]:
        for number in count(1):
            cards: tuple[Face, ...] = Shoe.from_decks(self.rules.decks).shuffled(
                seed=derived_seed(seed, "shoe", number)
            )
            self.seen, self.is_in = [], False
            show("", note(f"A new shoe. The running count starts at {signed(self.count.start / PARTS)}."))
            while len(self.seen) < self.cut:
                self.announce()
                chance = derived_seed(seed, "round", self.rounds)
                if self.seen and chance % _ROUNDS_A_QUESTION == 0:
                    self._ask_count()
                discards = shuffled(self.seen, chance)  # They finish a round if the cards run out.
                units, left = self._ask_bet(), [*cards[len(self.seen) :], *discards]
                if units:
                    yield Round(self.rules, bet=self.bet * units, cards=left)
                else:
                    self._watch(Round(self.rules, cards=left))

    def play(self, round: Round) -> Round:
        round = super().play(round)
        self.seen += _face_up(round)
        return round

    def _watch(self, round: Round) -> None:
        """Someone else plays the seat, by the chart."""
        while not round.is_over:
            round = round.apply(self.chart.action(round))
        self.rounds += 1
        self.seen += _face_up(round)
        show_table(round, "Player")

    def choose_action(self, round: Round) -> Action:
        seen = self.seen + _face_up(round)
        right, play = self.book.decide(spot_in(round), self.count.after(seen))
        reason = f"{self._state(seen)}. The index play is {play}" if play else f"the chart says {right}"
        action = ask_action(round, lambda: note(f"{right.capitalize()}: {reason}."))
        self._mark(action is right, f"{right} here: {reason}")
        if play and action is right:
            show(note(f"Right: {reason}."))
        return action

    def choose_insurance(self, round: Round) -> bool:
        seen, index = self.seen + _face_up(round), self.book.insure
        is_right = index is not None and self.count.after(seen) >= index
        gains = "never gains" if index is None else f"gains from {signed(index)} up"
        reason = f"{self._state(seen)}, and insurance {gains}"
        insures = ask_insurance(lambda: note(f"{'Yes' if is_right else 'No'}: {reason}."))
        self._mark(insures == is_right, reason)
        return insures

    def _ask_count(self) -> None:
        running = self.count.running(self.seen) / PARTS
        answer = ask_number(
            "What is the running count? > ",
            r"[-+]?([0-9]{1,9}|[0-9]{0,9}\.[0-9]{1,9})",
            "a number, such as -2",
            self._state(self.seen),
        )
        if self._mark(abs(answer - running) < 1 / PARTS, f"the running count is {signed(running)}"):
            show(note("Right."))

    def _ask_bet(self) -> int:
        count = self.count.after(self.seen)
        self.is_in = self.wonging.plays(count, self.is_in)
        right = round(bet_at(self.ramp, count)) * self.is_in
        advice = f"the bet is {counted(right, 'unit')}" if right else "you sit out"
        reason = f"{self._state(self.seen)}, so {advice}"
        prompt = f"{self._decks_left(self.seen)} left. Your bet in units > "
        units = int(ask_number(prompt, r"[0-9]{1,7}", "a whole number of units, or 0 to sit out", reason))
        self._mark(units == right, reason)
        return units

    def _decks_left(self, seen: list[Face]) -> str:
        unseen = DECK * self.count.decks - len(seen)
        decks = (self.count.divisor(unseen) if self.count.system.is_balanced else unseen) / DECK
        return f"{decks:.3g} deck{'' if decks == 1 else 's'}"

    def _state(self, seen: list[Face]) -> str:
        running = f"the running count is {signed(self.count.running(seen) / PARTS)}"
        if not self.count.system.is_balanced:
            return running
        return (
            f"{running} with {self._decks_left(seen)} left, a true count of {signed(self.count.after(seen))}"
        )

    def _mark(self, is_right: bool, reason: str) -> bool:
        self.choices += 1
        self.mistakes += not is_right
        if not is_right:
            show(styled(f"Wrong: {reason}.", "red"))
        return is_right


def _face_up(round: Round) -> list[Face]:
    return [*round.dealer, *(card for held in round.hands for card in held.hand)]
