"""The iPoker network's XML: sessions, each with its stakes and its games."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

from defusedxml import DefusedXmlException, ElementTree  # type: ignore[import-untyped]

from troef._support.checks import quote
from troef.cards import Card
from troef.errors import NotationError
from troef.poker.games import GAMES
from troef.poker.history.errors import HandError
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT, MOST_RAKE
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.events import Post
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.phrases import (
    amount_at,
    cards_in,
    currency_in,
    game_type_of,
    stakes_in,
    time_in,
)
from troef.poker.history.parse.players import NOTHING, GameType, Player

_GAME = re.compile(r"""<game\s[^<>]{0,200}?gamecode=["'](\w{0,40})""")
_SESSION = re.compile(r"<!DOCTYPE|<session[\s>]")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,30};)")  # The client does not escape it in names.
_POSTS: dict[str, Post] = {"1": "small blind", "2": "big blind", "15": "ante"}
_WITHOUT_CHIPS = {"0": "fold", "4": "check"}
_ADDING_CHIPS = {"5": "bets", "6": "raises", "7": "is all in for"}
_CALL, _RAISE_TO = "3", "23"
_SITTING_OUT = ("8", "9")


class _Session(NamedTuple):
    kind: GameType
    owner: str
    returns_uncalled: bool
    table: str | None
    table_size: int | None
    tournament: str | None


class IPoker(Format):
    is_read_whole = True

    def hand_starts(self, text: str) -> Iterator[int]:
        return (found.start() for found in _GAME.finditer(text))

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        """Each game, with the start of its session as its head."""
        before, *hands = self.split(passage)
        between, line, head = before.text, before.line, ""
        for hand in [*hands, None]:
            if "<round" in between:
                yield HandError(passage.file, line, NO_FIRST_LINE)
            if "** " in between or "-- starting hand" in between:
                yield HandError(passage.file, line, OTHER_FORMAT)
            if session := _SESSION.search(between):
                head = between[session.start() :]
            if hand:
                game, end, between = hand.text.partition("</game>")
                line = hand.line + game.count("\n")
                yield hand._replace(text=game + end, head=head)
                between = between if end else game.replace("<round", "")  # A new session may begin in it.

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        title = _GAME.match(hand.text)
        builder.site, builder.id = "iPoker", title and title[1]
        session = _read_session(hand.head)
        builder.hero, builder.tournament = session.owner, session.tournament
        builder.table, builder.table_size = session.table, session.table_size
        if not hand.text.endswith("</game>"):
            raise NotationError(f"{CUT_SHORT}: it has no </game>")
        try:  # The text begins with an element, so it cannot declare an entity.
            game = fromstring(_BARE_AMPERSAND.sub("&amp;", hand.text))
        except (ParseError, ValueError) as error:
            raise _broken(error) from None
        holes = {len((cards.text or "").split()) for cards in game.iterfind("round/cards[@type='Pocket']")}
        builder.describe(_dealt_game(session.kind, max(holes, default=0)))
        builder.time, _ = time_in(game.findtext("general/startdate", "")[:100])
        seats = [seat for seat in game.iter("player") if seat.get("name")]
        for seat in seats:
            builder.seat(
                _number(seat, "seat"), seat.get("name", "").strip(), amount_at(seat.get("chips", ""))
            )
            if seat.get("dealer") == "1":
                builder.button = _number(seat, "seat")
        for betting in sorted(game.iter("round"), key=lambda betting: _number(betting, "no")):
            _read_round(betting, builder)
        _read_results(seats, session, builder)


def _dealt_game(named: GameType, cards: int) -> GameType:
    """A session may name the wrong game, or for five and six cards only the limit."""
    if cards <= named.game.hole_cards:
        return named
    name = f"omaha{cards if cards > 4 else ''}{'-hilo' if named.game.has_low else ''}"
    return named._replace(game=GAMES.get(name, named.game))


def session_facts(head: str) -> dict[str, str]:
    """What the start of a session says, by tag."""
    if not head:
        raise NotationError("the session's start is missing, which names the game")
    try:
        general = head[: head.find("</general>")] + "</general></session>"
        session = ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", general), forbid_dtd=True)
    except DefusedXmlException:
        raise NotationError("XML that declares a document type or entities is not read") from None
    except (ParseError, ValueError) as error:
        raise _broken(error) from None
    return {fact.tag: (fact.text or "").strip()[:200] for fact in session.iterfind("general/*")}


def tournament_of(facts: dict[str, str]) -> str | None:
    """Older sessions have its number only in the table's name."""
    if not (facts.get("tournamentname") or facts.get("tournamentcode")):
        return None
    numbers = re.findall(r"\b\d{6,30}\b", facts.get("tablename", ""))
    return facts.get("tournamentcode") or (numbers[0] if numbers else None)


