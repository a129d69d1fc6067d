"""One hand of poker, and one player's view of it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, final

from troef._support.checks import listed, quote, whole_number
from troef.cards import Cards, Pile
from troef.errors import IllegalError, NotationError
from troef.poker.amounts import Amount, as_amount, plain
from troef.poker.rules import betting
from troef.poker.rules.action import Action
from troef.poker.rules.cards import Dealt, completed, deal_cards, mask_of
from troef.poker.rules.ledger import Ledger
from troef.poker.rules.setup import Setup, make_setup
from troef.poker.rules.state import State

if TYPE_CHECKING:
    from troef.poker.ranges.range import Range


@final
class Deal(State):
    """One hand, from the blinds to the payout. It never changes: each action returns the next deal.

    Seat 0 is the small blind and the last seat the button; heads-up, the button posts the small blind.
    `blinds` is (1, 2) by default. Any after the second are straddles, and one alone is a big blind on seat
    0. `button_blind` takes their place in short deck. `cap` is the most bets a round in fixed limit.
    `holes` and `board` fix cards; the others come from `seed`, or else from the operating system.

    >>> deal = Deal([200, 200, 200], holes=["AsAh", "KsKh", None], board="2c 7d 9h Js 3d", seed=1)
    >>> deal = deal.fold().raise_to(200).call()
    >>> deal.is_over, deal.stacks
    (True, (400, 0, 200))
    """

    __slots__ = ()

    def __init__(
        self,
        stacks: Iterable[Amount],
        *,
        blinds: Sequence[Amount] | None = None,
        ante: Amount = 0,
        big_blind_ante: Amount = 0,
        button_blind: Amount = 0,
        game: str = "holdem",
        limit: str = "no-limit",
        min_bet: Amount | None = None,
        cap: int | None = 4,
        chip: Amount | None = None,
        holes: Iterable[Cards | None] | None = None,
        board: Cards | None = None,
        seed: int | None = None,
    ) -> None:
        setup = make_setup(
            stacks,
            blinds=blinds,
            ante=ante,
            big_blind_ante=big_blind_ante,
            button_blind=button_blind,
            game=game,
            limit=limit,
            min_bet=min_bet,
            cap=cap,
            chip=chip,
        )
        betting.begin(self, setup, deal_cards(setup.game, len(setup.stacks), holes, board, seed))

    def fold(self) -> Deal:
        """The deal after the actor folds."""
        if self._actor is None:
            raise self._refusal("fold")
        deal = self._copy(Deal)
        betting.fold(deal, self._actor)
        return deal

    def check(self) -> Deal:
        """The deal after the actor checks."""
        if self._actor is None or self.to_call:
            raise self._refusal("check")
        return self.call()

    def call(self) -> Deal:
        """The deal after the actor calls, or checks if nothing is owed."""
        if self._actor is None:
            raise self._refusal("call")
        deal = self._copy(Deal)
        betting.call(deal, self._actor)
        return deal

    def raise_to(self, amount: Amount) -> Deal:
        """The deal after the actor bets or raises, so that their bet on this street comes to the amount."""
        amount, allowed, chip = as_amount("a raise", amount), self.raise_range, self._setup.chip
        if self._actor is None or not allowed or not allowed[0] <= amount <= allowed[1]:
            raise self._refusal(f"raise to {plain(amount)}")
        chips, rest = divmod(amount, chip)
        if rest:
            raise self._refusal(f"raise to {plain(amount)} with chips of {plain(chip)}")
        deal = self._copy(Deal)
        betting.raise_to(deal, self._actor, int(chips) * chip)
        return deal

    def apply(self, action: Action) -> Deal:
        """The deal after the actor takes the action."""
        match action:
            case Action("call"):
                return self.call()
            case Action("fold"):
                return self.fold()
            case Action("check"):
                return self.check()
            case Action("raise", amount):
                return self.raise_to(amount)
        raise NotationError(
            f"{quote(action)} is not an action: give Action.fold(), .check(), .call() or .raise_to(amount)"
        )

    def view(self, seat: int) -> View:
        """All that this seat knows, and nothing else."""
        holes, board, mucked, withheld = self._dealt
        view = self._copy(View)
        view._seat = whole_number("seat", seat, 0, len(holes) - 1)
        seen = [view._seat, *self._shown()]
        holes = tuple([hole if other in seen else () for other, hole in enumerate(holes)])
        board = board[: self._setup.game.board_sizes[self._street]]
        view._dealt = Dealt(holes, board, mucked, withheld) if self.is_over else Dealt(holes, board)
        return view

    def _refusal(self, attempt: str) -> IllegalError:
        if self.is_over:
            return IllegalError(f"cannot {attempt}: the deal is over")
        if self._actor is None:
            return IllegalError(f"cannot {attempt}: the deal needs a card that its history does not give")
        return IllegalError(f"seat {self._actor} cannot {attempt}, but may {choices(self)}")

    def __repr__(self) -> str:
        return f"<Deal: {self._summary()}>"


@final
class View(State):
    """What one seat knows of a deal. The cards that it cannot see are not in it.

    It has the properties of a `Deal`. `to_call` and `raise_range` are those of the `actor`.
    """

    __slots__ = ("_seat",)

    _seat: int

    def __init__(self) -> None:
        raise TypeError("a view comes from deal.view(seat)")

    @property
    def seat(self) -> int:
        """Whose view this is."""
        return self._seat

    @property
    def hole(self) -> Pile:
        """This seat's cards."""
        return Pile(self._dealt.holes[self._seat])

    def sample(self, *, seed: int | None = None, ranges: Mapping[int, Range | str] | None = None) -> Deal:
        """A deal that fits this view, with the unseen cards dealt afresh.

        `ranges` says, by seat, which hands another player may hold and how likely each is.
        """
        game, known = self._setup.game, self._dealt
        if ranges is not None:
            from troef.poker.rules.hidden_hands import with_ranges

            known = with_ranges(game, known, ranges, seed)
        deal = self._copy(Deal)
        deal._dealt = completed(game, known, seed)
        if deal.actor is None and not deal.is_over:  # It stopped for want of a card, and can now go on.
            betting.next_street(deal)
        return deal

    def _key(self) -> tuple[object, ...]:
        """Cards that come together, as a hand or a flop does, are in no order."""
        holes, board, *showdown = self._dealt
        boards = [board[:size] for size in self._setup.game.board_sizes]
        return self._seat, self._log, self._setup, *map(mask_of, (*holes, *boards)), *showdown

    def __repr__(self) -> str:
        return f"<View of seat {self._seat} with {self.hole:poker}: {self._summary()}>"


