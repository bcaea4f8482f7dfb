"""The coach's motifs against lichess's puzzle themes: recall and precision for each."""

import argparse
import csv
import gzip
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from statistics import mean

# Our kind of motif, and lichess's theme. Each group has a mean of its own.
GROUPS: list[dict[str, str]] = [
    {
        "fork": "fork",
        "pin": "pin",
        "skewer": "skewer",
        "discovered_attack": "discoveredAttack",
        "hanging_piece": "hangingPiece",
        "trapped_piece": "trappedPiece",
        "deflection": "deflection",
        "back_rank_mate": "backRankMate",
    },
    {
        "double_check": "doubleCheck",
        "attraction": "attraction",
        "removing_defender": "capturingDefender",
        "intermezzo": "intermezzo",
        "smothered_mate": "smotheredMate",
        "zugzwang": "zugzwang",
    },
]


def motifs(kibitzer: str, puzzle: dict[str, str], nodes: int) -> set[str]:
    first, second, *_ = puzzle["Moves"].split()
    position = ["--fen", puzzle["FEN"], "--moves", first]
    command = [kibitzer, "explain", *position, "--nodes", str(nodes), second, "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {motif["kind"] for motif in answer["motifs"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kibitzer")
    parser.add_argument("puzzles", help="a CSV file with FEN, Moves and Themes, which may be gzipped")
    parser.add_argument("--tuning", action="store_true", help="the half that detection is tuned on: rows 1, 3, 5...")
    parser.add_argument("--count", type=int, help="only so many puzzles from the start of the half")
    parser.add_argument("--nodes", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=cpu_count())
    args = parser.parse_args()
    with (gzip.open if args.puzzles.endswith(".gz") else open)(args.puzzles, "rt", encoding="utf-8") as file:
        puzzles = list(csv.DictReader(file))[0 if args.tuning else 1 :: 2][: args.count]
    with ThreadPoolExecutor(args.jobs) as pool:
        found = list(pool.map(lambda puzzle: motifs(args.kibitzer, puzzle, args.nodes), puzzles))

    for group in GROUPS:
        rows: dict[str, tuple[float, float]] = {}
        for kind, theme in group.items():
            tagged = {row for row, puzzle in enumerate(puzzles) if theme in puzzle["Themes"].split()}
            named = {row for row, kinds in enumerate(found) if kind in kinds}
            right = len(tagged & named)
            rows[f"{kind}, {len(tagged)}"] = right / max(len(tagged), 1), right / max(len(named), 1)
        rows[f"mean, {len(puzzles)} puzzles"] = mean(it[0] for it in rows.values()), mean(it[1] for it in rows.values())
        for label, (recall, precision) in rows.items():
            print(f"{label:24} recall {recall:6.1%}  precision {precision:6.1%}")


if __name__ == "__main__":
    main()
