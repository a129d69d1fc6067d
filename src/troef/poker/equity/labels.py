"""How odds are shown, in the terminal and in notebooks alike."""

from itertools import takewhile
from operator import eq

from troef.cards import Pile
from troef.poker.equity.result import Odds, PlayerOdds
from troef.poker.games import GAMES


def share_headings(result: Odds) -> list[str]:
    """The columns after the equity. In lower case, each is a field of a player."""
    return ["High", "Low", "Scoop"] if GAMES[result.game].has_low else ["Win", "Tie"]


def one_hand(player: PlayerOdds) -> Pile:
    """The player's cards if all are known, and else none."""
    return player.cards or Pile()


def short_hand(result: Odds, player: PlayerOdds, width: int) -> str:
    """The player's range in about `width` characters, so that it differs from the other players' ranges."""
    hands = [other.hand for other in result.players]
    short = _shortened(player.hand, hands, width)
    if any(hand != player.hand and _shortened(hand, hands, width) == short for hand in hands):
        return f"({hands.index(player.hand) + 1}) {short}"
    return short


def _shortened(text: str, hands: list[str], width: int) -> str:
    """Of ranges that begin alike, it shows the item at which they differ."""
    if len(text) <= width:
        return text
    shared = max((sum(takewhile(bool, map(eq, text, other))) for other in hands if other != text), default=0)
    item = max(text.rfind(",", 0, shared), text.rfind(" ", 0, shared)) + 1
    if shared >= width - 1:
        head = width // 3
        text = f"{text[:head]}…{text[max(item, shared - head) :]}"
    return text if len(text) <= width else text[: width - 1] + "…"


def error_text(std_error: float) -> str:
    return f"±{std_error:.{3 if std_error >= 1e-5 else 4}%}"


def whole_percent(equity: float) -> int:
    """Only what is certain shows as 0 or 100."""
    return min(max(round(100 * equity), int(equity > 0)), 100 - (equity < 1))
