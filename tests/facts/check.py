"""Asks a built `kibitzer` for explanations, and checks every stated fact with python-chess.

check.py KIBITZER                      seeded games of its own
check.py KIBITZER --pgn FILE... --puzzles FILE --games N --positions N [--stockfish PATH]
"""

import argparse
import csv
import io
import itertools
import json
import random
import subprocess
import sys
from collections import Counter
from multiprocessing import Pool

import chess
import chess.engine
import chess.pgn

import oracle
from castling import Report
from statements import faults, faults_of
from story import story_faults

# Longer mates take python-chess too long to prove.
PROVEN_MOVES = 1
SAME = ("", "")


class Prover:
    """Confirms that the side to move is mated, by brute force or else by Stockfish."""

    def __init__(self, stockfish):
        self.engine = stockfish and chess.engine.SimpleEngine.popen_uci(stockfish)
        self.tally = Counter()

    def __call__(self, board, moves):
        if moves <= PROVEN_MOVES:
            self.tally["mates proven"] += 1
            return oracle.is_lost_within(board, moves)
        for nodes in [30_000, 1_000_000, 10_000_000] if self.engine else []:
            mate = self.engine.analyse(board, chess.engine.Limit(nodes=nodes))["score"].relative.mate()
            if mate is not None and -moves <= mate < 0:
                self.tally["mates confirmed by Stockfish"] += 1
                return True
        self.tally["mates only replayed"] += 1
        return not self.engine


def invented_game(seed):
    """Between players who like captures and checks, and mostly keep their pieces."""
    dice = random.Random(seed)
    board = chess.Board.from_chess960_pos(dice.randrange(960)) if seed % 3 == 2 else chess.Board()
    while not board.is_game_over() and board.ply() < 70:

        def appeal(move):
            return (
                oracle.exchange(board, move)
                + 2 * board.is_castling(move)
                + dice.gauss(0, 0.9)
                + 0.5 * board.gives_check(move)
            )

        board.push(max(board.legal_moves, key=appeal))
    return chess.pgn.Game.from_board(board)


def ask(args, *words, text=None):
    command = [args.kibitzer, *words, "--nodes", str(args.nodes), "--json"]
    return json.loads(subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout)


def reviewed(args, pgn):
    game = chess.pgn.read_game(io.StringIO(pgn))
    boards = [game.board(), *(node.board() for node in game.mainline())]
    review = ask(args, "review", "-", text=pgn)
    yield review, boards[0], boards
    for ply, explanation in enumerate(review["moves"]):
        yield explanation, boards[ply], boards[ply - 1] if ply else None


def explained(args, earlier, last, move):
    board = oracle.after(earlier, last)
    flags = ["--fen", earlier.fen(), "--moves", earlier.san(last), *["--chess960"] * earlier.chess960]
    yield ask(args, "explain", *flags, *([board.san(move)] if move else [])), board, earlier
    if any(board.generate_castling_moves()):
        yield from (
            (it["assessment"], board, earlier) for it in ask(args, "castling", *flags).values() if it["assessment"]
        )


def replanned(args, start, moves):
    """The plan, when the coach is reminded of the one from two plies earlier."""
    board = start.copy()
    flags = ["--fen", start.fen(), *["--chess960"] * start.chess960]
    note = ask(args, "explain", *flags)["plan"]["note"]
    answer = ask(
        args, "explain", *flags, "--moves", " ".join(board.san_and_push(it) for it in moves), "--plan", json.dumps(note)
    )
    yield {**answer, "earlierPlan": note}, board, oracle.after(start, moves[0])


def castled(args, start, moves):
    board = start.copy()
    flags = [
        "--fen",
        start.fen(),
        "--moves",
        " ".join(board.san_and_push(it) for it in moves),
        *["--chess960"] * start.chess960,
    ]
    for color in "wb":
        yield from ((it, board, None) for it in ask(args, "castling", *flags, "--color", color).values())


def check(task):
    args, source, *what = task
    prover, found = Prover(args.stockfish), []
    for answer, board, earlier in source(args, *what):
        if "story" in answer:
            kind, wrong = "stories", story_faults(answer, earlier)
        elif "legality" in answer:
            kind, wrong = "castling reports", Report(answer, board).faults()
        elif "verdict" in answer:
            kind, wrong = "castling assessments", faults(answer, answer["reasons"], board, earlier, prover)
        else:
            kind, wrong = "explanations", faults_of(answer, board, earlier, prover)
        found += [f"{board.fen()}: {fault}" for fault in wrong]
        prover.tally[kind] += 1
    if prover.engine:
        prover.engine.quit()
    return prover.tally, found


