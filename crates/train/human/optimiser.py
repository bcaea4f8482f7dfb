"""Muon for the network's matrices, and Adam for the rest.

PyTorch's own Muon takes no convolutions, and treats one matrix at a time. With matrices this
small, that costs more than the gradients do.
"""

from collections import defaultdict

import torch
from torch import Tensor

from network import Network

MUON_RATE, MUON_DECAY, MOMENTUM = 0.004, 0.03, 0.95
ADAM_RATE = 0.002


def orthogonalised(matrices: Tensor) -> Tensor:
    """Brings every singular value near 1, by five Newton-Schulz steps."""
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        mixed = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        x = torch.baddbmm(x, mixed, x, beta=3.4445)
    return x


class Optimiser:
    def __init__(self, network: Network) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        others = []
        for name, weight in network.named_parameters():
            if weight.dim() > 1 and name.startswith(("board_blocks", "move_blocks", "ends")):
                by_shape[weight.shape].append(weight)
            else:
                others.append(weight)
        self.groups = [(it, torch.zeros_like(torch.stack(it))) for it in by_shape.values()]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)

    @torch.no_grad()
    def step(self, share: float) -> None:
        """`share` is the part of the full learning rates to use."""
        self.adam.param_groups[0]["lr"] = ADAM_RATE * share
        self.adam.step()
        for weights, momentum in self.groups:
            gradients = torch.stack([it.grad for it in weights if it.grad is not None])
            momentum.lerp_(gradients, 1 - MOMENTUM)
            steps = orthogonalised(gradients.lerp_(momentum, MOMENTUM).flatten(2))
            torch._foreach_mul_(weights, 1 - MUON_RATE * share * MUON_DECAY)
            torch._foreach_add_(weights, steps.view(momentum.shape).unbind(), alpha=-MUON_RATE * share)
