"""A table: many deals, with the blinds moving round and players coming and going."""

from collections.abc import Mapping
from random import Random
from typing import Unpack, final

from troef._support.checks import listed, quote, whole_number
from troef._support.seeds import derived_seed
from troef.errors import IllegalError, LimitError, NotationError
from troef.poker.amounts import Amount, as_amount
from troef.poker.games import game_named
from troef.poker.rules.deal import Deal
from troef.poker.rules.setup import (
    UNKNOWN_STACK,
    TableRules,
    as_stack,
    big_blind_seat,
    make_setup,
    read_blinds,
)
from troef.poker.table.referee import Bot, play_out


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
        self, stacks: Mapping[str, Amount], *, seed: int | None = None, **rules: Unpack[TableRules]
    ) -> None:
        if not isinstance(stacks, Mapping):
            raise NotationError(f"stacks must map names to chips, as in {{'ann': 200}}, not {quote(stacks)}")
        self._seed = None if seed is None else whole_number("seed", seed)
        self._rules: TableRules = {}
        self._stacks: dict[str, Amount] = {}
        self._last_round: tuple[str, ...] = ()  # the last hand's players, from left of the big blind to it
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
        return self._open[1] if self._open else self._next_hand()[0]

    def change_rules(self, **rules: Unpack[TableRules]) -> None:
        """Changes options, such as the blinds, from the next hand on."""
        merged = self._rules | rules
        if merged.get("blinds") is not None:
            merged["blinds"] = read_blinds(merged["blinds"], 0)
        self._check_seats(merged, list(self._stacks.values()))
        self._rules = merged

    def join(self, name: str, stack: Amount) -> None:
        """Seats a player where the big blind comes next. One who played the last hand keeps their seat."""
        if not isinstance(name, str) or not name:
            raise NotationError(f"a player's name must be text, not {quote(name)}")
        if name in self._stacks:
            raise IllegalError(f"{quote(name)} is at the table already: give another name")
        self._check_seats(self._rules, [*self._stacks.values(), stack])
        self._stacks[name] = as_stack(stack)

    def add_chips(self, name: str, amount: Amount) -> None:
        """Tops up a player's stack between hands."""
        self._check_free(name)
        stack = self._stacks[name] + as_amount("amount", amount)
        self._check_seats(self._rules, [stack])
        self._stacks[name] = stack

    def leave(self, name: str) -> Amount:
        """Takes a player from the table between hands, and returns their chips."""
        self._check_free(name)
        return self._stacks.pop(name)

    def deal(self) -> Deal:
        """The next hand, at its start. It stays the same one until `settle` is given its end."""
        if self._open:
            return self._open[0]
        if len(self._stacks) < 2:
            raise IllegalError(f"a hand takes two players, and the table has {len(self._stacks)}")
        players, blinds, big_blind = self._next_hand()
        seed = None if self._seed is None else derived_seed(self._seed, "cards", self._hands)
        rules = self._rules | {"blinds": blinds}
        deal = Deal([self._stacks[name] for name in players], seed=seed, **rules)
        self._open, self._last_round = (deal, players), _rotated(players, big_blind + 1)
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

    def _next_hand(self) -> tuple[tuple[str, ...], tuple[Amount, ...], int]:
        """The names by seat, the blinds, and the seat of the big blind, which moves on by one player."""
        last, button_blind = self._last_round, self._rules.get("button_blind", 0)
        newcomers = [name for name in self._stacks if name not in last]
        queue = (*newcomers, *[name for name in last if name in self._stacks])
        blinds = read_blinds(self._rules.get("blinds"), button_blind)[: len(queue)]
        if last and last[-1] not in queue and len(queue) > 2 and any(blinds[1:2]):
            blinds = blinds[1:2]  # Whoever was due for the small blind has gone, so it is dead.
        big_blind = big_blind_seat(blinds, button_blind, len(queue))
        return _rotated(queue, -big_blind if last else 0), blinds, big_blind

    def _check_free(self, name: str) -> None:
        if not isinstance(name, str) or name not in self._stacks:
            raise IllegalError(f"{quote(name)} is not at the table")
        if self._open and name in self._open[1]:
            raise IllegalError(f"{quote(name)} is in the hand being played: settle it first")

    @staticmethod
    def _check_seats(rules: TableRules, stacks: list[Amount]) -> None:
        game = game_named(rules.get("game", "holdem"))
        seats = game.most_players
        if len(stacks) > seats:
            raise LimitError(f"a table of {game.title} has {seats} seats")
        make_setup(stacks + [UNKNOWN_STACK] * (seats - len(stacks)), **rules)


def _rotated(names: tuple[str, ...], first: int) -> tuple[str, ...]:
    return names[first:] + names[:first]
