"""Every clause that the coach can say of a move, and what must be so for it to be true."""

import re
from collections import Counter

import chess

import oracle as o

PARTS = {
    "MEN": r"(the \w+ on [a-h]\d(?:(?:, | and )the \w+ on [a-h]\d)*)",
    "MAN": r"(the \w+ on [a-h]\d)",
    "SQUARES": r"([a-h]\d(?:(?:, | and )[a-h]\d)*)",
    "SQUARE": r"([a-h]\d)",
    "SAN": r"([a-hKQRBNO][\w=+#-]+)",
    "ROLE": r"(pawn|knight|bishop|rook|queen|king)",
    "COLOR": r"(White|Black)",
    "FLAW": r"(doubled pawns on the \w-file|an isolated pawn on \w\d)",
}
CLAUSES = []


def pattern(text):
    return re.compile(re.sub("|".join(PARTS), lambda name: PARTS[name[0]], text))


def clause(text, holds=None):
    def register(holds):
        CLAUSES.append((pattern(text), holds))
        return holds
    return register(holds) if holds else register


def squares(text):
    return [chess.parse_square(it) for it in re.findall(r"\b[a-h]\d\b", text)]


def men(board, text, color):
    """The squares of "the knight on f3 and ...", each of which must hold that piece."""
    for role, name in re.findall(r"the (\w+) on (\w\d)", text):
        assert board.piece_at(chess.parse_square(name)) == chess.Piece(o.ROLES[role], color), f"no {role} on {name}"
    return squares(text)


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

    def ours(self, text):
        return men(self.after, text, self.us)[0]

    def theirs(self, text):
        return men(self.after, text, self.them)[0]

    def is_a(self, role):
        return self.role == o.ROLES[role]

    def next(self, plies):
        return self.moves[self.ply + plies]

    def threat(self, san):
        ply = self.threat_line.index("--") + 1
        assert self.threat_line[ply] == san
        return Step(self.root, self.threat_line, ply, base=ply, prover=self.prover)

    def does(self, text):
        """Raises unless `text` is one true clause, or two."""
        for form, holds in CLAUSES:
            if match := form.fullmatch(text):
                assert holds(self, *match.groups()), f"false: {text}"
                return True
        first, joint, second = text.partition(", and ")
        assert joint, f"unknown clause: {text}"
        return self.does(first) and self.does(second)


def has_won(step, haul, base):
    end, us = step.boards[-1], step.us
    if end.turn != us and o.gain_on(end, step.moves[-1].to_square) > 0:
        return False
    points = o.lead(end, us) - o.lead(base, us)
    if match := re.fullmatch(r"(\w+) points? of material", haul):
        return points == o.number(match[1])
    said, found = Counter(), o.surplus(end, us)
    found.subtract(o.surplus(base, us))
    for sign, part in zip((1, -1), haul.split(" for ")):
        for item in re.split(", | and ", part):
            count, noun = item.split(" ")
            if noun == "exchange":
                said.update({chess.ROOK: 1, "minor": -1})
            else:
                said[o.ROLES[noun.removesuffix("s")]] += sign * o.number(count)
    # A named knight or bishop must be the right one; a swap of one for the other is no gain.
    is_named_right = all(said[it] * found[it] > 0 for it in (chess.KNIGHT, chess.BISHOP) if said[it])
    for counts in (said, found):
        counts["minor"] += counts.pop(chess.KNIGHT, 0) + counts.pop(chess.BISHOP, 0)
    return points > 0 and is_named_right and all(said[it] == found[it] for it in [*said, *found])


def has_flaw(board, color, text):
    pawns = board.pieces(chess.PAWN, color)
    if text.startswith("doubled"):
        return len(pawns & o.file_of(text[-6])) >= 2
    (pawn,) = squares(text)
    return pawn in pawns and not o.pawns_near(board, color, pawn, [1])


