"""FENs and python-chess boards, as the compiled module takes them. python-chess itself is never imported."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from kibitzer import _native
from kibitzer._results import Refusal

INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class Move(Protocol):
    """A `chess.Move`."""

    def uci(self) -> str: ...


class Board(Protocol):
    """A `chess.Board`."""

    chess960: bool

    @property
    def move_stack(self) -> Sequence[Move]: ...
    def fen(self) -> str: ...
    def root(self) -> "Board": ...


Position = str | Board
Moves = str | Iterable[str | Move]


class Setup(NamedTuple):
    fen: str
    chess960: bool | None
    moves: str

    def after(self, moves: str) -> "Setup":
        return self._replace(moves=f"{self.moves} {moves}")


def setup_of(position: Position, moves: Moves, chess960: bool | None) -> Setup:
    start = Setup(position, chess960, "") if isinstance(position, str) else _of_board(position, chess960)
    return start.after(moves if isinstance(moves, str) else " ".join(map(text_of, moves)))


def text_of(move: str | Move) -> str:
    if isinstance(move, str):
        return move
    if not callable(getattr(move, "uci", None)):
        raise TypeError(f"expected a move as text or as a chess.Move, but got {type(move).__name__}")
    return move.uci()


def _of_board(board: Board, chess960: bool | None) -> Setup:
    if not hasattr(board, "move_stack"):
        raise TypeError(f"expected a FEN or a chess.Board, but got {type(board).__name__}")
    if (variant := getattr(board, "uci_variant", "chess")) != "chess":
        raise Refusal(f"The variant {variant} is not supported, only standard chess and Chess960.")
    alone = Setup(board.fen(), board.chess960 if chess960 is None else chess960, "")
    if not board.move_stack:
        return alone
    played = alone._replace(fen=board.root().fen(), moves=" ".join(move.uci() for move in board.move_stack))
    # After a null move or an edit, the board's moves do not lead to its position.
    try:
        return played if json.loads(_native.state(played))["fen"] == alone.fen else alone
    except Refusal:
        return alone
