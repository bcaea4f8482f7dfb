"""Reads the coach's sentences as a person would, and checks each against the board.

A sentence that fits no form here is a failure, so nothing is said unchecked.
"""

import math
import re

import chess

import oracle as o
from clauses import Step, has_won, men, pattern

FORMS = []


def form(text, holds=None):
    def register(holds):
        FORMS.append((pattern(text + r"\."), holds))
        return holds
    return register(holds) if holds else register


def chances(verdict, color):
    centipawns = max(-1000, min(1000, verdict["cp"])) if "cp" in verdict else math.copysign(1000, verdict["mate"])
    return 100 / (1 + math.exp(-0.00368208 * centipawns * (1 if color else -1)))


class Said:
    """One reason, in the position `board`, which followed `earlier`."""

    def __init__(self, reason, about, board, earlier, prover):
        self.reason, self.about, self.board, self.earlier, self.prover = reason, about, board, earlier, prover
        self.us, self.line = board.turn, reason.get("line", [])

    def step(self, san, ply=None, base=0):
        ply = self.reason["ply"] if ply is None else ply
        assert self.line[ply] == san, f"{san} is not in the line"
        threat_line = self.reason.get("threatLine", [])
        return Step(self.board, self.line, ply, earlier=self.earlier, base=base, threat_line=threat_line, prover=self.prover)

    def threat(self, color, san):
        line = self.reason["threatLine"]
        assert line[:2] == ["--", san] and o.COLORS[color] != self.us
        return Step(self.board, line, 1, prover=self.prover)

    def is_played(self, san):
        return san == self.about["san"]

    def is_best(self, san):
        return san == self.about["best"]["san"]

    def check(self):
        if self.line:
            Step(self.board, self.line, 0)
        for sentence, holds in FORMS:
            if match := sentence.fullmatch(self.reason["text"]):
                assert holds(self, *match.groups()), "false"
                return
        raise AssertionError("unknown sentence")


@form(r"(?:After SAN,|SAN is the only (legal|good) move, and) (?:the position is about level|COLOR (is better|is winning|has a forced mate))")
def verdict(r, after, only, kind, color, state):
    verdict = r.about["eval"]
    edge = chances(verdict, o.COLORS[color or "White"]) - 50
    is_right = {None: abs(edge) < 7, "is better": 7 <= edge < 27, "is winning": edge >= 27, "has a forced mate": "mate" in verdict and edge > 0}
    return r.is_played(after or only) and is_right[state] and (kind != "legal" or r.board.legal_moves.count() == 1)


form("It (.+)", lambda r, what: r.step(r.about["san"]).does(what))
form("Later in the line, SAN (.+)", lambda r, san, what: r.step(san).does(what))
form("SAN also (.+)", lambda r, san, what: r.step(san).does(what))
form("SAN allows SAN", lambda r, san, reply: r.step(san, 0) and r.step(reply, 1).does("is checkmate"))
form("SAN (?:allows|is met by) SAN, which (.+)", lambda r, san, reply, what: r.step(san, 0) and r.step(reply, 1).does(what))
form("SAN takes back, but then SAN (.+)", lambda r, san, reply, what: r.board.is_capture(r.step(san, 0).move) and r.step(reply, 1, 1).does(what))
form("SAN sacrifices (.+), and the search finds enough play for it", lambda r, san, haul: r.is_played(san)
     and has_won(r.step(r.line[1], 1), haul, r.board) and chances(r.about["eval"], r.us) >= 43)
form("With best play after it, COLOR still wins (.+)", lambda r, color, haul: o.COLORS[color] != r.us and has_won(r.step(r.line[1], 1), haul, r.board))
form("SAN misses SAN", lambda r, san, best: r.is_played(san) and r.step(best).does("is checkmate"))
form("SAN misses SAN, which (.+)", lambda r, san, best, what: r.is_played(san) and r.is_best(best) and r.step(best).does(what))
form("(?:SAN was better|The search prefers SAN|Play SAN)(?:: it (.+))?", lambda r, *it: r.is_best(best := next(filter(None, it)))
     and (not it[3] or r.step(best).does(it[3])))
