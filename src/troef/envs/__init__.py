"""Environments for learning: poker for PettingZoo, blackjack for Gymnasium, and a batch of poker tables."""

from troef.envs.batch import PokerBatch

__all__ = ["PokerBatch"]