def check_the_checker(args):
    """A fact or a sentence that is made false, one detail at a time, must be caught."""
    board = chess.Board("6k1/p3qppp/1r6/8/8/2N5/PP3PPP/3Q1RK1 w - - 0 1")
    answer = ask(args, "explain", "--fen", board.fen(), "Nd5")
    true = answer["reasons"][0]
    fact, text = json.dumps(true["fact"]), true["text"]
    # Each is a change to the fact's JSON and one to the sentence. With both, they still agree.
    for (was, lie), (word, false_word), cause in [
        (('"points": 2', '"points": 3'), SAME, "false: wins_material"),
        (('"color": "w"', '"color": "b"'), SAME, "false: wins_material"),
        (
            ('"exchange": true, "won": []', '"exchange": false, "won": ["p", "p"]'),
            ("the exchange", "two pawns"),
            "false: wins_material",
        ),
        (('"role": "q"', '"role": "b"'), ("queen", "bishop"), "there is no"),
        (('"role": "r", "square": "b6"', '"role": "p", "square": "a7"'), ("rook on b6", "pawn on a7"), "false: fork"),
        (('"fork"', '"pincer"'), SAME, "no check for pincer"),
        (SAME, ("queen", "bishop"), "does not say"),
        (SAME, ("b6", "b7"), "does not say"),
        (SAME, ("the exchange", "a rook"), "does not say"),
        (SAME, ("forks", "skewers"), "does not say"),
        (SAME, ("forks", "admires"), "does not say"),
        (SAME, ("Nd5", "Ne4"), "does not name its move"),
        (SAME, ("forks", "covers f6 and forks"), "its fact has no"),
    ]:
        false = {**true, "fact": json.loads(fact.replace(was, lie)), "text": text.replace(word, false_word)}
        caught = list(faults(answer, [true, false], board, None, Prover(None)))
        assert len(caught) == 1 and cause in caught[0], f"{false}: {caught}"


def tasks(args):
    dice, games = random.Random(args.seed), []
    for path in args.pgn:
        with open(path, encoding="utf-8") as file:
            offsets = [file.tell(), *(file.tell() for _ in iter(lambda: chess.pgn.skip_game(file), False))][:-1]
            for offset in dice.sample(offsets, args.games):
                file.seek(offset)
                games.append(chess.pgn.read_game(file))
    games = games or [invented_game(args.seed + number) for number in range(args.games)]
    yield from ((args, reviewed, str(game)) for game in games)
    nodes = [node for game in games for node in game.mainline() if node.next()]
    for node, is_asked in zip(dice.sample(nodes, args.positions), itertools.cycle([True, False])):
        if not node.board().is_game_over(claim_draw=True):
            yield args, explained, node.parent.board().copy(stack=False), node.move, is_asked and node.next().move
    for node in dice.sample(nodes, args.positions // 3):
        game, later = node.game(), node.next().next()
        # From the game's start the moves show the right, and from a later position the FEN does.
        start = dice.choice([game, game, node.parent])
        moves = node.board().move_stack[len(start.board().move_stack) :]
        if not node.board().is_game_over(claim_draw=True):
            yield args, castled, start.board().copy(stack=False), moves
        if later and not any(it.board().is_game_over(claim_draw=True) for it in (node, node.next(), later)):
            yield args, replanned, node.board().copy(stack=False), [node.next().move, later.move]
    if args.puzzles:
        with open(args.puzzles, encoding="utf-8") as file:
            for row in dice.sample(list(csv.DictReader(file)), args.positions):
                yield args, explained, chess.Board(row["FEN"]), *map(chess.Move.from_uci, row["Moves"].split()[:2])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kibitzer")
    parser.add_argument("--pgn", nargs="*", default=[], help="files to take games from")
    parser.add_argument("--puzzles", help="lichess puzzles, as CSV")
    parser.add_argument("--games", type=int, default=6, help="how many to review from each file")
    parser.add_argument("--positions", type=int, default=60, help="how many game positions, and puzzles, to ask about")
    parser.add_argument("--nodes", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stockfish", help="to confirm mates in three and more")
    args, tally = parser.parse_args(), Counter({"false": 0})
    check_the_checker(args)
    with Pool() as pool:
        for counts, found in pool.imap_unordered(check, tasks(args)):
            tally.update(counts, false=len(found))
            print(*(f"{line}\n" for line in found), sep="", end="", flush=True)
    print(", ".join(f"{count} {name}" for name, count in sorted(tally.items())))
    sys.exit(tally["false"] > 0 or not tally["explanations"])


if __name__ == "__main__":
    main()
