"""The coach's motifs against lichess's puzzle themes: recall and precision for each."""

import argparse
import csv
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from statistics import mean

THEMES: dict[str, str] = {
    "fork": "fork",
    "pin": "pin",
    "skewer": "skewer",
    "discovered_attack": "discoveredAttack",
    "hanging_piece": "hangingPiece",
    "trapped_piece": "trappedPiece",
    "deflection": "deflection",
    "back_rank_mate": "backRankMate",
}


def motifs(kibitzer: str, puzzle: dict[str, str]) -> set[str]:
    first, second, *_ = puzzle["Moves"].split()
    command = [kibitzer, "explain", "--fen", puzzle["FEN"], "--moves", first, "--nodes", "100000", second, "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {motif["kind"] for motif in answer["motifs"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kibitzer")
    parser.add_argument("puzzles", help="a CSV file with FEN, Moves and Themes")
    parser.add_argument("--tuning", action="store_true", help="the half that detection is tuned on: rows 1, 3, 5...")
    args = parser.parse_args()
    with open(args.puzzles, encoding="utf-8") as file:
        puzzles = list(csv.DictReader(file))[0 if args.tuning else 1 :: 2]
    with ThreadPoolExecutor(cpu_count()) as pool:
        found = list(pool.map(lambda puzzle: motifs(args.kibitzer, puzzle), puzzles))

    rows: dict[str, tuple[float, float]] = {}
    for kind, theme in THEMES.items():
        tagged = {row for row, puzzle in enumerate(puzzles) if theme in puzzle["Themes"].split()}
        named = {row for row, kinds in enumerate(found) if kind in kinds}
        rows[kind] = len(tagged & named) / max(len(tagged), 1), len(tagged & named) / max(len(named), 1)
    rows[f"mean, {len(puzzles)} puzzles"] = mean(it[0] for it in rows.values()), mean(it[1] for it in rows.values())
    for kind, (recall, precision) in rows.items():
        print(f"{kind:20} recall {recall:6.1%}  precision {precision:6.1%}")


if __name__ == "__main__":
    main()
