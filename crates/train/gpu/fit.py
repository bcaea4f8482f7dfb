"""Fitting a network to examples. Its inputs are written out in full, for the tensor cores."""

from dataclasses import dataclass

import kernels
import torch
from network import INPUTS, LARGEST_WEIGHT, OUTPUT_BUCKETS, OUTPUT_ONE, Network
from torch import Tensor

BATCH = 32768
# A batch's gradient is summed in this many parts, each of which is work for the whole card.
PARTS = 16
# Keeps the slopes clear of half precision's smallest numbers.
GAIN = 64
# A game's examples lie together, so whole runs of them are held out: one in 128.
RUN = 4096
HELD_OUT_EVERY = 128
# The scale is matched where a game is still open.
OPEN_CENTIPAWNS = 600


@dataclass
class Settings:
    rate: float = 0.001
    decay: float = 0.01
    # The pull of each king bucket's own weights towards the shared ones.
    bucket_decay: float = 0.3
    result_share: float = 0.1
    # The last part of training sees the weights as they will be stored.
    rounded_share: float = 0.1


class Batch:
    def __init__(self, network: Network, examples: Tensor, result_share: float) -> None:
        def empty(*shape: int) -> Tensor:
            return torch.empty(shape, dtype=torch.half, device="cuda")

        self.network, self.examples, self.result_share = network, examples, result_share
        self.rows = empty(2 * BATCH, len(network.own) * INPUTS)
        self.sums = empty(2 * BATCH, network.hidden)
        self.squares = empty(BATCH, 2 * network.hidden)
        self.slopes = empty(BATCH, OUTPUT_BUCKETS)
        self.logits, self.errors = torch.empty(2, BATCH, device="cuda")

    def run(self, chosen: Tensor, rounded: bool) -> None:
        it = self.network
        kernels.call("write_inputs", self.examples, chosen, BATCH, it.king_buckets, self.rows.shape[1], self.rows)
        torch.addmm(it.bias.half(), self.rows, it.inputs(rounded).half(), out=self.sums)
        outputs = (it.outputs * OUTPUT_ONE).round() / OUTPUT_ONE if rounded else it.outputs
        given = [self.examples, chosen, outputs, it.output_biases]
        written = [self.sums, self.squares, self.slopes, self.logits, self.errors]
        addresses = [tensor.data_ptr() for tensor in given + written]
        kernels.call("run_head", kernels.Head(*addresses, it.hidden, self.result_share, GAIN), BATCH)

    def set_gradients(self) -> None:
        def product(left: Tensor, right: Tensor) -> Tensor:
            parts = left.unflatten(0, (PARTS, -1)).mT @ right.unflatten(0, (PARTS, -1))
            return parts.sum(0, dtype=torch.float)

        it = self.network
        it.own.grad = product(self.rows, self.sums).view_as(it.own)
        it.shared.grad = it.own.grad.sum(0)
        # Every row has its own king, once.
        it.bias.grad = it.shared.grad[5 * 64 : 6 * 64].sum(0)
        it.outputs.grad = product(self.slopes, self.squares).view_as(it.outputs)
        it.output_biases.grad = self.slopes.sum(0, dtype=torch.float)


def split(first: int, end: int) -> tuple[Tensor, Tensor]:
    """The places of the examples to learn from, and of those that are held out."""
    places = torch.arange(first, end, device="cuda")
    is_held_out = places // RUN % HELD_OUT_EVERY == 0
    return places[~is_held_out], places[is_held_out]


def fit(network: Network, examples: Tensor, places: Tensor, epochs: float, settings: Settings) -> None:
    others = [it for it in network.parameters() if it is not network.own]
    groups = [{"params": others}, {"params": [network.own], "weight_decay": settings.bucket_decay}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.995), weight_decay=settings.decay, eps=1e-3, fused=True)
    batch, per_epoch = Batch(network, examples, settings.result_share), len(places) // BATCH
    steps = round(epochs * per_epoch)
    for step in range(steps):
        if step % per_epoch == 0:
            places = places[torch.randperm(len(places), device="cuda")]
        left = 1 - step / steps
        for group in optimiser.param_groups:
            group["lr"] = settings.rate * min(left, (step + 1) / 50)
        batch.run(places[step % per_epoch * BATCH :], rounded=left < settings.rounded_share)
        batch.set_gradients()
        optimiser.step()
        for weights in (network.shared, network.outputs):
            weights.clamp_(-LARGEST_WEIGHT, LARGEST_WEIGHT)
        network.own.clamp_(-LARGEST_WEIGHT / 3, LARGEST_WEIGHT / 3)


def assess(network: Network, examples: Tensor, places: Tensor, result_share: float) -> tuple[float, Tensor]:
    """The mean squared error in points, and each example's logit."""
    batch, errors, logits = Batch(network, examples, result_share), [], []
    for chosen in places.repeat(1 + BATCH // len(places)).split(BATCH):
        if len(chosen) == BATCH:
            batch.run(chosen, rounded=True)
            errors.append(batch.errors.clone())
            logits.append(batch.logits.clone())
    return float(torch.cat(errors).square().mean()), torch.cat(logits)


def match_scale(network: Network, reference: Network, examples: Tensor, places: Tensor) -> None:
    """Has `network` see the same lead on average as `reference`, so that a centipawn does not drift."""
    leads = assess(reference, examples, places, 0)[1] * reference.centipawns
    is_open = leads.abs() < OPEN_CENTIPAWNS
    leads, logits = leads[is_open], assess(network, examples, places, 0)[1][is_open]
    network.centipawns = float(leads.square().sum() / (leads * logits).sum())
