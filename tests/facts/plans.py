"""Every fact that the coach can state of a plan, and its check."""

import chess

import oracle as o
from claims import at, claims_about, fields, placed

claim = claims_about(is_of_move=False)


def planned(stages):
    return [move["san"] for stage in stages for move in stage["moves"]]


claim("plan", "plan is to", lambda r, f: o.COLORS[f.color] == r.us and planned(f.stages) == r.line[::2])
claim(
    "plan_after_reply",
    "^If",
    lambda r, f: (
        o.COLORS[f.color] != r.us
        and r.step(0).is_named(f.move)
        and r.step(1).is_named(f.reply)
        and planned(f.stages) == r.line[2::2]
    ),
)


def has_pawn(board, color, name):
    return at(name) in board.pieces(chess.PAWN, color)


def is_isolated(board, color, name):
    return o.has_flaw(board, color, {"kind": "isolated", "square": name})


def is_chain(board, us, f):
    head = o.in_front(at(f.base), not us)
    can_come = any(o.rank_of(it, us) <= o.rank_of(at(f.lever), us) for it in o.pawns_near(board, us, at(f.lever), [0]))
    supported = board.attacks(at(f.base)) & board.pieces(chess.PAWN, not us)
    return (
        has_pawn(board, not us, f.base)
        and head in board.pieces(chess.PAWN, us)
        and supported
        and can_come
        and chess.BB_PAWN_ATTACKS[us][at(f.lever)] & chess.BB_SQUARES[at(f.base)]
    )


def has_majority(board, us, f):
    ours, theirs = (
        sum((chess.square_file(it) < 4) == (f.wing == "queenside") for it in board.pieces(chess.PAWN, side))
        for side in (us, not us)
    )
    return ours > theirs


STRATEGIES = {
    "pawn_storm": ("opposite wings", lambda b, us, f: o.files_apart(placed(b, f.king, not us), b.king(us)) >= 4),
    "minority_attack": (
        "minority attack",
        lambda b, us, f: (
            o.has_minority(b, us) and has_pawn(b, not us, f.target) and o.file_of("b") & b.pieces(chess.PAWN, us)
        ),
    ),
    "meet_minority": ("attack on the queenside", lambda b, us, f: o.has_minority(b, not us)),
    "own_isolani": (
        "keep the pieces on",
        lambda b, us, f: is_isolated(b, us, f.square) and at(f.post) in b.attacks(at(f.square)),
    ),
    "against_isolani": (
        "against the isolated",
        lambda b, us, f: is_isolated(b, not us, f.square) and at(f.post) == o.in_front(at(f.square), not us),
    ),
    "chain": ("pawn chain", is_chain),
    "central_king": (
        "no longer castle",
        lambda b, us, f: chess.square_file(placed(b, f.king, not us)) in (3, 4) and not b.has_castling_rights(not us),
    ),
    "passed_pawn": (
        "push the passed pawn",
        lambda b, us, f: has_pawn(b, us, f.square) and o.is_passed(b, at(f.square)),
    ),
    "blockade": (
        "stop the passed pawn",
        lambda b, us, f: (
            has_pawn(b, not us, f.square)
            and o.is_passed(b, at(f.square))
            and at(f.post) == o.in_front(at(f.square), not us)
        ),
    ),
    "majority": ("more pawns on the", has_majority),
    "weak_pawn": (
        "No pawn can defend",
        lambda b, us, f: (
            has_pawn(b, not us, f.square)
            and not o.can_guard(b, not us, at(f.square))
            and not o.pawns_near(b, us, at(f.square), [0])
        ),
    ),
    "open_file": (
        "the only open one",
        lambda b, us, f: [it for it in chess.FILE_NAMES if not o.file_of(it) & b.pawns] == [f.file],
    ),
    "develop": (
        "finish developing",
        lambda b, us, f: o.minors_at_home(b, us) and f.castle == b.has_castling_rights(us),
    ),
    "break": (
        "the pawn break",
        lambda b, us, f: (
            has_pawn(b, not us, f.target)
            and at(f.lever) in b.attacks(at(f.target))
            and any(it.to_square == at(f.lever) for it in b.generate_legal_moves(from_mask=b.pawns))
        ),
    ),
    "outpost": (
        "bring a knight there",
        lambda b, us, f: (
            b.pieces(chess.KNIGHT, us)
            and b.attackers(us, at(f.post)) & b.pawns
            and not o.can_guard(b, not us, at(f.post))
        ),
    ),
    "king_walk": ("fighting piece", lambda b, us, f: not b.pieces(chess.QUEEN, not us) and b.king(us) not in o.CENTRE),
    "improve": ("a better post", lambda b, us, f: o.scope(b, placed(b, f.piece, us)) < 10),
    "simplify": ("trade pieces", lambda b, us, f: o.lead(b, us) == f.points),
}


