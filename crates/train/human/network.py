"""The network. The players' `human/network.rs` computes the same."""

from typing import Any

import torch
from torch import Tensor, nn

from examples import CONDITIONS, MOVE_FEATURES, PLANES, POSITION_FEATURES, Batch

CONTEXT = POSITION_FEATURES + CONDITIONS
# `network.rs` has the same two widths.
BOARD_WIDTH, MOVE_WIDTH = 32, 64
ILLEGAL = -1e4


class Normalised(torch.autograd.Function):
    """Scales to a root mean square of 1. Autograd's own gradient of this takes twice as long."""

    @staticmethod
    def forward(ctx: Any, values: Tensor) -> Tensor:
        squares = torch.linalg.vector_norm(values, dim=-1, keepdim=True).square_()
        factor = squares.div_(values.shape[-1]).add_(1e-4).rsqrt_()
        scaled: Tensor = values * factor
        ctx.save_for_backward(scaled, factor)
        return scaled

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> Tensor:
        scaled, factor = ctx.saved_tensors
        along = (gradient * scaled).mean(-1, keepdim=True)
        return torch.addcmul(gradient, scaled, along, value=-1).mul_(factor)


def normalised(values: Tensor) -> Tensor:
    scaled: Tensor = Normalised.apply(values)
    return scaled


def silent(inputs: int, outputs: int) -> nn.Linear:
    """A layer that adds nothing at first, so that a new block leaves the network as it was."""
    layer = nn.Linear(inputs, outputs)
    nn.init.zeros_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


class BoardBlock(nn.Module):
    """A square hears from its neighbours, its targets, its attackers and the whole board."""

    def __init__(self) -> None:
        super().__init__()
        self.near = nn.Conv2d(BOARD_WIDTH, BOARD_WIDTH, 3, padding=1, bias=False)
        self.lines = nn.Linear(2 * BOARD_WIDTH, BOARD_WIDTH, bias=False)
        self.whole = nn.Linear(BOARD_WIDTH + CONTEXT, BOARD_WIDTH)
        self.out = silent(BOARD_WIDTH, BOARD_WIDTH)

    def forward(self, board: Tensor, attacks: Tensor, context: Tensor) -> Tensor:
        seen = normalised(board)
        near = self.near(seen.unflatten(1, (8, 8)).permute(0, 3, 1, 2))
        hidden = near.permute(0, 2, 3, 1).flatten(1, 2)
        of_targets, of_attackers = self.lines.weight.T.chunk(2)
        hidden = hidden + attacks @ (seen @ (of_targets / 4))
        hidden += attacks.mT @ (seen @ (of_attackers / 2))
        hidden += self.whole(torch.cat([seen.sum(1) / 64, context], 1))[:, None]
        change: Tensor = self.out(hidden.relu_())
        return board + change


class MoveBlock(nn.Module):
    """A move is compared with the strongest signs among all the moves."""

    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(MOVE_WIDTH, MOVE_WIDTH, bias=False)
        self.rivals = nn.Linear(MOVE_WIDTH, MOVE_WIDTH)
        self.out = silent(MOVE_WIDTH, MOVE_WIDTH)

    def forward(self, moves: Tensor) -> Tensor:
        seen = normalised(moves)
        # Pooling finds the same maximum as `max`, several times as fast.
        highest = torch.max_pool2d(seen[:, None].permute(0, 3, 1, 2), (1, seen.shape[1]))
        hidden = self.own(seen) + self.rivals(highest.flatten(1) / 2)[:, None]
        change: Tensor = self.out(hidden.relu_())
        return moves + change


class Network(nn.Module):
    """The layers are stored in the order in which they are made here."""

    def __init__(self, board_blocks: int, move_blocks: int) -> None:
        super().__init__()
        self.planes = nn.Linear(PLANES + 64, BOARD_WIDTH, bias=False)
        self.context = nn.Linear(CONTEXT, BOARD_WIDTH)
        self.board_blocks = nn.ModuleList(BoardBlock() for _ in range(board_blocks))
        self.features = nn.Linear(MOVE_FEATURES, MOVE_WIDTH, bias=False)
        self.ends = nn.Linear(3 * BOARD_WIDTH, MOVE_WIDTH, bias=False)
        self.whole = nn.Linear(BOARD_WIDTH + CONTEXT, MOVE_WIDTH)
        self.move_blocks = nn.ModuleList(MoveBlock() for _ in range(move_blocks))
        self.logit = silent(MOVE_WIDTH, 1)
        # Only training uses these. Guessing what comes later teaches the board's blocks more.
        self.aside_squares = silent(BOARD_WIDTH, 4)
        self.aside_result = silent(BOARD_WIDTH, 3)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the moves, of the later moves' squares, and of the result."""
        size = len(batch.played)
        by_plane, by_place = self.planes.weight.T.split([PLANES, 64])
        board = by_place + self.context(batch.context)[:, None]
        board = board.baddbmm(batch.planes.mT, by_plane.expand(size, -1, -1))
        for block in self.board_blocks:
            board = block(board, batch.attacks, batch.context)
        board = normalised(board)
        mean = board.sum(1) / 64

        rows = batch.squares + 64 * torch.arange(size, device=board.device).view(-1, 1, 1)
        origin, target = (nn.functional.embedding(it, board.flatten(0, 1)) for it in rows.unbind(2))
        moves = self.features(batch.moves)
        moves = moves + self.ends(torch.cat([origin, target, origin * target / 2], 2))
        moves += self.whole(torch.cat([mean, batch.context], 1))[:, None]
        for block in self.move_blocks:
            moves = block(moves)
        logits = (normalised(moves) @ self.logit.weight[0]).masked_fill(~batch.is_legal, ILLEGAL)
        return logits, self.aside_squares(board).mT, self.aside_result(mean)
