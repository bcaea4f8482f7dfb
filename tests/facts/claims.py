"""The table of checks, one for each type of fact, and what they share."""

from collections import Counter, namedtuple
from types import SimpleNamespace

import chess

import oracle as o

Claim = namedtuple("Claim", "words holds unspoken is_of_move")
CLAIMS = {}


def claims_about(is_of_move):
    def claim(name, words, holds=None, unspoken=""):
        """A fact of this type is true if `holds`. Its sentence has `words`, which are a pattern or
        give one, and names all of its fields but the `unspoken` ones."""

        def register(holds):
            CLAIMS[name] = Claim(words, holds, unspoken.split(), is_of_move)
            return holds

        return register(holds) if holds else register

    return claim


def claim_of(fact):
    assert fact["type"] in CLAIMS, f"no check for {fact['type']}"
    return CLAIMS[fact["type"]]


def fields(fact):
    return SimpleNamespace(**fact)


def at(name):
    return chess.parse_square(name)


def placed(board, piece, color):
    """The square of a fact's piece, which must stand on it."""
    assert o.COLORS[piece["color"]] == color, f"{piece} is of the other side"
    assert board.piece_at(at(piece["square"])) == chess.Piece(o.ROLES[piece["role"]], color), f"there is no {piece}"
    return at(piece["square"])


class Step:
    """The move at `ply` of a line. Material is counted from the board at `base`."""

    def __init__(self, root, line, ply, *, earlier=None, base=0, threat_line=(), prover=None):
        self.boards, self.moves = [root], []
        for san in line:
            board = self.boards[-1]
            move = chess.Move.null() if san == "--" and not board.is_check() else board.parse_san(san)
            assert board.san(move) == san, f"{san} is written {board.san(move)}"
            self.moves.append(move)
            self.boards.append(o.after(board, move))
        self.game = ply == 0 and root
        self.root, self.line, self.ply, self.earlier = root, line, ply, earlier
        self.base, self.threat_line, self.prover = self.boards[base], threat_line, prover
        self.before, self.after, self.move = self.boards[ply], self.boards[ply + 1], self.moves[ply]
        self.us, self.them = self.before.turn, not self.before.turn
        self.castles = self.before.is_castling(self.move)
        self.origin = self.move.from_square
        self.to = self.after.king(self.us) if self.castles else self.move.to_square
        self.role, self.reach = self.after.piece_type_at(self.to), self.after.attacks(self.to)

    def ours(self, piece):
        return placed(self.after, piece, self.us)

    def theirs(self, piece):
        return placed(self.after, piece, self.them)

    def is_a(self, role):
        return self.role == o.ROLES[role]

    def next(self, plies):
        return self.moves[self.ply + plies]

    def is_named(self, move):
        return move == {"san": self.line[self.ply], "uci": self.before.uci(self.move)}

    def threat(self, move):
        ply = self.threat_line.index("--") + 1
        threat = Step(self.root, self.threat_line, ply, base=ply, prover=self.prover)
        assert threat.is_named(move), f"{move} is not the threat"
        return threat

    def does(self, fact):
        """Raises unless the fact is true of this move."""
        claim = claim_of(fact)
        assert claim.is_of_move and claim.holds(self, fields(fact)), f"false: {fact['type']}"
        return True


def has_won(step, gain, base):
    """Whether the line of `step` ends with a fact's points and pieces safely won."""
    end, us = step.boards[-1], step.us
    if end.turn != us and o.gain_on(end, step.moves[-1].to_square) > 0:
        return False
    if not 0 < gain.points == o.lead(end, us) - o.lead(base, us):
        return False
    if gain.pieces is None:

        def pawns(board):
            return len(board.pieces(chess.PAWN, True) | board.pieces(chess.PAWN, False))

        return pawns(end) < pawns(base)
    said, found = Counter(o.ROLES[it] for it in gain.pieces["won"]), o.surplus(end, us)
    said.subtract(o.ROLES[it] for it in gain.pieces["given"])
    said.update({chess.ROOK: 1, "minor": -1} if gain.pieces["exchange"] else {})
    found.subtract(o.surplus(base, us))
    # A named knight or bishop must be the right one; a swap of one for the other is no gain.
    is_named_right = all(said[it] * found[it] > 0 for it in (chess.KNIGHT, chess.BISHOP) if said[it])
    for counts in (said, found):
        counts["minor"] += counts.pop(chess.KNIGHT, 0) + counts.pop(chess.BISHOP, 0)
    return is_named_right and all(said[it] == found[it] for it in [*said, *found])
