"""Whether the coach names the material in puzzles whose solution wins some.

    material.py KIBITZER puzzles.csv --count 200

It needs python-chess. A puzzle counts if its solution does not mate, and ends two points or more up
on its first position, after the best recapture.
"""

import argparse
import csv
import json
import random
import subprocess
from collections.abc import Iterator

import chess

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
LEAST_POINTS = 2


def lead(board: chess.Board, side: chess.Color) -> int:
    return sum(
        points * (len(board.pieces(role, side)) - len(board.pieces(role, not side))) for role, points in POINTS.items()
    )


def settled_lead(board: chess.Board, side: chess.Color, square: chess.Square) -> int:
    """After the captures on `square` that pay."""
    leads = [lead(board, side)]
    for capture in list(board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])):
        board.push(capture)
        leads.append(settled_lead(board, side, square))
        board.pop()
    return max(leads) if board.turn == side else min(leads)


def wins_material(row: dict[str, str]) -> bool:
    board = chess.Board(row["FEN"])
    side = not board.turn
    had = lead(board, side)
    for uci in row["Moves"].split():
        last = board.push_uci(uci)
    return not board.is_checkmate() and settled_lead(board, side, last.to_square) >= had + LEAST_POINTS


def puzzles(path: str, count: int, seed: int) -> Iterator[dict[str, str]]:
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    random.Random(seed).shuffle(rows)
    return (row for _, row in zip(range(count), filter(wins_material, rows), strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kibitzer")
    parser.add_argument("puzzles", help="lichess puzzles, as CSV")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nodes", default="60000")
    args = parser.parse_args()
    named = []
    for row in puzzles(args.puzzles, args.count, args.seed):
        setup, move, *_ = row["Moves"].split()
        command = [
            args.kibitzer,
            "explain",
            "--json",
            "--nodes",
            args.nodes,
            "--fen",
            row["FEN"],
            "--moves",
            setup,
            move,
        ]
        told = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        own = [it["fact"] for it in told["reasons"] if not it.get("isObjection")]
        named.append(any(fact["type"] in ("wins_material", "forces_mate") for fact in own))
        if not named[-1]:
            print(row["FEN"], row["Moves"], "|", told["summary"], "|", *told["line"])
    print(f"The material or a mate is named in {sum(named)} of {len(named)} puzzles.")


if __name__ == "__main__":
    main()
