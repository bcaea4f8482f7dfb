"""The example for Ray on a local cluster of two nodes, against the same rows from one process.

    cluster.py games.pgn --count 24

It needs the installed package, ray[data] and psutil. The cluster runs twice, and the second time a worker is killed while it
reviews. The run fails unless all three sets of rows are equal.
"""

import argparse
import contextlib
import itertools
import os
import runpy
import site
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil
import pyarrow
import pyarrow.parquet

import kibitzer

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples/review_to_parquet.py"))
GAMES_PER_TASK = 3
ORDER = [("game", "ascending"), ("ply", "ascending")]


def stay_on_this_machine(scratch: Path) -> None:
    """Without a cluster's file in its home, Ray asks the clouds' metadata addresses, even if it reports no usage."""
    (scratch / "ray_bootstrap_config.yaml").write_text("provider: {type: local}")
    os.environ.update(HOME=str(scratch), PYTHONUSERBASE=site.getuserbase(), RAY_USAGE_STATS_ENABLED="0")
    # On Linux too, this makes each node take the loopback address. It is read when Ray is imported.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"


def reviewers(cluster: Any) -> Iterator[tuple[str, psutil.Process]]:
    """The processes of this cluster that are reviewing, each with its node."""
    for node in cluster.list_all_nodes():
        for process in psutil.Process(node.all_processes["raylet"][0].process.pid).children(recursive=True):
            with contextlib.suppress(psutil.NoSuchProcess):
                if "reviewed" in " ".join(process.cmdline()):
                    yield node.node_id, process


def on_cluster(cluster: Any, games: Path, folder: Path, nodes: int | None, kills: bool) -> pyarrow.Table:
    busy: dict[int, str] = {}
    killed: list[int] = []
    done = threading.Event()

    def watch() -> None:
        while not done.wait(3):
            for node, process in reviewers(cluster):
                if kills and not killed and process.pid in busy:
                    process.kill()
                    killed.append(process.pid)
                busy[process.pid] = node

    threading.Thread(target=watch, daemon=True).start()
    began = time.perf_counter()
    EXAMPLE["review_to_parquet"](games, folder, nodes, GAMES_PER_TASK)
    done.set()
    print(f"Cluster: {time.perf_counter() - began:.0f} s, {len(busy)} workers, {len(killed)} killed", flush=True)
    assert len(set(busy.values())) == 2, "both nodes reviewed games"
    assert len(killed) == kills, "a worker was killed at its work"
    return pyarrow.parquet.read_table(folder).sort_by(ORDER)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=24)
    parser.add_argument("--nodes", type=int)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(scratch, "games.pgn")
        games.write_text("".join(itertools.islice(kibitzer.read_games(args.games), args.count)), encoding="utf-8")

        began = time.process_time()
        rows = [row for game in EXAMPLE["games_of"]({"path": games}) for row in EXAMPLE["rows_of"](game, args.nodes)]
        seconds = time.process_time() - began
        alone = pyarrow.Table.from_pylist(rows, pyarrow.schema(EXAMPLE["COLUMNS"]))
        print(f"One process: {len(rows)} rows of {args.count} games, in {seconds:.0f} s of one core")
        print(f"A million such games: {seconds / args.count * 1e6 / 3600:.0f} hours of one core", flush=True)

        stay_on_this_machine(Path(scratch))
        import ray
        from ray.cluster_utils import Cluster

        cluster = Cluster(initialize_head=True, head_node_args={"num_cpus": 1, "include_dashboard": False})
        try:
            cluster.add_node(num_cpus=1)
            ray.init(address=cluster.address)
            for kills in (False, True):
                folder = Path(scratch, f"rows-{kills}")
                assert on_cluster(cluster, games, folder, args.nodes, kills).equals(alone), "the rows are the same"
                size = sum(file.stat().st_size for file in folder.iterdir())
                print(f"The same rows, in {size / args.count / 1000:.1f} kB of Parquet for each game", flush=True)
        finally:
            ray.shutdown()
            cluster.shutdown()


if __name__ == "__main__":
    main()
