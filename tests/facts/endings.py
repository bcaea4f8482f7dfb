"""What is said of endings, and what must be so for each.

If the variable SYZYGY names a folder of tables, results are held against those too.
"""

import os

import chess
import chess.syzygy

import oracle as o
from claims import at, claims_about

claim = claims_about(is_of_move=True)
TABLES = chess.syzygy.open_tablebase(os.environ["SYZYGY"]) if "SYZYGY" in os.environ else None
LOSS, DRAW, WIN = "loss", "draw", "win"
ORDINALS = {2: "second", 3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}


def result(board, color):
    """None where there is no table."""
    dtz = TABLES and TABLES.get_dtz(board)
    if dtz is None:
        return None
    is_won = dtz != 0 and abs(dtz) + board.halfmove_clock <= 100
    return DRAW if not is_won else WIN if (dtz > 0) == (board.turn == color) else LOSS


def gives(s, *results):
    return result(s.after, s.us) in (None, *results)


def rank(square, color):
    return chess.square_rank(square) + 1 if color else 8 - chess.square_rank(square)


def queening(square, color):
    return chess.square(chess.square_file(square), 7 * color)


def men(board, color):
    return "".join(
        sorted(
            it.symbol().upper()
            for it in board.piece_map().values()
            if it.color == color and it.piece_type != chess.KING
        )
    )


def is_pawn_ending(board):
    return board.occupied == board.pawns | board.kings


def is_outside(board, pawn):
    color = board.color_at(pawn)
    return chess.square_distance(board.king(not color), queening(pawn, color)) > min(5, 8 - rank(pawn, color)) + (
        board.turn != color
    )


def nears(s, square):
    return s.role == chess.KING and chess.square_distance(s.to, square) < chess.square_distance(s.origin, square)


def key_squares(pawn, color):
    file, row = chess.square_file(pawn), rank(pawn, color)
    if file in (0, 7):
        return {it for it in chess.SQUARES if abs(chess.square_file(it) - file) == 1 and rank(it, color) >= 7}
    rows = [row + 2] if row < 5 else [row + 1, row + 2] if row < 7 else [7, 8]
    return {it for it in chess.SQUARES if abs(chess.square_file(it) - file) <= 1 and rank(it, color) in rows} - {pawn}


def has_keys(s, f, color):
    pawn = s.ours(f.pawn) if color == s.us else s.theirs(f.pawn)
    return len(s.after.piece_map()) == 3 and {at(it) for it in f.squares} == key_squares(pawn, color)


def facing(board):
    files, ranks = (
        abs(part(board.king(True)) - part(board.king(False))) for part in (chess.square_file, chess.square_rank)
    )
    return {(0, 2): "direct", (2, 2): "diagonal", (0, 4): "distant", (0, 6): "distant"}.get(
        (min(files, ranks), max(files, ranks))
    )


def would_pass(board):
    now = result(board, board.turn)
    return now is None or [LOSS, DRAW, WIN].index(result(o.passed(board), board.turn)) > [LOSS, DRAW, WIN].index(now)


def has_corner(board, color, corner, bishop):
    pawns, bishops = board.pieces(chess.PAWN, color), board.pieces(chess.BISHOP, color)
    shade = chess.BB_LIGHT_SQUARES if chess.BB_SQUARES[corner] & chess.BB_LIGHT_SQUARES else chess.BB_DARK_SQUARES
    return (
        set(men(board, color)) == ({"B", "P"} if bishop else {"P"})
        and not bishops & shade
        and chess.square_file(corner) in (0, 7)
        and all(queening(it, color) == corner for it in pawns)
    )


def barrier_words(f):
    return f"the {f.barrier['file']}-file" if "file" in f.barrier else f"the {ORDINALS[f.barrier['rank']]} rank"


def is_on(barrier, square):
    return (
        chess.square_name(square)[0] == barrier["file"]
        if "file" in barrier
        else chess.square_rank(square) + 1 == barrier["rank"]
    )


