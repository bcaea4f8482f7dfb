"""What the functions return and raise."""

import json
import re
from collections.abc import Sequence
from typing import Any, Literal

Judgement = Literal["forced", "great", "best", "good", "inaccuracy", "mistake", "blunder"]


class Refusal(ValueError):
    """A move or an input that was not accepted, and why."""

    message: str
    """One or two sentences."""
    code: str
    """The kind of problem, such as `pinned`, `invalid_fen` or `game_over`."""
    squares: list[str]
    """The squares that cause it, the most important first."""
    article: str | None
    """The article of the FIDE Laws of Chess that applies."""
    candidates: list[str]
    """The legal moves that the text could mean, in SAN."""

    def __init__(
        self,
        message: str,
        code: str = "invalid_input",
        squares: Sequence[str] = (),
        article: str | None = None,
        candidates: Sequence[str] = (),
    ) -> None:
        super().__init__(message)
        self.message, self.code, self.article = message, code, article
        self.squares, self.candidates = list(squares), list(candidates)

    @classmethod
    def _from_json(cls, text: str) -> "Refusal":
        return cls(**json.loads(text))


class Result(dict[str, Any]):
    """An object of a command's JSON. A key such as `turningPoints` is also the attribute `turning_points`."""

    def __getattr__(self, name: str) -> Any:
        for key in (name, re.sub("(?<=[a-z])_([a-z])", lambda match: match[1].upper(), name)):
            if key in self:
                return self[key]
        raise AttributeError(f"{type(self).__name__} has no field {name!r}")


class Explanation(Result):
    """Why a move is good or bad. These are the main fields; docs/coach.md describes all of them."""

    fen: str
    san: str
    uci: str
    color: Literal["w", "b"]
    eval: Result
    """`cp` or `mate`, from White's side."""
    best: Result
    """The best move's `san`, `uci` and `eval`."""
    chances: Result
    """The mover's winning chances in percent, `before` and `after`."""
    judgement: Judgement
    is_fault: bool
    cause: str | None
    summary: str
    reasons: list[Result]
    line: list[str]


class Review(Result):
    """What the coach makes of a game. These are the main fields; docs/coach.md describes all of them."""

    version: str
    tags: Result
    accuracy: Result
    """In percent, as `w` and `b`."""
    moves: list[Explanation]
    turning_points: list[int]
    """Places in `moves`."""
    story: list[Result]

    @property
    def opening(self) -> Result | None:
        """Its `eco` and `name`, if the game reached a named one."""
        return self.get("opening")


class PredictedMove(Result):
    """A move, and how often people choose it."""

    san: str
    uci: str
    probability: float


class Prediction(Result):
    """How people of a rating play in a position."""

    moves: list[PredictedMove]
    """Every legal move, the likeliest first."""


def parse(text: str) -> Any:
    return json.loads(text, object_hook=Result)
