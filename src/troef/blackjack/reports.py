"""A counter's results as text and tables, for the terminal, the page and notebooks."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from troef._support.checks import counted, listed
from troef._support.html import render
from troef.blackjack.count import count_name
from troef.blackjack.plays import signed
from troef.blackjack.ramp import verdict, wins

if TYPE_CHECKING:
    from troef.blackjack.bet_plan import BetPlan
    from troef.blackjack.indices import IndexPlays
    from troef.blackjack.simulation import Simulation, TrueCount

_RAREST_COUNT_SHOWN = 0.001
_SURE = 3  # standard errors; two would be too few for a ramp that was fitted to these very rounds

TERMS = {
    "SCORE": (
        "is the win in 100 rounds with a bankroll of 10,000 and Kelly's unit. It compares games and ramps "
        "at equal risk, whatever your own stakes."
    ),
    "N0": (
        "is the number of rounds after which the expected win is one standard deviation. By then you are "
        "ahead five times in six."
    ),
    "Kelly's unit": (
        "makes a bankroll grow fastest. It is in proportion to the edge over the variance, so a better game "
        "gets a bigger unit and no less risk: kept fixed, it always risks e⁻², or 13.5%. "
        "Half of it risks 1.8%."
    ),
}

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
    figures += _played(run)
    if math.isfinite(run.std_dev):
        figures.append(("Std dev per round", f"{run.std_dev:.3f} units"))
    if 0 < run.score < math.inf:
        figures.append(
            ("SCORE", f"{run.score:,.1f}{_error(2 * run.score * run.std_error / run.mean, ',.1f')}")
        )
    return figures


def plan_figures(plan: BetPlan) -> list[Line]:
    run, errors = plan.run, plan.std_errors
    if plan.ramp is None:
        least = f"{run.mean:+.5f}{_error(run.std_error, '.5f')} units a round"
        return [("No ramp", verdict(plan.spread)), ("At best", least), *_doubt(run)]
    bets = [row.bet * plan.unit for row in run.true_counts if row.bet]
    win_error = _error(run.std_error * plan.unit * plan.rounds_per_hour, ",.2f")
    figures: list[Line] = [
        *_warning(plan),
        ("Unit", f"{money(plan.unit)}, of a bankroll of {money(plan.bankroll)}"),
        ("Ramp", ",".join(f"{count}:{bet:.10g}" for count, bet in plan.ramp.items())),
        ("Bets", f"{money(min(bets))} to {money(max(bets))}"),
        *_played(run),
        ("Win an hour", f"{plan.win_per_hour:,.2f}{win_error}"),
        ("Std dev an hour", f"{plan.std_dev_per_hour:,.2f} in {plan.rounds_per_hour:g} rounds seen"),
        ("Risk of ruin", f"{plan.risk_of_ruin:.2%}{_error(errors.get('risk_of_ruin', math.inf), '.2%')}"),
    ]
    if plan.trip_risk is not None:
        trip = f"of losing {money(plan.trip_bankroll)} within {plan.hours:,g} hour{'s' * (plan.hours != 1)}"
        figures.append(("Trip risk", f"{plan.trip_risk:.2%} {trip}"))
    if errors:
        figures.append(("SCORE", f"{plan.score:,.1f} ± {errors['score']:,.1f}"))
        figures.append(("N0", f"{plan.n0:,.0f} ± {errors['n0']:,.0f} rounds"))
    return figures + _doubt(run)


def _doubt(run: Simulation) -> list[Line]:
    is_sure = abs(run.mean) >= _SURE * run.std_error
    return [] if is_sure else [("In doubt", "the result is within three errors of breaking even")]


def _warning(plan: BetPlan) -> list[Line]:
    if not wins(plan.run):
        return [("Not safe", "these bets lose, whatever the bankroll")]
    if plan.is_safe:
        return []
    # Three digits, rounded up, so that the bankroll that is named is enough.
    step = 10 ** max(0, math.floor(math.log10(plan.safe_bankroll)) - 2)
    needed = math.ceil(plan.safe_bankroll / step) * step
    return [("Not safe", f"a risk of {100 * plan.risk:.3g}% takes a bankroll of {needed:,}")]


def _played(run: Simulation) -> list[Line]:
    share = sum(row.frequency * row.played for row in run.true_counts if row.bet)
    is_all = all(row.bet and row.played == 1 for row in run.true_counts)
    return [] if is_all else [("Played", f"{share:.1%} of the rounds seen")]


def money(amount: float) -> str:
    return f"{amount:,.2f}".removesuffix(".00")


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
    if run.enter is not None and run.leave is not None:
        remarks += f" Entering at {signed(run.enter)} and sitting out below {signed(run.leave)}."
    if run.others:
        remarks += f" With {counted(run.others, 'other player')}."
    if run.deck_estimate != "exact" and run.system.is_balanced:
        remarks += f" What is left is rounded to {run.deck_estimate} decks."
    if len(common_counts(run)) < len(run.true_counts):
        remarks += " The rarest counts are not shown."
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
    return [("Hand", "Up", ">Index", "At or above", "Below", ">Worth"), *lines]


def index_remarks(plays: IndexPlays) -> str:
    return (
        "The count is that of all cards face up, rounded down. Worth is an estimate of the units gained in "
        f"1,000 rounds, with bets of 1 to 8 and {100 * plays.penetration:g}% of the shoe dealt."
    )


def lacking_remark(lacking: list[str]) -> str:
    return f"Under these rules the count does not change {listed(lacking)}." if lacking else ""


def simulation_html(run: Simulation) -> str:
    return _html(
        simulation_figures(run), count_lines(run), edge_bars(run), simulation_remarks(run), run.rules
    )


def plan_html(plan: BetPlan) -> str:
    run = plan.run
    return _html(plan_figures(plan), plan_lines(plan), edge_bars(run), simulation_remarks(run), run.rules)


def plan_lines(plan: BetPlan) -> list[Line]:
    """With the bets in money too. A game that cannot be beaten gets no bets."""
    headings, *lines = count_lines(plan.run)
    if not plan.ramp:
        return [(*line[:2], *line[3:]) for line in (headings, *lines)]
    bets = (money(row.bet * plan.unit) for row in common_counts(plan.run))
    rows = [(*line[:3], bet, line[3]) for line, bet in zip(lines, bets, strict=True)]
    return [(*headings[:2], ">Units", *headings[2:]), *rows]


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