form("Look at MAN", lambda r, man: men(r.board, man, r.us) == [r.board.parse_san(r.about["best"]["san"]).from_square])

form("(?:The plan changes, because )?COLOR threatens SAN(?:, which (.+))?", lambda r, color, san, what: r.threat(color, san).does(what or "is checkmate"))
form("COLOR is in check from MEN", lambda r, color, by: o.COLORS[color] == r.us and set(men(r.board, by, not r.us)) == set(r.board.checkers()))


@form("(Defending with|Moving away with|Taking the attacker with|Counterattacking with|Playing) SAN is (best|about as good|worse|much worse)"
      "(?:, and allows SAN|(?:, but|:) SAN (.+))?")
def answer(r, way, san, comparison, mate, reply, what):
    is_capture = r.board.is_capture(r.step(san).move)
    assert not mate or r.step(mate, 1).does("is checkmate")
    assert not reply or r.step(reply, 1).does(what)
    return r.is_best(san) == (comparison == "best") and (is_capture or not way.startswith("Taking"))


def exposed(r, color, pawns, files, pieces):
    color = o.COLORS[color]
    besiegers = o.besiegers(r.board, color)
    counts = [o.shelter(r.board, color), o.attacking_lines(r.board, color) - besiegers, besiegers]
    return counts == [o.number(it or "no") for it in (pawns, files, pieces)] and o.exposure(r.board, color) > o.exposure(r.board, not color)


def at_home(board, color):
    return [it for it in board.pieces(chess.KNIGHT, color) | board.pieces(chess.BISHOP, color) if o.rank_of(it, color) == 1]


form(r"COLOR has (\w+) points? more material", lambda r, color, points: o.lead(r.board, o.COLORS[color]) == o.number(points))
form(r"COLOR's king is the more exposed, with (\w+) pawns? in front of it(?:(?:,| and) (\w+) files? open at it)?(?: and (\w+) pieces? aimed next to it)?", exposed)
form("Neither king is much more exposed than the other", lambda r: abs(o.exposure(r.board, True) - o.exposure(r.board, False)) <= 1)
form("COLOR has not developed a knight or bishop", lambda r, color: len(at_home(r.board, o.COLORS[color])) == 4)
form("COLOR has yet to develop MEN", lambda r, color, them: set(men(r.board, them, o.COLORS[color])) <= set(at_home(r.board, o.COLORS[color])))
form("COLOR has a passed pawn on SQUARE", lambda r, color, at: o.is_passed(r.board, *men(r.board, f"the pawn on {at}", o.COLORS[color])))
form(r"COLOR's worst-placed piece is MAN, which reaches (\w+) squares?",
     lambda r, color, man, count: o.scope(r.board, *men(r.board, man, o.COLORS[color])) == o.number(count))


@form(r"(The [a-h]-.*open(?: for \w+)?)")
def files(r, text):
    for names, half, color in re.findall(r"he (.*?)files? (?:is|are) (half-)?open(?: for (\w+))?", text):
        for name in re.findall(r"\b([a-h])-", names):
            owners = {r.board.color_at(it) for it in o.file_of(name) & r.board.pawns}
            assert owners == ({not o.COLORS[color]} if half else set()), name
    return True


def steps(text):
    return re.findall(r"\b(?:O-O(?:-O)?|[KQRBN]?[a-h]?\d?x?[a-h]\d(?:=\w)?)[+#]?", text)


form("COLOR's plan is to (.+)", lambda r, color, plan: o.COLORS[color] == r.us and steps(plan) == r.line[::2])
form("If COLOR answers SAN with SAN, (.+)", lambda r, color, san, reply, plan: o.COLORS[color] != r.us
     and r.line[:2] == [san, reply] and steps(plan) == r.line[2::2])

