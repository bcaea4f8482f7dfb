"""What a move does for its pieces, its pawns and its attack, and what must be so for that to be true."""

import chess

import oracle as o
from claims import at, claims_about, placed

claim = claims_about(is_of_move=True)


def settled(s):
    """The board once a capture has been taken back."""
    is_taken_back = s.before.is_capture(s.move) and len(s.moves) > s.ply + 1 and s.next(1).to_square == s.to
    return s.boards[s.ply + 1 + is_taken_back]


def traded(s):
    """The board after the even trade that the move makes or offers."""
    end = s.boards[s.ply + (2 if s.before.is_capture(s.move) else 3)]
    assert s.next(1).to_square == s.to and o.lead(end, s.us) == o.lead(s.before, s.us), "there is no even trade"
    return end


def pairs(board, color):
    return len(board.pieces(chess.BISHOP, color)) == 2


def suits(gain, before, end, square):
    """Whether the side that is rid of the enemy piece on `square` has that `gain`."""
    color, role = not before.color_at(square), before.piece_type_at(square)
    assert len(end.pieces(role, not color)) < len(before.pieces(role, not color)), "that piece is not traded"
    return {
        "attacker": role == chess.QUEEN or o.bears_on_king(before, square),
        "defender": role == chess.BISHOP and square in o.ring(before, not color),
        "active_piece": o.scope(before, square) >= 3,
        "bishop_pair": pairs(end, color) and pairs(before, not color) and not pairs(end, not color),
        "ending": role in (chess.QUEEN, chess.ROOK)
        and sum(o.POINTS[it.piece_type] for it in end.piece_map().values() if it.piece_type != chess.PAWN) <= 24,
        "lead": o.lead(before, color) > 0,
    }[gain]


GAINS = {
    "attacker": "eases the defence",
    "defender": "best defender",
    "active_piece": "the strong",
    "bishop_pair": "bishop pair",
    "lead": "ahead",
    "ending": "better ending",
}
claim(
    "good_trade",
    lambda f: GAINS[f.gain],
    lambda s, f: suits(f.gain, s.before, traded(s), placed(s.before, f.piece, s.them)),
)
claim(
    "avoids_trade",
    "keeps the",
    lambda s, f: len({len(it.pieces(o.ROLES[f.role], s.us)) for it in s.boards[s.ply : s.ply + 5]}) == 1,
)
claim(
    "drives_back",
    "drives back",
    lambda s, f: (
        s.theirs(f.piece) in s.reach
        and s.next(1) == chess.Move(s.theirs(f.piece), at(f.square))
        and o.rank_of(at(f.square), s.them) < o.rank_of(s.theirs(f.piece), s.them)
    ),
    "square",
)
claim("pins", "pins", lambda s, f: o.x_rays(s.after, s.to, s.theirs(f.piece), s.theirs(f.behind)))
claim(
    "piles_on",
    "piles up on the pinned",
    lambda s, f: (
        o.is_en_prise(s.after, s.theirs(f.piece))
        and any(
            o.x_rays(s.after, by, s.theirs(f.piece), it)
            for by in s.after.attackers(s.us, s.theirs(f.piece))
            for it in chess.SquareSet(s.after.occupied_co[s.them])
        )
    ),
)


@claim("prevents", "rules out")
def prevents(s, f):
    passed = o.passed(s.before)
    reply = passed.parse_uci(f.move["uci"])
    return o.exchange(passed, reply) >= 0 and (reply not in s.after.legal_moves or o.exchange(s.after, reply) < 0)


@claim("sidesteps", "off the line")
def sidesteps(s, f):
    bare = chess.Board(None)
    bare.set_piece_at(s.theirs(f.piece), s.after.piece_at(s.theirs(f.piece)))
    return (
        s.is_a(f.role) and s.origin in bare.attacks(s.theirs(f.piece)) and s.to not in bare.attacks(s.theirs(f.piece))
    )


