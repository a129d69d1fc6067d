"""Shows blackjack's results in a terminal."""

from __future__ import annotations

from typing import IO, TYPE_CHECKING

from troef._support.checks import counted
from troef.blackjack import (
    Advice,
    BetPlan,
    Chart,
    Hand,
    IndexPlays,
    Rules,
    Shoe,
    Simulation,
    display,
    reports,
)
from troef.blackjack.rules import phrases
from troef.blackjack.strategy import UP_CARDS
from troef.cli._terminal import console, show, table

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

_BAR_WIDTH = 13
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

    return Text(fill(text, min(_WIDTH, console().width), break_on_hyphens=False), "dim")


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
    insurance = []
    if advice.insurance is not None:
        verdict = "take it, for it gains" if advice.insure else "decline it, for it loses"
        insurance = [f"Insurance: {verdict} {abs(advice.insurance):.4%} of the bet.", ""]
    show(headline, "", values_table(advice), "", *insurance, rules_note(advice.rules, shoe))


def show_edge(house_edge: float, rules: Rules, shoe: Shoe | None) -> None:
    from rich.text import Text

    remark = " (exact; the player has the edge)" if house_edge < 0 else " (exact)"
    show(Text.assemble("House edge: ", (f"{house_edge:.4%}", "bold"), remark), rules_note(rules, shoe))


def show_chart(chart: Chart) -> None:
    from rich.text import Text

    def colored(cell: str) -> Text:
        return Text.assemble((f" {cell:<3}", f"{display.INK} on {display.ground(cell)}"))

    lines, width = [], display.label_width(chart)
    for title, rows in display.sections(chart).items():
        lines.append(Text(f"{title:<{width}}" + "".join(f" {up:<3}" for up in UP_CARDS), "bold"))
        lines += [Text.assemble(f"{label:<{width}}", *map(colored, row.values())) for label, row in rows]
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
    for cards, rows in chart.near_charlie.items():
        writer.writerows([f"{cards} cards", hand, *row.values()] for hand, row in rows.items())


def show_simulation(run: Simulation) -> None:
    figures = _figures(reports.simulation_figures(run), "Gain per round")
    show(
        figures,
        "",
        _table(reports.count_lines(run)),
        "",
        note(reports.simulation_remarks(run)),
        rules_note(run.rules),
    )


def show_plan(plan: BetPlan, is_kelly: bool, is_own: bool) -> None:
    remarks = reports.simulation_remarks(plan.run)
    if plan.ramp and not plan.is_safe and not is_own:
        remarks = f"No ramp is safe, and this one risks least. {remarks}"
    elif plan.is_safe and is_kelly:
        remarks += " The unit is Kelly's in whole chips, which risks about 13.5%: give a --risk for less."
    counts = _table(reports.plan_lines(plan), [_edge_bar(share) for share in reports.edge_bars(plan.run)])
    figures = _figures(
        reports.plan_figures(plan), "Win an hour" if plan.is_safe else "Not safe" if plan.ramp else "No ramp"
    )
    show(figures, "", counts, "", note(remarks), rules_note(plan.run.rules))


def show_indices(plays: IndexPlays, lacking: list[str]) -> None:
    figures, lines = _figures(reports.index_figures(plays), "Insurance"), _table(reports.index_lines(plays))
    remarks = f"{reports.index_remarks(plays)} {reports.lacking_remark(lacking)}"
    show(figures, "", lines, "", note(remarks), rules_note(plays.rules))


def _figures(figures: list[reports.Line], bold: str) -> Table:
    result = table("", "")
    result.show_header = False
    for line in figures:
        result.add_row(*line, style="bold" if line[0] == bold else "")
    return result


def _table(lines: list[reports.Line], *unnamed_columns: list[Text]) -> Table:
    result = table(*lines[0], *[""] * len(unnamed_columns))
    for line, *cells in zip(lines[1:], *unnamed_columns, strict=True):
        result.add_row(*line, *cells)
    return result


def _edge_bar(share: float) -> Text:
    """A loss goes to the left of the axis, and a gain to the right."""
    from rich.text import Text

    bar = "█" * round(abs(share) * _BAR_WIDTH)
    loss, gain = (bar, "") if share < 0 else ("", bar)
    return Text.assemble((f"{loss:>{_BAR_WIDTH}}", "red"), ("|", "dim"), (gain, "green"))
