"""Hold'em before the flop, solved for two to nine players. Push or fold is the tree with one size."""
