"""The motifs, mates, sacrifices, draws and traps, and what must be so for each to be true."""

import chess
import chess.engine

import oracle as o
from claims import at, claims_about, placed

claim = claims_about(is_of_move=True)


def guarded(board, guard, square):
    return at(square) in board.attacks(guard)


def retreats(board, square):
    """Where the piece can go without loss."""
    board = board if board.turn == board.color_at(square) else o.passed(board)
    return [it.to_square for it in board.legal_moves if it.from_square == square and o.exchange(board, it) >= 0]


def mating_moves(board):
    return [it for it in board.legal_moves if o.after(board, it).is_checkmate()]


def is_at_stake(board, square):
    return board.is_check() if square == board.king(board.turn) else o.is_en_prise(board, square)


claim("fork", "forks", lambda s, f: len(f.targets) >= 2 and all(s.theirs(it) in s.reach for it in f.targets))
claim(
    "second_target",
    lambda f: "as well as|at once" if f.double else "a second target",
    lambda s, f: (
        all(is_at_stake(s.after, s.theirs(it)) for it in (f.piece, f.other))
        and (f.piece["role"] == "k" or not o.is_en_prise(s.before, s.theirs(f.piece)))
    ),
)
claim(
    "mate_and_target",
    "threatens both",
    lambda s, f: (
        o.is_en_prise(s.after, s.theirs(f.piece))
        and o.passed(s.after).parse_san(f.mate["san"]) in mating_moves(o.passed(s.after))
    ),
)
claim(
    "pin",
    lambda f: "pins" if f.new else "exploits the pin",
    lambda s, f: (
        f.new == (s.ours(f.attacker) == s.to)
        and o.x_rays(s.after, s.ours(f.attacker), s.theirs(f.front), s.theirs(f.behind))
    ),
    "attacker",
)
claim(
    "skewer",
    "skewers",
    lambda s, f: (
        o.x_rays(s.after, s.to, s.theirs(f.front), s.theirs(f.behind))
        and (
            o.POINTS[s.after.piece_type_at(s.theirs(f.behind))] > o.POINTS[s.after.piece_type_at(s.to)]
            or s.next(2).to_square == s.theirs(f.behind)
        )
    ),
)
claim(
    "discovered_attack",
    lambda f: "uncovers check" if f.target["role"] == "k" else f"uncovers an attack .* on {f.target['square']}",
    lambda s, f: (
        s.theirs(f.target) in s.after.attacks(s.ours(f.attacker)) - s.before.attacks(s.ours(f.attacker))
        and s.ours(f.attacker) != s.to
    ),
    "target",
)
claim(
    "double_check",
    "double check",
    lambda s, f: len(f.pieces) == 2 and {s.ours(it) for it in f.pieces} == set(s.after.checkers()),
)
claim(
    "hanging_piece",
    "takes the undefended",
    lambda s, f: placed(s.before, f.piece, s.them) == s.to and not s.before.attackers(s.them, s.to),
)
claim(
    "trapped_piece",
    "traps",
    lambda s, f: o.is_en_prise(s.after, s.theirs(f.piece)) and not retreats(s.after, s.theirs(f.piece)),
)
claim(
    "last_retreat",
    "last retreat",
    lambda s, f: retreats(s.before, s.theirs(f.piece)) == [at(f.square)] and not retreats(s.after, s.theirs(f.piece)),
)
claim(
    "deflection",
    "deflects",
    lambda s, f: (
        s.next(1).from_square == s.theirs(f.piece)
        and s.next(2).to_square == at(f.square) in s.after.attacks(s.theirs(f.piece))
        and at(f.square) not in s.boards[s.ply + 2].attacks(s.next(1).to_square)
    ),
)
claim(
    "removing_defender",
    "removes .* the defender",
    lambda s, f: (
        s.after.color_at(placed(s.before, f.piece, s.them)) != s.them
        and guarded(s.before, at(f.piece["square"]), f.square)
        and s.next(2).to_square == at(f.square)
    ),
)
claim(
    "interference",
    "cutting it off",
    lambda s, f: (
        guarded(s.before, s.theirs(f.piece), f.square)
        and not guarded(s.boards[s.ply + 2], s.theirs(f.piece), f.square)
        and s.next(2).to_square == at(f.square)
    ),
)
claim(
    "attraction",
    "lures",
    lambda s, f: (
        s.next(1) == chess.Move(s.theirs(f.piece), s.to)
        and s.to == at(f.square)
        and s.to in s.boards[s.ply + 3].attacks(s.next(2).to_square)
    ),
)
claim("promotion", "promotes", lambda s, f: s.move.promotion == o.ROLES[f.role])


