"""Judges today's facts against a release's. Whatever is only added passes."""

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
NAMED = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")


def breaks(section, released, current):
    """A line for each way in which a program written against the release could now fail."""
    return [
        f"{subject}: {fault}"
        for subject, old in released.items()
        for fault in (JUDGES[section](old, current[subject]) if subject in current else ["is gone"])
    ]


def _same(old, new):
    if old != new:
        yield f"was {old}, is {new}"


def _all_kept(old, new):
    return (f"{item} is gone" for item in old if item not in new)


def _parameters(old, new):
    places = {name: place for place, (name, _, _) in enumerate(new)}
    matched = set()
    for place, (name, kind, default) in enumerate(old):
        if kind.startswith("VAR_"):
            yield from _all_kept([kind], [kind for _, kind, _ in new])
            continue
        now = place if kind == "POSITIONAL_ONLY" and place < len(new) else places.get(name)
        if now is None:
            yield f"{name} is gone"
            continue
        matched.add(now)
        _, new_kind, new_default = new[now]
        if kind in POSITIONAL and (now != place or new_kind not in POSITIONAL):
            yield f"{name} has lost its position"
        if kind in NAMED and new_kind not in NAMED:
            yield f"{name} can no longer be given by name"
        if default not in (None, new_default):
            yield f"the default of {name} was {default}, is {new_default}"
    for place, (name, kind, default) in enumerate(new):
        if place not in matched and default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


def _command(old, new):
    yield from _all_kept(old, new)
    for name, now in new.items():
        was = old.get(name)
        if now["required"] and not (was and was["required"]):
            yield f"{name} has become required"
        if was is None:
            continue
        faults = [*_all_kept(was["choices"], now["choices"])]
        faults += [f"default {fault}" for fault in _same(was["default"], now["default"])]
        if was.get("negates") != now.get("negates"):
            faults.append("means the opposite")
        if now["values"] not in (was["values"], -1) or was["repeats"] > now["repeats"]:
            faults.append("takes another number of values")
        yield from (f"{name} {fault}" for fault in faults)


def _json(old, new):
    yield from _all_kept(old, new)
    for place, types in old.items():
        readable = {*types, "int"} if "float" in types else {*types}
        if not readable.issuperset(new.get(place, [])):
            yield from (f"{place} {fault}" for fault in _same(types, new[place]))


JUDGES = {
    "names": _same,
    "parameters": _parameters,
    "classes": _all_kept,
    "tuples": _same,
    "words": _all_kept,
    "commands": _command,
    "reports": _json,
    "routes": _json,
}
