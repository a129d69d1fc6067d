"""Heads-up no-limit hold'em from a flop, a turn or a river."""