def remedied(step, san):
    board = o.passed(step.after)
    return o.after(board, board.parse_san(san))


def sliders(board, color):
    return chess.SquareSet(board.occupied_co[color] & (board.bishops | board.rooks | board.queens))


def is_perpetual(step):
    seen = [it.epd() for it in step.boards[step.ply :]]
    plies = next((ply for ply, it in enumerate(seen) if it in seen[:ply]), 0)
    return plies and all(it.is_check() for it in step.boards[step.ply + 1 : step.ply + plies + 1 : 2])


def is_pinned(board, square):
    """To a piece that is worth more than the pinner."""
    color, worth = board.color_at(square), lambda at: o.POINTS[board.piece_type_at(at)] or 100
    behind = chess.SquareSet(board.occupied_co[color])
    return any(o.x_rays(board, by, square, it) and worth(it) > worth(by) for by in sliders(board, not color) for it in behind)


clause(r"wins back ([\w ,]+)", lambda s, haul: has_won(s, haul, s.base) and o.lead(s.base, s.us) < 0)
clause(r"wins ([\w ,]+)", lambda s, haul: has_won(s, haul, s.base))
clause(r"nets ([\w ,]+) from the trade", lambda s, haul: has_won(s, haul, s.earlier))
clause("is checkmate", lambda s: s.after.is_checkmate())
clause("mates on the back rank", lambda s: s.after.is_checkmate() and o.rank_of(s.after.king(s.them), s.them) == 1
       and any(o.rank_of(it, s.them) == 1 for it in s.after.checkers()))


@clause(r"forces mate in (\d+)")
def forces_mate(s, moves):
    is_shown = len(s.moves) - s.ply == 2 * int(moves) - 1 and s.boards[-1].is_checkmate()
    return is_shown and s.prover(s.after, int(moves) - 1)


@clause("forks MEN")
def forks(s, targets):
    targets = men(s.after, targets, s.them)
    return len(targets) >= 2 and all(it in s.reach for it in targets)


clause("pins MAN to MAN", lambda s, front, behind: o.x_rays(s.after, s.to, s.theirs(front), s.theirs(behind)))
clause("exploits the pin of MAN to MAN", lambda s, front, behind: any(
    o.x_rays(s.after, by, s.theirs(front), s.theirs(behind)) for by in sliders(s.after, s.us)))
clause("skewers MAN and MAN", lambda s, front, behind: o.x_rays(s.after, s.to, s.theirs(front), s.theirs(behind))
       and s.next(2).to_square == s.theirs(behind))
clause("uncovers check from MAN", lambda s, by: s.ours(by) in s.after.checkers() and s.ours(by) != s.to)
clause("uncovers an attack by MAN against MAN",
       lambda s, by, target: s.theirs(target) in s.after.attacks(s.ours(by)) - s.before.attacks(s.ours(by)))
clause(r"takes the undefended (\w+ on \w\d)", lambda s, man: men(s.before, f"the {man}", s.them) == [s.to]
       and not s.before.attackers(s.them, s.to))
clause("traps MAN", lambda s, man: o.is_en_prise(s.after, s.theirs(man)) and all(
    o.exchange(s.after, it) < 0 for it in s.after.legal_moves if it.from_square == s.theirs(man)))
clause("deflects MAN from guarding SQUARE", lambda s, guard, post: s.next(1).from_square == s.theirs(guard)
       and s.next(2).to_square == squares(post)[0] in s.after.attacks(s.theirs(guard))
       and squares(post)[0] not in s.boards[s.ply + 2].attacks(s.next(1).to_square))
clause("promotes to a ROLE", lambda s, role: s.move.promotion == o.ROLES[role])

clause("threatens SAN", lambda s, san: s.threat_line[:2] == [s.line[0], "--"] and s.threat(san).does("is checkmate"))
clause("threatens SAN, which (.+)", lambda s, san, what: s.threat_line[:2] == [s.line[0], "--"] and s.threat(san).does(what))


