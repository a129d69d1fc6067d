"""Words a counter's results, for a terminal and a notebook alike."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from troef._support.checks import counted
from troef._support.html import render
from troef.blackjack.betting import BetPlan, verdict
from troef.blackjack.counting import count_name
from troef.blackjack.plays import signed

if TYPE_CHECKING:
    from troef.blackjack.indices import IndexPlays
    from troef.blackjack.simulation import Simulation, TrueCount

_RAREST_COUNT_SHOWN = 0.001

Line = tuple[str, ...]
"""A row of a table. A heading that starts with `>` is of a column set to the right."""


def simulation_figures(run: Simulation) -> list[Line]:
    figures: list[Line] = [
        ("Rounds", f"{run.rounds:,}"),
        ("Gain per round", f"{run.mean:+.5f}{_error(run.std_error, '.5f')} units"),
    ]
    if run.mean_bet:
        error = _error(run.std_error / run.mean_bet, ".3%")
        figures.append(("Gain per unit bet", f"{run.mean / run.mean_bet:+.3%}{error}"))
    figures.append(("Mean bet", f"{run.mean_bet:.3f} units"))
    if math.isfinite(run.std_dev):
        figures.append(("Spread per round", f"{run.std_dev:.3f} units"))
    if 0 < run.score < math.inf:
        figures.append(
            ("SCORE", f"{run.score:,.1f}{_error(2 * run.score * run.std_error / run.mean, ',.1f')}")
        )
    return figures


def plan_figures(plan: BetPlan) -> list[Line]:
    run, errors = plan.run, plan.std_errors
    if plan.ramp is None:
        least = f"{run.mean:+.5f}{_error(run.std_error, '.5f')} units a round"
        return [("No ramp", verdict(plan.spread)), ("At best", least)]
    figures: list[Line] = [
        ("Ramp", ",".join(f"{count}:{bet:.10g}" for count, bet in plan.ramp.items())),
        ("Win an hour", f"{plan.win_per_hour:,.2f} ± {errors['win_per_hour']:,.2f}"),
        ("Spread an hour", f"{plan.std_dev_per_hour:,.2f} in {plan.rounds_per_hour:g} rounds"),
        ("Unit", f"{plan.unit:,.2f}, of a bankroll of {plan.bankroll:,.2f}"),
        ("Risk of ruin", f"{plan.risk_of_ruin:.2%} ± {errors['risk_of_ruin']:.2%}"),
        ("SCORE", f"{plan.score:,.1f} ± {errors['score']:,.1f}"),
        ("N0", f"{plan.n0:,.0f} ± {errors['n0']:,.0f} rounds"),
    ]
    if run.mean < 2 * run.std_error:
        figures.append(("In doubt", "the win is within two errors of none, so play more rounds"))
    return figures


def common_counts(run: Simulation) -> list[TrueCount]:
    rarest = min(_RAREST_COUNT_SHOWN, max(row.frequency for row in run.true_counts))
    return [row for row in run.true_counts if row.frequency >= rarest]


def count_lines(run: Simulation) -> list[Line]:
    """The headings, and a line for each common count."""
    lines: list[Line] = [
        (f">{count_name(run.system).capitalize()}", ">Frequency", ">Bet", ">Gain per unit bet")
    ]
    for row in common_counts(run):
        gain = f"{row.gain:+.2%}{_error(row.std_error, '.2%')}"
        lines.append((signed(row.count), f"{row.frequency:.2%}", f"{row.bet:g}", gain))
    return lines


def edge_bars(run: Simulation) -> list[float]:
    """The gain at each common count, from -1 to 1."""
    gains = [row.gain for row in common_counts(run)]
    largest = max(map(abs, gains)) or 1
    return [gain / largest for gain in gains]


def simulation_remarks(run: Simulation) -> str:
    shuffle = f"after {100 * run.penetration:g}% of the shoe" if run.penetration else "before every round"
    insurance = "no insurance" if run.insure is None else f"insurance from {signed(run.insure)}"
    remarks = f"Estimates, ± one standard error. A shuffle {shuffle}."
    remarks += f" Counting {run.system}, with {counted(len(run.indices), 'index play')} and {insurance}."
    if run.others:
        remarks += f" With {counted(run.others, 'other player')}."
    if run.deck_estimate != "exact" and run.system.is_balanced:
        remarks += f" What is left is rounded to {run.deck_estimate} decks."
    if len(common_counts(run)) < len(run.true_counts):
        remarks += " The rarest counts are only in the JSON."
    return remarks


def index_figures(plays: IndexPlays) -> list[Line]:
    system, name = plays.system, count_name(plays.system)
    betting, insurance = system.betting_correlation(plays.rules), system.insurance_correlation
    return [
        ("System", f"{system}, by the {name}"),
        ("Insurance", "never" if plays.insure is None else f"from {signed(plays.insure)} up"),
        ("Correlation", f"{betting:.2f} for betting, {insurance:.2f} for insurance"),
    ]


def index_lines(plays: IndexPlays) -> list[Line]:
    lines = (
        (play.hand, play.up, signed(play.index), play.above, play.below, f"{1000 * (play.worth or 0):.3f}")
        for play in plays
    )
    return [("Hand", "Up", ">Index", "From it up", "Below it", ">Worth"), *lines]


def index_remarks(plays: IndexPlays) -> str:
    return (
        "The count is that of all cards face up, rounded down. Worth is an estimate of the units gained in "
        f"1,000 rounds, with bets of 1 to 8 and {100 * plays.penetration:g}% of the shoe dealt."
    )


def simulation_html(run: Simulation) -> str:
    return _html(
        simulation_figures(run), count_lines(run), edge_bars(run), simulation_remarks(run), run.rules
    )


def plan_html(plan: BetPlan) -> str:
    run = plan.run
    return _html(plan_figures(plan), plan_lines(plan), edge_bars(run), simulation_remarks(run), run.rules)


def plan_lines(plan: BetPlan) -> list[Line]:
    """A game that cannot be beaten gets no bets."""
    return [line if plan.ramp else (*line[:2], *line[3:]) for line in count_lines(plan.run)]


def indices_html(plays: IndexPlays) -> str:
    largest = max((play.worth or 0 for play in plays), default=1)
    bars = [(play.worth or 0) / largest for play in plays]
    return _html(index_figures(plays), index_lines(plays), bars, index_remarks(plays), plays.rules)


def _html(figures: list[Line], lines: list[Line], bars: list[float], remarks: str, rules: object) -> str:
    rows = list(zip(lines[1:], bars, strict=True))
    caption = f"{remarks} Rules: {rules}."
    return render(
        "troef.blackjack", "report.html", figures=figures, headings=lines[0], rows=rows, caption=caption
    )


def _error(std_error: float, style: str) -> str:
    return f" ± {std_error:{style}}" if math.isfinite(std_error) else ""
