"""What a move gives up, and what must be so for that to be true."""

import chess

import oracle as o
from claims import at, claims_about, placed
from positional import pairs, settled, suits, traded

claim = claims_about(is_of_move=True)


def remedied(step, remedy):
    board = o.passed(step.after)
    return o.after(board, board.parse_san(remedy["san"]))


def heavy_pieces(board, color):
    return board.pieces(chess.ROOK, color) | board.pieces(chess.QUEEN, color)


def is_reply(s, f):
    return s.line[s.ply + 1] == f.reply["san"]


def useful_squares(s):
    free = s.reach - chess.SquareSet(s.after.occupied_co[s.us])
    return [it for it in free if not s.after.attackers(s.them, it) & s.after.pawns]


def has_left(s, square):
    return square in s.before.attacks(s.origin) | chess.BB_SQUARES[s.origin] and square not in s.reach


# A remedy is named only for a sound move.
claim(
    "loose_piece",
    "undefended",
    lambda s, f: (
        not s.after.is_attacked_by(s.us, s.ours(f.piece))
        and s.before.is_attacked_by(s.us, s.ours(f.piece))
        and (not f.remedy or remedied(s, f.remedy).is_attacked_by(s.us, s.ours(f.piece)))
    ),
    "remedy",
)
claim(
    "shut_in_bishop",
    "shuts in",
    lambda s, f: o.scope(s.after, s.ours(f.bishop)) <= 2 < o.scope(s.before, s.ours(f.bishop)),
)
claim("offside_piece", "on the rim|offside", lambda s, f: s.is_a(f.role) and chess.square_file(s.to) in (0, 7))
claim(
    "passive_piece",
    "little to do|passive",
    lambda s, f: s.is_a(f.role) and len(useful_squares(s)) <= {"n": 4, "b": 5, "r": 5, "q": 10}[f.role],
)
claim(
    "leaves_file",
    "hands over the open",
    lambda s, f: (
        s.is_a("r")
        and s.origin in o.file_of(f.file)
        and not o.file_of(f.file) & s.after.pawns
        and o.file_of(f.file) & s.after.pieces(chess.ROOK, s.them)
        and not o.file_of(f.file) & s.after.pieces(chess.ROOK, s.us)
    ),
)
claim(
    "lifts_pin",
    "out of the pin",
    lambda s, f: any(
        o.x_rays(s.before, s.origin, s.theirs(f.piece), it) and not o.x_rays(s.after, s.to, s.theirs(f.piece), it)
        for it in chess.SquareSet(s.before.occupied_co[s.them])
    ),
)
claim(
    "lifts_blockade",
    "away from the passed pawn",
    lambda s, f: (
        s.is_a(f.role)
        and o.is_passed(s.after, s.theirs(f.piece))
        and has_left(s, o.in_front(s.theirs(f.piece), s.them)) | (s.origin == o.in_front(s.theirs(f.piece), s.them))
        and s.next(1).from_square == s.theirs(f.piece)
    ),
)


@claim("bad_bishop", "bad bishop")
def bad_bishop(s, f):
    end = settled(s)
    pawns = end.pieces(chess.PAWN, s.us)
    return f.pawns == len(pawns & o.shade_of(placed(end, f.bishop, s.us))) > len(pawns) / 2


claim(
    "overextended_pawn",
    "too far",
    lambda s, f: (
        s.is_a("p")
        and at(f.square) == s.to
        and not o.can_guard(s.after, s.us, s.to)
        and (not f.remedy or remedied(s, f.remedy).is_attacked_by(s.us, s.to))
    ),
    "remedy",
)
claim(
    "weak_pawns",
    lambda f: f.flaw["kind"],
    lambda s, f: o.COLORS[f.color] == s.us and o.has_flaw(settled(s), s.us, f.flaw),
)
claim(
    "hole",
    "no pawn can guard that square again",
    lambda s, f: (
        s.theirs(f.piece) is not None
        and o.can_guard(s.before, s.us, at(f.square))
        and not o.can_guard(s.after, s.us, at(f.square))
    ),
)
claim(
    "gives_passed_pawn",
    "a passed pawn",
    lambda s, f: (
        o.COLORS[f.color] == s.them == settled(s).color_at(at(f.square)) and o.is_passed(settled(s), at(f.square))
    ),
)
claim(
    "gives_up_centre",
    "gives up the centre",
    lambda s, f: (
        o.COLORS[f.color] == s.them
        and s.origin in o.CENTRE
        and {settled(s).color_at(it) for it in o.CENTRE & settled(s).pawns} == {s.them}
    ),
)


@claim("opens_centre", "opens the centre with the king still there")
def opens_centre(s, f):
    strikes = s.reach & o.CENTRE & s.after.pieces(chess.PAWN, s.them)
    is_behind = len(o.minors_at_home(s.after, s.us)) >= 2
    return s.is_a("p") and strikes and chess.square_file(s.after.king(s.us)) in (3, 4) and is_behind


@claim("releases_tension", lambda f: "releases the tension.*" + f.piece["square"], unspoken="piece")
def releases_tension(s, f):
    pawn = placed(s.before, f.piece, s.them)
    return s.is_a("p") and pawn in s.before.attacks(s.origin) and f.closes != s.before.is_capture(s.move)


