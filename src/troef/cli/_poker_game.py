"""A game of poker in the terminal."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from random import Random

from rich.text import Text

from troef._checks import counted, printable, quote
from troef._seeds import derived_seed
from troef.cli._narration import award_lines, street_text, turn_text
from troef.cli._table_options import read_amount
from troef.cli._terminal import ask, card_text, show, table
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.hands import best_hand
from troef.poker.history.money import amount_text
from troef.poker.history.phh_writer import append_phh, to_phh
from troef.poker.table import Action, Bot, Deal, Table, View
from troef.poker.table.action import BOARD_SIZES, STREETS
from troef.poker.table.amounts import Amount
from troef.poker.table.bots import estimate_equity
from troef.poker.table.playing import take_turn, tell_the_end

_SAMPLES = 10_000
_QUIT = ("q", "quit", "exit")
_HELP = "Type f to fold, c to check or call, an amount to raise to, a for the most, q to quit."


@dataclass
class Game:
    table: Table
    name: str
    bots: Mapping[str, Bot]
    seed: int | None
    shows_odds: bool
    save: Path | None

    def run(self, hands: int | None) -> None:
        start = self.table.stacks[self.name]
        show(Text(_HELP, "dim"))
        while self._play_hand() and self.table.hands != hands:
            if self.name not in self.table.stacks or len(self.table.stacks) < 2:
                show("You have all the chips." if self.name in self.table.stacks else "You are out of chips.")
                break
            answer = ask("Press Enter for the next hand, or q to quit: ")
            if answer is None or answer.lower() in _QUIT:
                break
        left: Amount = self.table.stacks.get(self.name, 0)
        net = left - start
        outcome = f"you are {'up' if net > 0 else 'down'} {amount_text(abs(net))}" if net else "you are even"
        show("", f"After {counted(self.table.hands, 'hand')} {outcome}.")
        if self.save and self.table.hands:
            show(f"The hands are in {printable(str(self.save))}.")

    def _play_hand(self) -> bool:
        """False if the player quits; that hand does not count."""
        deal, names, began = self.table.deal(), self.table.players, datetime.now()
        generator = Random(derived_seed(self.seed, "bots", self.table.hands))
        self._show_seats(deal, names)
        told = -1
        while True:
            told = self._show_streets(deal, names, told)
            if (seat := deal.actor) is None:
                break
            stack = deal.stacks[seat]
            if names[seat] != self.name:
                deal = take_turn(deal, seat, names[seat], self.bots[names[seat]], generator)
            elif answered := self._ask(deal, deal.view(seat)):
                deal = answered
            else:
                return False
            turn = deal.turns[-1]
            show(turn_text(turn, names[seat]) + " and is all in" * (turn.amount == stack))
        self.table.settle(deal)
        if self.save:
            append_phh(self.save, to_phh(deal, players=names, time=began, hero=self.name))
        show(*award_lines(deal, names))
        for seat, name in enumerate(names):
            if name in self.bots:
                tell_the_end(deal, seat, name, self.bots[name])
            if not deal.stacks[seat] and name in self.bots:
                show(f"  {printable(name)} is out of chips and leaves")
        return True

    def _show_seats(self, deal: Deal, names: tuple[str, ...]) -> None:
        seats = table("Player", ">Stack", ">Posts", "", "")
        for seat, name in enumerate(names):
            posted = amount_text(-deal.net[seat]) if deal.net[seat] and not deal.is_over else ""
            hole = card_text(deal.holes[seat]) if name == self.name else ""
            button = "button" if seat == len(names) - 1 else ""
            seats.add_row(printable(name), amount_text(deal.starting_stacks[seat]), posted, button, hole)
        show("", Text(f"Hand {self.table.hands + 1}", "bold underline"), seats)

    def _show_streets(self, deal: Deal, names: tuple[str, ...], told: int) -> int:
        """Shows what was dealt since the street that was told last, and returns the present one."""
        if deal.is_over and len(deal.live) > 1:
            for seat in deal.live:
                show(Text(f"  {printable(names[seat])} shows ") + card_text(deal.holes[seat]))
        street = STREETS.index(deal.street)
        for number in range(told + 1, street + 1):
            show(street_text(STREETS[number], deal.board[: BOARD_SIZES[number]], deal.pot))
        return street

    def _ask(self, deal: Deal, view: View) -> Deal | None:
        made = f"  {best_hand(view.hole, board=view.board, game=view.game)}" if view.board else ""
        facts = f"{made}  ·  stack {amount_text(view.stacks[view.seat])}, pot {amount_text(view.pot)}"
        show(Text("  You hold ") + card_text(view.hole) + Text(facts, "dim"))
        if self.shows_odds:
            show(Text(self._odds(view), "cyan"))
        while (answer := ask(_prompt(view))) is not None and answer.lower() not in _QUIT:
            try:
                return deal.apply(_read_action(answer.lower(), view))
            except TroefError as error:
                show(
                    Text(
                        "  " + printable(str(error).replace(f"seat {view.seat} cannot", "You cannot")),
                        "yellow",
                    )
                )
        return None

    def _odds(self, view: View) -> str:
        share = estimate_equity(view, Random(derived_seed(self.seed, "odds")), samples=_SAMPLES)
        error = (share * (1 - share) / _SAMPLES) ** 0.5
        words = f"  Equity {share:.1%} ± {error:.1%} against {counted(len(view.live) - 1, 'random hand')}"
        return words + (f"; a call needs {view.pot_odds:.1%}" if view.to_call else "")


def _prompt(view: View) -> str:
    options = ["(f)old", f"(c)all {amount_text(view.to_call)}"] if view.to_call else ["(c)heck"]
    if view.raise_range:
        span = " to ".join(dict.fromkeys(map(amount_text, view.raise_range)))
        options.append(f"(r)aise {span}" if max(view.bets) else f"(b)et {span}")
    return f"  {', '.join(options)}? "


def _read_action(answer: str, view: View) -> Action:
    if answer in ("f", "fold"):
        return Action.fold()
    if answer in ("c", "call"):
        return Action.call()
    if answer in ("k", "x", "check"):
        return Action.check()
    if answer in ("a", "all in", "all-in", "allin", "max"):
        return Action.raise_to(view.raise_range[1]) if view.raise_range else Action.call()
    if not answer or not (found := re.fullmatch(r"(?:raise|bet|r|b)? *(?:to)? *([\d.,]*)", answer)):
        raise NotationError(
            f"{quote(answer)} is no action. {_HELP}" if answer not in ("", "?", "h", "help") else _HELP
        )
    if not view.raise_range:
        raise IllegalError("You cannot raise now.")
    return Action.raise_to(read_amount("a raise", found[1]) if found[1] else view.raise_range[0])
