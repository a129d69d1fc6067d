"""Fits the preflop solver's flop model to postflop solutions."""
