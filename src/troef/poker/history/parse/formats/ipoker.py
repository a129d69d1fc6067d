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
from troef.poker.history.parse.builder import Post, RecordBuilder
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.phrases import (
    amount_at,
    cards_in,
    currency_in,
    game_type_of,
    stakes_in,
    time_in,
)
from troef.poker.history.parse.players import NOTHING, GameType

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
        builder.hero = session.owner
        if not hand.text.endswith("</game>"):
            raise NotationError(f"{CUT_SHORT}: it has no </game>")
        try:  # The text begins with an element, so it cannot declare an entity.
            game = fromstring(_BARE_AMPERSAND.sub("&amp;", hand.text))
        except (ParseError, ValueError) as error:
            raise _broken(error) from None
        holes = {len((cards.text or "").split()) for cards in game.iterfind("round/cards[@type='Pocket']")}
        is_mislabelled = holes == {4} and not session.kind.game.plays_two
        builder.describe(session.kind._replace(game=GAMES["omaha"]) if is_mislabelled else session.kind)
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


@lru_cache(maxsize=64)
def _read_session(head: str) -> _Session:
    if not head:
        raise NotationError("the session's start is missing, which names the game")
    try:
        general = head[: head.find("</general>")] + "</general></session>"
        session = ElementTree.fromstring(_BARE_AMPERSAND.sub("&amp;", general), forbid_dtd=True)
    except DefusedXmlException:
        raise NotationError("XML that declares a document type or entities is not read") from None
    except (ParseError, ValueError) as error:
        raise _broken(error) from None
    facts = {fact.tag: (fact.text or "").strip()[:200] for fact in session.iterfind("general/*")}
    game = facts.get("gametype", "")
    if facts.get("tournamentname") or facts.get("tournamentcode"):
        unit = TOURNAMENT_CHIPS
    elif facts.get("mode", "real") != "real":
        unit = PLAY_MONEY
    else:  # `currency` is the account's, which may not be the table's.
        unit = facts.get("tablecurrency") or currency_in(game) or facts.get("currency") or CHIPS
    kind = game_type_of(game, () if unit == TOURNAMENT_CHIPS else stakes_in(game), unit)
    return _Session(kind, facts.get("nickname", ""), facts.get("uncalled_bet_enabled") == "true")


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
    for seat, player in zip(seats, builder.players.values(), strict=True):
        if seat.get("cashout", "0").strip("0"):
            raise NotationError(f"{quote(player.name)} cashes out, which is not supported for iPoker")
        builder.award(player, amount_at(seat.get("win", "")))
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