claim(
    "changes_result",
    lambda f: f"turns a {f.before} into a {f.after}",
    lambda s, f: f.before != f.after and gives(s, f.after) and result(s.before, s.us) in (None, f.before),
)
claim(
    "keeps_result",
    lambda f: ("only move that " if f.only else "") + ("win" if f.result == WIN else "holds the draw"),
    lambda s, f: (
        gives(s, f.result)
        and (
            not f.only
            or all(result(o.after(s.before, it), s.us) != f.result for it in s.before.legal_moves if it != s.move)
        )
    ),
)
claim("too_slow", "fifty-move rule", lambda s, f: s.after.halfmove_clock > 0 and gives(s, DRAW))
claim(
    "trades_down",
    lambda f: f"into a {dict(win='won', draw='drawn', loss='lost')[f.result]} pawn ending",
    lambda s, f: (
        s.before.is_capture(s.move) and any(map(is_pawn_ending, s.boards[s.ply + 2 : s.ply + 5])) and gives(s, f.result)
    ),
)
claim(
    "converts",
    lambda f: "promotes" if f.promotes else "falls",
    lambda s, f: (
        gives(s, WIN)
        and (s.ours if f.promotes else s.theirs)(f.piece) is not None
        and (s.moves[-1].promotion if f.promotes else s.boards[-2].is_capture(s.moves[-1]))
    ),
)

claim(
    "outruns",
    lambda f: "wins the race" if f.rival else f"king on {f.king['square']} outside the square",
    lambda s, f: (
        is_outside(s.after, s.ours(f.pawn))
        and s.theirs(f.king) is not None
        and gives(s, WIN)
        and (not f.rival or rank(s.theirs(f.rival), s.them) < rank(s.ours(f.pawn), s.us))
    ),
    "king",
)
claim(
    "keeps_pace",
    "in the race",
    lambda s, f: (
        s.ours(f.pawn) == s.to and rank(s.to, s.us) >= min(rank(s.theirs(f.rival), s.them), 7) - 1 and gives(s, DRAW)
    ),
)
claim("queens", "makes a queen", lambda s, f: s.move.promotion == chess.QUEEN and gives(s, DRAW, WIN))
claim(
    "underpromotes",
    "a queen was needed",
    lambda s, f: (
        s.move.promotion == o.ROLES[f.role] != chess.QUEEN
        and (
            not TABLES
            or result(o.after(s.before, chess.Move(s.origin, s.to, chess.QUEEN)), s.us) != result(s.after, s.us)
        )
    ),
)
claim(
    "enters_square",
    "into the square",
    lambda s, f: (
        s.role == chess.KING
        and is_outside(o.passed(s.before), s.theirs(f.pawn))
        and not is_outside(s.after, s.theirs(f.pawn))
        and gives(s, DRAW, WIN)
    ),
)
claim(
    "outside_square", "outside the square", lambda s, f: is_outside(s.after, s.theirs(f.pawn)) and gives(s, LOSS, DRAW)
)
claim("two_aims", "two aims", lambda s, f: nears(s, s.theirs(f.pawn)) and nears(s, s.ours(f.own)) and gives(s, DRAW))
claim(
    "catches_pawn",
    "goes after",
    lambda s, f: s.role == chess.KING and all(s.theirs(it) for it in f.pawns) and gives(s, DRAW, WIN),
)
claim(
    "breakthrough",
    "breakthrough",
    lambda s, f: (
        is_pawn_ending(s.before)
        and s.ours(f.pawn)
        and gives(s, WIN)
        and s.after.attackers(s.them, s.to) & s.after.pawns
    ),
)

