"""Every fact that the coach can state of a move, and what must be so for it to be true."""

import chess

import oracle as o
from claims import at, claims_about, has_won, placed
from naming import material

claim = claims_about(is_of_move=True)


def sliders(board, color):
    return chess.SquareSet(board.occupied_co[color] & (board.bishops | board.rooks | board.queens))


def is_pinned(board, square):
    """To a piece that is worth more than the pinner."""
    color, worth = board.color_at(square), lambda at: o.POINTS[board.piece_type_at(at)] or 100
    behind = chess.SquareSet(board.occupied_co[color])
    return any(
        o.x_rays(board, by, square, it) and worth(it) > worth(by) for by in sliders(board, not color) for it in behind
    )


def told_threat(move, win):
    if win["type"] == "wins_material":
        return "to promote" if "=" in move["san"] else "to win " + material(win["points"], win["pieces"])
    return r"\S+#" if win["moves"] == 1 else f"mate in {win['moves']}"


def to_centre(square):
    return min(chess.square_manhattan_distance(square, it) for it in o.CENTRE)


def passed_pawn(step, piece):
    """The square in front of an enemy passed pawn."""
    assert o.is_passed(step.after, step.theirs(piece)), "the pawn is not passed"
    return step.theirs(piece) + (8 if step.them else -8)


@claim(
    "wins_material",
    lambda f: (
        ""
        if f.outright
        else {"won": "wins (?!back)", "regained": "wins back", "net": "nets .* from the trade"}[f.tally]
    ),
    unspoken="color",
)
def wins_material(s, f):
    is_won = o.COLORS[f.color] == s.us and has_won(s, f, s.earlier if f.tally == "net" else s.base)
    return is_won and (f.tally != "regained" or o.lead(s.base, s.us) == -f.points) and (not f.by or s.does(f.by))


@claim("forces_mate", lambda f: "#" if f.moves == 1 else f"forces mate in {f.moves}", unspoken="color moves")
def forces_mate(s, f):
    is_shown = o.COLORS[f.color] == s.us and len(s.moves) - s.ply == 2 * f.moves - 1 and s.boards[-1].is_checkmate()
    return is_shown and (f.moves == 1 or s.prover(s.after, f.moves - 1)) and (not f.by or s.does(f.by))


DRAWS = {
    "stalemate": ("stalemate", lambda s: s.after.is_stalemate()),
    "threefold_repetition": ("repetition", lambda s: s.game and o.played(s.game, s.move).is_repetition()),
    "fifty_moves": ("fifty-move", lambda s: s.after.halfmove_clock >= 100),
    "insufficient_material": ("too little", lambda s: s.after.is_insufficient_material()),
}
claim("draws", lambda f: DRAWS[f.reason][0], lambda s, f: DRAWS[f.reason][1](s))
claim(
    "threatens",
    lambda f: "threatens " + told_threat(f.move, f.win),
    lambda s, f: s.threat_line[: s.ply + 2] == [*s.line[: s.ply + 1], "--"] and s.threat(f.move).does(f.win),
    "win",
)


@claim("perpetual_check", "perpetual check", unspoken="plies")
def perpetual_check(s, f):
    seen = [it.epd() for it in s.boards[s.ply :]]
    return seen[f.plies] in seen[: f.plies] and all(
        it.is_check() for it in s.boards[s.ply + 1 : s.ply + f.plies + 1 : 2]
    )


@claim("parries", "meets the threat", unspoken="win")
def parries(s, f):
    threat = s.threat(f.move)
    is_undone = (
        threat.move not in s.after.legal_moves
        or o.exchange(s.after, threat.move) < o.exchange(threat.before, threat.move)
        or threat.boards[-1].is_checkmate()
        and not o.after(s.after, threat.move).is_checkmate()
    )
    return threat.does(f.win) and is_undone


@claim("recaptures", "takes back")
def recaptures(s, f):
    earlier = s.boards[s.ply - 1] if s.ply else s.earlier
    lost_something = o.lead(s.before, s.us) < o.lead(earlier, s.us) and earlier.color_at(s.to) != s.them
    return s.to == at(f.square) and s.before.is_capture(s.move) and lost_something


