"""Reads PokerStars and GGPoker text, and checks each hand's books against its own total."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from troef._support.checks import counted, quote
from troef.cards import Pile
from troef.errors import IllegalError, NotationError, TroefError
from troef.poker.chips import Amount
from troef.poker.history.errors import HandError
from troef.poker.history.formats.site_header import Kind, hand_starts, read_description, read_title
from troef.poker.history.formats.site_lines import Lines, Player
from troef.poker.history.money import PLAY_MONEY, TOURNAMENT_CHIPS, Money, amount_text
from troef.poker.history.record import Record, fingerprint
from troef.poker.history.replay import Script
from troef.poker.table.action import Turn
from troef.poker.table.dealing import Dealt
from troef.poker.table.pots import uncalled
from troef.poker.table.setup import FIXED_LIMIT, Setup, check_players, first_to_act, matched_antes

NOT_ENGLISH = "only hands in English can be read: set the site's hand history language to English"
FOREIGN_TITLE = re.compile(r"^(?=.{0,30}PokerStars).{0,60}\d{8}.{0,200}\d:\d\d:\d\d", re.MULTILINE)

_SUMMARY = re.compile(r"\n[ \t]*\*\*\* SUMMARY \*\*\*")
_STREET = re.compile(r"\n[ \t]*\*\*\* \w")
# A row of stars as it looks where UTF-16 and UTF-8 are joined, in either order, or a field of PHH.
_OTHER_TEXT = re.compile(r"\*\0\*\0\*|\u2a2a[\u202a\u2a20]|\nstarting_stacks *=")
_CANCELLED = re.compile(r"\n[ \t]*Hand (?:was )?cancell?ed\.?[ \t]*\n")
_CUT_SHORT = "the hand is cut short"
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
    if sign := _STREET.search(text, start):
        places = [found.start() for found in FOREIGN_TITLE.finditer(text, start)]
        reason = NOT_ENGLISH if places else "a hand's first line is missing"
    elif sign := _OTHER_TEXT.search(text, start):
        places, reason = [], "the file goes on in another encoding or format: keep such hands in their own"
    else:
        return
    counted_to = 0
    for place in places or [sign.end() - 1]:
        line, counted_to = line + text.count("\n", counted_to, place), place
        yield HandError(file, line, reason)


def _read_hand(text: str, summary: int | None, file: str, line: int) -> Record | HandError:
    title, *play = text[:summary].split("\n")
    site, hand_id, description = read_title(title)
    try:
        if summary is None:
            raise NotationError(NOT_ENGLISH if _is_foreign(text) else f"{_CUT_SHORT}: it has no summary")
        kind, time = read_description(description)
        stray = _STREET.search(text, summary)
        outcomes = text[summary : stray.start() if stray else None]
        lines = Lines(kind, play, outcomes.split("\n"))
        if any(not player.has_folded and f"Seat {player.seat}:" not in outcomes for player in lines.mucked):
            raise NotationError(f"{_CUT_SHORT}: its summary lacks a hand that was mucked")
        players = _seated(lines, kind)
        setup = _setup(lines, kind, players)
        money, rake = _money(lines, players, setup)
        dealt = _dealt(lines, kind, players)
    except TroefError as error:
        return HandError(file, line, str(error), hand_id)
    seats = {player: seat for seat, player in enumerate(players)}
    names = tuple([player.name for player in players])
    turns = [Turn(street, seats[who], what, put, bet) for street, who, what, put, bet, _ in lines.turns]
    wording = tuple([turn[-1] for turn in lines.turns])
    owners = [player.name for player in lines.dealt_to if player in seats]
    return Record(
        id=hand_id,
        site=site,
        time=time,
        unit=kind.unit,
        stakes=_stakes(lines, kind),
        players=names,
        hero=owners[0] if len(set(owners)) == 1 else "Hero" if "Hero" in owners else None,
        turns=tuple(turns),
        boards=tuple(map(Pile, lines.boards)),
        rake=rake,
        file=file,
        line=line,
        _setup=setup,
        _dealt=dealt,
        _money=money,
        _key=fingerprint((site, hand_id)),
        _script=Script(names, wording, True, sum(money.paid), _obstacle(lines)),
    )


def _is_foreign(text: str) -> bool:
    return "\nSeat " not in text and bool(_STREET.search(text))


def _stakes(lines: Lines, kind: Kind) -> tuple[Decimal, ...]:
    """A tournament's first line may be a level ahead of the blinds that are posted."""
    if kind.unit != TOURNAMENT_CHIPS or lines.full_blind == kind.big_blind:
        return kind.stakes
    if kind.limit == FIXED_LIMIT:
        return lines.full_blind, 2 * lines.full_blind
    small_blind = lines.small_blind and lines.small_blind.blind
    return (small_blind, lines.full_blind) if small_blind else (lines.full_blind,)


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
    return Setup(
        game=kind.game,
        limit=kind.limit,
        stacks=stacks,
        antes=antes,
        dead=dead,
        blinds=tuple(blinds),
        opener=first_to_act(regular),
        small_bet=small,
        big_bet=_stakes(lines, kind)[-1] if fixed else small,
        first_raise=small if fixed else max(small, *regular),
        cap=None,
        chip=1 if kind.unit in (PLAY_MONEY, TOURNAMENT_CHIPS) else _CENT,
        late=late,
    )


