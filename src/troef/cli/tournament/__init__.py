"""The commands about one table before the flop, in a tournament or not."""
