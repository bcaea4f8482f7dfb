"""Sets the estimate of a puzzle's rating beside lichess's: `python3 rating.py KIBITZER FILE`."""

import argparse
import csv
import json
import random
import statistics
import subprocess
from pathlib import Path


def ranks(values: list[int]) -> list[float]:
    places: dict[int, list[int]] = {}
    for place, value in enumerate(sorted(values)):
        places.setdefault(value, []).append(place)
    return [statistics.mean(places[value]) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kibitzer")
    parser.add_argument("puzzles", type=Path, help="lichess's CSV, with its header")
    parser.add_argument("--count", type=int, default=1000)
    args = parser.parse_args()
    with args.puzzles.open() as file:
        rows = random.Random(1).sample(list(csv.DictReader(file)), args.count)
    unrated = "".join(f"{row['PuzzleId']},{row['FEN']},{row['Moves']},,hidden\n" for row in rows)
    command = [args.kibitzer, "exercises", "-", "--json", "--no-store"]
    lines = subprocess.run(command, input=unrated, capture_output=True, text=True, check=True).stdout
    ours = [json.loads(line)["rating"] for line in lines.splitlines()]
    theirs = [int(row["Rating"]) for row in rows]
    error = statistics.median(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    correlation = statistics.correlation(ranks(ours), ranks(theirs))
    print(f"{len(rows)} puzzles: rank correlation {correlation:.3f}, median error {error:.0f}")


if __name__ == "__main__":
    main()