def _money(lines: Lines, players: Sequence[Player], setup: Setup) -> tuple[Money, Decimal]:
    """Where the money went, and the rake."""
    total, rake = lines.total, lines.fees
    if total is None:
        raise NotationError(f"{_CUT_SHORT}: its summary has no total pot")
    paid: list[Amount] = [player.paid for player in players]
    won: list[Amount] = [player.won for player in players]
    put_in, paid_out = sum(paid) + lines.added, sum(won)
    # Old files do not say that an uncalled bet went back; some count it in the pot and the winnings.
    seat, excess = uncalled([amount - dead for amount, dead in zip(paid, setup.dead, strict=True)])
    fitting = put_in, put_in - excess
    if total == paid_out + rake - lines.tax:  # GGPoker also lists a tax that does not come out of the pot.
        rake -= lines.tax
    elif total == paid_out and total + rake in fitting:  # Some trackers export the pot after rake.
        total += rake
    if total not in fitting:
        raise _misfit(f"{amount_text(put_in)} is bet", total)
    if total != paid_out + rake:
        raise _misfit(f"{amount_text(paid_out + rake)} is paid out or raked", total)
    if total != put_in:
        paid[seat] -= excess
    elif won[seat] >= excess:
        paid[seat], won[seat] = paid[seat] - excess, won[seat] - excess
    for player, amount in zip(players, paid, strict=True):
        _check_account(player, amount, paid_out)
    cash_outs = tuple([player.cash_out for player in players])
    pots = lines.pots if sum(lines.pots) == sum(won) else ()
    return Money(tuple(paid), tuple(won), cash_outs if any(cash_outs) else (), lines.added, pots), rake


def _check_account(player: Player, paid: Amount, all_winnings: Amount) -> None:
    if not 0 <= paid <= player.stack:
        stack = amount_text(player.stack)
        raise IllegalError(f"{quote(player.name)} puts in {amount_text(paid)} from a stack of {stack}")
    if player.won and player.has_folded:
        raise IllegalError(f"{quote(player.name)} folds and yet collects the pot")
    if player.has_sold_pot and player.won == all_winnings:
        raise IllegalError(f"{quote(player.name)} cashes out and yet collects the whole pot")


def _misfit(fact: str, total: Amount) -> IllegalError:
    return IllegalError(f"the hand does not add up: {fact}, but the total pot is {amount_text(total)}")


def _dealt(lines: Lines, kind: Kind, players: Sequence[Player]) -> Dealt:
    size = kind.game.hole_cards
    for player in players:
        if len(player.cards) > size:
            held = counted(len(player.cards), "card")
            raise IllegalError(f"{quote(player.name)} has {held}, but {kind.game.title} deals {size}")
    mucked = [players.index(who) for who in dict.fromkeys(lines.mucked) if who in players and not who.won]
    live = [seat for seat, player in enumerate(players) if not player.has_folded]
    withheld = [seat for seat in live if len(players[seat].cards) < size and seat not in mucked and live[1:]]
    return Dealt(tuple([player.cards for player in players]), lines.boards[0], tuple(mucked), tuple(withheld))


def _obstacle(lines: Lines) -> str:
    if len(lines.boards) > 1:
        return "a second board"
    if any(player.dead for player in lines.players.values()):
        return "a dead blind"
    if any(player.is_dealt_in and not player.stack for player in lines.players.values()):
        return "a player who has no chips"
    return "money that the site added to the pot" if lines.added else lines.obstacle
