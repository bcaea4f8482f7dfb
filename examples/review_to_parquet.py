"""Reviews a file of games into Parquet with Ray Data, as a row for each move.

    pip install 'ray[data]'
    python examples/review_to_parquet.py games.pgn.zst reviews

It uses this machine's cores, or the cluster that RAY_ADDRESS names. There, each node needs the package, and must see
the file and the folder under the same paths. A game that cannot be read gets one row, with its `error`.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import kibitzer

Row = dict[str, Any]

# Stated, since a batch in which a column is all null would not show its type.
COLUMNS = {
    **dict.fromkeys(["game", "ply"], "int64"),
    **dict.fromkeys(["player", "fen", "san", "uci", "best", "judgement", "cause", "summary"], "string"),
    **dict.fromkeys(["chances", "loss"], "float64"),
    **dict.fromkeys(["version", "error"], "string"),
}


def games_of(file: Row) -> Iterator[Row]:
    """Each game with its number in the file, from 1."""
    refusals: list[kibitzer.Refusal] = []

    def texts() -> Iterator[Row]:
        for pgn in kibitzer.read_games(file["path"], on_error=refusals.append):
            yield from errors()
            yield {"pgn": pgn, "error": ""}
        yield from errors()

    def errors() -> Iterator[Row]:
        while refusals:
            yield {"pgn": "", "error": refusals.pop(0).message}

    for number, text in enumerate(texts(), 1):
        yield {"game": number, **text}


def rows_of(game: Row, nodes: int | None) -> Iterator[Row]:
    """They depend on nothing but the game, so a task that is run again gives the same ones."""
    if game["error"]:
        yield {"game": game["game"], "error": game["error"]}
        return
    review = kibitzer.review(game["pgn"], nodes)
    for ply, move in enumerate(review.moves):
        yield {
            "game": game["game"],
            "ply": ply,
            "player": review.tags.get("White" if move.color == "w" else "Black"),
            **{key: move[key] for key in ("fen", "san", "uci", "judgement", "cause", "summary")},
            "best": move.best.san,
            "chances": move.chances.after,
            "loss": round(move.chances.before - move.chances.after, 1),
            "version": review.version,
        }


def review_to_parquet(path: Path, folder: Path, nodes: int | None, games_per_task: int) -> None:
    import pyarrow
    import ray

    def reviewed(games: pyarrow.Table) -> pyarrow.Table:
        rows = [row for game in games.to_pylist() for row in rows_of(game, nodes)]
        return pyarrow.Table.from_pylist(rows, pyarrow.schema(COLUMNS))

    games = ray.data.from_items([{"path": str(path.resolve())}]).flat_map(games_of)
    tasks = games.repartition(target_num_rows_per_block=games_per_task).materialize()
    tasks.map_batches(reviewed, batch_size=None, batch_format="pyarrow").write_parquet(str(folder.resolve()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, help="PGN, compressed or not")
    parser.add_argument("folder", type=Path, help="a new or empty folder for the Parquet files")
    parser.add_argument("--nodes", type=int, help="for the average move (default: 80000)")
    parser.add_argument("--games-per-task", type=int, default=50, help="what a dead worker loses (default: 50)")
    args = parser.parse_args()
    if not args.games.is_file():
        parser.error(f"{args.games} is not a file")
    if args.folder.exists() and (args.folder.is_file() or any(args.folder.iterdir())):
        parser.error(f"{args.folder} is not an empty folder, so its rows would be mixed with these")
    if args.games_per_task < 1 or args.nodes is not None and args.nodes < 1:
        parser.error("--nodes and --games-per-task take 1 or more")
    review_to_parquet(args.games, args.folder, args.nodes, args.games_per_task)


if __name__ == "__main__":
    main()
