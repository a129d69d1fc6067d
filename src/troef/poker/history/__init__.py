"""Hand histories: reading and writing them, finding hands, and the results of hands and tournaments."""

from troef.poker.history.conversion import Conversion, convert
from troef.poker.history.errors import HandError
from troef.poker.history.money import money_text
from troef.poker.history.parse.formats.ohh.writer import to_ohh
from troef.poker.history.parse.formats.phh.append import append_phh
from troef.poker.history.parse.formats.phh.writer import to_phh
from troef.poker.history.parse.reader import read
from troef.poker.history.parse.sources import check_not_read, holds_hands
from troef.poker.history.query.filters import POT_TYPES, Filters, check_filters
from troef.poker.history.query.matches import FoundHand, FoundHands
from troef.poker.history.query.plays import PLAYS
from troef.poker.history.query.refs import find_hand
from troef.poker.history.query.search import hands
from troef.poker.history.record import Record
from troef.poker.history.stats.aggregation import review
from troef.poker.history.stats.figures import Figures
from troef.poker.history.stats.graph import Graph
from troef.poker.history.stats.results import TournamentResults, results
from troef.poker.history.stats.review import Review
from troef.poker.history.stats.roi import TournamentTotals
from troef.poker.history.stats.settlement import Payment, Settlement
from troef.poker.history.stats.tables import Section
from troef.poker.history.steps import Step
from troef.poker.history.streets import Street
from troef.poker.history.tournament import Tournament

__all__ = [
    "PLAYS",
    "POT_TYPES",
    "Conversion",
    "Figures",
    "Filters",
    "FoundHand",
    "FoundHands",
    "Graph",
    "HandError",
    "Payment",
    "Record",
    "Review",
    "Section",
    "Settlement",
    "Step",
    "Street",
    "Tournament",
    "TournamentResults",
    "TournamentTotals",
    "append_phh",
    "check_filters",
    "check_not_read",
    "convert",
    "find_hand",
    "hands",
    "holds_hands",
    "money_text",
    "read",
    "results",
    "review",
    "to_ohh",
    "to_phh",
]
