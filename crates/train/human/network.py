"""The network, and its file. The players' `human/network.rs` computes the same."""

import struct

import torch
from torch import Tensor, nn
from torch.nn import functional

from examples import CONDITIONS, MOVE_FEATURES, PLANES, POSITION_FEATURES, Batch

MAGIC = b"KIBHUM\x01\0"
CONTEXT = POSITION_FEATURES + CONDITIONS
# `network.rs` has the same four sizes. `docs/levels.md` gives larger ones for a graphics card.
BOARD_WIDTH, BOARD_BLOCKS = 32, 1
MOVE_WIDTH, MOVE_BLOCKS = 64, 2
DROPOUT = 0.06
ILLEGAL = -1e4
# With the full range of a byte, those larger sizes would take more than 500 KB gzipped.
LARGEST_BYTE = 80


def normalised(values: Tensor) -> Tensor:
    values = values.float()
    return values * (values.square().mean(-1, keepdim=True) + 1e-4).rsqrt()


def silent(inputs: int, outputs: int) -> nn.Linear:
    """A layer that adds nothing at first, so that a deep network starts as a shallow one."""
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

    def forward(self, board: Tensor, links: Tensor, context: Tensor) -> Tensor:
        seen = normalised(board).to(links.dtype)
        near = self.near(seen.unflatten(1, (8, 8)).permute(0, 3, 1, 2))
        lines = self.lines((links @ seen).view(-1, 64, 2 * BOARD_WIDTH))
        whole = self.whole(torch.cat([seen.mean(1), context], 1))
        hidden = (near.permute(0, 2, 3, 1).flatten(1, 2) + lines + whole[:, None]).relu()
        change: Tensor = self.out(functional.dropout(hidden, DROPOUT, self.training))
        return board + change


class MoveBlock(nn.Module):
    """A move is compared with the strongest signs among all the moves."""

    def __init__(self) -> None:
        super().__init__()
        self.own = nn.Linear(MOVE_WIDTH, MOVE_WIDTH, bias=False)
        self.rivals = nn.Linear(MOVE_WIDTH, MOVE_WIDTH)
        self.out = silent(MOVE_WIDTH, MOVE_WIDTH)

    def forward(self, moves: Tensor, is_legal: Tensor) -> Tensor:
        seen = normalised(moves)
        rivals = self.rivals(seen.masked_fill(~is_legal[:, :, None], ILLEGAL).max(1).values / 2)
        hidden = (self.own(seen) + rivals[:, None]).relu()
        change: Tensor = self.out(functional.dropout(hidden, DROPOUT, self.training))
        return moves + change


class Network(nn.Module):
    """The layers are stored in the order in which they are made here."""

    def __init__(self) -> None:
        super().__init__()
        self.planes = nn.Linear(PLANES + 64, BOARD_WIDTH, bias=False)
        self.context = nn.Linear(CONTEXT, BOARD_WIDTH)
        self.board_blocks = nn.ModuleList(BoardBlock() for _ in range(BOARD_BLOCKS))
        self.features = nn.Linear(MOVE_FEATURES, MOVE_WIDTH, bias=False)
        self.ends = nn.Linear(3 * BOARD_WIDTH, MOVE_WIDTH, bias=False)
        self.whole = nn.Linear(BOARD_WIDTH + CONTEXT, MOVE_WIDTH)
        self.move_blocks = nn.ModuleList(MoveBlock() for _ in range(MOVE_BLOCKS))
        self.logit = silent(MOVE_WIDTH, 1)
        # Only training uses these. Guessing what comes later teaches the board's blocks more.
        self.aside_squares = silent(BOARD_WIDTH, 8)
        self.aside_result = silent(BOARD_WIDTH, 3)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The logits of the moves, of the later moves' squares, and of the result."""
        size, device = batch.planes.shape[0], batch.planes.device
        places = torch.eye(64, device=device).expand(size, 64, 64)
        board = self.planes(torch.cat([batch.planes, places], 2))
        board = board + self.context(batch.context)[:, None]
        links = torch.stack([batch.attacks / 4, batch.attacks.transpose(1, 2) / 2], 2)
        links, context = links.view(size, 128, 64).to(board.dtype), batch.context.to(board.dtype)
        for block in self.board_blocks:
            board = block(board, links, context)
        board = normalised(board).to(links.dtype)

        chosen = batch.squares.flatten(1)[:, :, None] == torch.arange(64, device=device)
        ends = (chosen.to(board.dtype) @ board).view(size, -1, 2 * BOARD_WIDTH)
        both = ends[:, :, :BOARD_WIDTH] * ends[:, :, BOARD_WIDTH:] / 2
        moves = self.features(batch.moves) + self.ends(torch.cat([ends, both], 2))
        moves = moves + self.whole(torch.cat([board.mean(1), context], 1))[:, None]
        for block in self.move_blocks:
            moves = block(moves, batch.is_legal)
        logits = (normalised(moves) * self.logit.weight[0]).sum(2)
        later = self.aside_squares(board)[:, :, :4].transpose(1, 2)
        result = self.aside_result(board.mean(1))
        return logits.masked_fill(~batch.is_legal, ILLEGAL), later.float(), result.float()

    def to_bytes(self) -> bytes:
        """Each layer is its scale, its biases, and a byte for each input and output."""
        parts = [MAGIC]
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear | nn.Conv2d) and not name.startswith("aside"):
                weight = layer.weight.detach().float().cpu()
                weight = weight.permute(2, 3, 1, 0) if weight.dim() == 4 else weight.T
                scale = max(weight.abs().max().item(), 1e-9) / LARGEST_BYTE
                biases = [0.0] * weight.shape[-1] if layer.bias is None else layer.bias.tolist()
                parts.append(struct.pack(f"<{1 + len(biases)}f", scale, *biases))
                parts.append((weight / scale).round().to(torch.int8).numpy().tobytes())
        return b"".join(parts)