@claim("overloading", "overloads")
def overloading(s, f):
    guard, post = s.theirs(f.piece), at(f.squares[1])
    left = o.after(s.after, s.after.find_move(guard, s.to))
    is_played = s.moves[s.ply + 1 : s.ply + 2] == [left.peek()] and s.next(2).to_square == post
    return (
        at(f.squares[0]) == s.to
        and all(guarded(s.before, guard, it) for it in f.squares)
        and (is_played or any(it.to_square == post for it in mating_moves(left)))
    )


@claim("intermezzo", "in-between")
def intermezzo(s, f):
    earlier, square = s.boards[s.ply - 1] if s.ply else s.earlier, at(f.square)
    has_taken = earlier.color_at(square) != s.them == s.before.color_at(square) and o.lead(s.before, s.us) < o.lead(
        earlier, s.us
    )
    return (
        has_taken
        and s.to != square
        and any(it.to_square == square and it in s.before.legal_moves for it in s.moves[s.ply + 2 :: 2])
    )


@claim("zugzwang", "in zugzwang")
def zugzwang(s, f):
    def score(board):
        return (
            s.prover.engine.analyse(board, chess.engine.Limit(nodes=300_000))["score"]
            .pov(s.us)
            .score(mate_score=100_000)
        )

    is_free = o.COLORS[f.color] == s.them and not s.after.is_check() and not s.after.is_game_over()
    return is_free and (
        not (s.prover and s.prover.engine) or score(s.after) > score(chess.Board(o.passed(s.after).fen()))
    )


def walls(s):
    """The squares beside the mated king that its own pieces hold."""
    return o.ring(s.after, s.them) & s.after.occupied_co[s.them]


def guards(s, role, square):
    return s.after.attackers(s.us, square) & s.after.pieces(role, s.us)


def is_near(s, by, distance=1):
    return chess.square_distance(by, s.after.king(s.them)) == distance


def gaps(s, by):
    """The squares beside the king that a lone queen on `by` would leave it."""
    alone = chess.Board.empty()
    alone.set_piece_at(by, chess.Piece(chess.QUEEN, s.us))
    return o.ring(s.after, s.them) - alone.attacks(by) - {by}


def bishops_at_king(s):
    return sum(
        bool(s.after.attacks(it) & (o.ring(s.after, s.them) | {s.after.king(s.them)}))
        for it in s.after.pieces(chess.BISHOP, s.us)
    )


def is_straight(s, by):
    return any(of(by) == of(s.after.king(s.them)) for of in (chess.square_file, chess.square_rank))


def is_cornered(s):
    return s.after.king(s.them) in chess.SquareSet(chess.BB_CORNERS)


def holds_flights(s, count, *roles):
    """Whether one piece takes so many empty squares beside the king."""
    free = o.ring(s.after, s.them) - chess.SquareSet(s.after.occupied)
    return any(len(s.after.attacks(it) & free) >= count for role in roles for it in s.after.pieces(role, s.us))


