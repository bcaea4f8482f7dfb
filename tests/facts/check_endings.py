"""Asks the coach about moves in random endings of three and four men, and holds all that it says against Syzygy's tables.

    SYZYGY=FOLDER check_endings.py KIBITZER [--count N] [--seed N] [--show]

Every second move changes the result. For those it counts the causes.
"""

import argparse
import io
import json
import random
import subprocess
import sys
from collections import Counter

import chess
import chess.pgn

from check import Prover
from endings import result
from statements import faults_of

ENDINGS = "KPk KPk KPk KPkp KPkp KPPk KRkp KRkp KQkp KBPk KNPk KBkp KNkp KRkb KRkn KQkr KBNk KNNk KRk KQk".split()


def draw(rng: random.Random, changes: bool) -> tuple[chess.Board, chess.Move]:
    """A move that neither captures nor leaves a capture."""
    while True:
        board, men = chess.Board.empty(), rng.choice(ENDINGS)
        board.set_piece_map(
            dict(zip(rng.sample(chess.SQUARES, len(men)), map(chess.Piece.from_symbol, men), strict=True))
        )
        board.turn = rng.random() < 0.5
        board = board.mirror() if rng.random() < 0.5 else board
        if not board.is_valid() or board.is_game_over() or any(board.generate_legal_captures()):
            continue
        moves, mover = [], board.turn
        before = result(board, mover)
        for move in list(board.legal_moves):
            board.push(move)
            if (
                not board.is_game_over()
                and not any(board.generate_legal_captures())
                and (result(board, mover) != before) == changes
            ):
                moves.append(move)
            board.pop()
        if moves:
            return board, rng.choice(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kibitzer")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print what the coach says")
    args = parser.parse_args()
    rng, games = random.Random(args.seed), io.StringIO()
    cases = [draw(rng, number % 2 == 0) for number in range(args.count)]
    cases.sort(key=lambda case: sorted(it.piece_type for it in case[0].piece_map().values()))
    for board, move in cases:
        game = chess.pgn.Game.from_board(board)
        game.add_variation(move)
        print(game, end="\n\n", file=games)
    reviews = subprocess.check_output([args.kibitzer, "review", "--json", "-"], input=games.getvalue(), text=True)
    causes: Counter[str] = Counter()
    wrong = 0
    for (board, move), review in zip(cases, reviews.splitlines(), strict=True):
        told, after = json.loads(review)["moves"][0], board.copy()
        after.push(move)
        results = {"before": result(board, board.turn), "after": result(after, board.turn)}
        found = list(faults_of(told, board, None, Prover(None)))
        if told["result"] != results:
            found.append(f"the result is {results}, and not {told['result']}")
        if results["before"] != results["after"]:
            causes[told["cause"]] += 1
            found += ["the change is not told"] * all(it["fact"]["type"] != "changes_result" for it in told["reasons"])
        wrong += bool(found)
        print(*(f"WRONG {board.fen()} {told['san']}: {it}\n" for it in found), sep="", end="")
        if args.show:
            print(board.fen(), told["san"], told["cause"], "|", *(it["text"] for it in told["reasons"]))
    print(*(f"{count} {cause}" for cause, count in causes.most_common()), sep=", ")
    print(f"{len(cases) - wrong} of {len(cases)} explanations are right")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
