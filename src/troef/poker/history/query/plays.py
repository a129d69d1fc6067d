"""What each player did in a hand, and had the chance to do."""

from troef.poker.amounts import Amount
from troef.poker.history.record import Record, facts_of, money_of
from troef.poker.rules.setup import FIXED_LIMIT, Setup

# A set of plays is a number with these bits, which the index stores.
(
    VPIP,
    PREFLOP_RAISE,
    THREE_BET,
    SHOWDOWN,
    SHOWDOWN_WON,
    OPEN_RAISE,
    STEAL,
    FOLD_TO_THREE_BET,
    C_BET,
    FOLD_TO_C_BET,
    FLOP,
    ALL_IN,
    LIMP,
    CALL_THREE_BET,
    FOUR_BET,
    BARREL,
    TRIPLE_BARREL,
    CHECK_RAISE,
) = (1 << place for place in range(18))

RATED_PLAYS = {
    "vpip": VPIP,
    "preflop_raise": PREFLOP_RAISE,
    "three_bet": THREE_BET,
    "went_to_showdown": SHOWDOWN,
    "won_at_showdown": SHOWDOWN_WON,
    "open_raise": OPEN_RAISE,
    "steal": STEAL,
    "fold_to_three_bet": FOLD_TO_THREE_BET,
    "c_bet": C_BET,
    "fold_to_c_bet": FOLD_TO_C_BET,
}
RATES = (*RATED_PLAYS, "aggression")
"""The last counts actions, and the others hands."""

PLAYS = {
    "vpip": VPIP,
    "limp": LIMP,
    "raise": PREFLOP_RAISE,
    "open-raise": OPEN_RAISE,
    "steal": STEAL,
    "3-bet": THREE_BET,
    "fold-to-3-bet": FOLD_TO_THREE_BET,
    "call-3-bet": CALL_THREE_BET,
    "4-bet": FOUR_BET,
    "flop": FLOP,
    "c-bet": C_BET,
    "fold-to-c-bet": FOLD_TO_C_BET,
    "barrel": BARREL,
    "triple-barrel": TRIPLE_BARREL,
    "check-raise": CHECK_RAISE,
    "all-in": ALL_IN,
    "showdown": SHOWDOWN,
}
"""By the words with which hands are found."""
LISTED_PLAYS = {word: play for word, play in PLAYS.items() if play <= ALL_IN}
"""The main ones, which a found hand lists."""

_STEALING_PLACES = ("cutoff", "button", "small blind")
_BY_RAISES = {(0, False): LIMP, (2, False): CALL_THREE_BET, (2, True): FOUR_BET}
"""By the raises before, and whether the player raises or calls."""


