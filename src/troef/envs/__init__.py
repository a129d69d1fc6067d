"""Environments for learning: poker for PettingZoo, blackjack for Gymnasium, and a batch of poker tables.

The two environments need the extra `learn`. The batch needs only NumPy.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING

from troef.envs.batch import PokerBatch
from troef.envs.encoding import USUAL_SIZES, Number
from troef.errors import TroefError

if TYPE_CHECKING:
    from troef.blackjack import CountingSystem, Rules
    from troef.envs.blackjack_gym import BlackjackEnv
    from troef.envs.poker_aec import PokerEnv

__all__ = ["PokerBatch", "blackjack_env", "poker_env"]


def poker_env(
    *,
    players: int = 6,
    stack: Number | Iterable[Number] = 100,
    game: str = "holdem",
    limit: str = "no-limit",
    sizes: Iterable[Number] = USUAL_SIZES,
    render_mode: str | None = "ansi",
) -> PokerEnv:
    """A PettingZoo AEC environment in which an episode is one hand, and `player_0` sits in seat 0.

    `stack` and `sizes`, the observations, the actions and the rewards are as in a `PokerBatch`.
    """
    _need("pettingzoo", "poker_env")
    from troef.envs.poker_aec import PokerEnv

    return PokerEnv(players, stack, game, limit, sizes, render_mode)


def blackjack_env(
    rules: Rules | None = None,
    *,
    count: CountingSystem | str | bool | None = None,
    penetration: float | None = None,
    strict: bool = False,
    render_mode: str | None = "ansi",
) -> BlackjackEnv:
    """A Gymnasium environment in which an episode is one round, for a bet of 1.

    With a `count` (a system, its name, or True for Hi-Lo), that is in view and the shoe is dealt to its
    `penetration`, 0.75 by default. An action that the rules forbid changes nothing; if `strict`, it raises.
    """
    _need("gymnasium", "blackjack_env")
    from troef.envs.blackjack_gym import BlackjackEnv

    return BlackjackEnv(rules, count, penetration, strict, render_mode)


def _need(library: str, name: str) -> None:
    if find_spec(library) is None:
        raise TroefError(f"{name} needs {library}: run pip install '.[learn]' in Troef's folder")


if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register("troef/Blackjack-v0", entry_point="troef.envs:blackjack_env")
