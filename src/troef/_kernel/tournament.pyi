from collections.abc import Sequence

def place_chances(stacks: Sequence[float], places: int, /) -> bytes:
    """Doubles, by player and place."""

class Field:
    def __init__(
        self, others: Sequence[float], payouts: Sequence[float], table_chips: float, least_stack: float, /
    ) -> None: ...
    def values(self, stacks: Sequence[float], /) -> list[float]: ...