@claim("trades", lambda f: "trades .*while ahead" if f.ahead else "trades (?!.*while ahead)")
def trades(s, f):
    victim = chess.PAWN if s.before.is_en_passant(s.move) else s.before.piece_type_at(s.to)
    is_even = victim == o.ROLES[f.taken] and s.after.piece_type_at(s.next(1).to_square) == o.ROLES[f.given]
    return is_even and (not f.ahead or o.lead(s.before, s.us) > 0)


claim("takes", "takes the", lambda s, f: s.after.color_at(placed(s.before, f.piece, s.them)) != s.them)
claim(
    "offers_trade",
    lambda f: f"offers a trade of {o.name_of(f.piece['role'])}s",
    lambda s, f: s.is_a(f.piece["role"]) and s.to in s.after.attacks(s.theirs(f.piece)),
    "piece",
)
claim(
    "blocks_check",
    "blocks the check",
    lambda s, f: (
        s.theirs(f.piece) in s.before.checkers()
        and s.to in chess.SquareSet.between(s.theirs(f.piece), s.after.king(s.us))
    ),
)
claim("leaves_check", "steps out of check", lambda s, f: s.before.is_check() and s.is_a("k"))
claim("checks", "gives check", lambda s, f: s.after.is_check())
claim(
    "escapes",
    "away from",
    lambda s, f: (
        s.is_a(f.role)
        and s.origin in s.before.attacks(s.theirs(f.attacker))
        and o.is_en_prise(s.before, s.origin)
        and not o.is_en_prise(s.after, s.to)
    ),
)
claim("defends", "defends", lambda s, f: s.ours(f.piece) in s.reach and s.after.is_attacked_by(s.them, s.ours(f.piece)))
claim(
    "attacks",
    "attacks|attacking",
    lambda s, f: s.theirs(f.piece) in s.reach and o.is_en_prise(s.after, s.theirs(f.piece)),
)
claim("presses", "puts pressure on", lambda s, f: s.theirs(f.piece) in s.reach)
claim("protects", "protects", lambda s, f: s.ours(f.piece) in s.reach)
claim("unpins", "unpins", lambda s, f: is_pinned(s.before, s.ours(f.piece)) and not is_pinned(s.after, s.ours(f.piece)))
claim("restrains", "watches the square in front", lambda s, f: passed_pawn(s, f.piece) in s.reach)
claim(
    "tucks",
    "tucks the king",
    lambda s, f: s.is_a("k") and abs(chess.square_file(s.to) - 3.5) > abs(chess.square_file(s.origin) - 3.5),
)

claim(
    "castles",
    lambda f: f"behind {o.NUMBERS[len(f.shelter)]} pawns" if len(f.shelter) > 1 else "castles",
    lambda s, f: (
        s.castles
        and o.shelter(s.after, s.us) == len(f.shelter)
        and all(at(it) in s.after.pieces(chess.PAWN, s.us) for it in f.shelter)
    ),
    "shelter",
)
claim("develops", "develops", lambda s, f: s.is_a(f.role) and o.rank_of(s.origin, s.us) == 1 < o.rank_of(s.to, s.us))
claim(
    "frees",
    "opens a line",
    lambda s, f: all(o.scope(s.after, s.ours(it)) > o.scope(s.before, s.ours(it)) for it in f.pieces),
)
claim(
    "connects_rooks",
    "connects the rooks",
    lambda s, f: (
        at(f.rooks[0]) in s.after.pieces(chess.ROOK, s.us)
        and at(f.rooks[1]) in s.after.attacks(at(f.rooks[0])) & s.after.pieces(chess.ROOK, s.us)
    ),
    "rooks",
)
claim("controls", "controls", lambda s, f: all(at(it) in s.reach & o.CENTRE for it in f.squares))
claim(
    "outpost",
    "outpost",
    lambda s, f: (
        s.is_a(f.role) and s.after.attackers(s.us, s.to) & s.after.pawns and not o.can_guard(s.after, s.them, s.to)
    ),
)


