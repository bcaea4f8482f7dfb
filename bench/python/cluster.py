"""The example for Ray on a local cluster of two nodes, against the same rows from one process.

    cluster.py games.pgn --count 60

It needs the installed package and ray[data]. The cluster runs twice, and the second time a worker is killed while it
reviews. The run fails unless all three sets of rows are equal.
"""

import argparse
import itertools
import os
import runpy
import signal
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import pyarrow
import pyarrow.parquet
import ray
from ray.cluster_utils import Cluster

import kibitzer

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples/review_to_parquet.py"))
GAMES_PER_TASK = 5
ORDER = [("game", "ascending"), ("ply", "ascending")]


def workers(cluster: Cluster) -> dict[str, list[Any]]:
    """The processes of this cluster that are reviewing, by their node."""
    import psutil

    found = {}
    for node in cluster.list_all_nodes():
        children = psutil.Process(node.all_processes["raylet"][0].process.pid).children(recursive=True)
        found[node.node_id] = [it for it in children if "reviewed" in title(it)]
    return found


def title(process: Any) -> str:
    try:
        return " ".join(process.cmdline())
    except Exception:
        return ""


def on_cluster(cluster: Cluster, games: Path, folder: Path, nodes: int | None, kills: bool) -> pyarrow.Table:
    busy: dict[int, str] = {}
    killed: list[int] = []
    done = threading.Event()

    def watch() -> None:
        while not done.wait(2):
            for node, processes in workers(cluster).items():
                for process in processes:
                    if kills and not killed and process.pid in busy:
                        os.kill(process.pid, signal.SIGKILL)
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
    parser.add_argument("--count", type=int, default=60)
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

        head = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "include_dashboard": False}
        cluster = Cluster(initialize_head=True, head_node_args=head)
        try:
            cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1")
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
