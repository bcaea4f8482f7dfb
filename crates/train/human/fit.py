"""Fits the model of human moves to the files of `kibitzer-train human examples`."""

import argparse
import math
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import file
from examples import NO_SQUARE, Batch, Examples, Flags, Indices
from network import Network
from optimiser import Optimiser

LATER_MOVES_WEIGHT, RESULT_WEIGHT = 0.15, 0.03
MIRRORED_SHARE = 0.45
WARM_UP_STEPS = 100
# The learning rate falls to nothing over this last part of the run.
COOL_DOWN = 0.8
# A step is computed in this many parts, each of positions with about as many moves.
PARTS = 4
REPORTS = 10
# A report measures on no more held-out examples than this.
REPORTED_EXAMPLES = 12_000
MOST_BLOCKS = 32


def loss(network: Network, batch: Batch) -> Tensor:
    """The sum of what is minimised."""
    logits, later, result = network(batch)
    played = cross_entropy(logits, batch.played, reduction="none") @ batch.weight
    later_loss = cross_entropy(
        later.flatten(0, 1), batch.later_squares.flatten(), ignore_index=NO_SQUARE, reduction="sum"
    )
    result_loss = cross_entropy(result, batch.half_points, reduction="sum")
    return played + LATER_MOVES_WEIGHT * later_loss / later.shape[1] + RESULT_WEIGHT * result_loss


@torch.no_grad()
def figures(network: Network, examples: Examples, indices: Indices) -> str:
    matched = log_loss = 0.0
    for part in examples.parts(indices, 128):
        batch = examples.batch(part, np.zeros(len(part), bool)).to(network.logit.weight.device)
        logits = network(batch)[0]
        matched += (logits.argmax(1) == batch.played).sum().item()
        log_loss += cross_entropy(logits, batch.played, reduction="sum").item()
    return f"{matched / len(indices):.2%} of {len(indices)} held-out moves, log-loss {log_loss / len(indices):.4f}"


def batches(indices: Indices, size: int, rng: np.random.Generator) -> Iterator[Indices]:
    while True:
        yield from np.array_split(rng.permutation(indices), max(len(indices) // size, 1))


def prepare_thread() -> None:
    # The matrices are too small for threads to share, and numbers next to zero are slow.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def fit(network: Network, examples: Examples, args: argparse.Namespace) -> None:
    learned, held_out = examples.split()
    if not len(learned) or not len(held_out):
        raise ValueError("there are too few games to hold some of them out")
    rng, began = np.random.default_rng(1), time.monotonic()
    reported = rng.permutation(held_out)[:REPORTED_EXAMPLES]
    print(f"{len(learned)} examples; at first {figures(network, examples, reported)}", flush=True)

    def gradients(part: Indices, may_mirror: Flags) -> tuple[Tensor, ...]:
        batch = examples.batch(part, may_mirror).to(weights[0].device)
        found: tuple[Tensor, ...] = torch.autograd.grad(loss(network, batch), weights, materialize_grads=True)
        return found

    weights, pool = list(network.parameters()), ThreadPoolExecutor(args.threads, initializer=prepare_thread)
    optimiser, seen, done, reports = Optimiser(network), 0, 0.0, 0
    for step, indices in enumerate(batches(learned, args.batch, rng), 1):
        parts = examples.parts(indices, -(-len(indices) // PARTS))
        of_parts = pool.map(gradients, parts, [rng.random(len(part)) < MIRRORED_SHARE for part in parts])
        for weight, *shares in zip(weights, *of_parts, strict=True):
            weight.grad = torch.stack(shares).sum(0) / len(indices)
        optimiser.step(min(step / WARM_UP_STEPS, 1, (1 - done) / COOL_DOWN))

        seen += len(indices)
        epochs, minutes = seen / len(learned), (time.monotonic() - began) / 60
        done = min(max(epochs / args.epochs, minutes / args.minutes), 1)
        if done * REPORTS >= reports + 1:
            reports = int(done * REPORTS)
            file.write(network, args.out)
            print(f"epoch {epochs:.2f}, minute {minutes:.0f}: {figures(network, examples, reported)}", flush=True)
        if done == 1:
            break


def first_network(args: argparse.Namespace) -> Network:
    network = Network(args.board_blocks, args.move_blocks)
    if args.start and network.load_state_dict(file.read(args.start).state_dict(), strict=False).unexpected_keys:
        raise ValueError(f"{args.start} has more blocks than --board-blocks and --move-blocks allow")
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("examples", type=Path, nargs="+", help="folders of examples")
    parser.add_argument("--out", type=Path, required=True, help="the model's file, which is written as it learns")
    parser.add_argument("--start", type=Path, help="go on from this model; any further blocks are added to it")
    parser.add_argument("--epochs", type=float, default=2, help="how often each example is seen")
    parser.add_argument("--minutes", type=float, default=math.inf, help="take fewer epochs, to be done in this time")
    parser.add_argument("--batch", type=int, default=384, help="the examples of one step")
    parser.add_argument("--threads", type=int, default=PARTS, help="how many parts of a step are computed at once")
    parser.add_argument("--board-blocks", type=int, default=2, help="the blocks that read the board")
    parser.add_argument("--move-blocks", type=int, default=3, help="the blocks that compare the moves")
    args = parser.parse_args()
    if not (0 < args.epochs < math.inf and args.minutes > 0 and args.batch > 0 and args.threads > 0):
        parser.error("--epochs, --minutes, --batch and --threads must be above 0")
    if not all(0 <= it <= MOST_BLOCKS for it in (args.board_blocks, args.move_blocks)):
        parser.error(f"--board-blocks and --move-blocks must be from 0 to {MOST_BLOCKS}")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"--out must name a file in a folder that exists, which {args.out} does not")
    paths = {folder: sorted(folder.glob("*.examples")) for folder in args.examples}
    for folder in (folder for folder, found in paths.items() if not found):
        parser.error(f"{folder} holds no examples")

    torch.manual_seed(1)
    prepare_thread()
    try:
        if args.out.exists() and args.out.stat().st_size:
            # Nothing but a model is replaced.
            file.read(args.out)
        network = first_network(args).to("cuda" if torch.cuda.is_available() else "cpu")
        fit(network, Examples([path for found in paths.values() for path in found]), args)
    except (OSError, ValueError) as error:
        raise SystemExit(f"error: {error}") from error


if __name__ == "__main__":
    main()