class Plays:
    """The lists are by seat."""

    def __init__(self, record: Record, positions: tuple[str, ...]) -> None:
        seats = len(positions)
        self.could, self.did = [0] * seats, [0] * seats
        self.moves = [0] * seats
        """The actions from the flop on, other than checks."""
        self.attacks = [0] * seats
        """The bets and raises among those."""
        self.still_in = [(1 << seats) - 1] * seats
        """A bit for each seat that saw the flop with this one, or else had not folded at its last action."""
        self.opponents = [0] * seats
        """The same, but before the flop only those who had called or raised."""
        raisers = self._before_the_flop(record, positions)
        self.raises = len(raisers)
        """Before the flop."""
        self._after_the_flop(record, raisers)
        self._at_the_end(record)

    def _chance(self, seat: int, play: int, is_taken: bool) -> None:
        self.could[seat] |= play
        if is_taken:
            self.did[seat] |= play

    def _before_the_flop(self, record: Record, positions: tuple[str, ...]) -> list[int]:
        """Gives the raisers, in order. A set of seats is a number with a bit for each."""
        setup, dealt, *_ = facts_of(record)
        could, did, raisers = self.could, self.did, list[int]()
        live, voluntary, deeper, is_full_raise = (1 << len(positions)) - 1, 0, 0, True
        first_street = setup.game.streets[0]
        for street, seat, kind, _, total in record.turns:
            if street != first_street:
                break
            raises, own, chance = kind == "raise" or kind == "bet", 1 << seat, 0
            if not voluntary:
                chance = OPEN_RAISE | STEAL * (positions[seat] in _STEALING_PLACES)
            elif len(raisers) == 1:
                # A raise shows that the betting was open, whatever the house's rule.
                is_open = is_full_raise or not could[seat] or kind == "raise"
                chance = THREE_BET if is_open and deeper & own and deeper & live & ~own else 0
            elif len(raisers) == 2 and seat == raisers[0]:
                self._chance(seat, FOLD_TO_THREE_BET, kind == "fold")
            could[seat] |= VPIP | PREFLOP_RAISE | chance
            self.still_in[seat], self.opponents[seat] = live, live & voluntary
            if kind == "fold":
                live &= ~own
            elif kind != "check":
                voluntary |= own
                did[seat] |= VPIP | _BY_RAISES.get((len(raisers), raises), 0)
                if raises:
                    did[seat] |= PREFLOP_RAISE | chance
                    raisers.append(seat)
                    if len(raisers) == 1:
                        deeper, is_full_raise = _after_first_raise(setup, total)
        for seat in range(len(positions)) if dealt.board else ():
            if live >> seat & 1:
                did[seat] |= FLOP
                could[seat] |= SHOWDOWN
                self.still_in[seat] = self.opponents[seat] = live
        return raisers

    def _after_the_flop(self, record: Record, raisers: list[int]) -> None:
        first_street, flop, turn, river = facts_of(record).setup.game.streets
        bettors: list[int] = []
        checks: set[tuple[str, int]] = set()
        for street, seat, kind, _, _ in record.turns:
            if street == first_street:
                continue
            attacks = kind in ("bet", "raise")
            self.moves[seat] += kind != "check"
            self.attacks[seat] += attacks
            if kind == "check":
                checks.add((street, seat))
            elif kind == "raise" and (street, seat) in checks:
                self.did[seat] |= CHECK_RAISE
            elif kind == "bet" and street == turn and self.did[seat] & C_BET:
                self.did[seat] |= BARREL
            elif kind == "bet" and street == river and self.did[seat] & BARREL:
                self.did[seat] |= TRIPLE_BARREL
            if street == flop and raisers:
                if not bettors and seat == raisers[-1]:
                    self._chance(seat, C_BET, attacks)
                elif bettors == raisers[-1:]:
                    self._chance(seat, FOLD_TO_C_BET, kind == "fold")
                bettors += [seat] * attacks

    def _at_the_end(self, record: Record) -> None:
        setup, money, live = facts_of(record).setup, money_of(record), record.live
        for seat in live:
            # What was paid is without a bet that nobody called.
            bets = {turn.street: turn.total for turn in record.turns if turn.seat == seat}
            if money.paid[seat] >= setup.stacks[seat] or sum(bets.values()) >= _to_bet(setup, seat):
                self.did[seat] |= ALL_IN
            if len(live) > 1:
                self.did[seat] |= SHOWDOWN
                if self.did[seat] & FLOP:
                    self._chance(seat, SHOWDOWN_WON, money.won[seat] > 0)


def _to_bet(setup: Setup, seat: int) -> Amount:
    return setup.stacks[seat] - setup.antes[seat] - setup.dead[seat]


def _after_first_raise(setup: Setup, level: Amount) -> tuple[int, bool]:
    """The seats that have more than it, and whether it reopens the betting for those who have acted."""
    seats = enumerate(zip(setup.stacks, setup.antes, setup.dead, strict=True))
    deeper = sum([1 << seat for seat, (stack, ante, dead) in seats if stack - ante - dead > level])
    blind = max(setup.blinds)
    return deeper, (level - blind) * (2 if setup.limit == FIXED_LIMIT else 1) >= blind
