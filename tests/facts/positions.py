"""Every fact that the coach can state of the position that was asked about, and its check."""

import math

import oracle as o
from claims import at, claims_about, has_won, placed

claim = claims_about(is_of_move=False)


def chances(verdict, color):
    centipawns = max(-1000, min(1000, verdict["cp"])) if "cp" in verdict else math.copysign(1000, verdict["mate"])
    return 100 / (1 + math.exp(-0.00368208 * centipawns * (1 if color else -1)))


STATES = {
    "level": "is about level",
    "drawn": "is a draw",
    "better": "is better",
    "winning": "is winning",
    "mating": "has a forced mate",
}


@claim("standing", lambda f: (f"the only {f.only} move.*" if f.only else "^After .*") + STATES[f.state])
def standing(r, f):
    verdict = r.about["eval"]
    edge = chances(verdict, o.COLORS[f.color or "w"]) - 50
    is_right = {
        "level": abs(edge) < 7,
        "drawn": verdict == {"cp": 0},
        "better": 7 <= edge < 27,
        "winning": edge >= 27,
        "mating": "mate" in verdict and edge > 0,
    }
    return r.step().is_named(f.move) and is_right[f.state] and (f.only != "legal" or r.board.legal_moves.count() == 1)


claim("concedes", "still wins", lambda r, f: o.COLORS[f.color] != r.us and has_won(r.step(1), f, r.board))
claim("better_move", "was better|prefers", lambda r, f: r.step().is_named(f.move) and r.is_best(f.move["san"]))
# A hint may lead to an easier move than the best.
claim("best_move", "^Play", lambda r, f: r.step().is_named(f.move))
claim(
    "piece_to_move",
    "^Look at",
    lambda r, f: placed(r.board, f.piece, r.us) == r.board.parse_san(r.about["hint"]["move"]["line"][0]).from_square,
)

claim("threat", "threatens", lambda r, f: o.COLORS[f.color] != r.us and r.threat(f.move).does(f.win))
claim(
    "in_check",
    "is in check",
    lambda r, f: (
        placed(r.board, f.king, r.us) == r.board.king(r.us)
        and {placed(r.board, it, not r.us) for it in f.pieces} == set(r.board.checkers())
    ),
    "king",
)

WAYS = {
    "defend": "Defending",
    "move_away": "Moving away",
    "exchange": "Taking",
    "counterattack": "Counterattacking",
    "other": "Playing",
}
COMPARISONS = {"best": "is best", "as_good": "is about as good", "worse": "is worse", "much_worse": "is much worse"}


@claim("answer", lambda f: f"^{WAYS[f.defence]} .*{COMPARISONS[f.comparison]}")
def answer(r, f):
    assert r.step().is_named(f.move)
    assert not f.reply or r.step(1).is_named(f.reply["move"]) and r.step(1).does(f.reply["win"])
    return r.is_best(f.move["san"]) == (f.comparison == "best") and (
        f.defence != "exchange" or r.board.is_capture(r.step().move)
    )


@claim(
    "exposed_king",
    lambda f: (
        f"more exposed, with {o.NUMBERS[f.shelter]} pawn"
        + f".* {o.NUMBERS[f.files]} file" * bool(f.files)
        + f".* {o.NUMBERS[f.attackers]} piece" * bool(f.attackers)
    ),
    unspoken="files attackers",
)
def exposed_king(r, f):
    color = o.COLORS[f.color]
    besiegers = o.besiegers(r.board, color)
    counts = [o.shelter(r.board, color), o.attacking_lines(r.board, color) - besiegers, besiegers]
    return counts == [f.shelter, f.files, f.attackers] and o.exposure(r.board, color) > o.exposure(r.board, not color)


@claim(
    "open_files",
    lambda f: "(is|are) open.*" * bool(f.open) + f"half-open for {o.SIDES[f.color]}" * bool(f.half),
    unspoken="color",
)
def open_files(r, f):
    def owners(name):
        return {r.board.color_at(it) for it in o.file_of(name) & r.board.pawns}

    return all(not owners(it) for it in f.open) and all(owners(it) == {not o.COLORS[f.color]} for it in f.half)


claim("material_lead", "more material", lambda r, f: o.lead(r.board, o.COLORS[f.color]) == f.points)
claim("kings_alike", "Neither king", lambda r, f: abs(o.exposure(r.board, True) - o.exposure(r.board, False)) <= 1)
claim(
    "undeveloped",
    lambda f: (
        "has not developed" if len(f.pieces) == 4 else "yet to develop .*" + ".*".join(it["square"] for it in f.pieces)
    ),
    lambda r, f: (
        {placed(r.board, it, o.COLORS[f.color]) for it in f.pieces} <= set(o.minors_at_home(r.board, o.COLORS[f.color]))
    ),
    "pieces",
)
claim(
    "passed_pawn",
    "a passed pawn",
    lambda r, f: r.board.color_at(at(f.square)) == o.COLORS[f.color] and o.is_passed(r.board, at(f.square)),
)
claim(
    "worst_piece",
    lambda f: f"{o.SIDES[f.piece['color']]}'s worst-placed",
    lambda r, f: o.scope(r.board, placed(r.board, f.piece, r.us)) == f.scope,
)
