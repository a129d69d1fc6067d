"""Tournament results, as the page shows them."""

from typing import Any

from troef.poker.history import TournamentResults

SPLITS = ("buy-in", "month", "site")

_MOST_LISTED = 100


def tournament_results(results: TournamentResults, unit: str) -> dict[str, Any]:
    """Those in one unit: the one that is asked for if any are, and else the most played."""
    by_unit = {each: [one for one in results.tournaments if one.unit == each] for each in results.units}
    units = sorted(by_unit, key=lambda each: -len(by_unit[each]))
    described: dict[str, Any] = {"headline": results.headline, "units": units}
    if not units:
        return described
    unit = unit if unit in units else units[0]
    return described | {
        "unit": unit,
        "graph": results.graph_html(unit),
        "tables": {split: results.table(unit, [split]) for split in SPLITS},
        "notes": results.notes(unit),
        "count": len(by_unit[unit]),
        "latest": [each.to_dict() for each in by_unit[unit][::-1][:_MOST_LISTED]],
    }
