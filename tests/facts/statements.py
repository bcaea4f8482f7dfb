"""Checks each statement: its fact against the board, and its sentence against its fact.

A fact of a type that has no check is a failure, so nothing is said unchecked.
"""

import re

import endings  # noqa: F401
import faults as fault_claims  # noqa: F401
import moves as move_claims  # noqa: F401 (it fills the table of checks)
import oracle as o
import plans  # noqa: F401
import positions  # noqa: F401
import weaknesses  # noqa: F401
from claims import Step, claim_of, fields
from naming import check_naming, word
from tactics import motif_holds


class Said:
    """One statement, in the position `board`, which followed `earlier`."""

    def __init__(self, reason, about, board, earlier, prover):
        self.reason, self.about, self.board, self.earlier, self.prover = reason, about, board, earlier, prover
        self.us, self.line, self.ply = board.turn, reason.get("line", []), reason["ply"]

    def step(self, ply=None, base=0):
        threat_line = self.reason.get("threatLine", [])
        ply = self.ply if ply is None else ply
        return Step(
            self.board, self.line, ply, earlier=self.earlier, base=base, threat_line=threat_line, prover=self.prover
        )

    def threat(self, move):
        threat = Step(self.board, self.reason["threatLine"], 1, prover=self.prover)
        assert threat.line[0] == "--" and threat.is_named(move)
        return threat

    def is_best(self, san):
        return san == self.about["best"]["san"]

    def counts_from_the_reply(self):
        """Whether it may leave out what the first move took: that stands, and the sentence goes on from there."""
        if (
            self.ply != 1
            or self.reason["kind"] != "refutation"
            or not self.reason["text"].startswith(("After", "Then"))
        ):
            return False
        first, fact = self.step(0), self.reason["fact"]
        is_from_the_start = fact.get("points") == o.lead(first.boards[-1], first.them) - o.lead(self.board, first.them)
        return self.board.is_capture(first.move) and first.next(1).to_square != first.to and not is_from_the_start

    def check(self):
        fact, text = self.reason["fact"], self.reason["text"]
        if self.line:
            self.step(0)
        if self.reason["kind"] == "better_move":
            assert self.is_best(self.line[0]), "its line is not the best"
        elif self.reason in self.about.get("reasons", []) and "san" in self.about:
            assert self.line[0] == self.about["san"], "its line is of another move"
        moves = []
        if claim_of(fact).is_of_move:
            self.step(base=int(self.counts_from_the_reply())).does(fact)
            assert text.startswith("It ") and not self.ply or re.search(word(self.line[self.ply]), text), (
                "it does not name its move"
            )
            moves = [*self.line[: self.ply + 1], self.about.get("san")]
        else:
            assert claim_of(fact).holds(self, fields(fact)), f"false: {fact['type']}"
        check_naming(text, fact, moves)


def reasons_of(explanation):
    yield from [*explanation["reasons"], *explanation.get("asides", [])]
    if threat := explanation.get("threat"):
        yield from [threat["reason"], *(it["reason"] for it in threat["answers"])]
    if plan := explanation.get("plan"):
        yield from filter(None, [plan["change"]])
        yield from [
            *plan["facts"],
            plan["reason"],
            *plan["replies"],
            explanation["hint"]["piece"],
            explanation["hint"]["move"],
        ]


def is_summary(explanation):
    """Whether it is the first reason, or the first two."""
    texts = [it["text"] for it in explanation["reasons"]]
    return explanation["summary"] in [texts[0], " ".join(texts[:2])]


def faults(about, reasons, board, earlier, prover):
    """What is false among the reasons, each with its cause."""
    for reason in reasons:
        try:
            Said(reason, about, board, earlier, prover).check()
        except (AssertionError, ValueError, IndexError, KeyError) as error:
            yield f"{reason['text']} [{error}] {reason.get('line')} {reason.get('threatLine', '')}"


def faults_of(explanation, board, earlier, prover):
    yield from faults(explanation, reasons_of(explanation), board, earlier, prover)
    first = Step(board, explanation["line"], 0)
    if not is_summary(explanation):
        yield f"the summary is no reason: {explanation['summary']}"
    if (explanation["cause"] is not None) != explanation["isFault"]:
        yield f"a {explanation['judgement']} has the cause {explanation['cause']}"
    forcing = {
        "check": first.after.is_check(),
        "capture": board.is_capture(first.move),
        "promotion": bool(first.move.promotion),
    }
    if any((kind in explanation["forcing"]) != holds for kind, holds in forcing.items()):
        yield f"forcing is {explanation['forcing']}"
    for parity, motifs in enumerate([explanation["motifs"], explanation["allows"]]):
        for motif in motifs:
            if motif["ply"] % 2 != parity or not motif_holds(
                motif, Step(board, motif.get("line", explanation["line"]), motif["ply"], earlier=earlier, prover=prover)
            ):
                yield f"false motif {motif} {explanation['line']}"
