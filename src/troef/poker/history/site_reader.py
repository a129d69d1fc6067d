"""Reads PokerStars and GGPoker text, and checks each hand's books against its own total."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from troef._checks import counted, quote
from troef.cards import Pile
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.history.errors import HandError
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS, Money, amount_text
from troef.poker.history.record import Record
from troef.poker.history.replaying import Script
from troef.poker.history.site_header import Kind, hand_starts, read_description, read_title
from troef.poker.history.site_lines import Lines, Player
from troef.poker.table.action import Turn
from troef.poker.table.amounts import Amount, finest_chip
from troef.poker.table.dealing import Dealt
from troef.poker.table.pots import uncalled
from troef.poker.table.setup import FIXED_LIMIT, Setup, check_players, first_to_act, matched_antes

NOT_ENGLISH = "only hands in English can be read: set the site's hand history language to English"
FOREIGN_TITLE = re.compile(r"^(?=.{0,30}PokerStars).{0,60}\d{8}.{0,200}\d:\d\d:\d\d", re.MULTILINE)

_SUMMARY = re.compile(r"\n[ \t]*\*\*\* SUMMARY \*\*\*")
_STREET = re.compile(r"\n[ \t]*\*\*\* \w")
_CANCELLED = re.compile(r"\n[ \t]*Hand (?:was )?cancell?ed\.?[ \t]*\n")
_CENT = Decimal("0.01")


def read_hands(text: str, file: str, line: int) -> Iterator[Record | HandError]:
    """The hands in a text that begins on this line. A cancelled hand is passed over."""
    for number, (start, end) in enumerate(pairwise([0, *hand_starts(text), len(text)])):
        hand, rest = text[start:end], 0
        if number:
            summary = _SUMMARY.search(hand)
            rest = summary.end() if summary else len(hand)
            if not _CANCELLED.search(hand):
                yield _read_hand(hand, rest if summary else None, file, line)
        yield from _strays(hand, rest, file, line)
        line += hand.count("\n")


def _strays(text: str, start: int, file: str, line: int) -> Iterator[HandError]:
    """Between two hands may stand anything, but not what is left of a third."""
    if street := _STREET.search(text, start):
        places = [found.start() for found in FOREIGN_TITLE.finditer(text, start)]
        reason = NOT_ENGLISH if places else "a hand's first line is missing"
        counted_to = 0
        for place in places or [street.start() + 1]:
            line, counted_to = line + text.count("\n", counted_to, place), place
            yield HandError(file, line, reason)


def _read_hand(text: str, summary: int | None, file: str, line: int) -> Record | HandError:
    title, *play = text[:summary].split("\n")
    site, hand_id, description = read_title(title)
    try:
        if summary is None:
            raise NotationError(
                NOT_ENGLISH if _is_foreign(text) else "the hand is cut short: it has no summary"
            )
        kind, time = read_description(description)
        stray = _STREET.search(text, summary)
        lines = Lines(kind, play, text[summary : stray.start() if stray else None].split("\n"))
        players = _seated(lines, kind)
        setup = _setup(lines, kind, players)
        money = _money(lines, players, setup)
        dealt = _dealt(lines, kind, players)
    except TroefError as error:
        return HandError(file, line, str(error), hand_id)
    seats = {player: seat for seat, player in enumerate(players)}
    names = tuple([player.name for player in players])
    owners = [player.name for player in lines.dealt_to if player in seats]
    return Record(
        id=hand_id,
        site=site,
        time=time,
        unit=kind.unit,
        stakes=kind.stakes,
        players=names,
        hero=owners[0] if len(set(owners)) == 1 else "Hero" if "Hero" in owners else None,
        turns=tuple(
            [Turn(street, seats[who], what, put, bet) for street, who, what, put, bet, _ in lines.turns]
        ),
        boards=tuple(map(Pile, lines.boards)),
        rake=lines.fees,
        file=file,
        line=line,
        _setup=setup,
        _dealt=dealt,
        _money=money,
        _script=Script(
            names, tuple([turn[-1] for turn in lines.turns]), True, sum(money.paid), _obstacle(lines)
        ),
    )


def _is_foreign(text: str) -> bool:
    return "\nSeat " not in text and bool(_STREET.search(text))


def _seated(lines: Lines, kind: Kind) -> list[Player]:
    """Those who were dealt in, from the button's left round to the button."""
    if not lines.players:
        raise NotationError(f"no seats are listed; {NOT_ENGLISH}")
    players = [
        player
        for player in lines.players.values()
        if player.is_dealt_in or player.won or player.bets or player.cash_out
    ]
    check_players(len(players), kind.game)
    first = lines.big_blind if len(players) == 2 and lines.small_blind else lines.small_blind
    # The blinds tell the order even where the button is dead or is not given.
    start = first.seat if first else (lines.button or 0) + 1
    return sorted(players, key=lambda player: (player.seat < start, player.seat))


