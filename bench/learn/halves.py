"""Whether a player's odd and even games name the same weaknesses.

halves.py KIBITZER games.pgn
"""

import argparse
import json
import re
import subprocess
from pathlib import Path

FIRST = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kibitzer")
    parser.add_argument("games", type=Path, help="each game begins with its Event tag")
    args = parser.parse_args()
    games = re.split(r"(?m)^(?=\[Event )", args.games.read_text())[1:]
    named = []
    for half in (games[::2], games[1::2]):
        command = [args.kibitzer, "insights", "-", "--json"]
        done = subprocess.run(command, input="".join(half), stdout=subprocess.PIPE, text=True, check=True)
        weaknesses = json.loads(done.stdout)["weaknesses"]
        print(f"{len(half)} games:", ", ".join(f"{it['cause']} {it['cost']:.1f}" for it in weaknesses))
        named.append({it["cause"] for it in weaknesses[:FIRST]})
    print(f"They agree on {len(named[0] & named[1])} of the first {FIRST}.")


if __name__ == "__main__":
    main()
