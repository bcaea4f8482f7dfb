"""Reading the files of `kibitzer-train human examples`, and making batches of them."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

MAGIC = b"KIBHEX\x01\0"
PLANES = 56
POSITION_FEATURES = 24
MOVE_FEATURES = 88
FEATURE_ONE = 32
# The rating, the pace, and whether the board is mirrored.
CONDITIONS = 8
# A position with more moves than this, about one in 5,000, is left out.
MAX_MOVES = 64
NO_SQUARE = 64
BULLET, BLITZ_OR_RAPID, CLASSICAL, UNKNOWN_PACE = range(4)

# Where each field of a position begins. The planes come first, at eight bytes each.
ATTACKS = 8 * PLANES
FEATURES = ATTACKS + 8 * 64
RATING = FEATURES + POSITION_FEATURES
MOVES, PLAYED, PLY, PACE, HALF_POINTS, HELD_OUT, LATER_SQUARES = range(RATING + 2, RATING + 9)
POSITION_BYTES = LATER_SQUARES + 4
MOVE_BYTES = MOVE_FEATURES + 2


class Batch(NamedTuple):
    planes: Tensor  # position, square, plane
    attacks: Tensor  # position, attacker's square, attacked square
    context: Tensor  # position, feature or condition
    moves: Tensor  # position, move, feature
    squares: Tensor  # position, move, origin or target
    is_legal: Tensor  # position, move
    played: Tensor
    half_points: Tensor
    later_squares: Tensor  # the ends of the next two half-moves
    weight: Tensor


def counts(path: Path) -> tuple[int, int]:
    """How many positions and moves a file holds."""
    with path.open("rb") as file:
        header = file.read(16)
    if header[:8] != MAGIC:
        raise ValueError(f"{path} does not hold examples of this version")
    return int.from_bytes(header[8:12], "little"), int.from_bytes(header[12:], "little")


class Examples:
    """Every example, kept on the device as it is stored."""

    def __init__(self, positions: int, moves: int, device: torch.device) -> None:
        self.positions = torch.zeros(positions, POSITION_BYTES, dtype=torch.uint8, device=device)
        self.moves = torch.zeros(moves + MAX_MOVES, MOVE_BYTES, dtype=torch.uint8, device=device)
        self.first_move = torch.zeros(positions, dtype=torch.int64, device=device)
        self.position_count = self.move_count = 0

    def add(self, path: Path) -> None:
        positions, moves = counts(path)
        data = torch.from_numpy(np.fromfile(path, np.uint8, offset=16)).to(self.moves.device)
        rows = slice(self.position_count, self.position_count + positions)
        self.positions[rows] = data[: positions * POSITION_BYTES].view(positions, -1)
        lengths = self.positions[rows, MOVES].long()
        self.first_move[rows] = self.move_count + lengths.cumsum(0) - lengths
        move_rows = slice(self.move_count, self.move_count + moves)
        self.moves[move_rows] = data[positions * POSITION_BYTES :].view(moves, -1)
        self.position_count, self.move_count = rows.stop, move_rows.stop

    def split(self) -> tuple[Tensor, Tensor]:
        """The indices of the examples to learn from, and of those that are held out."""
        positions = self.positions[: self.position_count]
        fits, held_out = positions[:, MOVES] <= MAX_MOVES, positions[:, HELD_OUT] == 1
        return (fits & ~held_out).nonzero()[:, 0], (fits & held_out).nonzero()[:, 0]

    def rows(self, indices: Tensor) -> tuple[Tensor, Tensor]:
        slots = torch.arange(MAX_MOVES, device=indices.device)
        return self.positions[indices], self.moves[self.first_move[indices, None] + slots]


def ratings(positions: Tensor) -> Tensor:
    return positions[:, RATING].float() + 256 * positions[:, RATING + 1].float()


def conditions(rating: Tensor, pace: Tensor, is_mirrored: Tensor) -> Tensor:
    """As `conditions` in the players' `human/network.rs`, where the last four are zero."""
    steps = (rating.clamp(400, 2800) - 1600) / 400
    slopes = [steps, (-1 - steps).relu(), steps.relu(), (steps - 1.5).relu()]
    flags = [pace == BULLET, pace == CLASSICAL, pace == UNKNOWN_PACE, is_mirrored]
    return torch.stack(slopes + [flag.float() for flag in flags], 1)


def unpack(positions: Tensor, moves: Tensor, may_mirror: Tensor) -> Batch:
    """Mirrors the positions that `may_mirror` marks, unless somebody may still castle."""
    size, device = positions.shape[0], positions.device
    is_mirrored = may_mirror & (positions[:, :8].amax(1) == 0)
    flip = 7 * is_mirrored.long()
    files = (torch.arange(8, device=device) ^ flip[:, None]).to(torch.uint8)
    bits = (positions[:, :FEATURES, None] >> files[:, None, :] & 1).view(size, -1, 64)
    attacks = bits[:, PLANES:].reshape(size, 8, 8, 64)
    attacks = torch.where(is_mirrored.view(-1, 1, 1, 1), attacks.flip(2), attacks)

    def signed(stored: Tensor) -> Tensor:
        return ((stored ^ 128).float() - 128) / FEATURE_ONE

    pace = positions[:, PACE]
    later = positions[:, LATER_SQUARES:].long()
    return Batch(
        planes=bits[:, :PLANES].transpose(1, 2).float(),
        attacks=attacks.view(size, 64, 64).float(),
        context=torch.cat(
            [
                signed(positions[:, FEATURES:RATING]),
                conditions(ratings(positions), pace, is_mirrored),
            ],
            1,
        ),
        moves=signed(moves[:, :, :MOVE_FEATURES]),
        squares=moves[:, :, MOVE_FEATURES:].long() ^ flip.view(-1, 1, 1),
        is_legal=torch.arange(MAX_MOVES, device=device) < positions[:, MOVES, None],
        played=positions[:, PLAYED].long(),
        half_points=positions[:, HALF_POINTS].long(),
        later_squares=torch.where(later == NO_SQUARE, later, later ^ flip[:, None]),
        weight=torch.where(pace == BULLET, 0.6, 1.0),
    )
