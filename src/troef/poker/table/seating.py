"""A table: many deals, with the blinds moving round and players coming and going."""

from collections.abc import Mapping
from random import Random
from typing import Unpack, final

from troef._checks import listed, quote, whole_number
from troef._seeds import derived_seed
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.games import game_named
from troef.poker.table.amounts import Amount, as_amount
from troef.poker.table.deal import Deal
from troef.poker.table.playing import Bot, play_out
from troef.poker.table.setup import UNKNOWN_STACK, Rules, as_stack, make_setup, most_players


@final
class Table:
    """Players by name, and their stacks from hand to hand. It takes the options of `Deal` but the cards.

    The first hand seats the players as they are given. Without a seed, every shuffle comes from the
    operating system.

    >>> table = Table({"ann": 100, "bob": 100, "cy": 100}, blinds=(1, 2), seed=1)
    >>> table.settle(table.deal().fold().fold())
    >>> table.stacks, table.players
    ({'ann': 99, 'bob': 101, 'cy': 100}, ('bob', 'cy', 'ann'))
    """

    def __init__(
        self, stacks: Mapping[str, Amount], *, seed: int | None = None, **rules: Unpack[Rules]
    ) -> None:
        if not isinstance(stacks, Mapping):
            raise NotationError(f"stacks must map names to chips, as in {{'ann': 200}}, not {quote(stacks)}")
        self._seed = None if seed is None else whole_number("seed", seed)
        self._rules: Rules = {}
        self._stacks: dict[str, Amount] = {}
        self._queue: list[str] = []  # in the order in which they will post the big blind
        self._last_big_blind: str | None = None
        self._newcomers = 0  # at the head of the queue
        self._open: tuple[Deal, tuple[str, ...]] | None = None
        self._hands = 0
        self.change_rules(**rules)
        for name, stack in stacks.items():
            self.join(name, stack)

    @property
    def stacks(self) -> dict[str, Amount]:
        """Everyone's chips, as the last settled hand left them."""
        return dict(self._stacks)

    @property
    def hands(self) -> int:
        """How many hands have been settled."""
        return self._hands

    @property
    def players(self) -> tuple[str, ...]:
        """The names by seat in the hand being played, or else in the next. The last has the button."""
        if self._open:
            return self._open[1]
        queue = self._queue
        if not self._hands or len(queue) == 2 or self._small_blind_is_dead():
            return tuple(queue)
        return (*queue[-1:], *queue[:-1])

    def change_rules(self, **rules: Unpack[Rules]) -> None:
        """Changes options, such as the blinds, from the next hand on."""
        merged = self._rules | rules
        self._check_seats(merged, list(self._stacks.values()))
        self._rules = merged

    def join(self, name: str, stack: Amount) -> None:
        """Seats a player. Once play has begun, a newcomer sits where the big blind comes next."""
        if not isinstance(name, str) or not name:
            raise NotationError(f"a player's name must be text, not {quote(name)}")
        if name in self._stacks:
            raise IllegalError(f"{quote(name)} is at the table already: give another name")
        self._check_seats(self._rules, [*self._stacks.values(), stack])
        self._stacks[name] = as_stack(stack)
        self._queue.insert(self._newcomers, name)
        self._newcomers += 1

    def add_chips(self, name: str, amount: Amount) -> None:
        """Tops up a player's stack between hands."""
        self._check_free(name)
        stack = self._stacks[name] + as_amount("amount", amount)
        self._check_seats(self._rules, [stack])
        self._stacks[name] = stack

    def leave(self, name: str) -> Amount:
        """Takes a player from the table between hands, and returns their chips."""
        self._check_free(name)
        self._newcomers -= self._queue.index(name) < self._newcomers
        self._queue.remove(name)
        return self._stacks.pop(name)

    def deal(self) -> Deal:
        """The next hand, at its start. It stays the same one until `settle` is given its end."""
        if self._open:
            return self._open[0]
        players = self.players
        if len(players) < 2:
            raise IllegalError(f"a hand takes two players, and the table has {len(players)}")
        rules = self._rules.copy()
        blinds = self._blinds()
        rules["blinds"] = (
            (None, *blinds[1 : len(players) + 1]) if self._small_blind_is_dead() else blinds[: len(players)]
        )
        seed = None if self._seed is None else derived_seed(self._seed, "cards", self._hands)
        deal = Deal([self._stacks[name] for name in players], seed=seed, **rules)
        self._open = deal, players
        self._newcomers = 0
        big_blind = 0 if len(players) == 2 or self._small_blind_is_dead() else 1
        self._queue = [*players[big_blind + 1 :], *players[: big_blind + 1]]
        self._last_big_blind = players[big_blind]
        return deal

    def settle(self, deal: Deal) -> None:
        """Takes the stacks from the finished hand. A player who has no chips left leaves."""
        if not self._open or not isinstance(deal, Deal):
            raise IllegalError(f"{quote(deal)} is not being played at this table: begin with table.deal()")
        start, players = self._open
        if (deal._setup, deal._dealt) != (start._setup, start._dealt):
            raise IllegalError("that is another hand than the one that table.deal() gave")
        if not deal.is_over:
            raise IllegalError(f"the hand is not over: seat {deal.actor} is to act")
        self._open = None
        self._hands += 1
        for name, stack in zip(players, deal.stacks, strict=True):
            self._stacks[name] = stack
            if not stack:
                self.leave(name)

    def play(self, bots: Mapping[str, Bot]) -> Deal:
        """Deals a hand, lets each player's bot play it, settles it, and returns it."""
        players = self.players
        missing = [name for name in players if not isinstance(bots, Mapping) or name not in bots]
        if missing:
            raise IllegalError(
                f"bots must map each name to a bot, and has none for {listed(map(quote, missing))}"
            )
        generators = [
            Random(derived_seed(self._seed, "bot", self._hands, seat)) for seat in range(len(players))
        ]
        deal = play_out(self.deal(), players, [bots[name] for name in players], generators)
        self.settle(deal)
        return deal

    def _blinds(self) -> tuple[Amount | None, ...]:
        blinds = self._rules.get("blinds")
        if blinds is None:
            return () if self._rules.get("button_blind") else (1, 2)
        return tuple(blinds)

    def _small_blind_is_dead(self) -> bool:
        """Whether the player whose small blind it would be has gone."""
        is_due = self._hands > 0 and len(self._queue) > 2 and len(self._blinds()) > 1
        return is_due and self._queue[-1] != self._last_big_blind

    def _check_free(self, name: str) -> None:
        if not isinstance(name, str) or name not in self._stacks:
            raise IllegalError(f"{quote(name)} is not at the table")
        if self._open and name in self._open[1]:
            raise IllegalError(f"{quote(name)} is in the hand being played: settle it first")

    @staticmethod
    def _check_seats(rules: Rules, stacks: list[Amount]) -> None:
        game = game_named(rules.get("game", "holdem"))
        seats = most_players(game)
        if len(stacks) > seats:
            raise LimitError(f"a table of {game.title} has {seats} seats")
        make_setup(stacks + [UNKNOWN_STACK] * (seats - len(stacks)), **rules)
