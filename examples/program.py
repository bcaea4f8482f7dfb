"""A player for `kibitzer tournament`: it reads a view on each line, and writes an action."""

import json
import random
import sys

for line in sys.stdin:
    view = json.loads(line)
    if view["isYourTurn"]:
        move = max(view["legalMoves"], key=lambda move: ("#" in move, "x" in move, random.random()))
        print(json.dumps({"type": "move", "move": move}), flush=True)
