"""Never run. mypy checks that the package's types take python-chess's objects, and give more than `Any`."""

import chess
import chess.pgn

import kibitzer


def use(board: chess.Board, move: chess.Move, game: chess.pgn.Game) -> tuple[float, str | None, str, float]:
    kibitzer.score_moves(5)  # type: ignore[arg-type]
    kibitzer.score_moves(board)[0].loss.upper()  # type: ignore[attr-defined]
    return (
        kibitzer.score_moves(board, moves=[move]).of(move).loss,
        kibitzer.explain(board, move).cause,
        kibitzer.review(game).moves[0].summary,
        kibitzer.predict(board.fen(), rating=1400).moves[0].probability,
    )