@claim("good_knight", "a good knight against the bad bishop")
def good_knight(s, f):
    is_light = chess.BB_SQUARES[s.theirs(f.bishop)] & chess.BB_LIGHT_SQUARES
    shade = chess.SquareSet(chess.BB_LIGHT_SQUARES if is_light else chess.BB_DARK_SQUARES)
    pawns = s.after.pieces(chess.PAWN, s.them)
    is_safe = s.to not in shade and not o.can_guard(s.after, s.them, s.to)
    return s.is_a("n") and is_safe and 2 * len(pawns & shade) > len(pawns)


claim("blockades", "blockades", lambda s, f: passed_pawn(s, f.piece) == s.to)
claim("open_file", "the open", lambda s, f: s.to in o.file_of(f.file) and not o.file_of(f.file) & s.after.pawns)
claim(
    "half_open_file",
    "the half-open",
    lambda s, f: (
        s.to in o.file_of(f.file) and {s.after.color_at(it) for it in o.file_of(f.file) & s.after.pawns} == {s.them}
    ),
)
claim(
    "doubles_rooks",
    "doubles the rooks",
    lambda s, f: s.is_a("r") and s.reach & o.file_of(f.file) & s.after.pieces(chess.ROOK, s.us),
)
claim(
    "seventh_rank",
    lambda f: "seventh rank" if f.color == "w" else "second rank",
    lambda s, f: o.rank_of(s.to, s.us) == 7 and s.us == o.COLORS[f.color],
    "color",
)
claim("centralises", "towards the centre", lambda s, f: s.is_a("k") and to_centre(s.to) < to_centre(s.origin))


@claim("backs_passed_pawn", "behind the passed pawn")
def backs_passed_pawn(s, f):
    owner = o.COLORS[f.piece["color"]]
    pawn = placed(s.after, f.piece, owner)
    return (
        s.is_a("r")
        and pawn in s.reach
        and o.is_passed(s.after, pawn)
        and o.rank_of(s.to, owner) < o.rank_of(pawn, owner)
    )


@claim("approaches", "closer to the passed pawn")
def approaches(s, f):
    pawn = placed(s.after, f.piece, o.COLORS[f.piece["color"]])
    return (
        s.is_a("k")
        and o.is_passed(s.after, pawn)
        and chess.square_distance(s.to, pawn) < chess.square_distance(s.origin, pawn)
    )


@claim("prepares_castling", lambda f: f"to castle {f.side}")
def prepares_castling(s, f):
    king = s.after.king(s.us)
    rooks = chess.SquareSet(s.after.clean_castling_rights() & s.after.occupied_co[s.us])
    (rook,) = [it for it in rooks if (it > king) == (f.side == "kingside")]
    return not chess.between(king, rook) & s.after.occupied


claim("occupies_centre", "a pawn in the centre", lambda s, f: s.is_a("p") and s.to in o.CENTRE)
claim("makes_passed_pawn", "makes a passed pawn", lambda s, f: o.is_passed(s.after, s.to))
claim(
    "pushes_passed_pawn",
    "pushes the passed pawn",
    lambda s, f: o.is_passed(s.after, s.to) and 8 - o.rank_of(s.to, s.us) == f.steps,
)
claim("luft", "flight square", lambda s, f: at(f.square) in o.flights(s.after, s.us) and not o.flights(s.before, s.us))
claim("denies", "out of", lambda s, f: at(f.square) in s.reach & s.after.attacks(s.theirs(f.piece)) and s.is_a("p"))
claim(
    "gains_space",
    lambda f: f"gains space .. the {f.wing}",
    lambda s, f: (
        s.is_a("p")
        and o.rank_of(s.to, s.us) >= 4
        and chess.square_name(s.to)[0] in {"queenside": "abc", "centre": "de", "kingside": "fgh"}[f.wing]
    ),
)
