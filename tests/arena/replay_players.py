"""The agents and the mock model of replay.py."""

import json
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import chess

Json = dict[str, Any]
# An agent resigns a random game this late, as few of them end by themselves.
LONGEST_PLIES = 120


@dataclass
class Script:
    """A game that is steered to an ending. Without words, its moves are random."""

    reason: str = ""
    # Moves, and other actions, of the side to move. `!` marks the other side's.
    words: str = ""
    terms: Json = field(default_factory=dict)


SCRIPTS = [
    Script("checkmate", "Ra8", {"fen": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"}),
    Script("stalemate", "Qf7", {"fen": "7k/8/8/8/8/8/8/K4Q2 w - - 0 1"}),
    # The first position does not count, as it still has the right to castle.
    Script("threefold_repetition", "Rh2 Kd8 Rh1 Ke8 " * 2 + "Rh2", {"fen": "4k3/8/8/8/8/8/8/4K2R w K - 0 1"}),
    Script("fifty_moves", "O-O Kd8 Rf2", {"fen": "4k3/8/8/8/8/8/8/4K2R w K - 97 80"}),
    Script("insufficient_material", "b8=N", {"fen": "7k/1P6/8/8/8/8/8/K7 w - - 0 1"}),
    Script("resignation", "any any resign"),
    Script("agreement", "any offer_draw !decline_draw any offer_draw !accept_draw"),
    Script("timeout", "any any", {"clock": {"baseMs": 20, "afterFirstMoves": True}}),
    Script(
        "timeout_vs_insufficient_material",
        "Qb2 Kg8",
        {"fen": "n6k/8/8/8/8/8/8/KQ6 w - - 0 1", "clock": {"baseMs": 20, "afterFirstMoves": True}},
    ),
    Script("forfeit", "any a1a1 a1a1", {"maxIllegal": 1}),
]


class Agent:
    """Plays over JSON."""

    name = "http"

    def __init__(self, url: str) -> None:
        self.connection = HTTPConnection(url.removeprefix("http://"), timeout=120)

    def request(self, route: str, body: Json | None = None, token: str = "") -> Json:
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        self.connection.request("POST" if body else "GET", route, json.dumps(body).encode() if body else None, headers)
        answer: Json = json.load(self.connection.getresponse())
        return answer

    def create(self, terms: Json) -> Json:
        return self.request("/api/games", terms)

    def wait(self, game: str, token: str) -> Json:
        return self.request(f"/api/games/{game}/view?wait=60", token=token)

    def act(self, game: str, token: str, action: Json) -> Json:
        return self.request(f"/api/games/{game}/actions", action, token)


class McpAgent(Agent):
    """Plays through the tools at /mcp."""

    name = "mcp"

    def call(self, tool: str, **arguments: Any) -> Json:
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
        content: Json = self.request("/mcp", message)["result"]["structuredContent"]
        return content

    def create(self, terms: Json) -> Json:
        return self.call("new_game", **terms)

    def wait(self, game: str, token: str) -> Json:
        return self.call("view", id=game, token=token, wait=60)

    def act(self, game: str, token: str, action: Json) -> Json:
        return self.call("act", id=game, token=token, wait=0, **action)


def play(script: Script, chess960: bool, agents: list[Agent | None], seed: int) -> None:
    """`agents` are White and Black, and None is level 1. Each view is checked on the way."""
    seats = [{"agent": agent.name} if agent else {"level": 1} for agent in agents]
    creator = next(agent for agent in agents if agent)
    game = creator.create({"white": seats[0], "black": seats[1], "chess960": chess960, **script.terms})
    seated = [(agent, game["tokens"][color]) for agent, color in zip(agents, "wb", strict=False) if agent]
    choose, ply = random.Random(seed).choice, 0

    def seat(is_mover: bool) -> tuple[Agent, str]:
        return seated[(ply + (not is_mover)) % len(seated)]

    for word in script.words.split() or ["any"] * (LONGEST_PLIES // 2 * len(seated)) + ["resign"]:
        agent, token = seat(is_mover=True)
        view = agent.wait(game["id"], token)
        if view["outcome"]:
            assert not script.words, f"{script} ended before {word}"
            break
        board = chess.Board(view["fen"], chess960=chess960)
        assert {board.parse_san(san) for san in view["legalMoves"]} == set(board.legal_moves), view

        agent, token = seat(is_mover=not word.startswith("!"))
        if word == "resign" or word.endswith("_draw"):
            action = {"type": word.removeprefix("!")}
        else:
            action = {"type": "move", "move": choose(view["legalMoves"]) if word == "any" else word}
        answer = agent.act(game["id"], token, action)
        assert ("error" in answer) == (word == "a1a1"), (action, answer)
        ply = answer.get("ply", ply)

    # Where a flag is to fall, the side that is not to move waits for it.
    agent, token = seat(is_mover=False)
    outcome = agent.wait(game["id"], token)["outcome"]
    assert outcome and script.reason in ["", outcome["reason"]], (script, outcome)


class MockModel(BaseHTTPRequestHandler):
    """Its prompt is the legal moves. Now and then it names no move, and is asked again."""

    def do_POST(self) -> None:
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        chance = random.Random(str(messages))
        move = chance.choice(messages[0]["content"].split())
        text = "Let me think." if chance.random() < 0.02 else f"That looks good.\n**Move:** {move}"
        body = json.dumps({"choices": [{"message": {"content": text}, "finish_reason": "stop"}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Quiet, as there is a request for every move."""


@contextmanager
def mock_model() -> Iterator[str]:
    """The URL of an OpenAI-compatible endpoint on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), MockModel) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()
