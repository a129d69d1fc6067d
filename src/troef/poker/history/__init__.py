"""Hand histories: reading PHH and the text of PokerStars and GGPoker, writing PHH, and reviewing results."""

from troef.poker.history.converting import Conversion, convert
from troef.poker.history.errors import HandError
from troef.poker.history.formats.phh.appending import append_phh
from troef.poker.history.formats.phh.writer import to_phh
from troef.poker.history.reading import read
from troef.poker.history.record import Record
from troef.poker.history.stats.result import Result, Review
from troef.poker.history.stats.reviewing import review
from troef.poker.history.streets import Street

__all__ = [
    "Conversion",
    "HandError",
    "Record",
    "Result",
    "Review",
    "Street",
    "append_phh",
    "convert",
    "read",
    "review",
    "to_phh",
]
