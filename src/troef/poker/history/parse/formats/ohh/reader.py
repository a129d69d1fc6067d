"""Reads Open Hand History: one JSON object for each hand."""

import re
from collections.abc import Iterator

from troef._support.checks import quote
from troef.cards import Card
from troef.errors import NotationError
from troef.poker.games import GAMES
from troef.poker.history.errors import HandError
from troef.poker.history.money import CHIPS, PLAY_MONEY, TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import CUT_SHORT, Summary
from troef.poker.history.parse.builder import RecordBuilder
from troef.poker.history.parse.events import Post
from troef.poker.history.parse.formats.base import NO_FIRST_LINE, OTHER_FORMAT, Format, Passage
from troef.poker.history.parse.formats.json_fields import Fields
from troef.poker.history.parse.formats.phrases import cards_in, game_type_of, unsupported
from troef.poker.history.parse.players import NOTHING, GameType, Player

GAME_TYPES = {"Holdem": "holdem", "Omaha": "omaha", "OmahaHiLo": "omaha-hilo"}
UNITS = {"PM": PLAY_MONEY, "T$": TOURNAMENT_CHIPS, "CHIPS": CHIPS, "": CHIPS}
POSTS: dict[str, Post] = {
    "Post Ante": "ante",
    "Post SB": "small blind",
    "Post BB": "big blind",
    "Post Dead": "dead",
    "Post Extra Blind": "late blind",
}
_WITHOUT_CHIPS = ("Added Chips", "Sits Down", "Stands Up")
_CARDS_BEFORE = {"flop": 0, "turn": 3, "river": 4}
_SHORTEST_SITE_ID = 4
_START = re.compile(r'\{\s{0,200}"ohh"\s{0,200}:')
_OTHER_TEXT = re.compile(r"\n(?:\*{2,3} \w|starting_stacks| *<game |.?-- starting hand)")


class OpenHandHistory(Format):
    keeps_spaces = True

    def hand_starts(self, text: str) -> Iterator[int]:
        return (found.start() for found in _START.finditer(text))

    def find_hands(self, passage: Passage) -> Iterator[Passage | HandError]:
        before, *hands = self.split(passage)
        if '"rounds"' in before.text:
            yield HandError(before.file, before.line, NO_FIRST_LINE)
        for hand in hands:
            yield hand
            if hand.text.count('"rounds"') > 1:
                yield HandError(hand.file, hand.line, f"it runs into another: {NO_FIRST_LINE}")
            if _OTHER_TEXT.search(hand.text):
                yield HandError(hand.file, hand.line, OTHER_FORMAT)

    def parse(self, hand: Passage, builder: RecordBuilder) -> None:
        fields = Fields.at_start_of(hand.text).part("ohh")
        builder.id, builder.site = fields.text("game_number") or None, fields.text("site_name") or None
        if len(builder.id or "") < _SHORTEST_SITE_ID:  # A home game counts its hands from 1.
            builder.identity = builder.site, builder.id, fields.text("start_date_utc") or hand.text.strip()
        builder.time, builder.time_zone = fields.time("start_date_utc"), "UTC"
        builder.table, builder.table_size = (
            fields.text("table_name") or None,
            fields.whole("table_size") or None,
        )
        builder.tournament = fields.part("tournament_info").text("tournament_number") or None
        builder.button = fields.whole("dealer_seat")
        if fields.part("bet_limit").amount("bet_cap"):
            builder.obstacle = "a cap on the betting"
        builder.describe(_game_type(fields))
        _Hand(fields, builder).read()


def _game_type(fields: Fields) -> GameType:
    name = fields.text("game_type")
    if name not in GAME_TYPES:
        raise unsupported(name)
    currency = fields.text("currency")
    unit = TOURNAMENT_CHIPS if fields.flag("tournament") else UNITS.get(currency.upper(), currency)
    stakes = tuple(filter(None, map(fields.amount, ("small_blind_amount", "big_blind_amount"))))
    limit = fields.part("bet_limit").text("bet_type")
    named = game_type_of(f"{name} {limit}", stakes, unit)
    # The format has one name for Omaha of any number of cards.
    actions = [action for betting in fields.parts("rounds") for action in betting.parts("actions")]
    cards = max([len(part.words("cards").split()) for part in actions + fields.parts("players")], default=0)
    game = GAME_TYPES[name].replace("omaha", f"omaha{cards}") if cards > 4 else GAME_TYPES[name]
    return named._replace(game=GAMES.get(game, named.game))


