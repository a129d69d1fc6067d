"""Model solutions to four Dutch programming exercises, a module each.

Names and messages are the exercises' own, letter for letter, and so are the errors.
"""

from troef.lessons import blackjack, holdem, kaarten, kaartspel

__all__ = ["blackjack", "holdem", "kaarten", "kaartspel"]
