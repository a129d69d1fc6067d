"""Short heads-up hands, which are quick to solve. Ann has the big blind, and Bob the button."""

RIVER = "p2 cbr 200, p1 cc, d db AsKsQs, p1 cc, p2 cc, d db 7d, p1 cc, p2 cc, d db 2h, p1 cbr 200"


def phh(actions, ann="????", bob="????", number=1, stack=800, **fields):
    dealt = [f"d dh p1 {ann}", f"d dh p2 {bob}"]
    fields = {
        "variant": "NT",
        "antes": [0, 0],
        "blinds_or_straddles": [50, 100],
        "min_bet": 100,
        "starting_stacks": [stack, stack],
        "actions": dealt + actions.split(", "),
        "players": ["Ann", "Bob"],
        "hand": number,
    } | fields
    return f"[{number}]\n" + "".join(f"{name} = {value!r}\n" for name, value in fields.items())