@clause("meets the threat of SAN")
def meets(s, san):
    threat = s.threat(san)
    end = threat.boards[-1]
    was_real = end.is_checkmate() or o.lead(end, s.them) > o.lead(s.before, s.them)
    is_undone = (threat.move not in s.after.legal_moves
                 or o.exchange(s.after, threat.move) < o.exchange(threat.before, threat.move)
                 or end.is_checkmate() and not o.after(s.after, threat.move).is_checkmate())
    return was_real and is_undone


@clause("takes back on SQUARE")
def takes_back(s, square):
    earlier = s.boards[s.ply - 1] if s.ply else s.earlier
    lost_something = o.lead(s.before, s.us) < o.lead(earlier, s.us) and earlier.color_at(s.to) != s.them
    return [s.to] == squares(square) and s.before.is_capture(s.move) and lost_something


@clause("trades the ROLE for a ROLE( while ahead in material)?")
def trades(s, given, taken, ahead):
    victim = chess.PAWN if s.before.is_en_passant(s.move) else s.before.piece_type_at(s.to)
    is_even = s.is_a(given) and victim == o.ROLES[taken] and s.next(1).to_square == s.to
    return is_even and (not ahead or o.lead(s.before, s.us) > 0)


clause("trades ROLEs( while ahead in material)?", lambda s, role, ahead: trades(s, role, role, ahead))
clause("takes MAN", lambda s, man: s.after.color_at(men(s.before, man, s.them)[0]) != s.them)
clause("offers a trade of ROLEs", lambda s, role: s.is_a(role) and s.after.attackers(s.them, s.to) & s.after.pieces(s.role, s.them))
clause("is stalemate", lambda s: s.after.is_stalemate())
clause("draws by repetition", lambda s: s.game and o.played(s.game, s.move).is_repetition())
clause("holds a draw by checks that repeat the position", is_perpetual)
clause("draws by the fifty-move rule", lambda s: s.after.halfmove_clock >= 100)
clause("leaves too little to mate with", lambda s: s.after.is_insufficient_material())
clause("blocks the check from MAN", lambda s, by: s.theirs(by) in s.before.checkers()
       and s.to in chess.SquareSet.between(s.theirs(by), s.after.king(s.us)))
clause("steps out of check", lambda s: s.before.is_check() and s.is_a("king"))
clause("gives check", lambda s: s.after.is_check())
clause("gets the ROLE away from MAN", lambda s, role, by: s.is_a(role) and s.origin in s.before.attacks(s.theirs(by))
       and o.is_en_prise(s.before, s.origin) and not o.is_en_prise(s.after, s.to))
clause("defends MAN", lambda s, man: s.ours(man) in s.reach and s.after.is_attacked_by(s.them, s.ours(man)))
clause("(?:attacks|gains time by attacking) MAN", lambda s, man: s.theirs(man) in s.reach and o.is_en_prise(s.after, s.theirs(man)))
clause("(?:puts pressure on|challenges) MAN", lambda s, man: s.theirs(man) in s.reach)

clause("takes aim at MAN", lambda s, man: s.theirs(man) in s.reach)
clause("protects MAN", lambda s, man: s.ours(man) in s.reach)
clause("steps out of reach of MAN", lambda s, by: s.origin in s.before.attacks(s.theirs(by)) and s.to not in s.after.attacks(s.theirs(by)))
clause("unpins MAN", lambda s, man: is_pinned(s.before, s.ours(man)) and not is_pinned(s.after, s.ours(man)))
clause(r"watches the square in front of the passed (pawn on \w\d)", lambda s, pawn: o.is_passed(s.after, s.theirs(f"the {pawn}"))
       and squares(pawn)[0] + (8 if s.them else -8) in s.reach)
clause("tucks the king further from the centre", lambda s: s.is_a("king")
       and abs(chess.square_file(s.to) - 3.5) > abs(chess.square_file(s.origin) - 3.5))

