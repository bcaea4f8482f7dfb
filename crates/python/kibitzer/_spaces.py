"""What the two environments share: their settings, their spaces, and an episode's translation into those."""

import json
import operator
import string
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal, NoReturn, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import CustomSpaceError
from gymnasium.vector.utils import create_shared_memory
from numpy.typing import NDArray

from kibitzer import _native
from kibitzer._episode import Color, Episode
from kibitzer._position import INITIAL, Move, Position, Setup, setup_of, text_of
from kibitzer._results import Refusal

Action = SupportsIndex | str | Move
Observing = Literal["view", "text"]

_PIECES = "kqrbnp.PNBRQK"
_LETTERS = string.ascii_letters + string.digits + string.punctuation + " \n"
# Enough for the 218 moves that a position can have, and a refusal.
_TEXT_LENGTH = 4096
_COUNTER = 2**32


def _actions() -> tuple[str, ...]:
    found = []
    for file, rank, to_file, to_rank in product(range(8), repeat=4):
        across, up = abs(to_file - file), abs(to_rank - rank)
        uci = f"{'abcdefgh'[file]}{rank + 1}{'abcdefgh'[to_file]}{to_rank + 1}"
        if across + up > 0 and (across == up or across * up in (0, 2)):
            found.append(uci)
        if across <= 1 and (rank, to_rank) in ((6, 7), (1, 0)):
            found.extend(uci + role for role in "qrbn")
    return tuple(sorted(found))


ACTIONS = _actions()
"""Every move that can be legal, in UCI and in alphabetical order. An action is a place in it."""
_PLACES = {uci: place for place, uci in enumerate(ACTIONS)}


class _Text(spaces.Text):
    def __init__(self, length: int) -> None:
        super().__init__(length, min_length=0, charset=_LETTERS)


@create_shared_memory.register(_Text)
def _refuse_shared_memory(space: _Text, n: int = 1, ctx: object = None) -> NoReturn:
    """Gymnasium reads a text from shared memory only once, so every observation would be the same nonsense."""
    raise CustomSpaceError("Text cannot lie in shared memory. Give AsyncVectorEnv the setting shared_memory=False.")


@dataclass(frozen=True)
class Settings:
    observation: Observing
    fen: Position | None
    chess960: bool | None
    max_illegal: int | None
    show_legal_moves: bool
    render_mode: str | None

    def __post_init__(self) -> None:
        if self.observation not in ("view", "text"):
            raise Refusal(f'observation: expected "view" or "text", but got {self.observation!r}.')
        if self.max_illegal is not None and operator.index(self.max_illegal) < 0:
            raise Refusal(f"max_illegal: expected None, or 0 or more, but got {self.max_illegal}.")
        if self.render_mode not in (None, "ansi"):
            raise Refusal(f'render_mode: expected None or "ansi", but got {self.render_mode!r}.')
        self.start(np.random.default_rng(0), None)

    def start(self, random: np.random.Generator, options: Mapping[str, Any] | None) -> Setup:
        position = (options or {}).get("fen", self.fen)
        if position is None:
            position = _native.chess960_fen(int(random.integers(960))) if self.chess960 else INITIAL
        setup = setup_of(position, "", self.chess960)
        if outcome := json.loads(_native.state(setup))["outcome"]:
            raise Refusal(f"The game is over in this position, by {outcome['reason'].replace('_', ' ')}.", "game_over")
        return setup

    def episode(self, start: Setup, names: dict[Color, str]) -> Episode:
        return Episode(start, names, self.max_illegal, self.show_legal_moves)

    def action_space(self) -> spaces.Space[Any]:
        if self.observation == "text":
            return _Text(_TEXT_LENGTH)
        return spaces.Discrete(len(ACTIONS))

    def observation_space(self) -> spaces.Space[Any]:
        if self.observation == "text":
            return _Text(_TEXT_LENGTH)
        fields: dict[str, spaces.Space[Any]] = {
            "yourColor": spaces.Text(1, charset="wb"),
            "isYourTurn": spaces.Discrete(2),
            "board": spaces.Box(-6, 6, (8, 8), np.int8),
            "fen": _Text(128),
            "inCheck": spaces.Discrete(2),
            "lastMove": _Text(5),
            "moveNumber": spaces.Box(1, _COUNTER, (), np.int64),
            "ply": spaces.Box(0, _COUNTER, (), np.int64),
            "outcome": _Text(7),
        }
        if self.show_legal_moves:
            fields["legalMoves"] = spaces.Sequence(_Text(7))
            fields["action_mask"] = spaces.MultiBinary(len(ACTIONS))
        return spaces.Dict(fields)

    def observe(self, episode: Episode, color: Color) -> Any:
        if self.observation == "text":
            # A refusal quotes the agent's words, which may hold any character.
            text = episode.text(color).encode("ascii", "backslashreplace").decode()
            return "".join(letter for letter in text if letter in _LETTERS)[:_TEXT_LENGTH]
        view = episode.view(color)
        observation = {key: view[key] for key in ("yourColor", "isYourTurn", "fen", "inCheck")} | {
            "board": np.array([[_PIECES.index(letter) - 6 for letter in rank] for rank in episode.ranks()], np.int8),
            "lastMove": view["lastMove"] or "",
            "moveNumber": np.array(view["moveNumber"], np.int64),
            "ply": np.array(view["ply"], np.int64),
            "outcome": view["outcome"]["result"] if view["outcome"] else "",
        }
        if self.show_legal_moves:
            observation |= {"legalMoves": tuple(view.get("legalMoves", ())), "action_mask": mask(episode, color)}
        return observation


def mask(episode: Episode, color: Color) -> NDArray[np.int8]:
    legal = np.zeros(len(ACTIONS), np.int8)
    if episode.is_turn_of(color):
        legal[[_PLACES[uci] for uci in episode.state["legalMovesUci"]]] = 1
    return legal


def info(episode: Episode, color: Color) -> dict[str, Any]:
    """What does not apply is left out, since a vector environment cannot put `None` beside a dictionary."""
    found: dict[str, Any] = {"fen": episode.state["fen"], "moves": [move["san"] for move in episode.state["moves"]]}
    if episode.shows_moves_to(color):
        found["legal_moves"] = list(episode.state["legalMoves"])
    if refusal := episode.refusals.get(color):
        found["refusal"] = {"code": refusal.code, "message": refusal.message, "squares": list(refusal.squares)}
    if episode.outcome:
        found["outcome"] = episode.outcome
    return found


def move_of(action: Action) -> str:
    if not isinstance(action, SupportsIndex):
        # Text that cannot be encoded is the agent's illegal move, and no reason to stop.
        return text_of(action).encode(errors="replace").decode()
    if not 0 <= (place := operator.index(action)) < len(ACTIONS):
        raise Refusal(f"action: expected a number from 0 to {len(ACTIONS) - 1}, but got {place}.")
    return ACTIONS[place]
