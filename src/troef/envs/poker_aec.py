"""One hand of poker as a PettingZoo environment, in which the agents take turns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from troef._support.checks import one_of, whole_number
from troef._support.seeds import derived_seed
from troef.envs.encoding import BIG_BLIND, BLINDS, Encoding, Number, read_stacks
from troef.envs.rendering import RENDER_MODES, TextRendering, not_dealt, read_render_mode
from troef.errors import IllegalError
from troef.poker import Deal
from troef.poker.games import game_named
from troef.poker.rules import begun, deal_cards, make_setup


class PokerEnv(TextRendering, AECEnv[str, Any, Any]):
    """What `poker_env` returns."""

    def __init__(
        self,
        players: int,
        stack: Number | Iterable[Number],
        game: str,
        limit: str,
        sizes: Iterable[Number],
        render_mode: str | None,
    ) -> None:
        self.metadata = {"name": "troef_poker_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = read_render_mode(render_mode)
        encoding = self._encoding = Encoding(game_named(game), players, sizes)
        stacks = read_stacks(stack, encoding.players)
        self._setup = make_setup(stacks, blinds=BLINDS, game=game, limit=limit)
        self.layout, self.action_names = dict(encoding.layout), encoding.names
        self.possible_agents = [f"player_{seat}" for seat in range(encoding.players)]
        self.agents = []
        highest, actions = encoding.highest(sum(stacks) / BIG_BLIND), len(encoding.names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, highest), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._deal: Deal | None = None
        self._seed: int | None = None
        self._hands = 0

    @property
    def deal(self) -> Deal:
        """The hand as it stands, with all its cards. The big blind is 100 chips."""
        if self._deal is None:
            raise not_dealt()
        return self._deal

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the next hand. A seed fixes that one and those after it."""
        if seed is not None:
            self._seed, self._hands = whole_number("seed", seed), 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        shuffle = derived_seed(self._seed, "cards", self._hands)
        self._hands += 1
        self._move_to(begun(self._setup, deal_cards(self._setup.game, len(self.agents), None, None, shuffle)))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """What the agent sees. Its mask is all zeros unless it is to act."""
        view = self.deal.view(self.possible_agents.index(one_of("agent", agent, self.possible_agents)))
        mask = self._encoding.mask(view) & (view.actor == view.seat)
        return {"observation": self._encoding.observe(view), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        """Acts for `agent_selection`. Once the hand is over, each agent leaves by the action None."""
        if not self.deal.is_over:
            self._move_to(self.deal.apply(self._encoding.action(self.deal, action)))
        elif not self.agents:
            raise IllegalError("the hand is over: call reset() for the next")
        elif action is not None:
            raise IllegalError(f"the hand is over, so the only action left to {self.agent_selection} is None")
        else:
            self._was_dead_step(None)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever renders."""

    def _move_to(self, deal: Deal) -> None:
        self._deal = deal
        self.agent_selection = self.possible_agents[deal.actor or 0]
        if deal.is_over:  # Those who folded wait until now too, so that all rewards come at once.
            self.rewards = {
                agent: int(net) / BIG_BLIND for agent, net in zip(self.agents, deal.net, strict=True)
            }
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._changed()

    def _text(self) -> str:
        view = self.deal.view(self.possible_agents.index(self.agent_selection))
        lines = [f"{view.street} {view.board:poker}".rstrip() + f", pot {view.pot / BIG_BLIND:.7g}"]
        for seat, agent in enumerate(self.possible_agents):
            hole = f"{view.holes[seat]:poker}".ljust(2 * len(view.hole), "?")
            notes = {
                f"bet {view.bets[seat] / BIG_BLIND:.7g}": view.bets[seat],
                "folded": seat not in view.live,
                "to act": seat == view.actor,
                f"net {view.net[seat] / BIG_BLIND:+.7g}": view.is_over,
            }
            facts = [f"stack {view.stacks[seat] / BIG_BLIND:.7g}", *(note for note in notes if notes[note])]
            lines.append(f"{agent} {hole} {', '.join(facts)}")
        return "\n".join(lines)
