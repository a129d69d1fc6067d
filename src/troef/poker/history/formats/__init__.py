"""The formats of hand histories, one module or package each."""

from troef.poker.history.formats.base import Format
from troef.poker.history.formats.ggpoker import GGPoker
from troef.poker.history.formats.phh.reader import Phh
from troef.poker.history.formats.pokerstars import PokerStars
from troef.poker.history.formats.stars_style.reader import StarsStyle

FORMATS: tuple[Format, ...] = (
    Phh(),
    StarsStyle(dialects=(PokerStars, GGPoker), otherwise=PokerStars),
)


def format_of(text: str) -> Format | None:
    """The format that shows first in the start of a file."""
    places = {format: place for format in FORMATS if (place := format.detect(text)) is not None}
    return min(places, key=places.__getitem__, default=None)
