"""What tells one hand from all others: its key, and the ref that users see."""

import re
from hashlib import blake2b

# An id that any shell passes on as it is.
PLAIN_ID = re.compile(r"[A-Za-z0-9][\w-]{0,23}", re.ASCII)


def ref_of(hand_id: str | None, key: int) -> str:
    """The id, which lets a search pass over most text, and enough of the key to tell namesakes apart."""
    digits = f"{key:022x}"
    return f"{hand_id}-{digits[:10]}" if hand_id and PLAIN_ID.fullmatch(hand_id) else f"hand-{digits[:14]}"


def fingerprint(identity: object) -> int:
    """A number that stands for the value, in less memory. It is too long for two to be equal by chance."""
    return int.from_bytes(blake2b(repr(identity).encode(), digest_size=11).digest())
