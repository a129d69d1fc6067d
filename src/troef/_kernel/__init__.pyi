from . import blackjack as blackjack
from . import poker as poker
from . import preflop as preflop
from . import solver as solver
from . import table as table
from . import tournament as tournament

def supported_vector_level() -> int:
    """0 for the portable path alone, 1 with AVX2, 2 with AVX-512."""

def set_vector_level(level: int, /) -> None: ...
