"""Shows blackjack's results in a terminal."""

from __future__ import annotations

import math
from typing import IO, TYPE_CHECKING

from troef._support.checks import counted
from troef.blackjack import Advice, Chart, Hand, Rules, Shoe, Simulation, display
from troef.blackjack.rules import phrases
from troef.blackjack.strategy import UP_CARDS
from troef.cli._terminal import console, show, table

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

_RAREST_COUNT_SHOWN = 0.001
_WIDTH = 80


def describe(hand: Hand, is_split: bool = False) -> str:
    if hand.is_bust:
        return f"{hand.total}, bust"
    if hand.is_blackjack and not is_split:
        return "blackjack"
    return f"{'soft' if hand.is_soft else 'hard'} {hand.total}"


def note(text: str) -> Text:
    """Dim prose, wrapped to be read."""
    from textwrap import fill

    from rich.text import Text

    return Text(fill(text, min(_WIDTH, console().width)), "dim")


def rules_note(rules: Rules, shoe: Shoe | None = None) -> Text:
    words = phrases(rules)
    if shoe is not None:
        words["decks"] = f"a shoe of {counted(len(shoe), 'card')}"
    return note(f"Rules: {', '.join(words.values())}.")


def values_table(advice: Advice) -> Table:
    values = advice.values
    result = table("Action", ">Gain per bet", ">Cost")
    for action in sorted(values, key=lambda action: (action is not advice.best, -values[action])):
        is_best = action is advice.best
        cost = "" if is_best else f"{abs(values[advice.best] - values[action]):.4%}"
        result.add_row(action, f"{values[action]:+.4%}", cost, style="bold" if is_best else "")
    return result


def show_advice(advice: Advice, shoe: Shoe | None, is_split: bool) -> None:
    from rich.text import Text

    situation = f"{advice.hand} ({describe(advice.hand, is_split)}) against {advice.up}: "
    headline = Text.assemble(situation, (advice.best, "bold"), " (exact)")
    show(headline, "", values_table(advice), "", rules_note(advice.rules, shoe))


def show_edge(house_edge: float, rules: Rules, shoe: Shoe | None) -> None:
    from rich.text import Text

    remark = " (exact; the player has the edge)" if house_edge < 0 else " (exact)"
    show(Text.assemble("House edge: ", (f"{house_edge:.4%}", "bold"), remark), rules_note(rules, shoe))


def show_chart(chart: Chart) -> None:
    from rich.text import Text

    def colored(cell: str) -> Text:
        return Text.assemble((f" {cell:<3}", f"{display.INK} on {display.ground(cell)}"))

    lines = []
    for title, rows in display.sections(chart).items():
        lines.append(Text(f"{title:<6}" + "".join(f" {up:<3}" for up in UP_CARDS), "bold"))
        lines += [Text.assemble(f"{label:<6}", *map(colored, row.values())) for label, row in rows]
        lines.append(Text())
    keys = [
        Text.assemble(colored(cell), f" {meaning:<23}") for cell, meaning in display.legend(chart).items()
    ]
    lines += [Text().join(keys[start : start + 2]) for start in range(0, len(keys), 2)]
    show(*lines, "", rules_note(chart.rules))


def write_csv(chart: Chart, file: IO[str]) -> None:
    import csv

    writer, tables = csv.writer(file, lineterminator="\n"), chart.to_dict()
    writer.writerow(["table", "hand", *UP_CARDS])
    for name in "hard", "soft", "pairs":
        writer.writerows([name, hand, *row.values()] for hand, row in tables[name].items())


def show_simulation(run: Simulation) -> None:
    summary = table("", "")
    summary.show_header = False
    summary.add_row("Rounds", f"{run.rounds:,}")
    summary.add_row("Gain per round", f"{run.mean:+.5f}{_error(run.std_error, '.5f')} units", style="bold")
    if run.mean_bet:
        error = _error(run.std_error / run.mean_bet, ".3%")
        summary.add_row("Gain per unit bet", f"{run.mean / run.mean_bet:+.3%}{error}")
    summary.add_row("Mean bet", f"{run.mean_bet:.3f} units")
    if math.isfinite(run.std_dev):
        summary.add_row("Spread per round", f"{run.std_dev:.3f} units")
    counts = table(">True count", ">Frequency", ">Bet", ">Gain per unit bet")
    common = [row for row in run.true_counts if row.frequency >= _RAREST_COUNT_SHOWN]
    for row in common:
        gain = f"{row.gain:+.2%}{_error(row.std_error, '.2%')}"
        counts.add_row(f"{row.count:+}" if row.count else "0", f"{row.frequency:.2%}", f"{row.bet:g}", gain)
    shuffle = f"after {100 * run.penetration:g}% of the shoe" if run.penetration else "before every round"
    remarks = f"Estimates, ± one standard error. A shuffle {shuffle}."
    if len(common) < len(run.true_counts):
        remarks += f" Counts rarer than {_RAREST_COUNT_SHOWN:.1%} are in --json."
    show(summary, "", counts, "", note(remarks), rules_note(run.rules))


def _error(std_error: float, style: str) -> str:
    return f" ± {std_error:{style}}" if math.isfinite(std_error) else ""