@lru_cache(maxsize=64)
def _read_session(head: str) -> _Session:
    facts = session_facts(head)
    game = re.sub(r"^(?=[PN]L\b)(?!.*(?i:hold|omaha|plus|deck|stud))", "Omaha ", facts.get("gametype", ""))
    if facts.get("tournamentname") or facts.get("tournamentcode"):
        unit = TOURNAMENT_CHIPS
    elif facts.get("mode", "real") != "real":
        unit = PLAY_MONEY
    else:  # `currency` is the account's, which may not be the table's.
        unit = facts.get("tablecurrency") or currency_in(game) or facts.get("currency") or CHIPS
    kind = game_type_of(game, () if unit == TOURNAMENT_CHIPS else stakes_in(game), unit)
    size = facts.get("tablesize", "")
    return _Session(
        kind,
        facts.get("nickname", ""),
        facts.get("uncalled_bet_enabled") == "true",
        facts.get("tablename") or None,
        int(size) if size.isdecimal() else None,
        tournament_of(facts),
    )


def _read_round(betting: Element, builder: RecordBuilder) -> None:
    for dealt in betting.iter("cards"):
        what, cards = dealt.get("type", "").lower(), _cards(dealt.text or "")
        if what == "pocket":
            if cards:
                builder.see(builder.player(dealt.get("player", "")), cards)
        else:
            builder.deal_more(what, cards, (dealt.text or "").strip())
    for action in sorted(betting.iter("action"), key=lambda action: _number(action, "no")):
        code, amount = action.get("type", ""), action.get("sum", "0")
        if code in _SITTING_OUT:
            continue
        player = builder.player(action.get("player", ""))
        if code in _WITHOUT_CHIPS:
            builder.act(player, _WITHOUT_CHIPS[code], NOTHING, f"{player.name} {_WITHOUT_CHIPS[code]}s")
        elif code == _CALL:
            builder.act(player, "call", amount_at(amount), f"{player.name} calls {amount}")
        elif code in _ADDING_CHIPS:
            builder.put_in(player, amount_at(amount), f"{player.name} {_ADDING_CHIPS[code]} {amount}")
        elif code == _RAISE_TO:
            added = amount_at(amount) - builder.bet_of(player)
            builder.put_in(player, added, f"{player.name} raises to {amount}")
        elif code in _POSTS:
            builder.post(player, _POSTS[code], amount_at(amount))
        else:
            raise NotationError(f"an action of type {quote(code)} is not understood, and may be about money")


def _read_results(seats: list[Element], session: _Session, builder: RecordBuilder) -> None:
    """Some clients count a bet that nobody called in `win`, and not all say whether they do."""
    bettor, excess = builder.uncalled_bet()
    players = list(builder.players.values())
    for seat, player in zip(seats, players, strict=True):
        builder.award(player, amount_at(seat.get("win", "")))
    sellers = [who for seat, who in zip(seats, players, strict=True) if seat.get("cashout", "0").strip("0")]
    if sellers:
        _read_cash_outs(seats, sellers, builder)
        return
    pot = sum(map(builder.spent_by, builder.players.values())) - excess
    rake = pot - sum([player.won for player in builder.players.values()])  # if `win` leaves that bet out
    stated = [amount_at(amount) for seat in seats if (amount := seat.get("rakeamount"))]
    if (
        session.returns_uncalled
        or amount_at(seats[bettor.account].get("bet", "")) == builder.spent_by(bettor) - excess
        or bettor.won < excess
        or (rake == sum(stated) and (stated or session.kind.unit == TOURNAMENT_CHIPS))
        or (rake >= 0 and excess > pot * MOST_RAKE)
    ):
        builder.refund_uncalled()
    builder.imply_summary()


def _read_cash_outs(seats: list[Element], sellers: list[Player], builder: RecordBuilder) -> None:
    """The `win` of one who cashed out is what the site paid. Clients that new leave an uncalled bet out."""
    bettor, excess = builder.uncalled_bet()
    players = builder.players.values()
    pot = sum(map(builder.spent_by, players)) - excess
    if bettor.won == excess or sum([player.won for player in players if player not in sellers]) > pot:
        builder.award(bettor, -excess)
    builder.refund(bettor, excess)
    for player in sellers:
        builder.cash_out(player, player.won)
        builder.award(player, -player.won)
    rakes = [amount_at(amount) for seat in seats if (amount := seat.get("rakeamount"))]
    builder.withhold_rest(sellers, sum(rakes, NOTHING) if len(rakes) == len(seats) else None)
    builder.imply_summary()


def _cards(text: str) -> tuple[Card, ...]:
    """The suit comes first, as in `H10`."""
    return cards_in(" ".join([word[1:] + word[0].lower() for word in text.split()]))


def _number(element: Element, name: str) -> int:
    text = element.get(name, "")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise NotationError(f"<{element.tag}> has no number as its {name}")
    return int(text)


def _broken(error: Exception) -> NotationError:
    return NotationError(f"the XML is broken: {str(error).partition(': line')[0]}")
