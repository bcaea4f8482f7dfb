"""The book's facts, and each sentence of a game's story."""

import re
from functools import cache
from pathlib import Path

import chess

import oracle as o
from claims import claims_about

LIST = Path(__file__).parents[2] / "crates/rules/src/openings/list.tsv"
PROSPECTS = ["lost", "worse", "level", "better", "winning"]
STANDINGS = ["Black was winning", "Black was better", "chances were even", "White was better", "White was winning"]
POSITIONS = ["a lost", "a worse", "an even", "a (?:merely )?better", "a winning"]

claim = claims_about(is_of_move=True)


def key(board):
    return board.board_fen(), board.turn, board.clean_castling_rights(), board.has_legal_en_passant()


@cache
def book():
    """The name of each named position, and the names on the way to each position of the book."""
    names, ways, board, passed = {}, {}, chess.Board(), []
    for row in LIST.read_text(encoding="utf-8").splitlines():
        if row.startswith("#"):
            continue
        shared, moves, eco, name = row.split("\t")
        while board.ply() > int(shared):
            board.pop(), passed.pop()
        for san in moves.split():
            board.push_san(san)
            passed.append(passed[-1] if passed else None)
            ways.setdefault(key(board), []).append(passed[-1])
        names[key(board)] = passed[-1] = {"eco": eco, "name": name}
    return names, ways


def is_named_right(board, named, *, has_history=False):
    """A position without a name goes by the last one in its game, or else on a way to it."""
    names, ways = book()
    if key(board) not in ways:
        return named is None
    game = board.copy()
    while key(game) not in names and game.move_stack:
        game.pop()
    return (
        named == names[key(game)]
        if key(game) in names
        else named in ways[key(board)] or not has_history and named in names.values()
    )


def title(named):
    family, _, variation = named["name"].partition(": ")
    return re.escape(f"the {family} ({variation})" if variation else f"the {family}")


claim(
    "book_move",
    lambda f: f"is a book move in {title(f.book)}",
    lambda s, f: is_named_right(o.played(s.root, s.move), f.book),
)
claim(
    "leaves_book",
    lambda f: f"leaves the book.* {title(f.book)}",
    lambda s, f: is_named_right(s.root, f.book) and is_named_right(s.after, None),
)


def prospects(chances):
    return PROSPECTS[(chances > 23) + (chances > 35) + (chances >= 65) + (chances >= 77)]


def whites(move, when):
    return prospects(move["chances"][when] if move["color"] == "w" else 100 - move["chances"][when])


def numbered(move):
    return {"number": chess.Board(move["fen"]).fullmove_number, "color": move["color"], "san": move["san"]}


def spoken(move):
    return re.escape(f"{move['number']}{'.' if move['color'] == 'w' else '...'} {move['san']}")


def standing(fact):
    return STANDINGS[PROSPECTS.index(fact["prospects"])]


def check_passage(passage, review):
    """Raises unless its fact is true of the review's moves, and its sentence tells that fact."""
    fact, moves, place = passage["fact"], review["moves"], passage["place"]
    kind, move = fact["type"], None if place is None else moves[place]
    named = fact.get("move") or fact.get("left")
    if passage["kind"] != "story":
        why = next(it for it in move["reasons"] if it["fact"]["type"] != "changes_result")
        assert all(passage[it] == why[it] for it in ("kind", "fact", "text")), "it is not the move's first reason"
        return
    assert named == (move and numbered(move)), "it is of another move"
    if kind == "game_opening":
        is_true = place == review["leftBook"] and fact["book"] == moves[(place or 0) - 1]["book"]
        words = title(fact["book"]) + (
            f", and {o.SIDES[named['color']]} left the book" if named else ", and the game never left"
        )
    elif kind == "game_start":
        is_true, words = (
            not any(it["book"] for it in moves) and fact["prospects"] == whites(moves[0], "before"),
            standing(fact),
        )
    elif kind == "steady_game":
        is_true, words = fact["prospects"] == whites(moves[-1], "after"), standing(fact)
    elif kind == "game_turn":
        ahead = ("better", "winning") if move["color"] == "w" else ("worse", "lost")
        is_true = (
            move["isFault"]
            and [fact["from"], fact["to"]] == [prospects(move["chances"][it]) for it in ("before", "after")]
            and (not fact["swung"] or any(whites(it, "after") in ahead for it in moves[:place]))
        )
        words = ".* to ".join(dict.fromkeys(POSITIONS[PROSPECTS.index(fact[it])] for it in ("from", "to")))
    elif kind == "lesson":
        alike = [it for it in moves if (it["color"], it["cause"]) == (move["color"], fact["cause"])]
        is_true, words = move in alike and len(alike) == fact["count"], f"lesson for {o.SIDES[move['color']]}"
    elif kind == "move_to_remember":
        is_true, words = move["judgement"] == "great", "move to remember"
    else:
        assert kind == "no_lesson", f"no check for {kind}"
        is_true, words = (
            any(not any(it["isFault"] for it in moves if it["color"] == side) for side in "wb"),
            "no mistake",
        )
    assert is_true, f"false: {kind}"
    for pattern in [words, spoken(named) if named else ""]:
        assert re.search(pattern, passage["text"]), f"it does not say /{pattern}/"


def story_faults(review, boards):
    """`boards` are those of the game, one more than its moves."""
    moves = review["moves"]
    for move, board in zip(moves, boards[1:], strict=False):
        if not is_named_right(board, move["book"], has_history=True):
            yield f"{move['san']} is not of the book {move['book']}"
    last = max((place for place, it in enumerate(moves) if it["book"]), default=len(moves))
    if review["leftBook"] != (last + 1 if last + 1 < len(moves) else None):
        yield f"the book was not left at {review['leftBook']}"
    if len(review["story"]) not in ((3, 4) if moves else (0,)):
        yield f"the story has {len(review['story'])} sentences"
    for passage in [*review["story"], *filter(None, review["lessons"].values())]:
        try:
            check_passage(passage, review)
        except (AssertionError, KeyError, TypeError) as error:
            yield f"{passage['text']} [{error}]"
