"""What a fault overlooks, what presses it home and what avoids it, and what must be so for each."""

import re

import chess

import oracle as o
from claims import at, claims_about, placed

claim = claims_about(is_of_move=True)


def is_on_square(s, f):
    """Whether the fact's `piece`, if it has one, is the mover's and stands on its `square`."""
    return not f.piece or s.ours(f.piece) == at(f.square)


def guards(board, color, square):
    return board.attackers(color, at(square))


def is_between(square, by, target):
    return square in chess.SquareSet.between(by, at(target))


def is_aimed_at(board, square):
    """Directly, or through one piece."""
    enemies = chess.SquareSet(board.occupied_co[board.turn ^ 1])
    return any(
        square in board.attacks(by)
        or any(o.x_rays(board, by, it, square) for it in board.attacks(by) if board.piece_at(it))
        for by in enemies
    )


def is_mating_check(board, move, moves):
    after = o.after(board, move)
    return after.is_check() and all(
        moves > 1 and any(is_mating_check(later, it, moves - 1) for it in later.legal_moves)
        for later in (o.after(after, reply) for reply in after.legal_moves)
    )


@claim(
    "hangs_piece",
    lambda f: {
        "undefended": "can simply take it|nothing defends it",
        "outnumbered": "more attackers than defenders",
        "defended": "within reach",
    }[f.cover],
    unspoken="piece attacker",
)
def hangs_piece(s, f):
    defenders, attackers = s.after.attackers(s.us, s.to), s.after.attackers(s.them, s.to)
    is_covered_so = {
        "undefended": not defenders,
        "outnumbered": len(attackers) > len(defenders) > 0,
        "defended": bool(defenders),
    }[f.cover]
    can_take = any(it.from_square == s.theirs(f.attacker) and s.after.is_capture(it) for it in s.after.legal_moves)
    return s.ours(f.piece) == s.to and can_take and is_covered_so


claim(
    "takes_guarded",
    "guards that square",
    lambda s, f: (
        s.before.is_capture(s.move)
        and placed(s.before, f.piece, s.them) is not None
        and s.theirs(f.guard) in s.after.attackers(s.them, s.to)
    ),
)
claim(
    "leaves_attacked",
    "under attack from|overlooks that .* attacks",
    lambda s, f: (
        o.is_en_prise(s.before, placed(s.before, f.piece, s.us))
        and all(s.theirs(f.attacker) in it.attackers(s.them, s.ours(f.piece)) for it in (s.before, s.after))
    ),
)
claim(
    "ignores_threat",
    "(does not meet|does nothing about) the threat",
    lambda s, f: (
        s.threat_line[0] == "--" and s.threat(f.move) and chess.Move.from_uci(f.move["uci"]) in s.after.legal_moves
    ),
)
claim(
    "unguards",
    lambda f: "stops guarding" if not f.piece else "the only defender" if f.last else "takes a defender away",
    lambda s, f: (
        placed(s.before, f.guard, s.us) == s.origin in guards(s.before, s.us, f.square)
        and at(f.square) not in s.reach
        and is_on_square(s, f)
        and f.last == (not guards(s.after, s.us, f.square))
    ),
    "guard",
)
claim(
    "blocks_guard",
    "off from",
    lambda s, f: (
        s.ours(f.guard) in guards(s.before, s.us, f.square)
        and is_between(s.to, s.ours(f.guard), f.square)
        and is_on_square(s, f)
    ),
)
claim(
    "opens_line",
    "opens the line",
    lambda s, f: (
        s.theirs(f.attacker) in guards(s.after, s.them, f.square)
        and is_between(s.origin, s.theirs(f.attacker), f.square)
        and is_on_square(s, f)
    ),
)
claim(
    "walks_into",
    lambda f: f"walks into a {f.motif.replace('_', ' ')}|a target on {f.piece['square']}",
    lambda s, f: s.ours(f.piece) == s.to and is_aimed_at(o.after(s.after, s.next(1)), s.to),
    "piece",
)

claim(
    "threatens_mate",
    lambda f: "threatens mate with" if f.moves == 1 else f"threatens mate in {f.moves}",
    lambda s, f: is_mating_check(o.passed(s.after), o.passed(s.after).parse_san(f.move["san"]), f.moves),
    "moves",
)
claim(
    "attacks_both",
    "at once",
    lambda s, f: len(f.targets) == 2 and all(s.after.is_attacked_by(s.us, s.theirs(it)) for it in f.targets),
)
claim(
    "chases_king",
    "a run of checks",
    lambda s, f: (
        s.after.is_check()
        and f.checks
        and all(
            s.line[s.ply + 2 * number] == it["san"] and it["san"][-1] in "+#" for number, it in enumerate(f.checks, 1)
        )
    ),
)
claim(
    "takes_with_check",
    "with check",
    lambda s, f: s.after.is_check() and s.after.color_at(placed(s.before, f.piece, s.them)) != s.them,
)

claim(
    "rescues",
    lambda f: f"{o.name_of(f.piece['role'])} {'out of danger' if f.attacked else 'away in time'}",
    lambda s, f: placed(s.before, f.piece, s.us) == s.origin and o.exchange(s.before, s.move) >= 0,
    "piece",
)
claim(
    "escapes_with_check",
    lambda f: f"saves the {o.name_of(f.piece['role'])} with check",
    lambda s, f: (
        s.after.is_check() and placed(s.before, f.piece, s.us) == s.origin and o.exchange(s.before, s.move) >= 0
    ),
    "piece",
)
claim(
    "trades_off",
    lambda f: f"trades the {o.name_of(f.piece['role'])}",
    lambda s, f: (
        placed(s.before, f.piece, s.us) == s.origin
        and placed(s.before, f.taken, s.them) == s.to
        and o.POINTS[o.ROLES[f.piece["role"]]] == o.POINTS[o.ROLES[f.taken["role"]]]
    ),
    "piece",
)
claim(
    "removes_attacker",
    "takes the dangerous",
    lambda s, f: s.after.color_at(placed(s.before, f.piece, s.them)) != s.them,
)
claim(
    "guards",
    lambda f: "defends" if f.piece else "guards",
    lambda s, f: is_on_square(s, f) and guards(s.after, s.us, f.square) - guards(s.before, s.us, f.square),
)
claim(
    "keeps_guard",
    "keeps .* guarding",
    lambda s, f: s.ours(f.guard) in guards(s.after, s.us, f.square) and is_on_square(s, f),
    "piece",
)
claim(
    "shields",
    "shuts .* off from",
    lambda s, f: (
        s.theirs(f.attacker) in guards(s.before, s.them, f.square) and is_between(s.to, s.theirs(f.attacker), f.square)
    ),
)
claim("answers", "can meet", lambda s, f: s.line[s.ply + 1 : s.ply + 3] == [f.threat["san"], f.move["san"]])
claim("disarms", "takes the sting out of|robs .* of its point", lambda s, f: s.line[s.ply + 1] == f.threat["san"])
claim("comes_first", "should come first", lambda s, f: s.next(2) == s.before.parse_uci(f.move["uci"]))
claim("stops_mate", "avoids the mate", lambda s, f: not o.can_mate(s.after, 1) and (not f.by or s.does(f.by)), "threat")

claims_about(is_of_move=False)(
    "unexplained",
    lambda f: (
        "only part of the reason"
        if f.partly
        else "no simple reason why " + ".*".join(re.escape(it["san"]) for it in [f.move, *f.line])
    ),
    lambda r, f: (
        r.about["cause"] == "unexplained" and r.line[: len(f.line) + 1] == [it["san"] for it in [f.move, *f.line]]
    ),
    "move line",
)
