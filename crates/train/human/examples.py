"""Reading the files of `kibitzer-train human examples`, and making batches of them."""

from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

MAGIC = b"KIBHEX\x01\0"
HEADER_BYTES = 16
PLANES = 56
POSITION_FEATURES = 24
MOVE_FEATURES = 88
FEATURE_ONE = 32
# The rating, the pace, and whether the board is mirrored.
CONDITIONS = 8
NO_SQUARE = 64
BULLET, BLITZ_OR_RAPID, CLASSICAL, UNKNOWN_PACE = range(4)
BULLET_WEIGHT = 0.6

# Where each field of a position begins. The planes come first, at eight bytes each.
ATTACKS = 8 * PLANES
FEATURES = ATTACKS + 8 * 64
RATING = FEATURES + POSITION_FEATURES
MOVES, PLAYED, PLY, PACE, HALF_POINTS, HELD_OUT, LATER_SQUARES = range(RATING + 2, RATING + 9)
POSITION_BYTES = LATER_SQUARES + 4
MOVE_BYTES = MOVE_FEATURES + 2

Bytes: TypeAlias = NDArray[np.uint8]
Indices: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

REVERSED_BITS = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


class Batch(NamedTuple):
    planes: Tensor  # position, plane, square
    attacks: Tensor  # position, attacker's square, attacked square
    context: Tensor  # position, feature or condition
    moves: Tensor  # position, move, feature
    squares: Tensor  # position, move, origin or target
    played: Tensor
    is_legal: Tensor  # position, move
    half_points: Tensor
    later_squares: Tensor  # the ends of the next two half-moves
    weight: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(it.to(device) for it in self))


def counts(path: Path) -> tuple[int, int]:
    """How many positions and moves a file holds."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if header[:8] != MAGIC:
        raise ValueError(f"{path} does not hold examples of this version")
    positions, moves = int.from_bytes(header[8:12], "little"), int.from_bytes(header[12:], "little")
    if path.stat().st_size != HEADER_BYTES + positions * POSITION_BYTES + moves * MOVE_BYTES:
        raise ValueError(f"{path} is damaged")
    return positions, moves


class Examples:
    """Every example, kept in memory as it is stored."""

    def __init__(self, paths: list[Path]) -> None:
        sizes = [counts(path) for path in paths]
        positions, moves = map(sum, zip(*sizes, strict=True))
        self.positions = np.empty((positions, POSITION_BYTES), np.uint8)
        self.moves = np.empty((moves, MOVE_BYTES), np.uint8)
        position = move = 0
        for path, (positions, moves) in zip(paths, sizes, strict=True):
            with path.open("rb") as file:
                file.seek(HEADER_BYTES)
                file.readinto(self.positions[position : position + positions].data)
                file.readinto(self.moves[move : move + moves].data)
            position, move = position + positions, move + moves
        self.lengths = self.positions[:, MOVES].astype(np.int64)
        self.first_move = self.lengths.cumsum() - self.lengths

    def split(self) -> tuple[Indices, Indices]:
        """The examples to learn from, and those that are held out. A forced move teaches nothing."""
        is_held_out = self.positions[:, HELD_OUT] == 1
        return np.flatnonzero(~is_held_out & (self.lengths > 1)), np.flatnonzero(is_held_out)

    def parts(self, indices: Indices, size: int) -> list[Indices]:
        """Groups with about as many moves each, so that little of a batch is padding."""
        in_order = indices[self.lengths[indices].argsort(kind="stable")]
        return np.array_split(in_order, -(-len(indices) // size))

    def batch(self, indices: Indices, may_mirror: Flags) -> Batch:
        """Mirrors the positions that `may_mirror` marks, unless somebody may still castle."""
        positions, lengths = self.positions[indices], self.lengths[indices, None]
        slots = np.arange(lengths.max())
        # The padding repeats the last move, which changes no maximum over the moves.
        moves = self.moves[self.first_move[indices, None] + np.minimum(slots, lengths - 1)]

        is_mirrored = may_mirror & ~positions[:, :8].any(1)
        mirrored = REVERSED_BITS[positions[is_mirrored, :FEATURES]]
        positions[is_mirrored, :ATTACKS] = mirrored[:, :ATTACKS]
        by_attacker = mirrored[:, ATTACKS:].reshape(-1, 8, 8, 8)
        positions[is_mirrored, ATTACKS:FEATURES] = by_attacker[:, :, ::-1].reshape(-1, 8 * 64)
        flip = 7 * is_mirrored[:, None]

        pace, later = positions[:, PACE], positions[:, LATER_SQUARES:]
        context = [features(positions[:, FEATURES:RATING]), conditions(positions, is_mirrored)]
        return Batch(
            planes=squares(positions[:, :ATTACKS]),
            attacks=squares(positions[:, ATTACKS:FEATURES]),
            context=torch.cat(context, 1),
            moves=features(moves[:, :, :MOVE_FEATURES]),
            squares=torch.from_numpy(moves[:, :, MOVE_FEATURES:] ^ flip[:, None]),
            played=torch.from_numpy(positions[:, PLAYED]).long(),
            is_legal=torch.from_numpy(slots < lengths),
            half_points=torch.from_numpy(positions[:, HALF_POINTS]).long(),
            later_squares=torch.from_numpy(np.where(later == NO_SQUARE, later, later ^ flip)),
            weight=torch.from_numpy(np.where(pace == BULLET, BULLET_WEIGHT, 1.0)).float(),
        )


def squares(bitboards: Bytes) -> Tensor:
    bits = np.unpackbits(bitboards, axis=1, bitorder="little").astype(np.float32)
    return torch.from_numpy(bits).unflatten(1, (-1, 64))


def features(stored: Bytes) -> Tensor:
    return torch.from_numpy(stored.view(np.int8).astype(np.float32)).div_(FEATURE_ONE)


def conditions(positions: Bytes, is_mirrored: Flags) -> Tensor:
    """As `conditions` in the players' `human/network.rs`, where the last four are zero."""
    rating, pace = positions[:, RATING] + 256.0 * positions[:, RATING + 1], positions[:, PACE]
    steps = (rating.clip(400, 2800) - 1600) / 400
    slopes = [steps, (-1 - steps).clip(0), steps.clip(0), (steps - 1.5).clip(0)]
    flags = [pace == BULLET, pace == CLASSICAL, pace == UNKNOWN_PACE, is_mirrored]
    return torch.from_numpy(np.stack([*slopes, *flags], 1)).float()