# The words, the roles that may check, and what else must hold of the checker's square.
PATTERNS = {
    "anastasia": (
        "Anastasia",
        "rq",
        lambda s, by: (
            chess.square_file(by) in (0, 7)
            and len(walls(s)) >= 1
            and any(
                len(s.after.attacks(it) & o.ring(s.after, s.them)) == 2 for it in s.after.pieces(chess.KNIGHT, s.us)
            )
        ),
    ),
    "arabian": (
        "Arabian",
        "r",
        lambda s, by: (
            is_near(s, by) and s.after.king(s.them) in chess.SquareSet(chess.BB_CORNERS) and guards(s, chess.KNIGHT, by)
        ),
    ),
    "blind_swine": ("blind swine", "r", lambda s, by: o.rank_of(by, s.us) == 7 and guards(s, chess.ROOK, by)),
    "boden": ("Boden", "b", lambda s, by: bishops_at_king(s) >= 2),
    "corner": ("corner mate", "n", lambda s, by: is_cornered(s) and holds_flights(s, 2, chess.ROOK, chess.QUEEN)),
    "damiano": (
        "Damiano",
        "q",
        lambda s, by: chess.square_file(by) in (0, 7) and is_near(s, by) and guards(s, chess.PAWN, by),
    ),
    "double_bishop": ("double bishop", "b", lambda s, by: bishops_at_king(s) >= 2),
    "dovetail": (
        "dovetail",
        "q",
        lambda s, by: is_near(s, by) and not is_straight(s, by) and len(gaps(s, by) & walls(s)) == 2,
    ),
    "epaulette": (
        "epaulette",
        "q",
        lambda s, by: is_near(s, by, 2) and is_straight(s, by) and len(gaps(s, by) & walls(s)) == 2,
    ),
    "fools": (
        "fool's",
        "q",
        lambda s, by: (
            s.after.fullmove_number <= 10 and s.after.king(s.them) in (chess.E1, chess.E8) and not is_straight(s, by)
        ),
    ),
    "greco": (
        "Greco",
        "rq",
        lambda s, by: (
            is_cornered(s) and chess.square_file(by) in (0, 7) and walls(s) and holds_flights(s, 1, chess.BISHOP)
        ),
    ),
    "hook": (
        "hook",
        "r",
        lambda s, by: is_near(s, by) and any(guards(s, chess.PAWN, it) for it in guards(s, chess.KNIGHT, by)),
    ),
    "kill_box": (
        "kill box",
        "r",
        lambda s, by: is_near(s, by) and any(chess.square_distance(it, by) == 2 for it in guards(s, chess.QUEEN, by)),
    ),
    "ladder": (
        "ladder",
        "rq",
        lambda s, by: (
            is_straight(s, by)
            and len(o.ring(s.after, s.them)) < 8
            and len(chess.SquareSet((s.after.rooks | s.after.queens) & s.after.occupied_co[s.us])) >= 2
        ),
    ),
    "legal": (
        "Légal",
        "nb",
        lambda s, by: (
            s.after.fullmove_number <= 20
            and s.after.pieces(chess.QUEEN, s.them)
            and not s.after.pieces(chess.QUEEN, s.us)
        ),
    ),
    "lolli": (
        "Lolli",
        "q",
        lambda s, by: chess.square_file(by) in (1, 6) and is_near(s, by) and guards(s, chess.PAWN, by),
    ),
    "morphy": ("Morphy", "b", lambda s, by: is_cornered(s) and holds_flights(s, 1, chess.ROOK)),
    "opera": ("opera", "r", lambda s, by: is_near(s, by) and o.rank_of(by, s.us) == 8 and guards(s, chess.BISHOP, by)),
    "pillsbury": (
        "Pillsbury",
        "r",
        lambda s, by: chess.square_file(by) in (1, 6) and not is_near(s, by) and holds_flights(s, 1, chess.BISHOP),
    ),
    "scholars": (
        "scholar's",
        "q",
        lambda s, by: by in (chess.F7, chess.F2) and s.after.fullmove_number <= 10 and guards(s, chess.BISHOP, by),
    ),
    "swallows_tail": (
        "swallow's tail",
        "q",
        lambda s, by: is_near(s, by) and is_straight(s, by) and len(gaps(s, by) & walls(s)) == 2,
    ),
    "vukovic": (
        "Vuković",
        "r",
        lambda s, by: is_near(s, by) and len(o.ring(s.after, s.them)) == 5 and holds_flights(s, 2, chess.KNIGHT),
    ),
}


@claim("named_mate", lambda f: PATTERNS[f.pattern][0], unspoken="king")
def named_mate(s, f):
    _, roles, holds = PATTERNS[f.pattern]
    checkers = [it for it in s.after.checkers() if chess.piece_symbol(s.after.piece_type_at(it)) in roles]
    return s.after.is_checkmate() and s.theirs(f.king) is not None and any(holds(s, it) for it in checkers)


claim(
    "smothered_mate",
    "smothered mate",
    lambda s, f: (
        s.after.is_checkmate()
        and s.after.checkers() & s.after.knights
        and walls(s) == s.after.attacks(s.theirs(f.king))
    ),
    "king",
)
claim(
    "back_rank_mate",
    "mates on the back rank",
    lambda s, f: (
        s.after.is_checkmate()
        and o.rank_of(s.theirs(f.king), s.them) == 1
        and any(o.rank_of(it, s.them) == 1 for it in s.after.checkers())
    ),
    "king",
)


