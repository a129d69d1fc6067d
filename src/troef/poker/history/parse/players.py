"""Works out the seats, the setup and the cards of a hand from what a site says of each player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from operator import add
from typing import NamedTuple, TypeAlias

from troef._support.checks import counted, quote
from troef.cards import Card
from troef.errors import IllegalError
from troef.poker.amounts import Amount, decimals
from troef.poker.games import Game
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS, big_blind_of
from troef.poker.rules.cards import Dealt
from troef.poker.rules.setup import FIXED_LIMIT, Setup, check_players, matched_antes, posted_setup

NOTHING = Decimal(0)
_CENT = Decimal("0.01")


class GameType(NamedTuple):
    """What is played, and for what."""

    game: Game
    limit: str
    stakes: tuple[Decimal, ...]
    """Empty if only the blinds that are posted tell."""
    unit: str

    @property
    def big_blind(self) -> Decimal:
        return big_blind_of(self.stakes, self.limit) if self.stakes else NOTHING


@dataclass(slots=True, eq=False)
class Player:
    """What a history says of one player."""

    name: str
    seat: int
    """As the site numbers it."""
    stack: Decimal
    account: int
    """Their number in the ledger."""
    ante: Decimal = NOTHING
    blind: Decimal = NOTHING
    won: Decimal = NOTHING
    cash_out: Decimal = NOTHING
    bounty: Decimal = NOTHING
    site_id: str = ""
    """What the site knows them by, if they can change their name. Spaces part several."""
    cards: tuple[Card, ...] = ()
    is_dealt_in: bool = False
    has_folded: bool = False
    is_late: bool = False
    has_sold_pot: bool = False
    """They cashed out, and the site has not withheld their winnings."""


PlayerAction: TypeAlias = tuple[str, Player, str, Decimal, Decimal, str]
"""As a `Turn`, but with the player for the seat, and with the history's line."""


@dataclass(slots=True)
class Blinds:
    """Who posted the regular blinds."""

    full: Decimal
    """What the big blind is for a player who can pay it."""
    small: Player | None = None
    big: Player | None = None


def in_order(players: Sequence[Player], game: Game, blinds: Blinds, button: int | None) -> list[Player]:
    """From the button's left round to the button."""
    check_players(len(players), game)
    first = blinds.big if len(players) == 2 and blinds.small else blinds.small
    # The blinds tell the order even where the button is dead or is not given.
    start = first.seat if first else (button or 0) + 1
    return sorted(players, key=lambda player: (player.seat < start, player.seat))


def posted_stakes(
    limit: str, blinds: Blinds, players: Iterable[Player], actions: Iterable[PlayerAction]
) -> tuple[Decimal, ...]:
    """The stakes of a hand that names none."""
    small = blinds.small.blind if blinds.small else NOTHING
    # A big blind who is all in may have posted less.
    big = blinds.full or _limp(actions) or max([2 * small, *[who.blind or who.ante for who in players]])
    if not big:
        raise IllegalError("the hand names no stakes, and nobody posts a blind")
    if limit == FIXED_LIMIT:
        return big, 2 * big
    if blinds.small and blinds.small.ante + small == blinds.small.stack:
        small = max(small, big / 2)
    return (small, big) if small else (big,)


def _limp(actions: Iterable[PlayerAction]) -> Decimal:
    """What the first caller paid, if that shows the big blind."""
    for street, player, kind, _, total, _ in actions:
        if kind != "fold":
            is_limp = (street, kind) == ("preflop", "call") and player.ante + total < player.stack
            return total if is_limp else NOTHING
    return NOTHING


def stakes_of(kind: GameType, blinds: Blinds) -> tuple[Decimal, ...]:
    """A tournament's first line may be a level ahead of the blinds that are posted."""
    if kind.unit != TOURNAMENT_CHIPS or blinds.full == kind.big_blind:
        return kind.stakes
    if kind.limit == FIXED_LIMIT:
        return blinds.full, 2 * blinds.full
    small_blind = blinds.small and blinds.small.blind
    return (small_blind, blinds.full) if small_blind else (blinds.full,)


def setup_from(kind: GameType, blinds: Blinds, players: Sequence[Player], dead: tuple[Amount, ...]) -> Setup:
    stacks = tuple([player.stack for player in players])
    owed: list[Amount] = [player.blind for player in players]
    big_blind = blinds.big
    if not big_blind and blinds.small:  # The ante may have taken all that the big blind had.
        big_blind = players[(players.index(blinds.small) + 1) % len(players)]
    if big_blind and big_blind.ante + big_blind.blind == big_blind.stack:
        owed[players.index(big_blind)] = max(big_blind.blind, blinds.full)
    antes: tuple[Amount, ...] = tuple([player.ante for player in players])
    if all(antes):
        antes = matched_antes(antes, stacks)
    else:
        antes, dead = (0,) * len(players), tuple(map(add, dead, antes))
    return posted_setup(
        kind.game,
        kind.limit,
        stacks,
        antes,
        dead,
        tuple(owed),
        small_bet=blinds.full,
        big_bet=stakes_of(kind, blinds)[-1],
        chip=_chip(kind.unit, stacks),
        late=tuple([seat for seat, player in enumerate(players) if player.is_late]),
    )


def _chip(unit: str, stacks: Sequence[Decimal]) -> Amount:
    is_whole = unit in (PLAY_MONEY, TOURNAMENT_CHIPS) or (unit == CHIPS and not any(map(decimals, stacks)))
    return 1 if is_whole else _CENT


def dealt_from(
    game: Game, players: Sequence[Player], board: tuple[Card, ...], mucks: Iterable[Player]
) -> Dealt:
    size = game.hole_cards
    for player in players:
        if len(player.cards) > size:
            held = counted(len(player.cards), "card")
            raise IllegalError(f"{quote(player.name)} has {held}, but {game.title} deals {size}")
    mucked = [players.index(who) for who in dict.fromkeys(mucks) if who in players and not who.won]
    live = [seat for seat, player in enumerate(players) if not player.has_folded]
    withheld = [seat for seat in live if len(players[seat].cards) < size and seat not in mucked and live[1:]]
    return Dealt(tuple([player.cards for player in players]), board, tuple(mucked), tuple(withheld))
