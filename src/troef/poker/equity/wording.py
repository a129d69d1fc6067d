"""How odds are shown, in the terminal and in notebooks alike."""

from troef.cards import Pile
from troef.poker.equity.result import Odds, PlayerOdds
from troef.poker.games import GAMES


def share_headings(result: Odds) -> list[str]:
    """The columns after the equity. In lower case, each is a field of a player."""
    return ["High", "Low", "Scoop"] if GAMES[result.game].has_low else ["Win", "Tie"]


def one_hand(player: PlayerOdds) -> Pile:
    """The player's cards if all are known, and else none."""
    return player.cards or Pile()


def error_text(std_error: float) -> str:
    return f"±{std_error:.{3 if std_error >= 1e-5 else 4}%}"


def whole_percent(equity: float) -> int:
    """Only what is certain shows as 0 or 100."""
    return min(max(round(100 * equity), int(equity > 0)), 100 - (equity < 1))