def offered(offer):
    return "the exchange" if offer["exchange"] else f"(?:a|the) {o.name_of(offer['role'])}"


def is_given(s, offer):
    """Whether the line's reply takes the offer, and gains by it."""
    taken = s.after.piece_type_at(s.next(1).to_square) or s.after.is_en_passant(s.next(1)) and chess.PAWN
    cost = o.exchange(s.after, s.next(1)) - (o.lead(s.after, s.us) - o.lead(s.before, s.us))
    return taken == o.ROLES[offer["role"]] and cost > 0 and (not offer["exchange"] or taken == chess.ROOK and cost <= 2)


def game_of(s):
    """With the moves that led to the line's start."""
    game = s.root.copy()
    for move in s.moves:
        game.push(move)
    return game


def is_perpetual(s):
    game, checks = game_of(s), []
    if not game.is_repetition(2):
        return False
    for _ in range(4):
        checks += [game.is_check()] * (game.turn == s.them)
        game.pop()
    return all(checks)


def is_passed_by(s, square):
    return s.boards[3].color_at(square) == s.us and o.is_passed(s.boards[3], square)


def stays_down(s):
    return o.lead(s.boards[-1], s.us) < o.lead(s.before, s.us)


PURPOSES = {
    "mate": ("mate", lambda s, p: s.boards[-1].is_checkmate() and s.boards[-1].turn == s.them),
    "material": ("more comes back", lambda s, p: o.lead(s.boards[-1], s.us) > o.lead(s.before, s.us)),
    "promotion": ("promote", lambda s, p: any(it.promotion for it in s.moves[::2])),
    "perpetual_check": ("perpetual check", lambda s, p: is_perpetual(s)),
    "stalemate": ("stalemate", lambda s, p: s.boards[-1].is_stalemate()),
    "open_king": (
        "expose",
        lambda s, p: (
            stays_down(s)
            and any(chess.square_distance(it, s.theirs(p["king"])) <= 2 for it in (s.to, s.next(1).from_square))
        ),
    ),
    "blockade": ("blockade", lambda s, p: stays_down(s) and s.to == s.theirs(p["pawn"]) + (8 if s.them else -8)),
    "passed_pawn": ("a passed pawn", lambda s, p: stays_down(s) and is_passed_by(s, at(p["square"]))),
    "weak_pawns": (
        "break up",
        lambda s, p: stays_down(s) and s.before.pieces(chess.PAWN, s.them) != s.boards[2].pieces(chess.PAWN, s.them),
    ),
    "development": ("development", lambda s, p: stays_down(s) and s.before.fullmove_number <= 20),
    "attack": ("attack on the king", lambda s, p: stays_down(s) and o.besiegers(s.boards[3], s.them) >= 2),
    "activity": ("active play", lambda s, p: stays_down(s)),
}
claim(
    "sacrifice",
    lambda f: f"(?:sacrifices|offers|sacrifice: it gives) {offered(f.offer)}[ ,].*{PURPOSES[f.purpose['kind']][0]}",
    lambda s, f: is_given(s, f.offer) and PURPOSES[f.purpose["kind"]][1](s, f.purpose),
    "offer",
)
claim(
    "unsound_sacrifice",
    lambda f: f"sacrifices {offered(f.offer)} to get at the king",
    lambda s, f: is_given(s, f.offer) and chess.square_distance(s.to, s.after.king(s.them)) <= 2,
    "offer",
)


def lapsing(words):
    return lambda f: f"{'' if not f.lapse else '(?:allows|lets) .*' if f.lapse['allows'] else 'misses .*'}{words(f)}"


def is_placed(s, lapse):
    """What a move allows is the reply to it, and what it misses is another move."""
    return s.ply == bool(lapse and lapse["allows"]) and (
        not lapse or (s.line[0] == lapse["played"]["san"]) == lapse["allows"]
    )


