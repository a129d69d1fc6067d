"""Text in the style of PokerStars, which many sites write in a dialect of their own."""
