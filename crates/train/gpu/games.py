"""Self-play and matches on the card, with the examples that they leave there."""

import math
import time
from pathlib import Path

import kernels
import numpy as np
import torch
from network import Network
from torch import Tensor
from torch.nn.functional import pad

# How much a label owes to the next position's, and not to its own score.
FORESIGHT = 0.8


class Games:
    def __init__(self, starts: Path, room: int) -> None:
        self.starts = torch.from_numpy(np.fromfile(starts, np.int32).reshape(-1, kernels.START_WORDS)).cuda()
        self.blocks = torch.cuda.get_device_properties(0).multi_processor_count
        scratch_bytes = self.blocks * kernels.library().scratch_bytes_per_block()
        self.scratch = torch.zeros(scratch_bytes, dtype=torch.uint8, device="cuda")
        self.examples = torch.empty((room, kernels.EXAMPLE_WORDS), dtype=torch.int32, device="cuda")
        self.count, self.seed, self.foresight = 0, 0, FORESIGHT
        self.check_moves()

    def check_moves(self) -> None:
        counted = self.starts[self.starts[:, -1] > 0]
        leaves = torch.zeros(len(counted), dtype=torch.int32, device="cuda")
        kernels.call("count_leaves", counted, len(counted), leaves)
        if len(counted) == 0 or not leaves.equal(counted[:, -1]):
            raise SystemExit("the card's moves are not those that `kibitzer-train starts` counted")

    def self_play(self, network: Network, nodes: int, seconds: float) -> str:
        began, before = time.monotonic(), self.count
        examples, games, moves, searched, _, drawn, _ = self.run([network], [nodes], 0, seconds)
        self.count, taken = min(examples, len(self.examples)), time.monotonic() - began
        return (
            f"{games} games, {drawn / games:.0%} drawn, {(self.count - before) / 1e6:.1f} million positions, "
            f"{searched / moves:.0f} nodes a move, {searched / 1e9:.1f} billion nodes in {taken:.0f} s"
        )

    def match(self, first: Network, second: Network, nodes: int, pairs: int = 1) -> str:
        """The first one's lead, after `pairs` of games in each warp."""
        *_, lost, drawn, won = self.run([first, second], [nodes, nodes], pairs, 0)
        elo = 400 * math.log10((won + drawn / 2 + 0.5) / (lost + drawn / 2 + 0.5))
        return f"+{won} ={drawn} -{lost}, {elo:+.0f} Elo"

    def run(self, networks: list[Network], nodes: list[int], pairs: int, seconds: float) -> list[int]:
        counts = torch.tensor([self.count] + [0] * 6, device="cuda")
        # Each job's warps count their seeds on from this.
        self.seed += 1 << 16
        job = kernels.Job(
            starts=self.starts.data_ptr(),
            scratch=self.scratch.data_ptr(),
            examples=self.examples.data_ptr(),
            counts=counts.data_ptr(),
            start_count=len(self.starts),
            room=len(self.examples),
            pairs=pairs,
            seed=self.seed,
            seconds=seconds,
            foresight=self.foresight,
        )
        weights = [for_search(network) for network in networks]
        for index, (network, tensors) in enumerate(zip(networks, weights, strict=True)):
            job.networks[index] = kernels.Network(*(it.data_ptr() for it in tensors), network.centipawns)
            job.nodes[index] = nodes[index]
        kernels.call("games", job, self.blocks)
        return counts.tolist()


def for_search(network: Network) -> list[Tensor]:
    """The tensors of a `Network` of nnue.cuh, as wide as it was built for."""
    missing = kernels.library().hidden() - network.hidden
    if missing < 0:
        raise SystemExit(f"kernels.cu is built for at most {network.hidden + missing} neurons")
    inputs = pad(network.inputs(rounded=True), (0, missing, 1, 0))
    inputs, bias = (((it * 256).round() / 256).half() for it in (inputs, pad(network.bias, (0, missing))))
    return [inputs[1:], bias, pad(network.outputs, (0, missing)).half(), network.output_biases, network.king_buckets]