claim(
    "weak_shelter",
    "loosens the pawns",
    lambda s, f: (
        s.before.piece_type_at(s.origin) == chess.PAWN and chess.square_distance(s.origin, s.ours(f.king)) <= 2
    ),
)
claim(
    "exposes_king",
    "opens a line to",
    lambda s, f: (
        s.is_a("p")
        and any(
            s.origin in chess.SquareSet.between(by, s.ours(f.king))
            for board in s.boards[s.ply + 2 :: 2]
            if board.king(s.us) == s.ours(f.king)
            for by in board.checkers()
        )
    ),
)
claim(
    "weak_back_rank",
    "leaves the back rank",
    lambda s, f: (
        o.rank_of(s.ours(f.king), s.us) == 1
        and not o.flights(s.after, s.us)
        and all(o.rank_of(it, s.us) > 1 for it in heavy_pieces(s.after, s.us))
        and (not f.remedy or o.flights(remedied(s, f.remedy), s.us))
    ),
    "remedy",
)
claim(
    "lost_castling",
    "gives up the right to castle",
    lambda s, f: s.before.has_castling_rights(s.us) and not s.after.has_castling_rights(s.us) and not s.castles,
)
claim(
    "king_in_centre",
    "in the centre",
    lambda s, f: chess.square_file(s.ours(f.king)) in (3, 4) and any(s.before.generate_castling_moves()),
)
claim(
    "castles_into_danger",
    "castles into danger",
    lambda s, f: (
        s.castles
        and s.after.pieces(chess.QUEEN, s.them)
        and (
            o.shelter(s.after, s.us) < 2
            or any(
                o.bears_on_king(s.boards[ply + 1], s.moves[ply].to_square) for ply in range(s.ply + 1, len(s.moves), 2)
            )
        )
    ),
)
claim(
    "deserts_king",
    "away from the defence",
    lambda s, f: (
        s.is_a(f.role)
        and chess.square_distance(s.to, s.ours(f.king)) > chess.square_distance(s.origin, s.ours(f.king))
        and any(has_left(s, it) for it in o.ring(s.after, s.us))
    ),
)


def at_home(f):
    return "a minor piece still" if f.undeveloped == 1 else f"{o.NUMBERS[f.undeveloped]} minor pieces still"


DETOURS = {
    "wing_pawn": ("a pawn move", lambda s: s.is_a("p") and chess.square_file(s.origin) not in (3, 4)),
    "same_piece": ("again", lambda s: s.role in (chess.KNIGHT, chess.BISHOP)),
    "pawn_grab": ("after a pawn", lambda s: s.before.is_capture(s.move)),
    "heavy_piece": ("spends a move", lambda s: s.role in (chess.ROOK, chess.QUEEN)),
}
claim(
    "early_queen",
    lambda f: "brings the queen out.*" + at_home(f),
    lambda s, f: s.is_a("q") and f.undeveloped <= len(o.minors_at_home(s.after, s.us)),
    "undeveloped",
)
claim(
    "neglects_development",
    lambda f: f"{DETOURS[f.way][0]}.*{at_home(f)}",
    lambda s, f: (
        s.before.piece_type_at(s.origin) == o.ROLES[f.role]
        and DETOURS[f.way][1](s)
        and f.undeveloped <= len(o.minors_at_home(s.after, s.us))
    ),
    "undeveloped role",
)
claim(
    "undevelops", "loses time", lambda s, f: s.is_a(f.role) and o.rank_of(s.to, s.us) == 1 < o.rank_of(s.origin, s.us)
)
claim(
    "chases_piece", "only chases", lambda s, f: is_reply(s, f) and s.next(1).from_square == s.theirs(f.piece) in s.reach
)
claim(
    "idle_check",
    "leads nowhere",
    lambda s, f: is_reply(s, f) and s.after.is_check() and not s.boards[s.ply + 3].is_check(),
)

LOSSES = {
    "attacker": "out of the attack",
    "defender": "weak without it",
    "active_piece": "the strong",
    "lead": "ahead in material",
    "ending": "the ending that is left",
}


@claim(
    "bad_trade",
    lambda f: f"(?=.*{LOSSES[f.gain]}).*{o.name_of(f.given['role'])} on {f.given['square']}",
    unspoken="given taken",
)
def bad_trade(s, f):
    return placed(s.before, f.taken, s.them) is not None and suits(
        f.gain, s.before, traded(s), placed(s.before, f.given, s.us)
    )


claim("lost_bishop_pair", "bishop pair", lambda s, f: pairs(s.before, s.us) and not pairs(traded(s), s.us))
claim(
    "helps_recapture",
    "takes back and brings",
    lambda s, f: is_reply(s, f) and traded(s).piece_type_at(s.to) == o.ROLES[f.role],
)
claim(
    "opens_file",
    "takes back and opens",
    lambda s, f: (
        is_reply(s, f)
        and not o.file_of(f.file) & traded(s).pieces(chess.PAWN, s.them)
        and s.next(1).from_square in o.file_of(f.file)
        and o.file_of(f.file) & traded(s).pieces(chess.ROOK, s.them)
    ),
)


@claim("weak_colour", lambda f: f"leaves the {f.shade} squares weak")
def weak_colour(s, f):
    shade, end = o.shade_of(s.origin), traded(s)
    pawns = end.pieces(chess.PAWN, s.us)
    is_named = (chess.H1 in shade) == (f.shade == "light")
    return (
        s.is_a("b")
        and is_named
        and not shade & end.pieces(chess.BISHOP, s.us)
        and len(pawns & shade) < len(pawns - shade)
    )
