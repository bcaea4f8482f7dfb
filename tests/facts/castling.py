"""Every fact that the coach can state of castling, and its check."""

import chess

import oracle as o
from claims import CLAIMS, at, claims_about, fields, placed
from naming import check_naming

claim = claims_about(is_of_move=False)

claim("testing_reply", "tests it", lambda r, f: r.step(1).is_named(f.move) and f.depth == r.about["depth"])
claim(
    "alternative",
    lambda f: "the other way" if f.castles else "best other move",
    lambda r, f: (
        r.step().is_named(f.move)
        and r.step().castles == f.castles
        and (f.eval, f.against) == (r.about["otherSide" if f.castles else "waiting"]["eval"], r.about["eval"])
    ),
    "eval against",
)


@claim(
    "castling_effect",
    lambda f: (
        "{before} and {after} pawns.*".format(**f.shelter)
        + "{before} and {after} lines.*".format(**f.lines)
        + "{before} and {after} squares".format(**f.scope)
    ),
)
def castling_effect(r, f):
    step = r.step()
    old, new = (board.pieces(chess.ROOK, r.us) for board in (step.before, step.after))
    rooks = [*(old - new), *(new - old)] or [
        chess.square(5 if len(r.line[0].rstrip("+#")) == 3 else 3, chess.square_rank(step.to))
    ] * 2
    boards = step.before, step.after
    found = [measure(it, r.us) for measure in (o.shelter, o.attacking_lines) for it in boards]
    said = [it[when] for it in (f.shelter, f.lines, f.scope) for when in ("before", "after")]
    return said == found + [o.scope(*it) for it in zip(boards, rooks, strict=True)]


class Report:
    """One side's report on one way of castling. `board` has the game's moves."""

    def __init__(self, report, board):
        self.report, self.board, self.start = report, board, board.root()
        self.us, self.is_short = o.COLORS[report["color"]], report["side"] == "kingside"
        self.king, self.rook = at(report["king"]["from"]), report["rook"]["from"] and at(report["rook"]["from"])
        self.goal, self.rook_goal = (
            chess.square(file, chess.square_rank(self.king)) for file in ((6, 5) if self.is_short else (2, 3))
        )

    def has_right(self, board):
        return (board.has_kingside_castling_rights if self.is_short else board.has_queenside_castling_rights)(self.us)

    def names_homes(self, f):
        return (
            (at(f.king), at(f.rook)) == (self.king, self.rook)
            and self.start.king(self.us) == self.king
            and self.rook in self.start.pieces(chess.ROOK, self.us)
        )

    def needed(self):
        ways = (
            chess.SquareSet.between(start, end) | chess.BB_SQUARES[end]
            for start, end in [(self.king, self.goal), (self.rook, self.rook_goal)]
        )
        return {square for way in ways for square in way} - {self.king, self.rook}

    def walk(self, lands):
        return {self.goal} if lands else set(chess.SquareSet.between(self.king, self.goal))

    def attackers(self, square):
        """The king screens nothing on its way, nor does the rook once the king has landed."""
        board = self.board.copy(stack=False)
        board.remove_piece_at(self.king)
        if square == self.goal and self.rook in board.pieces(chess.ROOK, self.us):
            board.remove_piece_at(self.rook)
        return set(board.attackers(not self.us, square))

    def squares(self, pieces):
        return {placed(self.board, it, o.COLORS[it["color"]]) for it in pieces}

    def faults(self):
        for it in [self.report["right"], *self.report["conditions"]]:
            try:
                assert CLAIMS[it["fact"]["type"]].holds(self, fields(it["fact"])), "it is false"
                check_naming(it["text"], it["fact"], [])
            except (AssertionError, KeyError) as error:
                yield f"{it['text']} [{error}]"
        can = self.board.turn == self.us and any(
            (self.board.is_kingside_castling(it) == self.is_short) for it in self.board.generate_castling_moves()
        )
        if (self.report["legality"] == "legal") != can or (" can castle " in self.report["summary"]) != can:
            yield f"{self.report['summary']} [it is {self.report['legality']}]"


@claim(
    "right_lost",
    lambda f: (
        {
            "castled": "castled",
            "rook_captured": "captured the rook",
            "king_moved": "king left",
            "rook_moved": "rook left",
        }[f.cause]
        + ".*does not restore" * f.returned
    ),
    unspoken="color square",
)
def right_lost(r, f):
    board = r.start.copy()
    for move in r.board.move_stack:
        if r.has_right(board) and not r.has_right(o.after(board, move)):
            cause = (
                "rook_captured"
                if board.turn != r.us
                else "castled"
                if board.is_castling(move)
                else "king_moved"
                if move.from_square == r.king
                else "rook_moved"
            )
            return (f.cause, o.COLORS[f.color], f.number, f.move["san"]) == (
                cause,
                board.turn,
                board.fullmove_number,
                board.san(move),
            )
        board.push(move)
    return False


claim(
    "never_moved",
    "never moved",
    lambda r, f: r.names_homes(f) and r.has_right(r.board) and r.start.fullmove_number == 1,
)
claim("right_given", "gives the right", lambda r, f: r.names_homes(f) and r.has_right(r.board))
claim("right_denied", "have lost the right", lambda r, f: r.names_homes(f) and not r.has_right(r.start))
claim(
    "right_impossible",
    "The right is lost",
    lambda r, f: (
        not r.has_right(r.start)
        and (
            r.start.king(r.us) != r.king
            or o.rank_of(r.king, r.us) > 1
            or r.rook not in list(r.start.pieces(chess.ROOK, r.us))
        )
    ),
)
claim("game_over", "game is over", lambda r, f: r.board.is_game_over(claim_draw=True))
claim("turn", "move", lambda r, f: o.COLORS[f.color] == r.board.turn)
claim(
    "king_checkers",
    lambda f: "is in check" if f.pieces else "not in check",
    lambda r, f: r.squares(f.pieces) == set(r.board.attackers(not r.us, r.board.king(r.us))),
)
claim("king_away", "not at home", lambda r, f: r.board.king(r.us) != r.king or o.rank_of(r.king, r.us) > 1)
claim("rook_missing", "no rook", lambda r, f: r.rook is None)
claim(
    "way_clear",
    "is clear|no other squares",
    lambda r, f: (
        {at(it) for it in f.squares} - {r.king, r.rook} == r.needed() and not any(map(r.board.piece_at, r.needed()))
    ),
)
claim(
    "way_blocked",
    "in the way",
    lambda r, f: f.pieces and r.squares(f.pieces) - {r.rook} == set(filter(r.board.piece_at, r.needed())),
)
claim(
    "walk_safe",
    "no enemy piece|crosses no square",
    lambda r, f: {at(it) for it in f.squares} == r.walk(f.lands) and not any(map(r.attackers, r.walk(f.lands))),
)
claim(
    "walk_attacked",
    lambda f: "land on" if f.lands else "cross",
    lambda r, f: (
        {at(it["square"]): r.squares(it["pieces"]) for it in f.attacks}
        == {it: r.attackers(it) for it in r.walk(f.lands) if r.attackers(it)}
    ),
)
