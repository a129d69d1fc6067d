"""What happens in a hand, told one thing at a time and counted in a ledger."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, TypeAlias

from troef._support.checks import quote
from troef.cards import Card
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import MOST_PLAYERS
from troef.poker.hands import best_hand
from troef.poker.history.money import TOURNAMENT_CHIPS
from troef.poker.history.parse.audit import (
    CUT_SHORT,
    MOST_RAKE,
    Summary,
    bets_of,
    check_betting,
    implied_summary,
)
from troef.poker.history.parse.players import (
    NOTHING,
    Blinds,
    GameType,
    Player,
    PlayerAction,
)
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.pots import uncalled
from troef.poker.rules.setup import check_players

Post: TypeAlias = Literal["ante", "small blind", "big blind", "late blind", "straddle", "dead"]


class Events:
    """What a reader tells a `RecordBuilder`. Each `line` is the history's wording, for errors."""

    _game_type: GameType
    _blinds: Blinds
    _street: str

    def __init__(self) -> None:
        self.early_board = 0
        """How many cards of the board are face up before any betting."""
        self.is_double_board = False
        self.summary: Summary | None = None
        self.players: dict[str, Player] = {}
        self.mucked: list[Player] = []
        self.added = NOTHING
        self._seat_numbers: set[int] = set()
        self._ledger = Ledger()
        self._turns: list[PlayerAction] = []
        self._boards: list[tuple[Card, ...]] = [()]
        self._dealt_to: list[Player] = []
        self._has_bounties = False
        self._is_rake_known = True

    def describe(self, kind: GameType) -> None:
        self._game_type, self._blinds, self._street = kind, Blinds(kind.big_blind), kind.game.streets[0]

    def seat(self, seat: int, name: str, stack: Decimal, bounty: Decimal | None = None) -> None:
        if name in self.players or seat in self._seat_numbers:
            raise IllegalError(f"{quote(name)} or seat {seat} is listed twice")
        if len(self.players) == MOST_PLAYERS:
            raise LimitError(f"a table has {MOST_PLAYERS} seats at most")
        self._seat_numbers.add(seat)
        self.players[name] = Player(name, seat, stack, self._ledger.add_seat(stack))
        if bounty:
            self.players[name].bounty, self._has_bounties = bounty, True

    def player(self, name: str) -> Player:
        if not (player := self.players.get(name.strip())):
            raise IllegalError(f"{quote(name)} takes part in the hand but has no seat")
        return player

    def post(self, player: Player, what: Post, amount: Decimal) -> None:
        """A straddle is given as the whole bet. Any blind after the regular ones is the price of joining.

        Of a late blind, what is more than the big blind is dead.
        """
        player.is_dealt_in = True
        live, blinds, bet = amount, self._blinds, self._ledger.bets[player.account]
        if what == "ante":
            player.ante += amount
            self._ledger.post(player.account, ante=amount)
            return
        if what == "straddle":
            live = amount = max(NOTHING, amount - bet)
            player.is_late = False
        elif what == "small blind" and not blinds.small and not blinds.big:
            blinds.small = player
        elif what == "big blind" and not blinds.big:
            blinds.big = player
            if player.ante + amount < player.stack:  # In a tournament the stakes may be a level ahead.
                blinds.full = amount or blinds.full
        elif what in ("big blind", "late blind"):
            live, player.is_late = min(amount, blinds.full or amount), True
        else:
            live = NOTHING
        player.blind = bet + live
        self._ledger.post(player.account, dead=amount - live, blind=live)

    def deal_hole(self, player: Player, cards: Iterable[Card]) -> None:
        """Cards that the history shows as they are dealt, which tells whose history it is."""
        self._dealt_to.append(player)
        self.see(player, cards)

    def see(self, player: Player, cards: Iterable[Card]) -> None:
        player.cards += tuple([card for card in cards if card not in player.cards])

    def deal_board(self, street: str, board: tuple[Card, ...], line: str, *, run: int = 0) -> None:
        """Begins a street with the whole board so far. `run` counts the boards from 0."""
        game = self._game_type.game
        if (street, len(board)) not in zip(game.streets, game.board_sizes, strict=True):
            raise NotationError(f"{quote(line)} is not the board of a {street}")
        if len(board) == self.early_board and not run:
            if not self._turns:  # The first round is still to come.
                self._boards[0] = board
                return
            self.early_board = 0
        self._street = street
        self._boards += [()] * (run + 1 - len(self._boards))
        self._boards[run] = board
        self._ledger.collect()

    def deal_more(self, street: str, cards: tuple[Card, ...], line: str) -> None:
        """Begins a street with the cards that it adds to the board."""
        self.deal_board(street, self._boards[0] + cards, line)

    def act(self, player: Player, kind: str, amount: Decimal, line: str) -> None:
        """A `fold`, `check`, `call`, `bet` or `raise`, with the chips that it adds."""
        if player.has_folded:
            if kind == "fold":
                return
            raise IllegalError(f"{quote(line)}: that player has folded")
        if len(self._boards) > 1 and not self.is_double_board:
            raise NotationError("a game with betting on two boards is not supported")
        bet = self._ledger.bets[player.account]
        total = amount + bet if bet else amount
        if amount:
            if amount < 0:
                raise IllegalError(f"{quote(line)} is less than that player had bet already")
            self._ledger.bet(player.account, total)
        player.is_dealt_in, player.has_folded = True, kind == "fold"
        self._turns.append((self._street, player, kind, amount, total, line))

    def put_in(self, player: Player, amount: Decimal, line: str) -> None:
        """Chips that the history does not name as a call, a bet or a raise, as in `all in`."""
        level = max(self._ledger.bets)
        if level and self._street == self._game_type.game.streets[0]:
            level = max(level, self._blinds.full)  # The big blind may be short.
        is_call = self.bet_of(player) + amount <= level
        self.act(player, "call" if is_call else "raise" if level else "bet", amount, line)

    def bet_of(self, player: Player) -> Decimal:
        """On this street."""
        return NOTHING + self._ledger.bets[player.account]

    def spent_by(self, player: Player) -> Decimal:
        return NOTHING + self._ledger.spent(player.account)

    def raise_to(self, player: Player, total: Decimal, line: str) -> None:
        self.act(player, "raise", total - self._ledger.bets[player.account], line)

    def raise_by(self, player: Player, step: Decimal, line: str) -> None:
        self.raise_to(player, max(self._ledger.bets) + step, line)

    def is_all_in(self, player: Player) -> bool:
        return self._ledger.bets[player.account] == self._ledger.behind[player.account]

    def muck(self, player: Player) -> None:
        self.mucked.append(player)

    def refund(self, player: Player, amount: Decimal) -> None:
        """A bet that nobody called goes back."""
        self._ledger.refund(player.account, amount)

    def uncalled_bet(self) -> tuple[Player, Decimal]:
        """Who has bet the most, and how much of it nobody has matched."""
        players = list(self.players.values())
        check_players(len(players), self._game_type.game)
        seat, excess = uncalled(bets_of(self._ledger, players))
        return players[seat], NOTHING + excess

    def refund_uncalled(self) -> None:
        """For a site that gives such a bet back without a word, unless the winnings hold it."""
        player, excess = self.uncalled_bet()
        if (
            player.won < excess
            or sum([who.won for who in self.players.values()]) <= self._ledger.pot - excess
        ):
            self.refund(player, excess)

    def imply_summary(self, *, is_raked: bool = True, has_jackpot: bool = False) -> None:
        """At the end of a hand whose history states no rake. It checks what can be checked without."""
        players = list(self.players.values())
        live = [player for player in players if player.is_dealt_in and not player.has_folded]
        if len(live) > 1 and len(self._boards[0]) < self._game_type.game.full_board:
            raise NotationError(f"{CUT_SHORT}: players are left, but the board is not complete")
        check_players(len(players), self._game_type.game)
        check_betting(self._ledger, players, self._blinds, self._turns)
        self.summary = implied_summary(
            self._ledger,
            players,
            is_raked=is_raked and self._game_type.unit != TOURNAMENT_CHIPS,
            drop=self._blinds.full if has_jackpot else NOTHING,
        )

    def award(self, player: Player, amount: Decimal) -> None:
        """What the player gets of a pot, after rake."""
        player.won += amount

    def cash_out(self, player: Player, amount: Decimal, *, sells_pot: bool = False) -> None:
        """What the site pays a player outside the pot; below 0, what they pay the site."""
        player.cash_out += amount
        player.has_sold_pot |= sells_pot

    def withhold(self, player: Player, won: Decimal) -> None:
        """The site keeps what the player's cards won, having paid for them."""
        player.cash_out -= won - player.won
        player.won, player.has_sold_pot = won, False

    def withhold_rest(self, sellers: list[Player], rake: Decimal | None) -> None:
        """The site keeps what nobody is paid of the pot, for the best hand among those who cashed out."""
        rest = self._ledger.pot + self.added - sum([player.won for player in self.players.values()])
        if rest <= (self._ledger.pot * MOST_RAKE if rake is None else rake):
            return
        game, board = self._game_type.game, self._boards[0]
        known = [
            who for who in sellers if len(who.cards) == game.hole_cards and len(board) == game.full_board
        ]
        best = max(
            known, key=lambda who: best_hand(who.cards, board=board, game=game.name), default=sellers[0]
        )
        self.withhold(best, best.won + rest - (rake or 0))
        self._is_rake_known = rake is not None

    def add_to_pot(self, amount: Decimal) -> None:
        """Money that the site puts in."""
        self.added += amount
