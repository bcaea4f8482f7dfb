"""One game in an environment: the ruling on each action, and what each seat sees of it."""

import json
from typing import Any, Literal

from kibitzer import _native
from kibitzer._position import Setup
from kibitzer._results import Refusal, Result

Color = Literal["w", "b"]
NAMES: dict[Color, str] = {"w": "White", "b": "Black"}


class Episode:
    def __init__(self, setup: Setup, names: dict[Color, str], max_illegal: int | None, show_legal_moves: bool) -> None:
        self.names, self.max_illegal, self.show_legal_moves = names, max_illegal, show_legal_moves
        self.illegal: dict[Color, int] = {"w": 0, "b": 0}
        self.refusals: dict[Color, Refusal] = {}
        """Of a seat whose last action was refused."""
        self.is_forfeited = False
        self._go_to(setup)

    def _go_to(self, setup: Setup) -> None:
        self.setup = setup
        self.state: dict[str, Any] = json.loads(_native.state(setup))

    @property
    def turn(self) -> Color:
        return "w" if self.state["turn"] == "w" else "b"

    @property
    def outcome(self) -> dict[str, str] | None:
        if self.is_forfeited:
            return {"result": "0-1" if self.turn == "w" else "1-0", "reason": "forfeit"}
        return self.state["outcome"] and dict(self.state["outcome"])

    def play(self, text: str) -> None:
        """Plays a move for the side to move. An illegal one changes nothing, but may forfeit the game."""
        mover = self.turn
        try:
            uci = _native.read_move(self.setup, text)
        except Refusal as refusal:
            self.refusals[mover] = refusal.with_traceback(None)
            self.illegal[mover] += 1
            self.is_forfeited = self.max_illegal is not None and self.illegal[mover] > self.max_illegal
        else:
            self.refusals.pop(mover, None)
            self._go_to(self.setup.after(uci))

    def reward(self, color: Color) -> float:
        for_white = {"1-0": 1, "0-1": -1}.get(self.outcome["result"], 0) if self.outcome else 0
        return float(for_white if color == "w" else -for_white)

    def is_turn_of(self, color: Color) -> bool:
        return self.outcome is None and self.turn == color

    def shows_moves_to(self, color: Color) -> bool:
        return self.show_legal_moves and self.is_turn_of(color)

    def ranks(self) -> list[str]:
        """Rank 8 first, with a dot for an empty square."""
        placement: str = self.state["fen"].split()[0]
        return "".join("." * int(letter) if letter.isdigit() else letter for letter in placement).split("/")

    def view(self, color: Color) -> Result:
        """As the arena gives it."""
        state = self.state
        view = Result(
            you=self.names[color],
            yourColor=color,
            board=[[_piece(letter) for letter in rank] for rank in self.ranks()],
            fen=state["fen"],
            inCheck=state["inCheck"],
            lastMove=state["moves"][-1]["uci"] if state["moves"] else None,
            moveNumber=int(state["fen"].split()[-1]),
            currentPlayer=self.names[self.turn],
            isYourTurn=self.is_turn_of(color),
            ply=len(state["moves"]),
            outcome=self.outcome,
            clock=None,
            drawOffer=None,
        )
        if self.shows_moves_to(color):
            view["legalMoves"] = list(state["legalMoves"])
        return view

    def diagram(self) -> str:
        rows = [f"{8 - index} {' '.join(rank)}" for index, rank in enumerate(self.ranks())]
        return "\n".join([*rows, "  a b c d e f g h"])

    def text(self, color: Color) -> str:
        state = self.state
        game = "Chess960" if self.setup.chess960 else "chess"
        lines = [f"You play {NAMES[color]} in a game of {game}.", self.diagram(), f"FEN: {state['fen']}"]
        if state["moves"]:
            lines.append(f"Last move: {state['moves'][-1]['san']}")
        if color in self.refusals:
            lines.append(f"Your move was refused: {self.refusals[color]}")
        if self.outcome:
            lines.append(f"The game is over: {self.outcome['result']} by {self.outcome['reason'].replace('_', ' ')}.")
        elif self.turn == color:
            lines.append("It is your move, and you are in check." if state["inCheck"] else "It is your move.")
        else:
            lines.append("It is your opponent's move.")
        if self.shows_moves_to(color):
            lines.append(f"Legal moves: {' '.join(state['legalMoves'])}")
        return "\n".join(lines)

    def pgn(self) -> str:
        return _native.write_pgn(self.setup, (self.names["w"], self.names["b"]), self.is_forfeited)


def _piece(letter: str) -> dict[str, str] | None:
    return None if letter == "." else {"type": letter.lower(), "color": "w" if letter.isupper() else "b"}
