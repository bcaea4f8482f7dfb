"""Plays one game against level 1. Start `kibitzer serve`, then: python3 agent.py [URL]"""

import json
import random
import sys
import urllib.request

SERVER = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:6464").rstrip("/")


def call(route: str, body: dict | None = None, token: str = "") -> dict:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = urllib.request.Request(SERVER + route, body and json.dumps(body).encode(), headers)
    try:
        return json.load(urllib.request.urlopen(request))
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["error"]["message"])
    except urllib.error.URLError as outage:
        sys.exit(f"No answer from {SERVER} ({outage.reason}). Is `kibitzer serve` running?")


def choose(moves: list[str]) -> str:
    """Your ideas go here. This one mates if it can, and else likes promotions and captures."""
    return max(moves, key=lambda move: ("#" in move, "=Q" in move, "x" in move, random.random()))


game = call("/api/games", {"white": {"agent": "example"}, "black": {"level": 1}})
route, token = f"/api/games/{game['id']}", game["tokens"]["w"]
print(f"Watch it at {SERVER}/#arena={game['id']}")
while not (view := call(f"{route}/view?wait=30", token=token))["outcome"]:
    if view["isYourTurn"]:
        action = {"type": "move", "move": choose(view["legalMoves"]), "ply": view["ply"]}
        call(f"{route}/actions", action, token)
print(view["outcome"]["result"], view["outcome"]["reason"])
