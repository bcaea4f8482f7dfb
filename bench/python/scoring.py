"""`score_moves` beside python-chess driving Stockfish with MultiPV, at equal agreement with a deep search.

    scoring.py games.pgn --stockfish stockfish --judge stockfish --judge "node stockfish-19-single.js"

It needs the installed package and python-chess. It takes one position from each game. A judge is an engine that
scores all of its moves deeply, and agreement is measured against each judge on its own. Times are processor time,
of Python and the engine together, and the contenders take turns at each position.
"""

import argparse
import io
import json
import math
import random
import resource
import shlex
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import chess
import chess.engine
import chess.pgn

import kibitzer

Losses = dict[str, float]

NODES = [1, 1000, 3000, 10_000, 30_000, 100_000, 300_000]
DEPTHS = [1, 3, 5, 6, 7, 8, 9]
OPENING_PLIES = 10
# Of an inaccuracy, a mistake and a blunder.
THRESHOLDS = (5, 10, 15)


@dataclass
class Contender:
    name: str
    score: Callable[[chess.Board], Losses]
    seconds: float = 0
    found: list[Losses] = field(default_factory=list)


def positions(path: Path, count: int, seed: int) -> Iterator[chess.Board]:
    rng = random.Random(seed)
    games = list(kibitzer.read_games(path))
    for text in rng.sample(games, count):
        game = chess.pgn.read_game(io.StringIO(text))
        boards = [node.board() for node in game.mainline()][OPENING_PLIES:] if game else []
        if boards := [it for it in boards if it.legal_moves.count() > 1 and not it.is_game_over(claim_draw=True)]:
            yield chess.Board(rng.choice(boards).fen())


def multipv(engine: chess.engine.SimpleEngine, board: chess.Board, limit: chess.engine.Limit) -> Losses:
    wanted = chess.engine.INFO_SCORE | chess.engine.INFO_PV
    lines = engine.analyse(board, limit, multipv=board.legal_moves.count(), info=wanted)
    scores = {line["pv"][0].uci(): line["score"].relative.score(mate_score=100_000) for line in lines}
    chances = {uci: 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, cp)))) for uci, cp in scores.items()}
    best = max(chances.values())
    return {uci: best - it for uci, it in chances.items()}


def judged(command: str, boards: list[chess.Board], nodes: int, cache: Path) -> list[Losses]:
    known = json.loads(cache.read_text()) if cache.exists() else {}
    keys = [f"{command} {nodes} {board.fen()}" for board in boards]
    with chess.engine.SimpleEngine.popen_uci(shlex.split(command), timeout=60) as engine:
        engine.configure({"Hash": 64})
        for key, board in zip(keys, boards, strict=True):
            if key not in known:
                known[key] = multipv(engine, board, chess.engine.Limit(nodes=nodes))
                cache.write_text(json.dumps(known))
    return [known[key] for key in keys]


def seconds_of(engine: chess.engine.SimpleEngine) -> float:
    """Ends an engine, since only then does the system tell its time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    engine.quit()
    engine.returncode.result()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def race(stockfish: str, boards: list[chess.Board]) -> tuple[list[Contender], list[Contender]]:
    def by_nodes(nodes: int) -> Contender:
        return Contender(f"{nodes} nodes", lambda board: {it.uci: it.loss for it in kibitzer.score_moves(board, nodes)})

    def by_depth(depth: int, engine: chess.engine.SimpleEngine) -> Contender:
        return Contender(f"depth {depth}", lambda board: multipv(engine, board, chess.engine.Limit(depth=depth)))

    idle, *engines = (chess.engine.SimpleEngine.popen_uci(stockfish) for _ in range(len(DEPTHS) + 1))
    ours, peers = list(map(by_nodes, NODES)), list(map(by_depth, DEPTHS, engines))
    for board in boards:
        # What a process does only once is not counted: our tables of small endings here, and Stockfish's start below.
        if len(board.piece_map()) <= 6:
            ours[-1].score(board)
        for contender in ours + peers:
            began = time.process_time()
            contender.found.append(contender.score(board))
            contender.seconds += time.process_time() - began
    start = seconds_of(idle)
    for peer, engine in zip(peers, engines, strict=True):
        peer.seconds += seconds_of(engine) - start
    return ours, peers


def grade(loss: float) -> int:
    return sum(loss >= threshold for threshold in THRESHOLDS)


def error(found: list[Losses], deep: list[Losses]) -> float:
    """The mean difference of a move's loss, in points."""
    return fmean(fmean(abs(it[uci] - true[uci]) for uci in true) for it, true in zip(found, deep, strict=True))


def misjudged(found: list[Losses], deep: list[Losses]) -> float:
    """The percentage of moves whose loss lies on another side of a threshold."""
    pairs = zip(found, deep, strict=True)
    return 100 * fmean(fmean(grade(it[uci]) != grade(true[uci]) for uci in true) for it, true in pairs)


def seconds_to_reach(target: float, curve: list[tuple[float, float]]) -> float | None:
    """On a curve of seconds and disagreement, between whose points the logarithm of the time is interpolated."""
    if curve[0][1] <= target:
        return curve[0][0]
    for (quick, worse), (slow, better) in pairwise(curve):
        if better <= target:
            return quick * math.pow(slow / quick, (worse - target) / (worse - better))
    return None


def report(ours: list[Contender], peers: list[Contender], deep: list[Losses]) -> None:
    print(f"{'':24}{'positions/s':>12}{'error':>8}{'misjudged':>11}   our speed at that error, and at that share")
    for contender in ours + peers:
        ratios = []
        for measure in (error, misjudged) if contender in peers else ():
            curve = [(it.seconds, measure(it.found, deep)) for it in ours]
            needed = seconds_to_reach(measure(contender.found, deep), curve)
            ratios.append(f"{contender.seconds / needed:.1f} times" if needed else "not reached")
        print(
            f"{'Stockfish' if ratios else 'Kibitzer':10}{contender.name:14}{len(deep) / contender.seconds:12.1f}"
            f"{error(contender.found, deep):8.2f}{misjudged(contender.found, deep):10.1f}%   {', '.join(ratios)}"
        )


def report_causes(boards: list[chess.Board], seed: int) -> None:
    rng, causes, seconds, alike = random.Random(seed), Counter[str](), 0.0, []
    for board in boards:
        scores = kibitzer.score_moves(board)
        began = time.process_time()
        faults = [it for it in scores if it.cause]
        seconds += time.process_time() - began
        causes.update(it.cause or "" for it in faults)
        for fault in rng.sample(faults, min(len(faults), 2)):
            if told := kibitzer.explain(board, fault.uci, 100_000).cause:
                alike.append(told == fault.cause)
    print(
        f"\n{causes.total()} faults, {causes['unexplained']} unexplained; {1000 * seconds / causes.total():.1f} ms each"
    )
    print(f"Of {len(alike)} that `explain` also calls faults, it gives the same cause for {sum(alike)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path)
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--judge", action="append", help="an engine's command (default: the same Stockfish)")
    parser.add_argument("--judge-nodes", type=int, default=2_000_000)
    parser.add_argument("--cache", type=Path, default=Path("judged.json"), help="keeps the judges' scores")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    boards = list(positions(args.games, args.count, args.seed))
    judges = {it: judged(it, boards, args.judge_nodes, args.cache) for it in args.judge or [args.stockfish]}
    ours, peers = race(args.stockfish, boards)
    for judge, deep in judges.items():
        print(f"\n{len(boards)} positions, judged by {judge}")
        report(ours, peers, deep)
    report_causes(boards, args.seed)


if __name__ == "__main__":
    main()
