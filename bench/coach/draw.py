"""Draws mistakes and blunders from the coach's reviews at random, and sets Stockfish's lines beside them.

    draw.py KIBITZER games.pgn --half second --games 30 --count 100 --seed 1 > draw.txt

A reader then grades each: the real reason, beside the point, none, or false. It needs python-chess.
"""

import argparse
import json
import random
import shelve
import subprocess
import tempfile
from collections.abc import MutableMapping
from pathlib import Path

import chess
import chess.engine
import chess.pgn

SHOWN_PLIES = 12


def reviews(args: argparse.Namespace) -> list[dict]:
    with open(args.pgn, encoding="utf-8") as file:
        offsets = [file.tell(), *(file.tell() for _ in iter(lambda: chess.pgn.skip_game(file), False))][:-1]
        middle, games = len(offsets) // 2, []
        half = offsets[:middle] if args.half == "first" else offsets[middle:]
        if args.skip >= len(half):
            raise SystemExit(f"--skip {args.skip} leaves none of the {len(half)} games in the {args.half} half")
        random.Random(args.seed).shuffle(half)
        for offset in half[args.skip : args.skip + args.games]:
            file.seek(offset)
            if game := chess.pgn.read_game(file):
                games.append(str(chess.pgn.Game.from_board(game.end().board())))
    done = subprocess.run(
        [args.kibitzer, "review", "--json", "-"],
        input="\n\n".join(games),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


class Stockfish:
    """Its lines, each of which is searched once."""

    def __init__(self, engine: chess.engine.SimpleEngine, nodes: int, cache: MutableMapping[str, list[str]]):
        self.engine, self.nodes, self.cache = engine, nodes, cache

    def lines(self, board: chess.Board, first: str | None = None, count: int = 1) -> list[str]:
        key = f"{board.fen()} {first} {count} {self.nodes}"
        if key not in self.cache:
            moves = [board.parse_san(first)] if first else None
            limit = chess.engine.Limit(nodes=self.nodes * count)
            with self.engine.analysis(board, limit, multipv=count, root_moves=moves, game=key) as search:
                # A line that is only a bound has been cut short.
                exact = [it for it in search if "pv" in it and not it.get("lowerbound") and not it.get("upperbound")]
            found = {it.get("multipv", 1): it for it in exact}.values()
            self.cache[key] = [
                f"{score(it['score'].white())} {board.variation_san(it['pv'][:SHOWN_PLIES])}" for it in found
            ]
        return self.cache[key]


def score(white: chess.engine.Score) -> str:
    centipawns = white.score()
    return f"#{white.mate()}" if centipawns is None else f"{centipawns / 100:+.2f}"


def pieces(board: chess.Board, color: chess.Color) -> str:
    placed = sorted(
        ((piece.piece_type, square) for square, piece in board.piece_map().items() if piece.color == color),
        key=lambda it: -it[0],
    )
    return " ".join(
        chess.piece_symbol(role).upper().replace("P", "") + chess.square_name(square) for role, square in placed
    )


def card(number: int, move: dict, last: dict | None, stockfish: Stockfish) -> str:
    board = chess.Board(move["fen"])
    best = stockfish.lines(board, count=2)
    rows = [
        f"## {number}. {board.variation_san([board.parse_san(move['san'])])}{move['sign']}  (after {last and last['san']})  {move['fen']}",
        f"White: {pieces(board, chess.WHITE)} | Black: {pieces(board, chess.BLACK)}",
        f"Stockfish, played: {stockfish.lines(board, move['san'])[0]}",
        *(f"Stockfish, best:   {line}" for line in best),
    ]
    if all(
        line.split()[1:3][-1:] != [move["best"]["san"]] and not line.split()[1].endswith("..." + move["best"]["san"])
        for line in best
    ):
        rows.append(f"Stockfish, coach's: {stockfish.lines(board, move['best']['san'])[0]}")
    rows.append(
        f"Coach ({move['cause']}; chances {move['chances']['before']:.0f}% to {move['chances']['after']:.0f}%):"
    )
    for reason in move["reasons"]:
        line = reason.get("line", [])
        is_shown = len(line) > 1 and reason["fact"]["type"] != "standing"
        rows.append(f"  - {reason['text']}" + (f"  [{' '.join(line)}]" if is_shown else ""))
    return "\n".join(rows) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kibitzer")
    parser.add_argument("pgn")
    parser.add_argument("--half", choices=["first", "second"], default="second", help="the coach is tuned on the first")
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--skip", type=int, default=0, help="the games that earlier draws with this seed have used")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=200_000, help="for each of Stockfish's lines")
    parser.add_argument("--cache", help="a file in which Stockfish's lines are kept for the next draw")
    args = parser.parse_args()
    pairs = [pair for review in reviews(args) for pair in zip(review["moves"], [None, *review["moves"]], strict=False)]
    faults = [pair for pair in pairs if pair[0]["judgement"] in ("mistake", "blunder")]
    drawn = random.Random(args.seed).sample(faults, min(args.count, len(faults)))
    with (
        tempfile.TemporaryDirectory() as folder,
        shelve.open(args.cache or str(Path(folder, "lines"))) as cache,
        chess.engine.SimpleEngine.popen_uci(args.stockfish) as engine,
    ):
        for number, (move, last) in enumerate(drawn, 1):
            print(card(number, move, last, Stockfish(engine, args.nodes, cache)), flush=True)


if __name__ == "__main__":
    main()