class _Hand:
    def __init__(self, fields: Fields, builder: RecordBuilder) -> None:
        self._fields, self._builder = fields, builder
        self._players: dict[str, Player] = {}  # by id
        self._board: tuple[Card, ...] = ()
        self._run = 0

    def read(self) -> None:
        fields, builder = self._fields, self._builder
        for seat in fields.parts("players"):
            name = seat.text("name").strip()
            builder.seat(
                seat.whole("seat"), name, seat.amount("starting_stack"), seat.amount("player_bounty")
            )
            self._players[seat.text("id")] = builder.players[name]
            builder.see(builder.players[name], cards_in(seat.words("cards")))
        if owner := self._players.get(fields.text("hero_player_id")):
            builder.hero = owner.name
        for betting in fields.parts("rounds"):
            self._deal(betting.text("street").lower(), cards_in(betting.words("cards")))
            for action in betting.parts("actions"):
                self._read_action(action)
        self._read_pots(fields.parts("pots"))

    def _deal(self, street: str, cards: tuple[Card, ...]) -> None:
        """A street that comes again begins another run."""
        if (before := _CARDS_BEFORE.get(street)) is not None:
            self._run += len(self._board) > before
            self._board = self._board[:before] + cards if len(cards) in (1, 3) else cards
            self._builder.deal_board(street, self._board, " ".join(map(str, cards)), run=self._run)

    def _read_action(self, action: Fields) -> None:
        builder, what, amount = self._builder, action.text("action"), action.amount("amount")
        if what.lower() in ("add to pot", "added to pot") and action.text("player_id") not in self._players:
            builder.add_to_pot(amount)
            return
        if what in _WITHOUT_CHIPS:
            return
        player = self._player(action)
        line = f"{player.name}: {what} {amount or ''}".rstrip()
        builder.see(player, cards_in(action.words("cards")))
        if what in POSTS:
            builder.post(player, POSTS[what], amount)
        elif what == "Straddle":
            builder.post(player, "straddle", builder.bet_of(player) + amount)
        elif what in ("Fold", "Check"):
            builder.act(player, what.lower(), NOTHING, line)
        elif what == "Call":
            builder.act(player, "call", amount, line)
        elif what in ("Bet", "Raise"):
            builder.put_in(player, amount, line)
        elif what == "Mucks Cards":
            builder.muck(player)
        elif what not in ("Dealt Cards", "Dealt Card", "Shows Cards"):
            raise NotationError(f"the action {quote(what)} is not understood, and may be about money")

    def _read_pots(self, pots: list[Fields]) -> None:
        if not pots:
            raise NotationError(f"{CUT_SHORT}: it has no pots")
        builder, sellers = self._builder, []
        for win in [win for pot in pots for win in pot.parts("player_wins")]:
            player = self._player(win)
            builder.award(player, win.amount("win_amount"))
            builder.cash_out(player, win.amount("bonus_amount") + win.amount("cashout_amount"))
            if win.amount("cashout_amount"):
                sellers.append(player)
                if win.amount("win_amount"):
                    raise NotationError(f"{quote(player.name)} cashes out and yet collects the same pot")
        total = sum([pot.amount("amount") for pot in pots], NOTHING)
        fees = sum([pot.amount("rake") + pot.amount("jackpot") for pot in pots], NOTHING)
        # The format has no action for a bet that goes back.
        if total != sum(map(builder.spent_by, builder.players.values())) + builder.added:
            builder.refund(*builder.uncalled_bet())
        if sellers:
            builder.withhold_rest(sellers, fees)
        sizes = [pot.amount("amount") - pot.amount("rake") - pot.amount("jackpot") for pot in pots]
        builder.summary = Summary(total, fees, pots=tuple(sizes) if len(sizes) > 1 else ())

    def _player(self, fields: Fields) -> Player:
        if not (player := self._players.get(fields.text("player_id"))):
            raise NotationError(f"no player has the id {quote(fields.text('player_id'))}")
        return player
