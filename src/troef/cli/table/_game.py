"""A game of poker in the terminal."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from random import Random

from rich.text import Text

from troef import poker
from troef._support.checks import counted, printable, quote
from troef._support.seeds import derived_seed
from troef.cli._terminal import QuitError, ask_or_quit, card_text, show, table
from troef.cli.table._narration import award_lines, hand_text, street_text, turn_text
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker import Action, Bot, Deal, Table, View
from troef.poker.amounts import Amount, amount_text, read_amount
from troef.poker.games import GAMES
from troef.poker.history import append_phh, to_phh
from troef.poker.table import raise_by, take_turn, tell_the_end

_HELP = "f folds, c calls, 12 raises to 12, p bets the pot, a bets the most, q quits."


@dataclass
class TerminalGame:
    table: Table
    name: str
    bots: Mapping[str, Bot]
    seed: int | None
    shows_odds: bool
    save: Path | None
    _net: Amount = field(default=0, init=False)

    def run(self, title: str, hands: int | None) -> None:
        buy_in = self.table.stacks[self.name]
        show(Text(title[0].upper() + title[1:], "bold"), Text(_HELP, "dim"))
        with suppress(QuitError):
            try:
                self._play_hand()
                while self.table.hands != hands and self._goes_on(buy_in):
                    self._play_hand()
            except KeyboardInterrupt:
                show("")
                self._show_result()
                raise
        self._show_result()

    def _goes_on(self, buy_in: Amount) -> bool:
        if self.name not in self.table.stacks:
            ask_or_quit(
                f"You are out of chips. Press Enter for another {amount_text(buy_in)}, or q to quit: "
            )
            self.table.join(self.name, buy_in)
        elif len(self.table.stacks) == 1:
            show("You have all the chips.")
            return False
        else:
            ask_or_quit("Press Enter for the next hand, or q to quit: ")
        return True

    def _show_result(self) -> None:
        net = self._net
        outcome = f"up {amount_text(net)}" if net > 0 else f"down {amount_text(-net)}" if net else "even"
        show("", f"After {counted(self.table.hands, 'hand')} you are {outcome}.")
        if self.save and self.table.hands:
            show(f"The hands are in {printable(str(self.save))}.")

    def _play_hand(self) -> None:
        deal, names, began = self.table.deal(), self.table.players, datetime.now().astimezone()
        generator = Random(derived_seed(self.seed, "bots", self.table.hands))
        self._show_seats(deal, names)
        street = None
        while (seat := deal.actor) is not None:
            if deal.street != street:
                show(street_text(street := deal.street, deal.board, deal.pot))
            before, name = deal, names[seat]
            if name == self.name:
                deal = self._ask_action(deal, deal.view(seat))
            else:
                deal = take_turn(deal, seat, name, self.bots[name], generator)
            turn = deal.turns[-1]
            show(turn_text(turn, name) + " and is all in" * (turn.amount == before.stacks[seat]))
            _show_uncalled(before, deal, names)
        if self.save:
            append_phh(self.save, to_phh(deal, players=names, time=began, hero=self.name))
        self.table.settle(deal)
        self._net += deal.net[names.index(self.name)]
        if len(deal.live) > 1:
            self._show_showdown(deal, names, GAMES[deal.game].streets.index(street) if street else 0)
        show(*[Text(line, "green") for line in award_lines(deal, names)])
        for seat, name in enumerate(names):
            if name != self.name:
                tell_the_end(deal, seat, name, self.bots[name])
                if not deal.stacks[seat]:
                    show(f"  {printable(name)} is out of chips and leaves")

    def _show_seats(self, deal: Deal, names: Sequence[str]) -> None:
        seats = table("Player", ">Stack", ">Posts", "", "")
        for seat, name in enumerate(names):
            posted = amount_text(-deal.net[seat]) if deal.net[seat] and not deal.is_over else ""
            hole = card_text(deal.holes[seat]) if name == self.name else ""
            button = "button" if seat == len(names) - 1 else ""
            seats.add_row(printable(name), amount_text(deal.starting_stacks[seat]), posted, button, hole)
        show("", Text(f"Hand {self.table.hands + 1}", "bold underline"), seats)

    def _show_showdown(self, deal: Deal, names: Sequence[str], street: int) -> None:
        """The hands that are turned up on this street, and the cards that were still to come."""
        streets, sizes = GAMES[deal.game].streets, GAMES[deal.game].board_sizes
        holes, board = [deal.holes[seat] for seat in deal.live], deal.board[: sizes[street]]
        if board == deal.board:
            notes = [hand_text(poker.best_hand(hole, board=board, game=deal.game)) for hole in holes]
        elif self.shows_odds:
            odds = poker.odds(holes, board=board, game=deal.game, method="exact")
            notes = [f"equity {equity:.1%}" for equity in odds.equities]
        else:
            notes = [""] * len(holes)
        for seat, hole, note in zip(deal.live, holes, notes, strict=True):
            show(
                Text.assemble(
                    f"  {printable(names[seat])} shows ", card_text(hole), (note and f"  {note}", "dim")
                )
            )
        for later in range(street + 1, len(streets)):
            show(street_text(streets[later], deal.board[: sizes[later]], deal.pot))

    def _ask_action(self, deal: Deal, view: View) -> Deal:
        made = (
            f"  {hand_text(poker.best_hand(view.hole, board=view.board, game=view.game))}"
            if view.board
            else ""
        )
        facts = f"{made}  ·  stack {amount_text(view.stacks[view.seat])}, pot {amount_text(view.pot)}"
        show(Text.assemble("  You hold ", card_text(view.hole), (facts, "dim")))
        if self.shows_odds:
            show(Text(self._odds(view), "cyan"))
        while True:
            try:
                return deal.apply(read_action(ask_or_quit(_prompt(view)).lower(), view))
            except TroefError as error:
                words = str(error).replace(f"seat {view.seat} cannot", "You cannot")
                show(Text(f"  {printable(words)}", "yellow"))

    def _odds(self, view: View) -> str:
        others = ["random"] * (len(view.live) - 1)
        odds = poker.odds(
            [view.hole, *others],
            board=view.board,
            game=view.game,
            method="sample",
            target_error=1e-3,
            seed=derived_seed(self.seed, "odds"),
        )
        equity, error = odds.equities[0], odds.players[0].std_error
        words = f"  Equity {equity:.1%} ± {error:.2%} against {counted(len(others), 'random hand')}"
        return words + (f"; a call needs {view.pot_odds:.1%}" if view.to_call else "")


def _show_uncalled(before: Deal, after: Deal, names: Sequence[str]) -> None:
    turn = after.turns[-1]
    if returned := before.pot + turn.amount - after.pot:
        bets = [turn.total if seat == turn.seat else bet for seat, bet in enumerate(before.bets)]
        name = printable(names[bets.index(max(bets))])
        show(Text(f"  {name} takes back {amount_text(returned)} that nobody called", "dim"))


def _prompt(view: View) -> str:
    options = ["(f)old", f"(c)all {amount_text(view.to_call)}"] if view.to_call else ["(c)heck"]
    if view.raise_range:
        span = "-".join(dict.fromkeys(map(amount_text, view.raise_range)))
        options.append(f"(r)aise to {span}" if max(view.bets) else f"(b)et {span}")
    return f"  {', '.join(options)}? "


def read_action(answer: str, view: View) -> Action:
    """What the player means by this answer, which is in lower case."""
    allowed = view.raise_range
    match answer:
        case "f" | "fold":
            return Action.fold()
        case "c" | "call":
            return Action.call()
        case "k" | "x" | "check":
            return Action.check()
        case "" | "?" | "h" | "help":
            raise NotationError(_HELP)
        case "a" | "all in" | "all-in" | "allin" | "max":
            return Action.raise_to(allowed[1]) if allowed else Action.call()
    found = re.fullmatch(
        r"(?:raise|bet|r|b)? *(?:to)? *([$€£]?[\d.,]+(?: ?[km])?|p|pot)?", " ".join(answer.split())
    )
    if not found or answer == "to":
        raise NotationError(f"{quote(answer)} is no action: type ? for help.")
    if not allowed:
        raise IllegalError("You cannot raise now.")
    if found[1] in ("p", "pot"):
        return raise_by(view, allowed, 1)
    return Action.raise_to(read_amount("a raise", found[1]) if found[1] else allowed[0])
