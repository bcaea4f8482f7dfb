"""Every legal move, scored against one baseline."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from kibitzer import _native
from kibitzer._position import INITIAL, Move, Moves, Position, Setup, setup_of, text_of
from kibitzer._results import Judgement, Result, parse

_FAULTS = ("inaccuracy", "mistake", "blunder")


class ScoredMove(Mapping[str, Any]):
    """One legal move, set beside the best one. `dict(move)` is its JSON."""

    def __init__(self, fields: Result, best: Result, setup: Setup) -> None:
        self._fields, self._best, self._setup = fields, best, setup
        self.san: str = fields["san"]
        self.uci: str = fields["uci"]
        self.loss: float = fields["loss"]
        """The points of winning chances that it loses beside the best move, from 0 to 100."""
        self.chances: float = fields["chances"]
        """The mover's winning chances with it, in percent."""
        self.eval: Result = fields["eval"]
        """`cp` or `mate`, from White's side."""
        self.judgement: Judgement = fields["judgement"]
        self.line: list[str] = fields["line"]
        """The move and the best play after it, in SAN."""

    @property
    def cause(self) -> str | None:
        """Why it is an inaccuracy, a mistake or a blunder. It is searched for when it is first read."""
        if self._fields["cause"] is None and self.judgement in _FAULTS:
            self._fields["cause"] = json.loads(_native.cause(self._setup, json.dumps([self._fields, self._best])))
        cause: str | None = self._fields["cause"]
        return cause

    def __getitem__(self, key: str) -> Any:
        return self.cause if key == "cause" else self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __eq__(self, other: object) -> bool:
        # Looking for a move in a list should not search for the cause of every other.
        return False if isinstance(other, ScoredMove) and other.uci != self.uci else super().__eq__(other)

    def __repr__(self) -> str:
        shown = (f"{key}={self[key]!r}" for key in ("san", "uci", "loss", "judgement", "cause"))
        return f"ScoredMove({', '.join(shown)})"


class Scores(list[ScoredMove]):
    """A list of every legal move, the best first."""

    def of(self, move: str | Move) -> ScoredMove:
        """The score of a move in SAN or UCI, read as the referee reads it. An illegal one raises `Refusal`."""
        uci = _native.read_move(self[0]._setup, text_of(move))
        return next(scored for scored in self if scored.uci == uci)


def score_moves(
    position: Position = INITIAL,
    nodes: int = _native.SCORING_NODES,
    *,
    moves: Moves = "",
    chess960: bool | None = None,
) -> Scores:
    """Scores every legal move against the best one, which comes first and has a `loss` of 0.

    Args:
        position: A FEN, or a `chess.Board`, whose moves count for repetitions.
        nodes: About how many positions to search for all the moves together.
        moves: Moves to play first, in SAN or UCI.
        chess960: By default, as the board or the FEN's castling rights say.

    Raises:
        Refusal: If the position is impossible, checkmate or stalemate, or one of `moves` is illegal.
    """
    setup = setup_of(position, moves, chess960)
    found = parse(_native.score_moves(setup, nodes))
    return Scores(ScoredMove(fields, found[0], setup) for fields in found)
