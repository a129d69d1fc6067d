"""Hand histories: reading them, writing PHH, reviewing results and finding hands."""

from troef.poker.history.converting import Conversion, convert
from troef.poker.history.errors import HandError
from troef.poker.history.finding import hands
from troef.poker.history.formats.phh.appending import append_phh
from troef.poker.history.formats.phh.writer import to_phh
from troef.poker.history.found import FoundHand, FoundHands
from troef.poker.history.reading import read
from troef.poker.history.record import Record
from troef.poker.history.refs import find_hand
from troef.poker.history.stats.figures import Figures, Result
from troef.poker.history.stats.graph import Graph
from troef.poker.history.stats.result import Review
from troef.poker.history.stats.reviewing import review
from troef.poker.history.stats.settling import Payment, Settlement
from troef.poker.history.streets import Street

__all__ = [
    "Conversion",
    "Figures",
    "FoundHand",
    "FoundHands",
    "Graph",
    "HandError",
    "Payment",
    "Record",
    "Result",
    "Review",
    "Settlement",
    "Street",
    "append_phh",
    "convert",
    "find_hand",
    "hands",
    "read",
    "review",
    "to_phh",
]
