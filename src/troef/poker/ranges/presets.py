"""Usual opening ranges at a table of six with 100 big blinds. They are examples, and no solved strategy."""

from troef.poker.positions import position_named

PRESETS = {
    "utg": "55+,A2s+,K9s+,QTs+,JTs,T9s,98s,ATo+,KJo+",
    "hijack": "44+,A2s+,K7s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KTo+,QJo",
    "cutoff": "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,87s,76s,65s,54s,A8o+,KTo+,QTo+,JTo",
    "button": "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A3o+,K8o+,Q9o+,J9o+,T8o+,98o",
    "small-blind": "22+,A2s+,K2s+,Q4s+,J6s+,T6s+,96s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
}
PRESET_NOTE = "an example of an opening range at a table of six with 100 big blinds, not a solved strategy"

_BY_POSITION = {position_named(name): text for name, text in PRESETS.items()} | {"LJ": PRESETS["utg"]}


def preset_text(name: str) -> str | None:
    return _BY_POSITION.get(position_named(name))