def begun(setup: Setup, dealt: Dealt) -> Deal:
    """The deal with this setup and these cards, neither of which is checked."""
    deal = object.__new__(Deal)
    betting.begin(deal, setup, dealt)
    return deal


def setup_of(deal: State) -> Setup:
    return deal._setup


def dealt_of(deal: Deal) -> Dealt:
    """All its cards, also those that are still to come."""
    return deal._dealt


def ledger_of(deal: Deal) -> Ledger:
    """Its chips before any payout. Deals share ledgers, so this is only to read."""
    return deal._ledger


def raised(deal: Deal, seat: int, total: Amount) -> Deal:
    """The deal after the actor's raise, which is not checked."""
    after = deal._copy(Deal)
    betting.raise_to(after, seat, total)
    return after


def betting_state(deal: Deal) -> Hashable:
    """Equal for two points of one no-limit deal from which the betting can go on in the same ways."""
    chips = (*deal._ledger.bets, *deal._ledger.behind)
    return deal._street, deal._actor, deal._live, deal._waiting, deal._acted, deal._step, chips


def choices(state: State) -> str:
    """What the actor may do, in words."""
    options = ["fold", f"call {plain(state.to_call)}" if state.to_call else "check"]
    if state.raise_range:
        least, most = map(plain, state.raise_range)
        options.append(f"raise to {least}" if least == most else f"raise to between {least} and {most}")
    return listed(options)
