"""Hand histories: reading them, writing PHH, reviewing results and finding hands."""

from troef.poker.history.conversion import Conversion, convert
from troef.poker.history.errors import HandError
from troef.poker.history.parse.formats.phh.append import append_phh
from troef.poker.history.parse.formats.phh.writer import to_phh
from troef.poker.history.parse.reader import read
from troef.poker.history.query.matches import FoundHand, FoundHands
from troef.poker.history.query.refs import find_hand
from troef.poker.history.query.search import hands
from troef.poker.history.record import Record
from troef.poker.history.stats.aggregation import review
from troef.poker.history.stats.figures import Figures, Result
from troef.poker.history.stats.graph import Graph
from troef.poker.history.stats.review import Review
from troef.poker.history.stats.settlement import Payment, Settlement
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