@claim(
    "strategic_plan",
    lambda f: (
        STRATEGIES[f.strategy["kind"]][0]
        + f".*{f.strategy.get('wing', '')}.*"
        + ("The next step" if f.ready else "comes first")
    ),
)
def strategic_plan(r, f):
    is_founded = STRATEGIES[f.strategy["kind"]][1](r.board, r.us, fields(f.strategy))
    return (
        o.COLORS[f.color] == r.us and is_founded and r.step().is_named(f.move) and (f.ready or r.is_best(f.move["san"]))
    )


def since(r):
    """The moves since the earlier plan, which was made where the board's moves begin."""
    board = r.board.copy()
    while board.move_stack:
        move = board.pop()
        yield board.copy(), move


EVENTS = {
    "castling": ("has castled", lambda board, move: board.is_castling(move)),
    "pawn_trade": (
        "pawn structure",
        lambda board, move: board.is_capture(move) and board.piece_type_at(move.from_square) == chess.PAWN,
    ),
    "queen_capture": ("taken the queen", lambda board, move: board.piece_type_at(move.to_square) == chess.QUEEN),
    "pawn_break": (
        "pawn break",
        lambda board, move: o.after(board, move).attacks(move.to_square) & board.pieces(chess.PAWN, not board.turn),
    ),
    "outpost": ("outpost", lambda board, move: not o.can_guard(board, not board.turn, move.to_square)),
}


@claim("plan_yields_to_event", lambda f: EVENTS[f.event][0], unspoken="square")
def plan_yields_to_event(r, f):
    made = [(board, move) for board, move in since(r) if board.turn == o.COLORS[f.color]]
    return any(
        EVENTS[f.event][1](board, move) and (f.event == "castling" or move.to_square == at(f.square))
        for board, move in made
    )


def earlier_goal(r):
    return r.about["earlierPlan"]["goal"]


def earlier_steps(r):
    return {it["uci"] for it in r.about["earlierPlan"]["steps"]}


claim(
    "plan_kept",
    "stands: next comes",
    lambda r, f: (
        f.goal == earlier_goal(r) and r.step().is_named(f.move) and {it["uci"] for it in f.rest} <= earlier_steps(r)
    ),
)
claim(
    "plan_postponed",
    "stands, but",
    lambda r, f: f.goal == earlier_goal(r) and r.step().is_named(f.move) and r.is_best(f.move["san"]),
)
claim("plan_done", "carried out", lambda r, f: earlier_steps(r) <= {board.uci(move) for board, move in since(r)})
claim("plan_waits", "because of the check", lambda r, f: r.board.is_check())
claim("plan_yields_to_tactic", "a tactic now", lambda r, f: r.about["plan"]["goal"] in ("mate", "win_material"))
claim("plan_yields_to_threat", "threatens", lambda r, f: o.COLORS[f.color] != r.us and r.threat(f.move).does(f.win))
claim("plan_outdated", "no longer among the best", lambda r, f: r.about["best"]["uci"] not in earlier_steps(r))
claim(
    "plan_unfounded",
    "no longer calls for it",
    lambda r, f: r.about["earlierPlan"]["strategy"] not in (None, r.about["plan"]["note"]["strategy"]),
)
