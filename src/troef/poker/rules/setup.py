"""All that is settled before the cards are dealt: the game, the stacks and the forced bets."""

from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from itertools import islice
from operator import sub
from typing import Any, NamedTuple, TypedDict, cast

from troef._support.checks import counted, one_of, quote, whole_number
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import LARGEST_AMOUNT, Amount, as_amount, finest_chip, plain
from troef.poker.games import MOST_PLAYERS, Game, game_named

NO_LIMIT, POT_LIMIT, FIXED_LIMIT = LIMITS = ("no-limit", "pot-limit", "fixed-limit")
UNKNOWN_STACK = Decimal("Infinity")
USUAL_BLINDS = (1, 2)


class TableRules(TypedDict, total=False):
    """The options of `Deal` that a table or a match keeps from hand to hand."""

    blinds: Sequence[Amount] | None
    ante: Amount
    big_blind_ante: Amount
    button_blind: Amount
    game: str
    limit: str
    min_bet: Amount | None
    cap: int | None
    chip: Amount | None


class Setup(NamedTuple):
    """The tuples are by seat."""

    game: Game
    limit: str
    stacks: tuple[Amount, ...]
    antes: tuple[Amount, ...]
    """As paid. They count towards what a short stack can win."""
    dead: tuple[Amount, ...]
    """As paid. They go to the main pot whole."""
    blinds: tuple[Amount, ...]
    """As owed: a short stack posts less."""
    opener: int
    small_bet: Amount
    big_bet: Amount
    """The smallest bet on the later half of the streets."""
    first_raise: Amount
    """The smallest raise over the blinds."""
    cap: int | None
    chip: Amount
    late: tuple[int, ...] = ()
    """The seats whose blind is the price of joining, and does not move the first turn."""

    def amounts(self) -> tuple[Amount, ...]:
        return (*self.stacks, *self.antes, *self.dead, *self.blinds, self.small_bet, self.big_bet)

    def after_antes(self) -> list[Amount]:
        return list(map(sub, map(sub, self.stacks, self.antes), self.dead))


def make_setup(
    stacks: Iterable[Amount],
    *,
    blinds: Sequence[Amount] | None = None,
    ante: Amount = 0,
    big_blind_ante: Amount = 0,
    button_blind: Amount = 0,
    game: str = "holdem",
    limit: str = NO_LIMIT,
    min_bet: Amount | None = None,
    cap: int | None = 4,
    chip: Amount | None = None,
) -> Setup:
    """The setup that these options of `Deal` describe, once they are checked."""
    variant, limit = game_named(game), one_of("limit", limit, LIMITS)
    stacks = by_seat("stacks", stacks, "[200, 200]")
    players = len(stacks)
    check_players(players, variant)
    chips = as_stacks(stacks)
    ante, big_blind_ante = as_amount("ante", ante), as_amount("big_blind_ante", big_blind_ante)
    button_blind = as_amount("button_blind", button_blind)
    blinds = read_blinds(blinds, button_blind)
    owed = _blinds_by_seat(blinds, button_blind, players)
    big_blind = big_blind_seat(blinds, button_blind, players)
    bet = (owed[big_blind] or max(owed) or ante) if min_bet is None else as_amount("min_bet", min_bet)
    if not bet:
        raise IllegalError("the smallest bet would be 0: give blinds, an ante or a min_bet above 0")
    antes: tuple[Amount, ...] = (0,) * players
    dead = antes
    if ante:
        antes = matched_antes([ante] * players, chips)
    if big_blind_ante:
        spare = max(0, chips[big_blind] - antes[big_blind] - owed[big_blind])  # The blind comes first.
        dead = (*dead[:big_blind], min(big_blind_ante, spare), *dead[big_blind + 1 :])
    cap = None if cap is None else whole_number("cap", cap, 1)
    chip = _chip(chip, (*chips, *owed, ante, big_blind_ante, bet))
    return posted_setup(variant, limit, chips, antes, dead, owed, small_bet=bet, cap=cap, chip=chip)


def posted_setup(
    game: Game,
    limit: str,
    stacks: tuple[Amount, ...],
    antes: tuple[Amount, ...],
    dead: tuple[Amount, ...],
    blinds: tuple[Amount, ...],
    *,
    small_bet: Amount,
    big_bet: Amount | None = None,
    cap: int | None = None,
    chip: Amount = 1,
    late: tuple[int, ...] = (),
) -> Setup:
    """The setup that follows from the forced bets by seat. `big_bet` and `cap` count only in fixed limit."""
    regular = [0 if seat in late else blind for seat, blind in enumerate(blinds)] if late else blinds
    if limit == FIXED_LIMIT:
        big_bet, first_raise = big_bet or 2 * small_bet, small_bet
    else:
        big_bet, first_raise, cap = small_bet, max(small_bet, *regular), None
    opener = _first_to_act(regular)
    return Setup(
        game, limit, stacks, antes, dead, blinds, opener, small_bet, big_bet, first_raise, cap, chip, late
    )


