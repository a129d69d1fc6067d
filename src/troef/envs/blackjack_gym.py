"""One round of blackjack as a Gymnasium environment."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from troef._support.checks import flag, whole_number
from troef.blackjack import Action, CountingSystem, Hand, Round, Rules
from troef.blackjack.count import HI_LO, Count, count_name, read_system
from troef.blackjack.figures import read_penetration
from troef.blackjack.notation import Face, value_of
from troef.blackjack.rules import MOST_HANDS, check_rules
from troef.cards.card import DECK
from troef.envs.encoding import action_number, refusal
from troef.envs.rendering import RENDER_MODES, TextRendering, not_dealt, read_render_mode
from troef.errors import IllegalError, NotationError

ACTIONS = tuple(Action)
USUAL_PENETRATION = 0.75
MOST_REFUSALS = 100  # in a round, so that a policy that ignores the mask cannot hang its trainer

_Observation: TypeAlias = NDArray[np.float32]


class BlackjackEnv(TextRendering, Env[_Observation, Any]):
    """What `blackjack_env` returns."""

    def __init__(
        self,
        rules: Rules | None,
        count: CountingSystem | str | bool | None,
        penetration: float | None,
        strict: bool,
        render_mode: str | None,
    ) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 4}
        self.render_mode = read_render_mode(render_mode)
        self.rules = Rules() if rules is None else rules
        check_rules(self.rules)
        self._is_strict = flag("strict", strict)
        bounds = {
            "total": (0, 31),
            "soft": (0, 1),
            "pair": (0, 10),
            "up": (1, 10),
            "cards": (0, 22),
            "hands": (1, MOST_HANDS),
            "may_double": (0, 1),
        }
        self._count: Count | None = None
        self._cut = 0
        if count is not None and count is not False:
            self._count = Count(HI_LO if count is True else read_system(count), self.rules.decks)
            self._cut = self._count.cut(
                read_penetration(USUAL_PENETRATION if penetration is None else penetration)
            )
            bounds |= {"count": (-self._count.highest, self._count.highest), "decks": (0, self.rules.decks)}
        elif penetration is not None:
            raise NotationError(
                "a penetration needs a count, such as count='hi-lo': else every round has a new shoe"
            )
        self.layout = {name: slice(place, place + 1) for place, name in enumerate(bounds)}
        self.action_names = tuple(map(str, ACTIONS))
        self.observation_space = spaces.Box(*np.array([*bounds.values()], np.float32).T)
        self.action_space = spaces.Discrete(len(ACTIONS))
        self._round: Round | None = None
        self._discards: list[Face] = []
        self._is_paid = False
        self._refusals = 0

    @property
    def round(self) -> Round:
        """The round as it stands."""
        if self._round is None:
            raise not_dealt()
        return self._round

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Deals the next round. A seed, or a round that is left unfinished, brings a new shoe."""
        super().reset(seed=None if seed is None else whole_number("seed", seed, 0))
        cards: list[Face] = list(DECK * self.rules.decks)
        if seed is None and self._is_paid and len(seen := self._seen()) < self._cut and not self._ran_out():
            # Should the shoe run out during the round, the discards are dealt.
            self._discards, cards = seen, [*self.round.rest[: len(cards) - len(seen)], *self._shuffled(seen)]
        else:
            self._discards, cards = [], self._shuffled(cards)
        dealt = Round(self.rules, cards=cards)
        self._round = dealt.decline_insurance() if dealt.can_insure else dealt
        self._is_paid, self._refusals = False, 0
        self._changed()
        return self._observe(), self._info()

    def step(self, action: Any) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Takes an action. A round that a blackjack decides at once takes one too: to stand."""
        number, mask = action_number(action), self.action_masks()
        if self._is_paid:
            raise IllegalError("the round is over: call reset() for the next")
        if number not in (legal := np.flatnonzero(mask).tolist()):
            reason = f"{self._hand()} {refusal(number, legal, self.action_names)}"
            if self._is_strict or not 0 <= number < len(ACTIONS):
                raise IllegalError(reason)
            self._refusals += 1
            return (
                self._observe(),
                0.0,
                False,
                self._refusals >= MOST_REFUSALS,
                self._info() | {"refused": reason},
            )
        if not self.round.is_over:
            self._round = self.round.apply(ACTIONS[number])
        self._is_paid = self.round.is_over
        self._changed()
        return (
            self._observe(),
            float(self.round.net) if self._is_paid else 0.0,
            self._is_paid,
            False,
            self._info(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal."""
        legal = self.round.legal_actions or (Action.STAND,)
        return np.array([action in legal for action in ACTIONS])

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}

    def _observe(self) -> _Observation:
        hand, hands = self._hand(), len(self.round.hands)
        pair = hand.values[0] if hand.is_pair else 0
        may_double = Action.DOUBLE in self.round.legal_actions
        row: list[float] = [
            hand.total,
            hand.is_soft,
            pair,
            value_of(self.round.up),
            len(hand),
            hands,
            may_double,
        ]
        if self._count:
            seen = self._seen()
            row += [self._count.after(seen), self.rules.decks - len(seen) / len(DECK)]
        return np.array(row, np.float32)

    def _text(self) -> str:
        lines = [f"dealer {self._dealer()} ({self._dealer().total})"]
        for turn, held in enumerate(self.round.hands):
            note = (
                f", net {float(held.net or 0):+g}"
                if self._is_paid
                else ", to play" * (turn == self.round.turn)
            )
            lines.append(f"player {held.hand} ({held.hand.total}), bet {held.bet}{note}")
        if self._count:
            lines.append(f"{count_name(self._count.system)} {self._count.after(self._seen()):+}")
        return "\n".join(lines)

    def _hand(self) -> Hand:
        return self.round.hand or self.round.hands[-1].hand

    def _dealer(self) -> Hand:
        return self.round.dealer if self._is_paid else Hand(self.round.up)

    def _on_the_table(self) -> list[Face]:
        return [*(card for held in self.round.hands for card in held.hand), *self._dealer()]

    def _ran_out(self) -> bool:
        """Whether the cards that are face up show that the discards have been shuffled and dealt."""
        return len(self._discards) + len(self._on_the_table()) > len(DECK) * self.rules.decks

    def _seen(self) -> list[Face]:
        """The cards that have been face up since the last shuffle."""
        return self._on_the_table() + ([] if self._ran_out() else self._discards)

    def _shuffled(self, cards: list[Face]) -> list[Face]:
        return [cards[place] for place in self.np_random.permutation(len(cards)).tolist()]
