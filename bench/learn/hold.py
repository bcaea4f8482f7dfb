"""Holds exercises against Stockfish: `kibitzer exercises games.pgn --json | python3 hold.py`."""

import argparse
import json
import math
import random
import sys
from typing import Any

import chess
import chess.engine

# In points of winning chances. An inaccuracy begins at the first.
WRONG = 5
AS_GOOD = 3
# An exercise that fails is judged again with this many times the nodes, and that verdict stands.
SECOND_OPINION = 10


def chances(engine: chess.engine.SimpleEngine, board: chess.Board, moves: list[chess.Move], nodes: int) -> float:
    """Those of the side to move with the best of `moves`, on lichess's scale."""
    if not moves:
        return 0
    found = engine.analyse(board, chess.engine.Limit(nodes=nodes), root_moves=moves)
    centipawns = max(-1000, min(1000, found["score"].relative.score(mate_score=10_000)))
    return 100 / (1 + math.exp(-0.00368208 * centipawns))


def flaw(engine: chess.engine.SimpleEngine, exercise: dict[str, Any], nodes: int) -> str | None:
    board = chess.Board(exercise["fen"], chess960=exercise.get("chess960", False))
    accepted = [board.parse_uci(uci) for uci in exercise["accepted"]]
    own = [chances(engine, board, [move], nodes) for move in accepted]
    others = [move for move in board.legal_moves if move not in accepted]
    other = chances(engine, board, others, nodes)
    best = max(*own, other)
    if best - min(own) >= WRONG:
        return f"an accepted move loses {best - min(own):.0f}"
    if best - other < AS_GOOD:
        return "a move that is as good is not accepted"
    for ply, uci in enumerate(exercise["solution"]):
        move = board.parse_uci(uci)
        if ply > 0 and ply % 2 == 0:
            rest = [it for it in board.legal_moves if it != move]
            lost = chances(engine, board, rest, nodes) - chances(engine, board, [move], nodes)
            if lost >= WRONG:
                return f"{uci}, later in the solution, loses {lost:.0f}"
        board.push(move)
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=100_000)
    parser.add_argument("--count", type=int, help="draw this many at random")
    args = parser.parse_args()
    exercises = [json.loads(line) for line in sys.stdin]
    exercises = random.Random(1).sample(exercises, min(args.count or sys.maxsize, len(exercises)))
    held = 0
    with chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine:
        for exercise in exercises:
            found = flaw(engine, exercise, args.nodes) and flaw(engine, exercise, SECOND_OPINION * args.nodes)
            if found:
                print(exercise["fen"], *exercise["accepted"], found, flush=True)
            held += not found
    print(f"{held} of {len(exercises)} hold: {100 * held / len(exercises):.1f}%")


if __name__ == "__main__":
    main()
