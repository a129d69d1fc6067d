"""A terminal game that weighs each of the player's choices."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from troef._support.checks import counted, listed, quote
from troef._support.seeds import derived_seed
from troef.blackjack import Action, Hand, Round, Rules, Shoe, chart
from troef.blackjack.analysis import insurance_gain
from troef.cards import Card
from troef.cli._terminal import QuitError, ask_or_quit, card_text, show
from troef.cli.blackjack._views import describe, note, rules_note, values_table

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

Choice = TypeVar("Choice")

_KEYS = {
    Action.STAND: "s",
    Action.HIT: "h",
    Action.DOUBLE: "d",
    Action.SPLIT: "p",
    Action.SURRENDER: "r",
}
_NO_COST = 1e-9

_HINTS = ("?", "hint", "help")


class Trainer:
    def __init__(self, rules: Rules, bet: int) -> None:
        self.rules, self.bet, self.chart = rules, bet, chart(rules)
        self.rounds = self.choices = self.mistakes = 0
        self.net, self.cost = Fraction(0), 0.0

    def run(self, seed: int | None) -> None:
        show(rules_note(self.rules), note(f"{self.guide()} Type ? for a hint, q to quit."))
        try:
            with suppress(QuitError):
                for round in self.deal(seed):
                    self.play(round)
        finally:
            show("", self._summary())

    def guide(self) -> str:
        return f"You bet {counted(self.bet, 'chip')} a round, from a fresh shoe."

    def deal(self, seed: int | None) -> Iterator[Round]:
        for number in count(1):
            self.announce()
            yield Round(self.rules, bet=self.bet, seed=derived_seed(seed, "round", number))

    def announce(self) -> None:
        show("", styled(f"Round {self.rounds + 1}", "bold underline"))

    def play(self, round: Round) -> Round:
        is_shown = round.can_insure
        if round.can_insure:
            show_table(round)
            round = round.insure() if self.choose_insurance(round) else round.decline_insurance()
        while not round.is_over:
            if not is_shown:
                show_table(round)
            is_shown = False
            round = round.apply(self.choose_action(round))
        self.rounds += 1
        self.net += round.net
        show_table(round)
        if round.insurance:
            show(f"Insurance {'pays' if round.dealer.is_blackjack else 'loses'}.")
        show(f"You {_result(round.net)}. In all: {_chips(self.net, '+')}.")
        return round

    def choose_action(self, round: Round) -> Action:
        advice = round.advice()
        action = ask_action(round, lambda: values_table(advice))
        self.choices += 1
        cost = advice.values[advice.best] - advice.values[action]
        if cost > _NO_COST and action is self.chart.action(round):
            show(note(f"Right by the chart. With these very cards, {advice.best} gains {cost:.2%} more."))
        elif cost > _NO_COST:
            self._count_mistake(f"{advice.best} is best here", cost)
        return action

    def choose_insurance(self, round: Round) -> bool:
        unseen = Shoe.from_decks(self.rules.decks) - round.hands[0].hand - round.up
        tens = unseen.counts[-1] / len(unseen)
        odds = f"insurance needs a ten one time in three, and the chance is {tens:.1%}"
        insures = ask_insurance(lambda: f"No: {odds}.")
        self.choices += 1
        if insures:
            self._count_mistake(odds, -insurance_gain(tens))  # A fresh shoe never has tens enough.
        return insures

    def _count_mistake(self, reason: str, cost: float) -> None:
        self.mistakes += 1
        self.cost += cost * self.bet
        price = f"That costs {cost:.2%} of your bet on average ({cost * self.bet:,.2f} chips)."
        show(styled(f"Wrong: {reason}.\n{price}", "red"))

    def _summary(self) -> str:
        result = f"{counted(self.rounds, 'round')}, {_chips(self.net, '+')}."
        score = f"{self.choices - self.mistakes:,} of {counted(self.choices, 'choice')} right"
        price = f"; the others cost {self.cost:,.2f} chips in expectation" if self.cost else ""
        return f"{result} {score}{price}."


def ask_action(round: Round, hint: Callable[[], RenderableType]) -> Action:
    return _ask("", {(_KEYS[action], str(action)): action for action in round.legal_actions}, hint)


def ask_insurance(hint: Callable[[], RenderableType]) -> bool:
    return _ask("Insurance? ", {("y", "yes"): True, ("n", "no"): False}, hint)


def ask_number(prompt: str, pattern: str, wanted: str, hint: str) -> float:
    while not re.fullmatch(pattern, answer := ask_or_quit(prompt).replace("\N{MINUS SIGN}", "-")):
        if answer.lower() in _HINTS:
            show(note(f"Hint: {hint}."))
        elif answer:
            show(f"{quote(answer)} will not do: type {wanted}, ? for a hint or q to quit.")
    return float(answer)


def _ask(
    question: str, choices: Mapping[tuple[str, str], Choice], hint: Callable[[], RenderableType]
) -> Choice:
    """Asks until the answer is the key or the word of a choice."""
    menu = ", ".join(word.replace(key, f"[{key}]", 1) for key, word in choices)
    while True:
        answer = ask_or_quit(f"{question}{menu} > ")
        for names, choice in choices.items():
            if answer.lower() in names:
                return choice
        if answer.lower() in _HINTS:
            show(hint())
        elif answer:
            keys = listed([*(key for key, _ in choices), "? for a hint", "q to quit"])
            show(f"{quote(answer)} is not a choice here: type {keys}.")


def show_table(round: Round, player: str = "You") -> None:
    is_split = len(round.hands) > 1
    lines = [_line("Dealer", round.dealer, [describe(round.dealer)] if round.is_over else [])]
    for place, held in enumerate(round.hands):
        remarks = [describe(held.hand, is_split)] if len(held.hand) > 1 else []
        if held.is_surrendered:
            remarks.append("surrendered")
        if is_split and held.net is not None:
            remarks.append(_result(held.net))
        if is_split and place == round.turn:
            remarks.append("to play")
        lines.append(_line(f"Hand {place + 1}" if is_split else player, held.hand, remarks))
    show(*lines)


def _line(name: str, hand: Hand, remarks: list[str]) -> Text:
    from rich.text import Text

    remark = f"  ({', '.join(remarks)})" if remarks else ""
    cards = [face for face in hand if isinstance(face, Card)]  # All are: a shuffled shoe has suits.
    return Text.assemble(f"  {name:<8}", card_text(cards), remark)


def styled(text: str, style: str) -> Text:
    from rich.text import Text

    return Text(text, style)


def _result(net: Fraction) -> str:
    return f"{'win' if net > 0 else 'lose'} {_chips(abs(net))}" if net else "break even"


def _chips(amount: Fraction, sign: str = "") -> str:
    number = f"{float(amount):{sign if amount else ''},.2f}".removesuffix(".00")
    return f"{number} chip{'' if abs(amount) == 1 else 's'}"
