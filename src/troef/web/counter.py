"""The blackjack view's answers about counting: index plays, and the bets for a bankroll."""

import re
from typing import Any

from msgspec import Struct, structs

from troef import blackjack
from troef._support.checks import one_of, quote
from troef._support.parallel import Progress
from troef.blackjack import reports
from troef.blackjack.bet_plan import ROUNDS, SEED
from troef.blackjack.count import count_name
from troef.blackjack.figures import read_number
from troef.blackjack.plays import read_wonging, signed
from troef.blackjack.published import LISTS, Selection, decision_of
from troef.blackjack.ramp import parse_ramp
from troef.blackjack.rule_table import RULES
from troef.blackjack.stakes import READERS, Stakes
from troef.blackjack.strategy import CELLS
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import read_amount
from troef.web.questions import Faults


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
    described = [_describe(play, chart) for play in plays]
    return {"plays": described, "note": note, "lacking": {name: _lacking(name, plays) for name in LISTS}}


def _lacking(name: str, plays: blackjack.IndexPlays) -> str:
    selection = Selection(lists=(name,))
    try:
        selection.check(plays.rules)
    except IllegalError as error:
        return f"Note that {error}."
    return reports.lacking_remark(selection.lacking(plays))


def bets(
    progress: Progress,
    *,
    rules: dict[str, Any],
    system: str,
    penetration: str,
    plays: list[Play],
    stakes: dict[str, str],
    ramp: str,
    enter: str,
    leave: str,
    rounds: int = ROUNDS,
) -> dict[str, Any]:
    """The bet at each count, and what it wins and risks; or what is wrong with each field."""
    faults = Faults({} if stakes.get("bankroll", "").strip() else {"bankroll": "give one to see the bets"})
    given: dict[str, Any] = {}
    for field, text in stakes.items():
        read = READERS[one_of("a stake", field, READERS)]
        with faults.at(field):
            if text.strip():
                given[field] = read(_risk(text) if field == "risk" else _number(text))
    with faults.at("penetration"):
        game: dict[str, Any] = {"system": system, "penetration": _share(penetration)}
    with faults.at("ramp"):
        own = parse_ramp(ramp, _number) if ramp.strip() else None
    with faults.at("enter"):
        first = _count(enter)
    with faults.at("leave"):
        last = _count(leave)
        if "enter" not in faults:
            read_wonging(first, last)
    if faults:
        return {"errors": faults}
    Stakes(**given)  # A mistake must not wait for the simulation.
    checked = read_rules(rules)
    run = blackjack.simulate(
        checked,
        rounds,
        ramp=own,
        indices=[blackjack.IndexPlay(**structs.asdict(play)) for play in plays],
        insure=blackjack.insurance_index(checked, **game),
        enter=first,
        leave=last,
        seed=SEED,
        progress=progress,
        **game,
    )
    plan = run.bet_plan(ramp=own, **given)
    headings, *lines = reports.plan_lines(plan)
    least = "No ramp is safe, and this one risks least. " if plan.ramp and not (own or plan.is_safe) else ""
    return {
        "figures": reports.plan_figures(plan),
        "counts": [[heading.removeprefix(">") for heading in headings], *lines] if plan.ramp else [],
        "note": f"{least}From {rounds:,} rounds. {reports.simulation_remarks(run)}",
    }


def _describe(play: blackjack.IndexPlay, chart: blackjack.Chart) -> dict[str, Any]:
    kind, row = play.hand.split()
    cells = chart.pairs[row] if kind == "pair" else getattr(chart, kind)[int(row)]
    charted = CELLS[cells[play.up]]
    usual = next((action for action in charted if action in (play.above, play.below)), None)
    sign = signed(play.index).replace("-", "\N{MINUS SIGN}") + ("↓" if usual is play.above else "↑")
    words = f"{play.above} from {signed(play.index)} up, else {play.below}"
    if usual is not charted[0]:
        sign, words = f"{sign}*", f"where you cannot {charted[0]}, {words}"
    shown = {
        "sign": sign,
        "words": words,
        "lists": [name for name in LISTS if decision_of(play) in LISTS[name]],
    }
    return {name: getattr(play, name) for name in Play.__struct_fields__} | shown


def _share(percent: str) -> float:
    number = float(read_amount("the part of the shoe that is dealt", percent, percent_of=100))
    if 0 < number < 1:
        raise NotationError(f"the part of the shoe that is dealt is in percent: write {100 * number:g}")
    return read_number("the percentage of the shoe that is dealt", number, 0, 100) / 100


def _risk(percent: str) -> float:
    return min(1.0, float(read_amount("the risk of ruin", percent, percent_of=100)) / 100)


def _count(text: str) -> int | None:
    if not re.fullmatch(r"([-+]?[0-9]{1,6})?", plain := text.strip().replace("\N{MINUS SIGN}", "-")):
        raise NotationError(f"give a whole count, such as 1 or -2, not {quote(text)}")
    return int(plain) if plain else None


def _number(text: str) -> float:
    return float(read_amount("this", text))
