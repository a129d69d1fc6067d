"""What chips are worth in a tournament: prizes by ICM, and bounties."""

from troef.poker.tournament.amounts import read_payouts, read_stacks, rest_of_field
from troef.poker.tournament.notation import (
    read_ante,
    read_named_stacks,
    read_two_blinds,
    read_typed_stakes,
    stack_words,
)
from troef.poker.tournament.prizes import PrizeEquities, icm

__all__ = [
    "PrizeEquities",
    "icm",
    "read_ante",
    "read_named_stacks",
    "read_payouts",
    "read_stacks",
    "read_two_blinds",
    "read_typed_stakes",
    "rest_of_field",
    "stack_words",
]
