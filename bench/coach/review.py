"""The coach's review against lichess's ?!, ? and ?? on the same games. It needs python-chess."""

import argparse
import itertools
import json
import os
import subprocess
from collections import Counter

import chess.pgn

MARKS: dict[int, str] = {
    chess.pgn.NAG_DUBIOUS_MOVE: "inaccuracies",
    chess.pgn.NAG_MISTAKE: "mistakes",
    chess.pgn.NAG_BLUNDER: "blunders",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kibitzer")
    parser.add_argument("pgn", help="games with lichess's analysis")
    parser.add_argument("--games", type=int, help="only the first so many")
    parser.add_argument("--limit", default="--movetime=60")
    args = parser.parse_args()
    with open(args.pgn, encoding="utf-8") as file:
        games = list(itertools.islice(iter(lambda: chess.pgn.read_game(file), None), args.games))
    bare = "\n\n".join(game.accept(chess.pgn.StringExporter(comments=False, variations=False)) for game in games)

    done = subprocess.run(
        [args.kibitzer, "review", "-", args.limit, "--json"], input=bare, stdout=subprocess.PIPE, text=True, check=True
    )
    # Games are reviewed on all cores, so the time on the wall would understate the work.
    seconds = os.times().children_user + os.times().children_system
    moves: Counter[str] = Counter()
    condemned: Counter[str] = Counter()
    for game, line in zip(games, done.stdout.splitlines(), strict=True):
        for node, explanation in zip(game.mainline(), json.loads(line)["moves"], strict=True):
            mark = next((MARKS[nag] for nag in node.nags if nag in MARKS), "unmarked moves")
            moves[mark] += 1
            condemned[mark] += explanation["judgement"] in ("mistake", "blunder")
    for mark, count in sorted(moves.items()):
        print(f"{condemned[mark] / count:6.1%} of {count} {mark} are called a mistake or a blunder")
    each = 1000 * seconds / moves.total()
    print(f"{len(games)} games, {moves.total()} moves, {each:.0f} ms of processor time for each")


if __name__ == "__main__":
    main()