claim(
    "takes_opposition",
    lambda f: "the opposition" if f.kind == "direct" else f"the {f.kind} opposition",
    lambda s, f: (
        is_pawn_ending(s.after)
        and s.theirs(f.king) is not None
        and facing(s.after) == f.kind
        and f.tempo == (s.role == chess.PAWN)
        and would_pass(s.after)
    ),
)
claim(
    "in_zugzwang",
    lambda f: "mutual zugzwang" if f.mutual else "in zugzwang",
    lambda s, f: (
        o.COLORS[f.color] == s.us
        and gives(s, LOSS)
        and result(s.before, s.us) in (None, LOSS)
        and result(o.passed(s.before), s.us) in (None, WIN if f.mutual else DRAW)
    ),
)
claim(
    "reaches_key_square",
    "a key square",
    lambda s, f: s.role == chess.KING and at(f.square) == s.to in key_squares(s.ours(f.pawn), s.us) and gives(s, WIN),
)
claim(
    "heads_for_key_squares",
    "heads for",
    lambda s, f: has_keys(s, f, s.us) and any(nears(s, at(it)) for it in f.squares) and gives(s, WIN),
)
claim(
    "leads_pawn",
    "ahead of",
    lambda s, f: s.role == chess.KING and rank(s.to, s.us) > rank(s.ours(f.pawn), s.us) and gives(s, WIN),
)
claim("guards_key_squares", "keeps the other king from", lambda s, f: has_keys(s, f, s.them) and gives(s, DRAW))
claim("pushes_early", "too soon", lambda s, f: s.role == chess.PAWN and has_keys(s, f, s.us) and gives(s, DRAW), "pawn")
claim(
    "shuts_out",
    "bars the way",
    lambda s, f: (
        any(queening(it, s.us) == at(f.square) for it in s.after.pieces(chess.PAWN, s.us))
        and all(
            chess.square_distance(it.to_square, at(f.square)) >= chess.square_distance(it.from_square, at(f.square))
            for it in s.after.legal_moves
            if it.from_square == s.theirs(f.king)
        )
    ),
)


@claim("awaits_opposition", "taking the opposition")
def awaits_opposition(s, f):
    end = s.after.copy()
    for move in (f.threat, f.move):
        end.push_san(move["san"])
    return facing(end) == "direct" and gives(s, DRAW) and result(end, s.us) in (None, DRAW) and would_pass(end)


claim(
    "holds_corner",
    lambda f: "wrong bishop" if f.bishop else "rook's pawn",
    lambda s, f: has_corner(s.after, s.them, at(f.corner), f.bishop) and gives(s, DRAW),
)
claim(
    "wrong_bishop",
    "wrong bishop",
    lambda s, f: (
        gives(s, DRAW)
        and any(has_corner(it, o.COLORS[f.color], at(f.corner), True) for it in s.boards[s.ply + 1 : s.ply + 3])
    ),
)
claim(
    "opposite_bishops",
    "opposite colours",
    lambda s, f: (
        o.lead(s.before, o.COLORS[f.color]) > 0
        and any(
            [men(it, side).strip("P") for side in chess.COLORS] == ["B", "B"]
            and len(chess.SquareSet(it.bishops & chess.BB_LIGHT_SQUARES)) == 1
            for it in s.boards[s.ply + 2 :]
        )
    ),
)
claim(
    "fortress",
    "fortress",
    lambda s, f: (
        s.after.attackers(o.COLORS[f.rook["color"]], at(f.rook["square"])) & s.after.pawns
        and {men(s.after, side) for side in chess.COLORS} == {"PR", "Q"}
        and gives(s, DRAW)
    ),
)
claim(
    "hunts_knight",
    "apart from its king",
    lambda s, f: chess.square_distance(s.theirs(f.knight), s.after.king(s.them)) > 2 and gives(s, WIN),
)
claim(
    "seventh_rank_draw",
    "seventh rank",
    lambda s, f: (
        rank(s.ours(f.pawn), s.us) == 7
        and f.pawn["square"][0] in "acfh"
        and men(s.after, s.them) == "Q"
        and gives(s, DRAW)
    ),
)
claim(
    "stops_pawn",
    "to stop",
    lambda s, f: (
        at(f.square) in {s.to, *s.reach}
        and f.square[0] == f.pawn["square"][0]
        and rank(at(f.square), s.them) > rank(s.theirs(f.pawn), s.them)
        and gives(s, DRAW, WIN)
    ),
)
claim(
    "king_returns",
    "brings the king back",
    lambda s, f: nears(s, queening(s.theirs(f.pawn), s.them)) and gives(s, DRAW, WIN),
)
claim(
    "supports_pawn",
    "too late",
    lambda s, f: (
        chess.square_distance(s.ours(f.pawn), s.after.king(s.us)) <= 2
        and s.theirs(f.king) is not None
        and men(s.after, s.them) == "R"
        and gives(s, DRAW)
    ),
)
claim(
    "parts_knight",
    "from its king",
    lambda s, f: (
        chess.square_distance(s.ours(f.knight), s.after.king(s.us)) > 2
        and men(s.after, s.them) == "R"
        and gives(s, LOSS)
    ),
)

