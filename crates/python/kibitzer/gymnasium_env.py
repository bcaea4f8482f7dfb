"""A Gymnasium environment in which an agent plays one of Kibitzer's levels: `gymnasium.make("kibitzer/Chess-v0")`."""

import operator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from kibitzer import _native, _spaces
from kibitzer._episode import Color, Episode
from kibitzer._position import Position, Setup
from kibitzer._results import Refusal, Result
from kibitzer._spaces import ACTIONS, Action, Observing, Settings

__all__ = ["ACTIONS", "ChessEnv"]

_USUAL_LEVEL = 3
_COLORS: dict[str, Color] = {"w": "w", "white": "w", "b": "b", "black": "b"}
# The opponent has no move here, so asking it only checks its level and rating.
_BARE_KINGS = Setup("k7/8/8/8/8/8/8/K7 w - -", False, "")


class ChessEnv(gymnasium.Env[Any, Action]):
    """A step is the agent's move and the opponent's reply. The last one is rewarded with 1, 0 or -1.

    An action is a place in `ACTIONS`, a move in SAN or UCI, or a `chess.Move`. `reset` takes `fen` and `color`
    among its `options`, for that game alone.

    Args:
        level: The opponent, from 1 to 10. The default is 3.
        rating: Or an opponent that plays as people with this rating on lichess do, from 600 to 2400.
        color: The agent's side: "white", "black" or "random". By default it moves first.
        observation: "view" for a dictionary, or "text" for a language model.
        fen: The starting position, as a FEN or a `chess.Board`.
        chess960: Without a `fen`, each game has a random start.
        max_illegal: How many illegal moves the agent may try in a game. One more forfeits it. `None` is no limit.
        show_legal_moves: Whether observations list the legal moves.
        render_mode: With "ansi", `render` gives the board as text.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        level: int | None = None,
        *,
        rating: int | None = None,
        color: str | None = None,
        observation: Observing = "view",
        fen: Position | None = None,
        chess960: bool | None = None,
        max_illegal: int | None = 0,
        show_legal_moves: bool = True,
        render_mode: str | None = None,
    ) -> None:
        if level is not None and rating is not None:
            raise Refusal("Give either `level` or `rating`.")
        self._level, self._rating = _USUAL_LEVEL if level is None else operator.index(level), rating
        _native.choose_move(_BARE_KINGS, self._level, rating, 0)
        self._asked_color = _checked(color)
        self._settings = Settings(observation, fen, chess960, max_illegal, show_legal_moves, render_mode)
        self.observation_space, self.action_space = self._settings.observation_space(), self._settings.action_space()
        self.render_mode = render_mode
        self._episode: Episode | None = None
        self._is_playing = False

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        asked = _checked((options or {}).get("color", self._asked_color))
        episode = self._settings.episode(self._settings.start(self.np_random, options), {})
        if asked == "random":
            asked = "wb"[self.np_random.integers(2)]
        self._color = _COLORS[asked or episode.turn]
        opponent = f"Level {self._level}" if self._rating is None else f"Rated {self._rating}"
        episode.names = {"w": opponent, "b": opponent, self._color: "Agent"}
        self._episode, self._is_playing = episode, True
        self._opponent_seed = int(self.np_random.integers(2**62))
        self._reply(episode)
        return self._settings.observe(episode, self._color), _spaces.info(episode, self._color)

    def step(self, action: Action) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise gymnasium.error.ResetNeeded("No game is being played. Call `reset` first.")
        episode, color = self._game(), self._color
        # The opponent's very first move may have ended the game.
        if episode.is_turn_of(color):
            episode.play(_spaces.move_of(action))
        self._reply(episode)
        self._is_playing = episode.outcome is None
        observation = self._settings.observe(episode, color)
        return observation, episode.reward(color), not self._is_playing, False, _spaces.info(episode, color)

    def render(self) -> Any:
        return self._game().diagram() if self.render_mode == "ansi" else None

    def view(self) -> Result:
        """The agent's view, exactly as the arena gives it."""
        return self._game().view(self._color)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which of `ACTIONS` are legal, also where observations do not show it."""
        return _spaces.mask(self._game(), self._color).astype(np.bool_)

    def pgn(self) -> str:
        """The game so far, for `kibitzer.review`."""
        return self._game().pgn()

    def _game(self) -> Episode:
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("No game has begun. Call `reset` first.")
        return self._episode

    def _reply(self, episode: Episode) -> None:
        if episode.turn != self._color:
            seed = self._opponent_seed + len(episode.state["moves"])
            if move := _native.choose_move(episode.setup, self._level, self._rating, seed):
                episode.play(move)


def _checked(color: str | None) -> str | None:
    if color not in (None, "random", *_COLORS):
        raise Refusal(f'color: expected "white", "black" or "random", but got {color!r}.')
    return color
