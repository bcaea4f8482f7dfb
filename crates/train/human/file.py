"""The model's file, as the players' `human/file.rs` describes it."""

import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from network import Network

MAGIC = b"KIBHUM"
VERSION = 2
# Version 1 did not state its blocks.
BLOCKS_OF_VERSION_1 = (1, 2)


def layers(network: Network) -> Iterator[tuple[Tensor, Tensor]]:
    """Each stored layer's biases and weights. The weights are a view, with the outputs last."""
    for name, layer in network.named_modules():
        if isinstance(layer, nn.Linear | nn.Conv2d) and not name.startswith("aside"):
            weight = layer.weight.detach()
            bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias.detach()
            yield bias, weight.permute(2, 3, 1, 0) if weight.dim() == 4 else weight.T


def write(network: Network, path: Path) -> None:
    parts = [MAGIC, struct.pack("<HBB", VERSION, len(network.board_blocks), len(network.move_blocks))]
    for bias, weight in layers(network):
        scale = max(weight.abs().max().item(), 1e-9) / 127
        parts.append(struct.pack(f"<{1 + len(bias)}f", scale, *bias.tolist()))
        parts.append((weight / scale).round().to(torch.int8).cpu().numpy().tobytes())
    # An interrupted run leaves its last whole model.
    unfinished = path.with_name(f"{path.name}.part")
    unfinished.write_bytes(b"".join(parts))
    unfinished.replace(path)


def read(path: Path) -> Network:
    data = path.read_bytes()
    if not data.startswith(MAGIC) or len(data) < 10:
        raise ValueError(f"{path} is not a model of human moves")
    version, *blocks = struct.unpack_from("<HBB", data, len(MAGIC))
    if not 1 <= version <= VERSION:
        raise ValueError(f"{path} has version {version}, and only those up to {VERSION} can be read")
    network, at = (Network(*BLOCKS_OF_VERSION_1), 8) if version == 1 else (Network(*blocks), 10)
    if len(data) != at + sum(4 + 4 * len(bias) + weight.numel() for bias, weight in layers(network)):
        raise ValueError(f"{path} is damaged")
    for bias, weight in layers(network):
        scale, *biases = struct.unpack_from(f"<{1 + len(bias)}f", data, at)
        at += 4 + 4 * len(bias)
        bias.copy_(torch.tensor(biases))
        weight.copy_(scale * torch.tensor(np.frombuffer(data, np.int8, weight.numel(), at)).view(weight.shape))
        at += weight.numel()
    return network
