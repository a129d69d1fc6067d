"""The odds of hands and ranges against each other, exact or sampled."""

from troef.poker.equity.calculator import odds
from troef.poker.equity.result import Case, Frequency, Odds, PlayerOdds

__all__ = ["Case", "Frequency", "Odds", "PlayerOdds", "odds"]
