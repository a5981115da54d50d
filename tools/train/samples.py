"""Reads the files that `wuzi train samples` writes, and deals them out as batches."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

FORMAT = "wuzi samples 1"
NONE = 0xFFFF
POINT = np.dtype([("lines", "<u2", 4), ("combos", "<u2", 2), ("place", "<u2"), ("present", "<u2"), ("offered", "<u2")])
POSITION = np.dtype(
    [(name, "<u2") for name in ("mover", "role", "balance")]
    + [("recent", "<u2", 2), ("target", "<u2"), ("best", "<u2"), ("fitted", "<i2")]
)
# Offsets from a recent move are told apart up to this far along each axis.
NEARBY = 4
# The groups left out between training and held-out games: more than any one game has.
GAP = 16


class SampleFile:
    """Groups of positions that share their points, in the order of their games."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            line = file.readline()
        if FORMAT.encode() not in line:
            raise SystemExit(f"{path}: this is not a file from `wuzi train samples`")
        self.path = path
        header = json.loads(line)
        group = np.dtype([("points", POINT, header["points"]), ("positions", POSITION, header["positions"])])
        self.groups: NDArray[np.void] = np.memmap(path, group, "r", offset=len(line))
        self.certain: float = header["certain"]
        # For each pattern: its two sides, each colour's shape, and the pattern with colours swapped.
        self.patterns: NDArray[np.int64] = np.array(header["patterns"])
        # For each combination, its four shapes.
        self.combos: NDArray[np.int64] = np.array(header["combos"])

    def split(self, share: float) -> tuple[NDArray[np.void], NDArray[np.void]]:
        """Groups to train on, and the last games' to hold out."""
        start = len(self.groups) - max(1, int(share * len(self.groups)))
        if start <= GAP:
            raise SystemExit(f"{self.path}: too few games to hold some out; play at least 20")
        return self.groups[: start - GAP], self.groups[start:]


@dataclass
class Batch:
    """G groups, each of T positions and P points. Its M moves are those of positions with a best."""

    lines: NDArray[np.uint16]  # G·P × 4
    combos: NDArray[np.uint16]  # G·P × 2: the role in the top four bits
    present: Tensor  # G × T × P
    is_real: Tensor  # G·T, false for padding
    mover: Tensor  # G·T
    role: Tensor
    balance: Tensor
    target: Tensor  # G·T, negative where there is none
    fitted: Tensor
    moves: Tensor  # M, places in G·P·T
    move_positions: Tensor  # M, places in G·T
    offsets: Tensor  # M × 2
    best: Tensor  # Places in M


def offset_numbers() -> NDArray[np.int64]:
    """By the difference of two places, wrapped to 16 bits: an offset's number, or 0 if it is far."""
    numbers = np.zeros(1 << 16, np.int64)
    for dx in range(-NEARBY, NEARBY + 1):
        for dy in range(-NEARBY, NEARBY + 1):
            numbers[dx + 256 * dy] = max(abs(dx), abs(dy)) * (NEARBY + 1) + min(abs(dx), abs(dy))
    return numbers


OFFSET_NUMBERS = offset_numbers()


def make_batch(groups: NDArray[np.void], certain: float, device: torch.device) -> Batch:
    points, positions = groups["points"], groups["positions"].reshape(-1)
    per_group, point_count = groups["positions"].shape[1], points.shape[1]
    bits = (1 << np.arange(per_group, dtype=np.uint16))[:, None]
    is_real, has_best = positions["mover"] != NONE, positions["best"] != NONE

    def unpack(name: str, bits: NDArray[np.uint16]) -> NDArray[np.bool_]:
        return np.ascontiguousarray(points[name])[:, None, :] & bits != 0

    offered = np.flatnonzero(unpack("offered", bits * has_best.reshape(-1, per_group, 1)))
    owners = offered // point_count
    move_points = owners // per_group * point_count + offered % point_count
    places = points["place"].reshape(-1)[move_points]
    recent = np.take(positions["recent"], owners, axis=0)
    offsets = np.where(recent == NONE, 0, np.take(OFFSET_NUMBERS, places[:, None] - recent))
    best = np.searchsorted(offered, np.flatnonzero(has_best) * point_count + positions["best"][has_best])

    def tensor(array: NDArray[np.generic]) -> Tensor:
        return torch.from_numpy(array).to(device)

    def field(name: str) -> Tensor:
        return tensor(np.where(is_real, positions[name], 0).astype(np.int64))

    return Batch(
        lines=points["lines"].reshape(-1, 4),
        combos=points["combos"].reshape(-1, 2),
        present=tensor(unpack("present", bits).view(np.uint8)).float(),
        is_real=tensor(is_real),
        mover=field("mover"),
        role=field("role"),
        balance=field("balance"),
        target=tensor(np.where(positions["target"] == NONE, -1, positions["target"] / certain).astype(np.float32)),
        fitted=field("fitted"),
        moves=tensor(move_points * per_group + owners % per_group),
        move_positions=tensor(owners),
        offsets=tensor(offsets),
        best=tensor(best),
    )


def deal(parts: list[NDArray[np.void]], size: int, rng: np.random.Generator) -> Iterator[NDArray[np.void]]:
    """Every group of these parts once, shuffled, so many at a time."""
    order = rng.permutation([(n, index) for n, part in enumerate(parts) for index in range(len(part))])
    for chosen in np.array_split(order, steps(parts, size)):
        raw = [part.view(np.uint8).reshape(len(part), -1)[chosen[chosen[:, 0] == n, 1]] for n, part in enumerate(parts)]
        yield np.concatenate(raw).view(parts[0].dtype).reshape(-1)


def steps(parts: list[NDArray[np.void]], size: int) -> int:
    return -(-sum(map(len, parts)) // size)