clause("castles and brings the rook into play", lambda s: s.castles)
clause(r"shelters the king behind (\w+) pawns", lambda s, count: s.castles and o.shelter(s.after, s.us) == o.number(count))
clause("develops the ROLE", lambda s, role: s.is_a(role) and o.rank_of(s.origin, s.us) == 1 < o.rank_of(s.to, s.us))
clause("opens a line for MEN", lambda s, freed: all(o.scope(s.after, it) > o.scope(s.before, it) for it in men(s.after, freed, s.us)))
clause("connects the rooks", lambda s: any(s.after.attacks(it) & s.after.pieces(chess.ROOK, s.us) for it in s.after.pieces(chess.ROOK, s.us)))
clause("controls SQUARES in the centre", lambda s, at: all(it in s.reach & o.CENTRE for it in squares(at)))
clause("aims at SQUARES, next to the enemy king", lambda s, at: all(it in s.reach & o.ring(s.after, s.them) for it in squares(at)))
clause("puts the ROLE on an outpost, where no pawn can chase it", lambda s, role: s.is_a(role)
       and s.after.attackers(s.us, s.to) & s.after.pawns and not o.can_guard(s.after, s.them, s.to))
clause(r"blockades the passed (pawn on \w\d)", lambda s, pawn: o.is_passed(s.after, s.theirs(f"the {pawn}"))
       and squares(pawn)[0] + (8 if s.them else -8) == s.to)
clause(r"takes the open (\w)-file", lambda s, file: s.to in o.file_of(file) and not o.file_of(file) & s.after.pawns)
clause(r"takes the half-open (\w)-file", lambda s, file: s.to in o.file_of(file)
       and {s.after.color_at(it) for it in o.file_of(file) & s.after.pawns} == {s.them})
clause(r"doubles the rooks on the (\w)-file", lambda s, file: s.is_a("rook") and s.reach & o.file_of(file) & s.after.pieces(chess.ROOK, s.us))
clause("invades the (seventh|second) rank", lambda s, rank: o.rank_of(s.to, s.us) == 7 and s.us == (rank == "seventh"))
clause("puts the rook behind the passed pawn on SQUARE", lambda s, at: s.is_a("rook") and (pawn := squares(at)[0]) in s.reach
       and o.is_passed(s.after, pawn) and o.rank_of(s.to, s.after.color_at(pawn)) < o.rank_of(pawn, s.after.color_at(pawn)))
clause(r"widens the ROLE's scope from (\d+) to (\d+) squares", lambda s, role, old, new: s.is_a(role)
       and (o.scope(s.before, s.origin), o.scope(s.after, s.to)) == (int(old), int(new)))
clause("brings the king towards the centre", lambda s: s.is_a("king")
       and min(chess.square_distance(s.to, it) for it in o.CENTRE) < min(chess.square_distance(s.origin, it) for it in o.CENTRE))
clause("brings the king closer to the passed pawn on SQUARE", lambda s, at: s.is_a("king") and o.is_passed(s.after, pawn := squares(at)[0])
       and chess.square_distance(s.to, pawn) < chess.square_distance(s.origin, pawn))
clause("takes the opposition", lambda s: s.is_a("king") and abs(s.to - s.after.king(s.them)) in (2, 16))
clause("prepares SAN", lambda s, san: s.line[s.ply + 2] == san and s.next(2).to_square in s.reach)
clause("sends the ROLE towards SQUARE", lambda s, role, at: s.is_a(role) and s.next(2) == chess.Move(s.to, *squares(at)))


@clause("clears the way to castle (king|queen)side")
def clears(s, side):
    king = s.after.king(s.us)
    rooks = chess.SquareSet(s.after.clean_castling_rights() & s.after.occupied_co[s.us])
    (rook,) = [it for it in rooks if (it > king) == (side == "king")]
    return not chess.between(king, rook) & s.after.occupied