form(r"The reply that tests it is SAN, searched to depth (\d+)", lambda r, san, depth: r.step(san) and int(depth) == r.about["depth"])
form(r"(?:Castling the other way with SAN|The best other move, SAN,) scores \S+ against [-+#\d.]+?(?:: it (.+))?",
     lambda r, castles, other, what: r.step(castles or other).castles == bool(castles) and (not what or r.step(castles or other).does(what)))


@form(r"Before and after: (\d) and (\d) pawns in front of the king, (\d+) and (\d+) lines against it, (\d+) and (\d+) squares for the rook")
def changes(r, *counts):
    step = r.step(r.line[0])
    old, new = (board.pieces(chess.ROOK, r.us) for board in (step.before, step.after))
    rooks = [*(old - new), *(new - old)] or [chess.square(5 if len(r.line[0].rstrip("+#")) == 3 else 3, chess.square_rank(step.to))] * 2
    boards = step.before, step.after
    found = [measure(it, r.us) for measure in (o.shelter, o.attacking_lines) for it in boards]
    return [int(it) for it in counts] == found + [o.scope(*it) for it in zip(boards, rooks)]


form("SAN (.+)", lambda r, san, what: r.step(san).does(what))


def motif_holds(motif, step):
    """Whether a motif's squares bear out its kind."""
    at, board = [chess.parse_square(it) for it in motif["squares"]], step.after
    return {
        "fork": lambda: at[0] == step.to and len(at) >= 3 and all(it in step.reach for it in at[1:]),
        "pin": lambda: o.x_rays(board, *at),
        "skewer": lambda: o.x_rays(board, *at),
        "discovered_attack": lambda: at[1] in board.attacks(at[0]) - step.before.attacks(at[0]),
        "hanging_piece": lambda: at == [step.to] and not step.before.attackers(step.them, step.to),
        "trapped_piece": lambda: step.does(f"traps the {chess.piece_name(board.piece_type_at(at[0]))} on {motif['squares'][0]}"),
        "deflection": lambda: step.next(1).from_square == at[1] and step.next(2).to_square == at[2],
        "back_rank_mate": lambda: step.does("mates on the back rank"),
        "promotion": lambda: step.move.promotion,
        "mate": lambda: board.is_checkmate() and motif["in"] == step.ply // 2 + 1,
    }[motif["kind"]]()


def reasons_of(explanation):
    yield from explanation["reasons"]
    if threat := explanation.get("threat"):
        yield from [threat["reason"], *(it["reason"] for it in threat["answers"])]
    if plan := explanation.get("plan"):
        yield from [*plan["facts"], plan["reason"], *plan["replies"], explanation["hint"]["piece"], explanation["hint"]["move"]]


def is_summary(explanation):
    """Whether it is the first reason, or the first two of the move's own joined."""
    texts = [it["text"] for it in explanation["reasons"]]
    joined = [f"{texts[0][:-1]}{joint} and {it.split(' ', 1)[1]}" for it in texts[1:] for joint in ("", ",")]
    return explanation["summary"] in [texts[0], *joined]


def faults(about, reasons, board, earlier, prover):
    """What is false among the reasons, each with its cause."""
    for reason in reasons:
        try:
            Said(reason, about, board, earlier, prover).check()
        except (AssertionError, ValueError, IndexError) as error:
            yield f"{reason['text']} [{error}] {reason.get('line')} {reason.get('threatLine', '')}"


def faults_of(explanation, board, earlier, prover):
    yield from faults(explanation, reasons_of(explanation), board, earlier, prover)
    first = Step(board, explanation["line"], 0)
    if not is_summary(explanation):
        yield f"the summary is no reason: {explanation['summary']}"
    forcing = {"check": first.after.is_check(), "capture": board.is_capture(first.move), "promotion": bool(first.move.promotion)}
    if any((kind in explanation["forcing"]) != holds for kind, holds in forcing.items()):
        yield f"forcing is {explanation['forcing']}"
    for parity, motifs in enumerate([explanation["motifs"], explanation["allows"]]):
        for motif in motifs:
            if motif["ply"] % 2 != parity or not motif_holds(motif, Step(board, explanation["line"], motif["ply"])):
                yield f"false motif {motif} {explanation['line']}"
