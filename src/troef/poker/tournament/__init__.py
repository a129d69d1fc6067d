"""What chips are worth in a tournament, and when to go all in."""

from troef.poker.tournament.chart import PushFoldChart
from troef.poker.tournament.prizes import PrizeEquities, icm
from troef.poker.tournament.pushing import push_fold

__all__ = ["PrizeEquities", "PushFoldChart", "icm", "push_fold"]
