"""Print each game of standard input as python-chess reads it, one line of JSON a game."""

import io
import json
import sys
from collections.abc import Iterator

import chess.pgn


def describe(node: chess.pgn.GameNode) -> Iterator[list[object]]:
    """Each node's position, glyphs, words before and after the move, and number of children."""
    before, after = words(node, "starting_comment"), words(node, "comment")
    yield [node.board().fen(), sorted(node.nags), before, after, len(node.variations)]
    for child in node.variations:
        yield from describe(child)


def words(node: chess.pgn.GameNode, field: str) -> list[str]:
    # Version 2 keeps a list of comments where version 1 joins them.
    comments = getattr(node, f"{field}s", None)
    return (getattr(node, field, "") if comments is None else " ".join(comments)).split()


def main() -> None:
    text = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8")
    while game := chess.pgn.read_game(text):
        errors = [str(error) for error in game.errors]
        nodes = list(describe(game))
        print(json.dumps({"errors": errors, "tags": dict(game.headers), "nodes": nodes}))


if __name__ == "__main__":
    main()