clause("puts a pawn in the centre", lambda s: s.is_a("pawn") and s.to in o.CENTRE)
clause("makes a passed pawn", lambda s: o.is_passed(s.after, s.to))
clause(r"pushes the passed pawn, (\w+) steps? from promoting", lambda s, steps: o.is_passed(s.after, s.to) and 8 - o.rank_of(s.to, s.us) == o.number(steps))
clause("leaves COLOR with FLAW", lambda s, color, flaw: o.COLORS[color] == s.them and has_flaw(s.boards[s.ply + 2], s.them, flaw))
clause("gives the king a flight square on SQUARE", lambda s, at: squares(at)[0] in o.flights(s.after, s.us) and not o.flights(s.before, s.us))
clause("keeps MAN out of SQUARE", lambda s, man, at: squares(at)[0] in s.reach & s.after.attacks(s.theirs(man)) and s.is_a("pawn"))
clause("advances a pawn on MAN", lambda s, king: s.is_a("pawn") and abs(chess.square_file(s.theirs(king)) - chess.square_file(s.to)) <= 1)
clause(r"gains space \w+ the (\w+)", lambda s, wing: s.is_a("pawn") and o.rank_of(s.to, s.us) >= 4
       and chess.square_name(s.to)[0] in {"queenside": "abc", "centre": "de", "kingside": "fgh"}[wing])

clause("leaves MAN undefended(?:; SAN would guard it)?", lambda s, man, guard: not s.after.is_attacked_by(s.us, s.ours(man))
       and s.before.is_attacked_by(s.us, s.ours(man)) and (not guard or remedied(s, guard).is_attacked_by(s.us, s.ours(man))))
clause("takes MAN beyond the support of other pawns(?:; SAN would guard it)?", lambda s, pawn, guard: s.ours(pawn) == s.to
       and not o.can_guard(s.after, s.us, s.to) and (not guard or remedied(s, guard).is_attacked_by(s.us, s.to)))
clause("leaves COLOR with FLAW, which pieces will have to look after", lambda s, color, flaw: o.COLORS[color] == s.us and has_flaw(s.after, s.us, flaw))
clause("loosens the pawns in front of MAN; keep a piece at home to cover it", lambda s, king: s.before.piece_type_at(s.origin) == chess.PAWN
       and chess.square_distance(s.origin, s.ours(king)) <= 2)
clause("leaves the back rank without a rook or queen, and MAN has no way off it(?:; SAN would give it air)?",
       lambda s, king, air: o.rank_of(s.ours(king), s.us) == 1 and not o.flights(s.after, s.us)
       and all(o.rank_of(it, s.us) > 1 for it in sliders(s.after, s.us) - s.after.pieces(chess.BISHOP, s.us))
       and (not air or o.flights(remedied(s, air), s.us)))
clause("gives up SQUARE, which no pawn can guard again; watch MAN, or trade it", lambda s, at, knight: s.theirs(knight) is not None
       and o.can_guard(s.before, s.us, *squares(at)) and not o.can_guard(s.after, s.us, *squares(at)))
clause("gives up castling; the king will have to walk to safety",
       lambda s: s.before.has_castling_rights(s.us) and not s.after.has_castling_rights(s.us) and not s.castles)
clause("shuts in MAN; it will need another way out", lambda s, man: o.scope(s.after, s.ours(man)) <= 1 < o.scope(s.before, s.ours(man)))
clause(r"brings the queen out with (\w+) minor pieces still at home; develop them next", lambda s, count: s.is_a("queen") and o.number(count)
       <= sum(o.rank_of(it, s.us) == 1 for it in s.after.pieces(chess.KNIGHT, s.us) | s.after.pieces(chess.BISHOP, s.us)))
clause("gives up the bishop pair; keep the position closed", lambda s: s.is_a("bishop") and len(s.before.pieces(chess.BISHOP, s.us)) == 2
       and s.next(1).to_square == s.to)
