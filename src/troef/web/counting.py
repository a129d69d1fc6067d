"""The blackjack view's answers about counting: index plays, and the bets for a bankroll."""

from typing import Any

from msgspec import Struct, structs

from troef import blackjack
from troef._support.checks import one_of
from troef._support.parallel import Progress
from troef.blackjack import reports
from troef.blackjack.betting import read_spread, read_stakes
from troef.blackjack.counting import count_name
from troef.blackjack.figures import read_number
from troef.blackjack.plays import signed
from troef.blackjack.rule_table import RULES
from troef.blackjack.strategy import CELLS
from troef.errors import NotationError
from troef.poker.amounts import read_amount
from troef.web.questions import Faults

_ROUNDS = 50_000_000
_SEED = 1  # A link shows everyone the same figures.


class Play(Struct):
    hand: str
    up: str
    index: int
    above: str
    below: str


def read_rules(rules: dict[str, Any]) -> blackjack.Rules:
    return blackjack.Rules(**{one_of("a rule", name, RULES): value for name, value in rules.items()})


def indices(progress: Progress, *, rules: dict[str, Any], system: str, penetration: str) -> dict[str, Any]:
    """The plays, the most valuable first, each with the sign for its cell."""
    checked = read_rules(rules)
    plays = blackjack.index_plays(checked, system=system, penetration=_share(penetration), progress=progress)
    chart = blackjack.chart(checked)
    insurance = "Never insure" if plays.insure is None else f"Insure from {signed(plays.insure)} up"
    note = (
        f"Leave the chart where a cell has a {count_name(plays.system)}: +2↑ is from +2 up, 0↓ is below 0. "
        "One with a * is for hands that may not do as the cell says. "
        f"Choose the cell to see how. {insurance}. Indices are estimates."
    )
    return {"plays": [_describe(play, chart) for play in plays], "insure": plays.insure, "note": note}


def bets(
    progress: Progress,
    *,
    rules: dict[str, Any],
    system: str,
    penetration: str,
    plays: list[Play],
    insure: int | None,
    bankroll: str,
    spread: str,
    unit: str,
    rounds_per_hour: str,
    rounds: int = _ROUNDS,
) -> dict[str, Any]:
    """The best bet at each count, and what it wins and risks; or what is wrong with each field."""
    faults = Faults({} if bankroll.strip() else {"bankroll": "give one to see the bets"})
    with faults.at("penetration"):
        dealt = _share(penetration)
    with faults.at("spread"):
        highest = read_spread(_number(spread))
    stakes: dict[str, Any] = {"bankroll": 1, "unit": None, "rounds_per_hour": 1}
    for field, text in zip(list(stakes), (bankroll, unit, rounds_per_hour), strict=True):
        with faults.at(field):
            if text.strip() or field != "unit":
                read_stakes(**stakes | {field: _number(text)})
                stakes[field] = _number(text)
    if faults:
        return {"errors": faults}
    chosen = [blackjack.IndexPlay(**structs.asdict(play)) for play in plays]
    how: dict[str, Any] = {"system": system, "indices": chosen, "insure": insure, "penetration": dealt}
    run = blackjack.simulate(read_rules(rules), rounds, **how, seed=_SEED, progress=progress)
    plan = run.bet_plan(spread=highest, **stakes)
    return {
        "figures": [line for line in reports.plan_figures(plan) if line[0] != "Ramp"],
        "counts": _counts(plan) if plan.ramp else [],
        "note": f"Estimates from {rounds:,} rounds, ± one standard error, with "
        + ("the index plays on the chart and their insurance." if plays else "no index plays or insurance."),
    }


def _counts(plan: blackjack.BetPlan) -> list[tuple[str, ...]]:
    """The table of the bet at each count, in units and in money."""
    headings, *lines = reports.count_lines(plan.run)
    money = [f"{row.bet * plan.unit:,.2f}" for row in reports.common_counts(plan.run)]
    rows = [(*line[:3], bet, line[3]) for line, bet in zip(lines, money, strict=True)]
    return [(headings[0].removeprefix(">"), "Share", "Units", "Bet", "Gain per unit"), *rows]


def _describe(play: blackjack.IndexPlay, chart: blackjack.Chart) -> dict[str, Any]:
    kind, row = play.hand.split()
    cells = chart.pairs[row] if kind == "pair" else getattr(chart, kind)[int(row)]
    charted = CELLS[cells[play.up]]
    usual = next((action for action in charted if action in (play.above, play.below)), None)
    sign = signed(play.index).replace("-", "\N{MINUS SIGN}") + ("↓" if usual is play.above else "↑")
    words = f"{play.above} from {signed(play.index)} up, else {play.below}"
    if usual is not charted[0]:
        sign, words = f"{sign}*", f"where you cannot {charted[0]}, {words}"
    return {name: getattr(play, name) for name in Play.__struct_fields__} | {"sign": sign, "words": words}


def _share(percent: str) -> float:
    number = float(read_amount("the part of the shoe that is dealt", percent, percent_of=100))
    if 0 < number < 1:
        raise NotationError(f"the part of the shoe that is dealt is in percent: write {100 * number:g}")
    return read_number("the percentage of the shoe that is dealt", number, 0, 100) / 100


def _number(text: str) -> float:
    return float(read_amount("this", text))