claim(
    "stops_castling",
    lambda f: "never castle" if f.forced else "the best defence gives up",
    lambda s, f: (
        s.after.is_check()
        and s.next(1).from_square == s.theirs(f.king)
        and s.after.has_castling_rights(s.them)
        and (
            not f.forced
            or all(it.from_square == s.theirs(f.king) or o.exchange(s.after, it) < 0 for it in s.after.legal_moves)
        )
    ),
)
claim(
    "holds_king",
    "cannot castle",
    lambda s, f: (
        s.theirs(f.king) is not None
        and at(f.square) in s.reach
        and s.after.has_castling_rights(s.them)
        and not any(s.after.generate_castling_moves())
    ),
)
claim(
    "hunts_king",
    "into the open",
    lambda s, f: (
        s.after.is_check()
        and s.next(1).from_square == s.theirs(f.king)
        and o.rank_of(s.next(1).to_square, s.them) > o.rank_of(s.theirs(f.king), s.them)
    ),
)
claim(
    "opens_king",
    "breaks up the pawns",
    lambda s, f: (
        s.theirs(f.king) == settled(s).king(s.them)
        and o.bare_files(settled(s), s.them) > o.bare_files(s.before, s.them)
    ),
)
claim(
    "besieges",
    "into the attack",
    lambda s, f: s.is_a(f.role) and s.theirs(f.king) is not None and o.bears_on_king(s.after, s.to),
)
claim(
    "guards_king",
    "to the defence",
    lambda s, f: (
        s.is_a(f.role)
        and s.ours(f.king) is not None
        and any(s.after.is_attacked_by(s.them, it) for it in s.reach & o.ring(s.after, s.us))
    ),
)
claim("storms", "pawn storm", lambda s, f: s.is_a("p") and o.files_apart(s.theirs(f.king), s.to) <= 1)
claim(
    "invades",
    "breaks into",
    lambda s, f: s.is_a(f.role) and o.rank_of(s.to, s.us) >= 6 and s.reach & s.after.occupied_co[s.them],
)
claim(
    "activates",
    lambda f: "idle" if f.idle else "more active",
    lambda s, f: s.is_a(f.role) and o.scope(s.after, s.to) >= 3,
)


@claim("starts_attack", "goes for the king")
def starts_attack(s, f):
    own = {s.line[ply]: ply for ply in reversed(range(s.ply, len(s.line), 2))}

    def is_aimed(ply):
        board, to = s.boards[ply + 1], s.moves[ply].to_square
        return (
            board.is_check()
            or o.bears_on_king(board, to)
            or o.files_apart(to, board.king(s.them)) <= 1
            or s.boards[ply].is_castling(s.moves[ply])
        )

    return is_aimed(s.ply) and all(is_aimed(own[it["san"]]) for it in f.moves)


@claim("prepares", "prepares", unspoken="square")
def prepares(s, f):
    at_once = s.next(2) in s.before.legal_moves and o.exchange(s.before, s.next(2)) >= 0
    return s.line[s.ply + 2] == f.move["san"] and (at(f.square) in s.reach or not at_once)


@claim("reroutes", "sends the")
def reroutes(s, f):
    second = s.next(2)
    return (
        s.is_a(f.role)
        and second.from_square == s.to
        and (second.to_square == at(f.square) or s.next(4) == chess.Move(second.to_square, at(f.square)))
    )


def passers(board, color):
    return [it for it in board.pieces(chess.PAWN, color) if o.is_passed(board, it)]


AIMS = {
    "castled_king": ("against the king", lambda s, pawn: o.files_apart(pawn, s.after.king(s.them)) <= 1),
    "central_king": ("king is still there", lambda s, pawn: chess.square_file(s.after.king(s.them)) in (3, 4)),
    "minority": ("minority attack", lambda s, pawn: o.has_minority(s.after, s.us)),
    "chain": ("pawn chain", lambda s, pawn: s.after.attacks(pawn) & s.after.pieces(chess.PAWN, s.them)),
    "centre": ("in the centre", lambda s, pawn: pawn in o.CENTRE or s.to in o.CENTRE),
    "passed_pawn": (
        "make a passed pawn",
        lambda s, pawn: any(len(passers(it, s.us)) > len(passers(s.before, s.us)) for it in s.boards[s.ply :]),
    ),
    "cramp": ("cramping", lambda s, pawn: o.rank_of(pawn, s.them) >= 5),
    "lines": ("open lines for", lambda s, pawn: True),
}
claim(
    "challenges",
    lambda f: AIMS[f.aim][0],
    lambda s, f: s.is_a("p") and s.theirs(f.piece) in s.reach and AIMS[f.aim][1](s, s.theirs(f.piece)),
)
claim(
    "keeps_tension",
    "keeps the tension",
    lambda s, f: any(
        s.after.attacks(it) & s.after.pieces(chess.PAWN, s.them) for it in s.after.pieces(chess.PAWN, s.us)
    ),
)
claim(
    "spoils_pawns",
    lambda f: f.flaw["kind"],
    lambda s, f: o.COLORS[f.color] == s.them and o.has_flaw(s.boards[s.ply + 2], s.them, f.flaw),
    "squares",
)
