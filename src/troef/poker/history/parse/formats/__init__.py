"""The formats of hand histories, one module or package each."""

from troef.poker.history.parse.formats.base import Format
from troef.poker.history.parse.formats.clubgg import ClubGG
from troef.poker.history.parse.formats.coinpoker import CoinPoker
from troef.poker.history.parse.formats.ggpoker import GGPoker
from troef.poker.history.parse.formats.ignition import Ignition
from troef.poker.history.parse.formats.ipoker import IPoker
from troef.poker.history.parse.formats.ohh.reader import OpenHandHistory
from troef.poker.history.parse.formats.pacific import Pacific
from troef.poker.history.parse.formats.partypoker import PartyPoker
from troef.poker.history.parse.formats.phh.reader import Phh
from troef.poker.history.parse.formats.pokernow import PokerNow
from troef.poker.history.parse.formats.pokerstars import Lookalike, PokerStars
from troef.poker.history.parse.formats.prose import Prose
from troef.poker.history.parse.formats.stars_style.reader import StarsStyle
from troef.poker.history.parse.formats.weplay import WePlay
from troef.poker.history.parse.formats.winamax import Winamax
from troef.poker.history.parse.formats.wpn import OldWinning, Winning

# Of two that show on the same line, the first reads the file.
FORMATS: tuple[Format, ...] = (
    Phh(),
    OpenHandHistory(),
    Prose(Ignition),
    StarsStyle((PokerStars, ClubGG, GGPoker, CoinPoker, WePlay, Lookalike)),
    *map(Prose, (Pacific, PartyPoker, Winamax, Winning, OldWinning)),
    IPoker(),
    PokerNow(),
)
SITES = (
    "PokerStars, GGPoker, 888poker, partypoker, iPoker, Winamax, the Winning network, Ignition, "
    "CoinPoker, ClubGG, WePlay or PokerNow"
)


def format_of(text: str) -> Format | None:
    """The format that shows first in the start of a file."""
    places = {format: place for format in FORMATS if (place := format.detect(text)) is not None}
    return min(places, key=lambda format: text.rfind("\n", 0, places[format]), default=None)
