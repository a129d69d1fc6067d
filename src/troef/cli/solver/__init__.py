"""The commands that solve poker after the flop."""
