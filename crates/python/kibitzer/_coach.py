"""The commands `explain`, `review` and `predict`, and reading a file of games for them."""

from collections.abc import Callable, Iterator
from os import PathLike
from typing import Protocol, TextIO

from kibitzer import _native
from kibitzer._position import INITIAL, Move, Moves, Position, setup_of, text_of
from kibitzer._results import Explanation, PredictedMove, Prediction, Refusal, Review, parse


class Game(Protocol):
    """A `chess.pgn.Game`, which prints as its PGN."""

    def mainline_moves(self) -> object: ...


def explain(
    position: Position = INITIAL,
    move: str | Move | None = None,
    nodes: int | None = None,
    *,
    depth: int | None = None,
    rating: int | None = None,
    moves: Moves = "",
    chess960: bool | None = None,
) -> Explanation:
    """Says why a move is good or bad, as `kibitzer explain --json` does.

    Args:
        position: A FEN, or a `chess.Board` with its moves.
        move: In SAN or UCI, or a `chess.Move`. By default, the best one.
        nodes: How many positions to search; 400,000 by default.
        depth: How many half-moves to search, in place of `nodes`.
        rating: The learner's rating on lichess, for what such players find and fall for.
        moves: Moves to play first.
        chess960: By default, as the board or the FEN's castling rights say.

    Raises:
        Refusal: If the position is impossible, the game is over, or a move is illegal.
    """
    setup, text = setup_of(position, moves, chess960), None if move is None else text_of(move)
    return Explanation(parse(_native.explain(setup, text, (nodes, depth), rating)))


def predict(
    position: Position = INITIAL, rating: int = 1500, *, moves: Moves = "", chess960: bool | None = None
) -> Prediction:
    """Says how often people of a rating on lichess choose each move, as `kibitzer predict --json` does.

    The other arguments are those of `explain`. The last moves of the game make the answer better.
    """
    found = parse(_native.predict(setup_of(position, moves, chess960), rating))
    return Prediction(moves=[PredictedMove(move) for move in found])


def review(pgn: str | Game, nodes: int | None = None, *, depth: int | None = None, rating: int | None = None) -> Review:
    """Judges and explains each move of one game, as `kibitzer review --json` does.

    Args:
        pgn: The game as text, or a `chess.pgn.Game`.
        nodes: How many positions to search for the average move; 80,000 by default.
        depth: How many half-moves to search, in place of `nodes`.
        rating: The rating of a side that has none among the game's tags.

    Raises:
        Refusal: If the game cannot be read, or the text does not hold exactly one.
    """
    if not isinstance(pgn, str) and not hasattr(pgn, "mainline_moves"):
        raise TypeError(f"expected PGN text or a chess.pgn.Game, but got {type(pgn).__name__}")
    found = Review(parse(_native.review(str(pgn), (nodes, depth), rating)))
    found["moves"] = [Explanation(move) for move in found["moves"]]
    return found


def read_games(
    file: str | PathLike[str] | TextIO, *, encoding: str = "utf-8", on_error: Callable[[Refusal], object] | None = None
) -> Iterator[str]:
    """Yields each game of a file as PGN, for `review`.

    Args:
        file: The path of a file, which may be compressed and of any size. Or an open text file, which is read whole.
        encoding: Of the file at that path, such as `latin1`. A byte order mark overrides it.
        on_error: If it is given, it is called for a game that cannot be read, and the reading goes on.

    Raises:
        Refusal: For a game that cannot be read, unless there is an `on_error`.
        OSError: If the file cannot be opened.
    """
    games = _native.Games(file, encoding) if isinstance(file, str | PathLike) else _native.Games.of_text(file.read())
    while True:
        try:
            game = games.read()
        except Refusal as refusal:
            if on_error is None:
                raise
            on_error(refusal)
            continue
        if game is None:
            return
        yield game
