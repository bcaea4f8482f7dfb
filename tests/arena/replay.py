"""Plays games through the arena, and replays each stored one in python-chess.

    replay.py KIBITZER GAMES

Every kind of player takes part. It fails if a position, result or reason differs, or if a kind of
player or ending is missing from standard chess or from Chess960. `kibitzer-uci` must be beside
KIBITZER.
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, product
from pathlib import Path

import chess

from replay_players import SCRIPTS, Agent, Json, McpAgent, Script, mock_model, play

PLAYERS = ["http", "mcp", "level", "random", "uci", "program", "model"]
ENDINGS = [script.reason for script in SCRIPTS]
VARIANTS = {False: "standard", True: "Chess960"}
# A gauntlet of five players, with both colours and in both variants.
GAMES_A_ROUND = 16
FEWEST_GAMES = GAMES_A_ROUND + 2 * len(SCRIPTS) + 4
AT_ONCE = 4


def play_tournaments(kibitzer: Path, database: Path, rounds: int) -> None:
    program = [sys.executable, str(Path(__file__).parents[2] / "examples" / "program.py")]
    with mock_model() as url:
        for chess960 in VARIANTS:
            config = database.with_name("cup.toml")
            config.write_text(f"""
                format = "gauntlet"
                rounds = {rounds}
                concurrency = {AT_ONCE}
                accuracy_nodes = 0
                chess960 = {json.dumps(chess960)}
                player = [
                    {{ name = "uci", uci = [{json.dumps(f"{kibitzer}-uci")}], go = "nodes 200" }},
                    {{ level = 1 }},
                    {{ name = "random", random = true }},
                    {{ name = "program", program = {json.dumps(program)} }},
                    {{ name = "model", model = "mock", url = "{url}", prompt = "{{{{ legal_moves | join(' ') }}}}" }},
                ]""")
            run = subprocess.run([kibitzer, "tournament", config, "--db", database], capture_output=True, text=True)
            assert run.returncode == 0, run.stderr


def play_agents(url: str, games: int) -> None:
    """Each script is played once in each variant, and then in every fifth game."""
    scripted = list(product(SCRIPTS, VARIANTS))
    scripted = list(islice(cycle(scripted), max(len(scripted), games // 5)))

    def one(number: int) -> None:
        agents: list[Agent | None] = [Agent(url), McpAgent(url)]
        if number < len(scripted):
            script, chess960 = scripted[number]
        else:
            script, chess960 = Script(), number % 2 == 1
            if number % 3 > 0:
                agents[number % 3 - 1] = None
        play(script, chess960, agents[:: 1 if number // 2 % 2 else -1], seed=number)

    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(one, range(games)))


def ending_on(board: chess.Board) -> tuple[str, str] | None:
    """The arena ends a game at once where a player could claim a draw."""
    if board.is_checkmate():
        return loss_of(board.turn), "checkmate"
    draws = {
        "stalemate": board.is_stalemate(),
        "insufficient_material": board.is_insufficient_material(),
        "threefold_repetition": board.is_repetition(3),
        "fifty_moves": board.halfmove_clock >= 100,
    }
    return next((("1/2-1/2", reason) for reason, holds in draws.items() if holds), None)


def loss_of(color: chess.Color) -> str:
    return "0-1" if color == chess.WHITE else "1-0"


def replay(game: sqlite3.Row, events: list[sqlite3.Row], shown: Json) -> int:
    """Compares the stored game, and what the server shows of it. Returns its half-moves."""
    board = chess.Board(game["fen"], chess960=bool(game["chess960"]))
    ending, offerer, moves = ending_on(board), None, []
    for event in events:
        assert ending is None, f"it went on after {ending}"
        color = event["color"] == "w"
        match event["kind"]:
            case "move":
                move = board.parse_uci(event["text"])
                assert color == board.turn and move in board.legal_moves, event["text"]
                moves.append({"san": board.san(move), "uci": board.uci(move)})
                board.push(move)
                ending, offerer = ending_on(board), color if offerer == color else None
            case "illegal":
                assert event["text"] not in map(board.uci, board.legal_moves), event["text"]
            case "format_failure":
                assert color == board.turn, "a reply out of turn"
            case "offer_draw":
                offerer = color
            case "decline_draw":
                offerer = None
            case "accept_draw":
                assert offerer == (not color), "no draw was offered"
                ending = "1/2-1/2", "agreement"
            case "resign":
                ending = loss_of(color), "resignation"
            case "forfeit":
                ending = loss_of(color), "forfeit"
            case "flag" if board.has_insufficient_material(not color):
                ending = "1/2-1/2", "timeout_vs_insufficient_material"
            case "flag":
                ending = loss_of(color), "timeout"
            case kind:
                raise AssertionError(f"an event of the kind {kind}")
    expected = ending, len(moves), board.fen()
    stored = (game["result"], game["reason"]), game["plies"], game["final_fen"]
    served = (shown["outcome"]["result"], shown["outcome"]["reason"]), shown["ply"], shown["fen"]
    assert expected == stored == served, f"expected {expected}, stored {stored}, served {served}"
    assert moves == shown["moves"], f"expected {moves}, served {shown['moves']}"
    return len(moves)


def check(database: Path, url: str, games: int) -> None:
    db, server = sqlite3.connect(database), Agent(url)
    db.row_factory = sqlite3.Row
    stored, plies, counts = db.execute("SELECT * FROM games").fetchall(), 0, Counter[tuple[str, bool]]()
    assert len(stored) == games, f"{len(stored)} games are stored"
    for game in stored:
        events = db.execute("SELECT * FROM events WHERE game = ? ORDER BY number", [game["id"]]).fetchall()
        shown = server.request(f"/api/games/{game['id']}")
        try:
            plies += replay(game, events, shown)
        except (AssertionError, ValueError) as fault:
            sys.exit(f"game {game['id']} from {game['fen']}: {fault}")
        kinds = {shown[side].get("agent", "level") for side in ["white", "black"]}
        counts.update((kind, bool(game["chess960"])) for kind in [*kinds, game["reason"]])

    print(f"{'':32}{'standard':>10}{'Chess960':>10}")
    for kind in PLAYERS + ENDINGS:
        print(f"{kind:32}{counts[kind, False]:10}{counts[kind, True]:10}")
    missing = [f"{kind} in {VARIANTS[it]}" for kind, it in product(PLAYERS + ENDINGS, VARIANTS) if not counts[kind, it]]
    assert not missing, f"no game has {', '.join(missing)}"
    print(f"{games} games and {plies} half-moves agree with python-chess {chess.__version__}")


def main() -> None:
    if len(sys.argv) != 3 or not sys.argv[2].isdecimal() or int(sys.argv[2]) < FEWEST_GAMES:
        sys.exit(f"{__doc__}\nGAMES is at least {FEWEST_GAMES}.")
    kibitzer, games, began = Path(sys.argv[1]).resolve(), int(sys.argv[2]), time.monotonic()
    rounds = max(1, games // 2 // GAMES_A_ROUND)
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "arena.db")
        play_tournaments(kibitzer, database, rounds)
        flags = ["--port", "0", "--no-open", "--json", "--log", "error"]
        with subprocess.Popen([kibitzer, "serve", "--db", database, *flags], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                url = json.loads(server.stdout.readline())["url"].rstrip("/")
                play_agents(url, games - rounds * GAMES_A_ROUND)
                check(database, url, games)
            finally:
                server.terminate()
    print(f"It took {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