def as_stacks(values: Iterable[Any]) -> tuple[Amount, ...]:
    return tuple([v if type(v) is int and 0 < v <= LARGEST_AMOUNT else as_stack(v) for v in values])


def as_stack(value: Any) -> Amount:
    if isinstance(value, Decimal) and value.is_infinite() and value > 0:
        return UNKNOWN_STACK
    stack = as_amount("a stack", value)
    if not stack:
        raise IllegalError("a stack must be above 0: leave out a player who has no chips")
    return stack


def check_players(players: int, game: Game) -> None:
    most = game.most_players
    if not 2 <= players <= most:
        error = LimitError if players > most else IllegalError
        raise error(f"{game.title} is dealt to 2 to {most} players, not {players}")


def matched_antes(owed: Sequence[Amount], stacks: Sequence[Amount]) -> tuple[Amount, ...]:
    """The antes as paid: no more than a player has, nor more than any other pays."""
    if not any(owed):
        return tuple(owed)
    paid = list(map(min, owed, stacks))
    matched = sorted(paid)[-2]
    return tuple([min(ante, matched) for ante in paid])


def _first_to_act(blinds: Sequence[Amount]) -> int:
    """The seat after the largest blind, or after the last of several."""
    largest = max(blinds)
    if len(blinds) == 2:
        return 1 if largest and blinds[0] == largest else 0
    return (len(blinds) - blinds[::-1].index(largest)) % len(blinds)


def by_seat(name: str, values: Any, example: str) -> Sequence[Any]:
    """The values as a sequence, if they are in order and a table has seats for them."""
    if type(values) is not list and type(values) is not tuple:
        if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
            raise NotationError(f"{name} must be a list such as {example}, not {quote(values)}")
        values = list(islice(values, MOST_PLAYERS + 1))
    if len(values) > MOST_PLAYERS:
        raise LimitError(f"a table has {MOST_PLAYERS} seats at most, so these are too many {name}")
    return cast(Sequence[Any], values)


def read_blinds(blinds: Any, button_blind: Amount) -> tuple[Amount, ...]:
    """The option `blinds`, checked and with its default filled in."""
    if blinds is None:
        return () if button_blind else USUAL_BLINDS
    amounts = tuple([as_amount("a blind", blind) for blind in by_seat("blinds", blinds, "(1, 2)")])
    if button_blind and any(amounts):
        raise IllegalError("a button blind takes the place of the blinds: give one or the other")
    if len(amounts) > 1 and amounts[0] > amounts[1] > 0:
        small, big = plain(amounts[1]), plain(amounts[0])
        raise IllegalError(f"the small blind comes first: give {small} and then {big}")
    for straddle in amounts[2:]:
        if 0 < straddle < amounts[1]:
            raise IllegalError(f"a straddle must be at least the big blind, not {plain(straddle)}")
    return amounts


def big_blind_seat(blinds: Sequence[Amount], button_blind: Amount, players: int) -> int:
    """The seat that posts the big blind, or what takes its place."""
    if button_blind:
        return players - 1
    return 1 if players > 2 and len(blinds) > 1 else 0


def _blinds_by_seat(blinds: tuple[Amount, ...], button_blind: Amount, players: int) -> tuple[Amount, ...]:
    if len(blinds) > players:
        raise IllegalError(f"{counted(len(blinds), 'blind')} are too many for {players} players")
    if button_blind:
        return (0,) * (players - 1) + (button_blind,)
    return blinds[::-1] if players == len(blinds) == 2 else blinds + (0,) * (players - len(blinds))


def _chip(chip: Amount | None, amounts: Sequence[Amount]) -> Amount:
    if chip is None:
        return finest_chip(amounts)
    chip = as_amount("chip", chip)
    if not chip:
        raise IllegalError("chip must be above 0")
    for amount in amounts:
        if amount != UNKNOWN_STACK and amount % chip:
            raise IllegalError(
                f"{plain(amount)} cannot be made of chips of {plain(chip)}: give a smaller chip"
            )
    return chip
