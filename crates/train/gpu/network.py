"""The network in floating point, and its file, which crates/engine/src/nnue/file.rs describes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

INPUTS = 768
OUTPUT_BUCKETS = 8
NEURON_ONE = 255
OUTPUT_ONE = 64
# Beyond this, the engine's 16-bit products could overflow.
LARGEST_WEIGHT = 1.98
HEADER = b"kbtznn02"
OFFSET = 128
TILE = 128

# By their number: the bucket of each square of files a to d, from the king's own first rank up.
KING_BUCKETS = {
    1: [0] * 32,
    2: [0] * 8 + [1] * 24,
    3: [0, 0, 1, 1] * 2 + [2] * 24,
    4: [0, 0, 1, 1] + [0, 0, 2, 2] + [3] * 24,
}


@dataclass
class Network:
    """An input's weights are those that all king buckets share, plus its own bucket's."""

    shared: Tensor
    own: Tensor
    bias: Tensor
    outputs: Tensor
    output_biases: Tensor
    layout: list[int]
    centipawns: float = 200
    # Input weights are stored as multiples of this, which makes the file compress better.
    step: int = 1

    def __post_init__(self) -> None:
        squares = [self.layout[square // 8 * 4 + square % 4] for square in range(64)]
        self.king_buckets = torch.tensor(squares, dtype=torch.int32, device="cuda")

    @property
    def hidden(self) -> int:
        return len(self.bias)

    @classmethod
    def random(cls, hidden: int, king_buckets: int) -> "Network":
        def noise(*shape: int) -> Tensor:
            return (torch.rand(shape, device="cuda") - 0.5) * 0.1

        return cls(
            shared=noise(INPUTS, hidden),
            own=0 * noise(king_buckets, INPUTS, hidden),
            bias=0.1 + noise(hidden),
            outputs=noise(1, 2, hidden).repeat(OUTPUT_BUCKETS, 1, 1),
            output_biases=0 * noise(OUTPUT_BUCKETS),
            layout=KING_BUCKETS[king_buckets],
        )

    def parameters(self) -> list[Tensor]:
        return [self.shared, self.own, self.bias, self.outputs, self.output_biases]

    def stored_inputs(self) -> Tensor:
        """In the file's units: the first bucket's weights, and each other's difference from them."""
        parts = self.own - self.own[0]
        parts[0] = self.shared + self.own[0]
        return (parts * (NEURON_ONE / self.step)).round() * self.step

    def inputs(self, rounded: bool) -> Tensor:
        if not rounded:
            return (self.shared + self.own).flatten(0, 1)
        parts = self.stored_inputs() / NEURON_ONE
        parts[1:] += parts[0]
        return parts.flatten(0, 1)

    def encode(self) -> bytes:
        parts = [
            self.stored_inputs(),
            self.bias * NEURON_ONE,
            self.outputs * OUTPUT_ONE,
            self.output_biases * NEURON_ONE * OUTPUT_ONE,
        ]
        weights = torch.cat([part.flatten() for part in parts]).round().cpu().numpy()
        numbers = (np.append(weights, round(self.centipawns)) + OFFSET).astype("<i2")
        return HEADER + bytes([self.hidden // TILE, *self.layout]) + numbers.view(np.uint8).reshape(-1, 2).T.tobytes()

    @classmethod
    def read(cls, path: Path) -> "Network":
        file = path.read_bytes()
        if not file.startswith(HEADER):
            raise SystemExit(f"{path} is not a network of version 2")
        tiles, *layout = file[len(HEADER) :][:33]
        planes = np.frombuffer(file, np.uint8, offset=len(HEADER) + 33).reshape(2, -1)
        numbers = np.ascontiguousarray(planes.T).view("<i2").flatten() - OFFSET
        hidden, centipawns = tiles * TILE, float(numbers[-1])
        sizes = [(max(layout) + 1) * INPUTS * hidden, hidden, 2 * OUTPUT_BUCKETS * hidden, OUTPUT_BUCKETS]
        inputs, bias, outputs, output_biases = torch.from_numpy(numbers[:-1]).cuda().float().split(sizes)
        own = inputs.view(-1, INPUTS, hidden) / NEURON_ONE
        shared = own[0].clone()
        own[0] = 0
        outputs = outputs.view(OUTPUT_BUCKETS, 2, hidden) / OUTPUT_ONE
        return cls(shared, own, bias / NEURON_ONE, outputs, output_biases / (NEURON_ONE * OUTPUT_ONE), layout, centipawns)
