"""What the docs and the examples show."""

import doctest
import gzip
import runpy
from pathlib import Path

import kibitzer

ROOT = Path(__file__).parents[2]


def test_the_examples_print_what_is_shown():
    text = (ROOT / "docs/python.md").read_text(encoding="utf-8").replace("```", "") + kibitzer.__doc__
    examples = doctest.DocTestParser().get_doctest(text, {}, "docs/python.md", None, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.failed == 0 and results.attempted > 20


def test_the_example_for_ray_has_a_row_for_each_move_and_each_refused_game(tmp_path):
    example, path = runpy.run_path(ROOT / "examples/review_to_parquet.py"), tmp_path / "games.pgn.gz"
    path.write_bytes(gzip.compress(b'1. e5 *\n\n[White "Anna"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n1. Ke2 *\n'))
    rows = [row for game in example["games_of"]({"path": path}) for row in example["rows_of"](game, 1000)]
    assert [(row["game"], row.get("ply")) for row in rows] == [(1, None), (2, 0), (2, 1), (2, 2), (2, 3), (3, None)]
    assert (rows[3]["player"], rows[3]["cause"]) == ("Anna", "allowed_mate") and "game 3" in rows[5]["error"]
    assert {key for row in rows for key in row} == set(example["COLUMNS"])