claim(
    "cuts_off",
    barrier_words,
    lambda s, f: (
        s.role == chess.ROOK
        and is_on(f.barrier, s.to)
        and s.after.piece_type_at(at(f.pawn["square"])) == chess.PAWN
        and not any(is_on(f.barrier, it.to_square) for it in s.after.legal_moves if it.from_square == s.theirs(f.king))
    ),
    "barrier",
)
claim(
    "lets_king_back",
    barrier_words,
    lambda s, f: s.role == chess.ROOK and is_on(f.barrier, s.origin) and s.theirs(f.king) is not None,
    "barrier",
)
claim(
    "rook_behind_pawn",
    "behind the passed pawn",
    lambda s, f: (
        s.role == chess.ROOK
        and at(f.pawn["square"]) in s.reach
        and rank(s.to, o.COLORS[f.pawn["color"]]) < rank(at(f.pawn["square"]), o.COLORS[f.pawn["color"]])
    ),
)
claim(
    "lucena",
    "Lucena's",
    lambda s, f: (
        [men(s.after, s.us), men(s.after, s.them)] == ["PR", "R"]
        and gives(s, WIN)
        and all(rank(it, s.us) == 7 for it in s.after.pieces(chess.PAWN, s.us))
        and (f.stage != "bridge" or rank(s.to, s.us) == 4)
    ),
)
claim(
    "philidor",
    "Philidor's",
    lambda s, f: (
        [men(s.after, s.us), men(s.after, s.them)] == ["R", "PR"]
        and gives(s, DRAW)
        and all((rank(it, s.us) == 3) == (f.stage == "third_rank") for it in s.after.pieces(chess.ROOK, s.us))
    ),
)
claim(
    "shrinks_box",
    "box|one square",
    lambda s, f: men(s.after, s.us) in ("Q", "R") and not men(s.after, s.them) and gives(s, WIN),
)

METHODS = {
    "queen": "Q/",
    "rook": "R/",
    "ladder": "RR/ QR/ QQ/",
    "two_bishops": "BB/",
    "bishop_and_knight": "BN/",
    "two_knights": "NN/",
    "queen_against_rook": "Q/R",
}


@claims_about(is_of_move=False)("method", "mate|To win")
def method(r, f):
    s = r.step()
    shade = chess.BB_LIGHT_SQUARES if s.after.bishops & chess.BB_LIGHT_SQUARES else chess.BB_DARK_SQUARES
    corners = set(chess.SquareSet(chess.BB_CORNERS & shade)) if f.ending == "bishop_and_knight" else set()
    return (
        f"{men(s.after, s.us)}/{men(s.after, s.them)}" in METHODS[f.ending].split()
        and {at(it) for it in f.corners} == corners
        and gives(s, DRAW if f.ending == "two_knights" else WIN)
    )
