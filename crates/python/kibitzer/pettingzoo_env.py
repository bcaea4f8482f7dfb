"""A PettingZoo environment in which two agents play each other: `kibitzer.pettingzoo_env.env()`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from kibitzer import _spaces
from kibitzer._episode import Color
from kibitzer._position import Position
from kibitzer._results import Result
from kibitzer._spaces import ACTIONS, Action, Observing, Settings

__all__ = ["ACTIONS", "ChessEnv", "env"]

_AGENTS: dict[Color, str] = {"w": "player_0", "b": "player_1"}
_COLORS = {agent: color for color, agent in _AGENTS.items()}


def env(**settings: Any) -> AECEnv[str, Any, Action | None]:
    """A `ChessEnv` with these settings, which raises an error if it is used before `reset`."""
    return OrderEnforcingWrapper(ChessEnv(**settings))


class ChessEnv(AECEnv[str, Any, Action | None]):
    """`player_0` has White, and `player_1` Black. At the end they are rewarded with 1, 0 or -1.

    The settings, actions and observations are those of `kibitzer.gymnasium_env.ChessEnv`, but a text comes as
    `{"text": ...}`. After an illegal move that does not forfeit the game, the same agent is to move again.
    """

    metadata = {"name": "kibitzer_chess_v0", "render_modes": ["ansi"], "render_fps": 1, "is_parallelizable": False}

    def __init__(
        self,
        *,
        observation: Observing = "view",
        fen: Position | None = None,
        chess960: bool | None = None,
        max_illegal: int | None = 0,
        show_legal_moves: bool = True,
        render_mode: str | None = None,
    ) -> None:
        self._settings = Settings(observation, fen, chess960, max_illegal, show_legal_moves, render_mode)
        self._random = np.random.default_rng()
        self.render_mode = render_mode
        self.possible_agents = list(_COLORS)
        self.action_spaces = {agent: self._settings.action_space() for agent in _COLORS}
        self.observation_spaces = {agent: self._settings.observation_space() for agent in _COLORS}
        if observation == "text":
            # PettingZoo's own check fails on an observation that is a bare string.
            self.observation_spaces = {agent: spaces.Dict(text=it) for agent, it in self.observation_spaces.items()}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._episode = self._settings.episode(self._settings.start(self._random, options), _AGENTS)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._take_stock()

    def step(self, action: Action | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"expected a move of {agent}, whose game is not over, but got None")
        self._episode.play(_spaces.move_of(action))
        self._take_stock()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Any:
        observation = self._settings.observe(self._episode, _COLORS[agent])
        return {"text": observation} if isinstance(observation, str) else observation

    def render(self) -> str | None:
        return self._episode.diagram() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def view(self, agent: str) -> Result:
        """An agent's view, exactly as the arena gives it."""
        return self._episode.view(_COLORS[agent])

    def pgn(self) -> str:
        """The game so far, for `kibitzer.review`."""
        return self._episode.pgn()

    def _take_stock(self) -> None:
        episode = self._episode
        self.agent_selection = _AGENTS[episode.turn]
        self.rewards = {agent: episode.reward(color) for agent, color in _COLORS.items()}
        self.terminations = dict.fromkeys(self.agents, episode.outcome is not None)
        self.infos = {agent: _spaces.info(episode, color) for agent, color in _COLORS.items()}
