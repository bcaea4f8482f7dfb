#!/usr/bin/env python3
"""Holds the engine's endings against Syzygy's tables of three and four men, read by python-chess.

endings.py target/release/kibitzer-uci SYZYGY results       results and mates, in random positions
endings.py target/release/kibitzer-uci SYZYGY mates         bishop and knight, and queen against rook, on a clock
"""

import argparse
import random
import time
from collections import Counter
from pathlib import Path

import chess
import chess.engine
import chess.syzygy


def random_board(name: str, rng: random.Random) -> chess.Board:
    white, black = name.split("v")
    while True:
        board, men = chess.Board.empty(), white + black.lower()
        board.set_piece_map(
            dict(zip(rng.sample(chess.SQUARES, len(men)), map(chess.Piece.from_symbol, men), strict=True))
        )
        board.turn = rng.random() < 0.5
        if board.is_valid() and any(board.legal_moves):
            return board.mirror() if rng.random() < 0.5 else board


def results(args: argparse.Namespace, tables: chess.syzygy.Tablebase, rng: random.Random) -> None:
    """One position in four has a running half-move clock. A mate's line must be as long as its score says."""
    tally: Counter[bool] = Counter()
    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
        engine.configure({"UCI_ShowWDL": True})
        for name in sorted(path.stem for path in args.syzygy.glob("*.rtbw") if len(path.stem) <= 5):
            for _ in range(args.count):
                board = random_board(name, rng)
                board.halfmove_clock = rng.randrange(100) if rng.random() < 0.25 else 0
                dtz, spare = tables.probe_dtz(board), 100 - board.halfmove_clock
                # Syzygy may round a distance down by one.
                allowed = {(dtz > 0) - (dtz < 0) if abs(dtz) + more <= spare else 0 for more in (0, 1)}
                info = engine.analyse(board, chess.engine.Limit(nodes=1000))
                wdl, mate, end = info["wdl"].relative, info["score"].relative.mate(), board.copy()
                for move in info["pv"]:
                    end.push(move)
                is_right = (wdl.wins - wdl.losses) / 1000 in allowed
                is_right &= mate is None or end.is_checkmate() and (len(info["pv"]) + 1) // 2 == abs(mate)
                tally[is_right] += 1
                if not is_right:
                    print(board.fen(), info["score"], dtz)
    print(f"{tally[True]} of {tally.total()} right")


def mates(args: argparse.Namespace, tables: chess.syzygy.Tablebase, rng: random.Random) -> None:
    """Each game has a new process and the longest of 300 random wins. The defender puts off each capture or mate."""
    for name in ("KBNvK", "KQvKR"):
        won, longest, least_left = 0, 0, args.clock
        for _ in range(args.count):
            board = max((random_board(name, rng) for _ in range(300)), key=tables.probe_dtz)
            winner, left = board.turn, args.clock
            with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
                while left > 0 and not board.is_game_over(claim_draw=True):
                    if board.turn != winner:
                        board.push(max(board.legal_moves, key=lambda move: resistance(tables, board, move)))
                        continue
                    clocks = chess.engine.Limit(
                        white_clock=left, black_clock=left, white_inc=args.increment, black_inc=args.increment
                    )
                    began = time.monotonic()
                    move = engine.play(board, clocks).move
                    assert move, f"no move in {board.fen()}"
                    board.push(move)
                    left -= time.monotonic() - began
                    least_left = min(least_left, left)
                    left += args.increment if left > 0 else 0
            won += board.is_checkmate() and left > 0
            longest = max(longest, (len(board.move_stack) + 1) // 2)
        print(f"{name}: {won} of {args.count} won, in at most {longest} moves, with at least {least_left:.2f} s left")


def resistance(tables: chess.syzygy.Tablebase, board: chess.Board, move: chess.Move) -> tuple[int, int]:
    after = board.copy(stack=False)
    after.push(move)
    return -tables.probe_wdl(after), tables.probe_dtz(after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("syzygy", type=Path)
    parser.add_argument("check", choices=["results", "mates"])
    parser.add_argument("--count", type=int, default=20, help="positions or games for each ending")
    parser.add_argument("--clock", type=float, default=1.0, help="seconds")
    parser.add_argument("--increment", type=float, default=0.01)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with chess.syzygy.open_tablebase(str(args.syzygy)) as tables:
        {"results": results, "mates": mates}[args.check](args, tables, random.Random(args.seed))


if __name__ == "__main__":
    main()