@claim("greek_gift", lapsing(lambda f: "Greek gift"))
def greek_gift(s, f):
    board = s.after.copy()
    for san in [f"Kx{chess.square_name(s.to)}", f.knight["san"], "Kg8" if s.us else "Kg1", f.queen["san"]]:
        board.push_san(san)
    is_shaped = s.is_a("b") and s.to in (chess.H7, chess.H2) and f.knight["san"][0] + f.queen["san"][0] == "NQ"
    return (
        is_placed(s, f.lapse)
        and is_shaped
        and f.knight["san"].endswith("+")
        and s.to in board.attacks(board.peek().to_square)
    )


@claim("stalemate_trick", lapsing(lambda f: "is stalemate" if f.offered else "plays for stalemate"))
def stalemate_trick(s, f):
    is_offered = any(o.after(s.after, it).is_stalemate() for it in s.after.legal_moves if it.to_square == s.to)
    is_alone = s.after.is_check() and {it.from_square for it in s.before.legal_moves} == {s.origin}
    return is_placed(s, f.lapse) and s.is_a(f.role) and (is_offered if f.offered else is_alone)


WAYS = {
    "perpetual_check": is_perpetual,
    "repetition": lambda s: game_of(s).is_repetition(2),
    "stalemate": lambda s: s.boards[-1].is_stalemate(),
}
claim(
    "forced_draw",
    lapsing(lambda f: f"a draw by {f.way.replace('_', ' ')}"),
    lambda s, f: is_placed(s, f.lapse) and WAYS[f.way](s),
)
claim("repeats", "repeats the position", lambda s, f: o.played(s.root, s.move).is_repetition(2))
claim(
    "closes_retreat",
    "last retreat",
    lambda s, f: retreats(s.before, s.ours(f.piece)) == [at(f.square)] and not retreats(s.after, s.ours(f.piece)),
    "square",
)
claim(
    "enters_trap",
    "no way back",
    lambda s, f: (
        s.ours(f.piece) == s.to
        and any(
            it.color_at(s.to) == s.us and o.is_en_prise(it, s.to) and not retreats(it, s.to)
            for it in s.boards[s.ply + 2 : s.ply + 5 : 2]
        )
    ),
)


def piece_on(board, square):
    color, role = "w" if board.color_at(square) else "b", chess.piece_symbol(board.piece_type_at(square))
    return {"color": color, "role": role, "square": chess.square_name(square)}


def motif_holds(motif, step):
    """Whether the squares of a listed motif bear out its kind."""
    kind, names, board = motif["kind"], motif["squares"], step.after
    on = [at(it) for it in names]

    def does(**fields):
        return step.does({"type": kind, **fields})

    def of_guard():
        return does(piece=piece_on(board, on[1]), square=names[-1])

    def mates():
        return board.is_checkmate() and motif["in"] == step.ply // 2 + 1

    return {
        "fork": lambda: on[0] == step.to and len(on) >= 3 and all(it in step.reach for it in on[1:]),
        "second_target": lambda: on[0] == step.to and all(is_at_stake(board, it) for it in on[1:]),
        "pin": lambda: o.x_rays(board, *on),
        "skewer": lambda: o.x_rays(board, *on),
        "discovered_attack": lambda: on[1] in board.attacks(on[0]) - step.before.attacks(on[0]),
        "double_check": lambda: does(pieces=[piece_on(board, it) for it in on]),
        "hanging_piece": lambda: on == [step.to] and not step.before.attackers(step.them, step.to),
        "trapped_piece": lambda: does(piece=piece_on(board, on[0])),
        "last_retreat": lambda: (
            retreats(step.before, on[1]) == [on[2] if on[2:] else on[0]] and not retreats(board, on[1])
        ),
        "deflection": of_guard,
        "interference": of_guard,
        "overloading": lambda: does(piece=piece_on(board, on[1]), squares=[names[0], names[2]]),
        "removing_defender": lambda: does(piece=piece_on(step.before, on[-2]), square=names[-1]),
        "attraction": lambda: does(piece=piece_on(board, on[1]), square=names[0]),
        "intermezzo": lambda: does(square=names[1]),
        "zugzwang": lambda: does(color="w" if step.them else "b"),
        "back_rank_mate": lambda: mates() and does(king=piece_on(board, on[1])),
        "smothered_mate": lambda: mates() and does(king=piece_on(board, on[1])),
        "promotion": lambda: step.move.promotion,
        "mate": mates,
    }[kind]()
