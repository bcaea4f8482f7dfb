"""Fits the model of human moves to the files of `kibitzer-train human examples`."""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import examples as stored
from examples import Examples
from network import Network
from optimiser import Optimiser

LATER_MOVES_WEIGHT, RESULT_WEIGHT = 0.3, 0.1
WARM_UP_STEPS = 150
# The learning rate falls to nothing over this last part of the time.
COOL_DOWN = 0.7
REPORTS = 10

Loss = Callable[[Network, Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]


def loss(network: Network, positions: Tensor, moves: Tensor, mirror: Tensor) -> tuple[Tensor, Tensor]:
    """What is minimised, and the log-loss of the moves alone."""
    batch = stored.unpack(positions, moves, mirror)
    with torch.autocast("cuda", torch.bfloat16, enabled=positions.is_cuda):
        logits, later, result = network(batch)
    played = cross_entropy(logits, batch.played, reduction="none")
    later_loss = cross_entropy(later.flatten(0, 1), batch.later_squares.flatten(), ignore_index=stored.NO_SQUARE)
    aside = LATER_MOVES_WEIGHT * later_loss + RESULT_WEIGHT * cross_entropy(result, batch.half_points)
    return (played * batch.weight).mean() + aside, played.mean().detach()


@torch.no_grad()
def predict(network: Network, examples: Examples, indices: Tensor) -> tuple[Tensor, Tensor]:
    """The logits of these examples, and the moves that were played."""
    network.eval()
    logits = []
    for part in indices.split(4096):
        batch = stored.unpack(*examples.rows(part), torch.zeros_like(part, dtype=torch.bool))
        logits.append(network(batch)[0])
    network.train()
    return torch.cat(logits), examples.positions[indices, stored.PLAYED].long()


def figures(logits: Tensor, played: Tensor) -> str:
    matched = (logits.argmax(1) == played).float().mean()
    return f"{matched:.2%} of {len(played)} moves, log-loss {cross_entropy(logits, played):.4f}"


def batches(indices: Tensor, size: int) -> Iterator[Tensor]:
    while True:
        shuffled = indices[torch.randperm(len(indices), device=indices.device)]
        yield from shuffled[: max(len(indices) // size, 1) * size].split(size)


def fit(network: Network, examples: Examples, args: argparse.Namespace, end: float, loss: Loss) -> None:
    learned, held_out = examples.split()
    if not len(learned) or not len(held_out):
        raise SystemExit("There are too few games to hold some of them out.")
    rows = examples.positions[held_out]
    is_slow = (rows[:, stored.PACE] == stored.BLITZ_OR_RAPID) | (rows[:, stored.PACE] == stored.CLASSICAL)
    is_club = (stored.ratings(rows) >= 1100) & (stored.ratings(rows) < 2000)
    club = held_out[is_slow & is_club & (rows[:, stored.PLY] >= 10)]
    print(f"{len(learned)} examples, and {len(held_out)} held out", flush=True)

    optimiser, reports = Optimiser(network), 1
    for step, indices in enumerate(batches(learned, args.batch), 1):
        # The first step compiles the network, which is no part of the schedule.
        if step <= 2:
            began = time.monotonic()
        done = (time.monotonic() - began) / (end - began) if began < end else 1
        if done >= 1:
            break
        mirror = torch.rand(len(indices), device=indices.device) < 0.45
        total, _ = loss(network, *examples.rows(indices), mirror)
        total.backward()
        optimiser.step(min(step / WARM_UP_STEPS, 1, (1 - done) / COOL_DOWN))
        if done * REPORTS >= reports:
            reports += 1
            seen = figures(*predict(network, examples, learned[:: 1 + len(learned) // len(held_out)]))
            unseen = figures(*predict(network, examples, held_out))
            print(f"epoch {step * args.batch / len(learned):.1f}: {seen}; held out {unseen}", flush=True)
            args.out.write_bytes(network.to_bytes())

    # The network is a little too sure of itself on games that it has not seen.
    logits, played = predict(network, examples, held_out)
    scale = min((it / 100 for it in range(80, 111)), key=lambda it: cross_entropy(it * logits, played).item())
    with torch.no_grad():
        network.logit.weight *= scale
    args.out.write_bytes(network.to_bytes())
    print(f"logits scaled by {scale}; held out {figures(scale * logits, played)}")
    if len(club):
        print(f"1100 to 1999, blitz and slower: {figures(*predict(network, examples, club))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", type=Path, help="the folder of examples")
    parser.add_argument("--out", type=Path, required=True, help="the model's file")
    parser.add_argument("--seconds", type=float, default=600, help="how long to take in all")
    parser.add_argument("--batch", type=int, default=4096, help="the examples of one step")
    args = parser.parse_args()
    paths = sorted(args.examples.glob("*.examples"))
    if not paths:
        parser.error(f"{args.examples} holds no examples")

    end = time.monotonic() + args.seconds
    torch.manual_seed(1)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    positions, moves = map(sum, zip(*map(stored.counts, paths), strict=True))
    examples = Examples(positions, moves, device)
    for path in paths:
        examples.add(path)
    fit(Network().to(device), examples, args, end, torch.compile(loss) if device.type == "cuda" else loss)


if __name__ == "__main__":
    main()