def _setup(lines: Lines, kind: Kind, players: Sequence[Player]) -> Setup:
    stacks = tuple([player.stack for player in players])
    blinds: list[Amount] = [player.blind for player in players]
    big_blind = lines.big_blind
    if not big_blind and lines.small_blind:  # The ante may have taken all that the big blind had.
        big_blind = players[(players.index(lines.small_blind) + 1) % len(players)]
    if big_blind and big_blind.ante + big_blind.blind == big_blind.stack:
        blinds[players.index(big_blind)] = max(big_blind.blind, lines.full_blind)
    antes: tuple[Amount, ...] = tuple([player.ante for player in players])
    dead: tuple[Amount, ...] = tuple([player.dead for player in players])
    if all(antes):
        antes = matched_antes(antes, stacks)
    else:
        antes, dead = (0,) * len(players), tuple([player.dead + player.ante for player in players])
    late = tuple([seat for seat, player in enumerate(players) if player.is_late])
    regular = [0 if seat in late else blind for seat, blind in enumerate(blinds)] if late else blinds
    small, fixed = lines.full_blind, kind.limit == FIXED_LIMIT
    chip = finest_chip(stacks) if kind.unit in (PLAY_MONEY, TOURNAMENT_CHIPS) else _CENT
    first_raise = small if fixed else max(small, *regular)
    opener, big = first_to_act(regular), kind.stakes[-1] if fixed else small
    return Setup(
        kind.game,
        kind.limit,
        stacks,
        antes,
        dead,
        tuple(blinds),
        opener,
        small,
        big,
        first_raise,
        None,
        chip,
        late,
    )


def _money(lines: Lines, players: Sequence[Player], setup: Setup) -> Money:
    total = lines.total
    if total is None:
        raise NotationError("the hand is cut short: its summary has no total pot")
    paid: list[Amount] = [player.ante + player.dead + player.bets for player in players]
    won: list[Amount] = [player.won for player in players]
    put_in, taken_out = sum(paid) + lines.added, sum(won) + lines.fees
    # Old files do not say that an uncalled bet went back; some count it in the pot and the winnings.
    seat, excess = uncalled([amount - dead for amount, dead in zip(paid, setup.dead, strict=True)])
    if total == sum(won) and taken_out in (
        put_in,
        put_in - excess,
    ):  # Some trackers export the pot after rake.
        total = taken_out
    if total not in (put_in, put_in - excess):
        raise _misfit(f"{amount_text(put_in)} is bet", total)
    if total != taken_out:
        raise _misfit(f"{amount_text(taken_out)} is paid out or raked", total)
    if total != put_in:
        paid[seat] -= excess
    elif won[seat] >= excess:
        paid[seat], won[seat] = paid[seat] - excess, won[seat] - excess
    for player, amount in zip(players, paid, strict=True):
        if not 0 <= amount <= player.stack:
            stack = amount_text(player.stack)
            raise IllegalError(f"{quote(player.name)} puts in {amount_text(amount)} from a stack of {stack}")
        if player.won and player.has_folded:
            raise IllegalError(f"{quote(player.name)} folds and yet collects the pot")
    cash_outs = tuple([player.cash_out for player in players])
    pots = lines.pots if sum(lines.pots) == sum(won) else ()
    return Money(tuple(paid), tuple(won), cash_outs if any(cash_outs) else (), lines.added, pots)


def _misfit(fact: str, total: Amount) -> IllegalError:
    return IllegalError(f"the hand does not add up: {fact}, but the total pot is {amount_text(total)}")


def _dealt(lines: Lines, kind: Kind, players: Sequence[Player]) -> Dealt:
    size = kind.game.hole_cards
    for player in players:
        if len(player.cards) > size:
            held = counted(len(player.cards), "card")
            raise IllegalError(
                f"{quote(player.name)} has {held}, but a player in {kind.game.title} holds {size}"
            )
    live = [(seat, player) for seat, player in enumerate(players) if not player.has_folded]
    mucked = [
        players.index(player)
        for player in dict.fromkeys(lines.mucked)
        if player in players and not player.won
    ]
    withheld = [
        seat for seat, player in live if len(player.cards) < size and seat not in mucked and len(live) > 1
    ]
    return Dealt(tuple([player.cards for player in players]), lines.boards[0], tuple(mucked), tuple(withheld))


def _obstacle(lines: Lines) -> str:
    if len(lines.boards) > 1:
        return "a second board"
    if any(player.dead for player in lines.players.values()):
        return "a dead blind"
    return "money that the site added to the pot" if lines.added else lines.obstacle
