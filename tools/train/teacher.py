"""The teacher: a residual network on 15×15, which is far too slow to search with, but judges better.

It reads the same features of each point as the engine's network, and keeps their directions apart.
"""

from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from batch import Batch
from model import BALANCE_BITS
from numpy.typing import NDArray
from samples import SampleFile
from tables import ROLES, TableMaker, combo_terms, line_terms, swapped_lines
from torch import Tensor, nn

SIDE = 15
CELLS = SIDE * SIDE
WIDTH = 128
BLOCKS = 8
# The numbers in a row of either table.
ROW = 32


def read_for_teacher(path: Path) -> SampleFile:
    """Reads samples, and refuses any with a point that is not on the teacher's board."""
    file = SampleFile(path)
    places = file.places()
    if (places & 255).max() >= SIDE or (places >> 8).max() >= SIDE:
        raise SystemExit(f"{path}: the teacher knows only boards of {SIDE}×{SIDE}")
    return file


class Block(nn.Module):
    """Two convolutions. One that `pools` also sees the whole board between them."""

    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.BatchNorm2d(WIDTH) for _ in range(2))
        self.convolutions = nn.ModuleList(nn.Conv2d(WIDTH, WIDTH, 3, padding=1, bias=False) for _ in range(2))
        self.whole_board = nn.Linear(2 * WIDTH, WIDTH) if pools else None

    def forward(self, grid: Tensor) -> Tensor:
        inputs = self.norms[0](grid).relu()
        middle = self.convolutions[0](inputs)
        if self.whole_board is not None:
            middle = middle + self.whole_board(pooled(inputs))[..., None, None]
        return grid + self.convolutions[1](self.norms[1](middle).relu())


def pooled(grid: Tensor) -> Tensor:
    return torch.cat([grid.mean((2, 3)), grid.amax((2, 3))], 1)


def cells_of(places: Tensor, symmetry: Tensor) -> Tensor:
    """The places' cells, or CELLS for none. A symmetry says: mirror x, mirror y, and then swap them."""
    x, y = places & 255, places >> 8
    x = torch.where(symmetry[0], SIDE - 1 - x, x)
    y = torch.where(symmetry[1], SIDE - 1 - y, y)
    return torch.where(places < 0, CELLS, torch.where(symmetry[2], x * SIDE + y, y * SIDE + x))


def turned_lines(lines: Tensor, symmetry: Tensor) -> Tensor:
    """Puts each point's four segments in the directions that they have after a symmetry."""
    straight, diagonal = lines[..., :2], lines[..., 2:]
    straight = torch.where(symmetry[2, ..., None], straight.flip(2), straight)
    diagonal = torch.where((symmetry[0] ^ symmetry[1])[..., None], diagonal.flip(2), diagonal)
    return torch.cat([straight, diagonal], 2)


class Teacher(nn.Module):
    swapped: Tensor

    def __init__(self, patterns: NDArray[np.int64], combos: NDArray[np.int64]) -> None:
        super().__init__()
        self.register_buffer("swapped", swapped_lines(patterns), persistent=False)
        self.combo_count = len(combos)
        self.lines = TableMaker(line_terms(patterns), ROW)
        self.combos = TableMaker(combo_terms(combos), ROW)
        self.stem = nn.Linear(6 * ROW, WIDTH)
        self.marks = nn.Linear(4, WIDTH)
        self.situation = nn.Linear(ROLES + BALANCE_BITS, WIDTH)
        self.blocks = nn.Sequential(*(Block(pools=number % 3 == 1) for number in range(BLOCKS)))
        self.norm = nn.BatchNorm2d(WIDTH)
        self.value = nn.Sequential(nn.Linear(2 * WIDTH, 128), nn.ReLU(), nn.Linear(128, 1))
        self.policy = nn.Sequential(nn.Linear(WIDTH, 32), nn.ReLU(), nn.Linear(32, 1))

    def place_on(self, device: torch.device) -> "Teacher":
        """Moves it to a device, and compiles it if that is an NVIDIA GPU."""
        self.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if device.type == "cuda":
            for block in self.blocks:
                block.compile(dynamic=False)
        return self

    def rows(self, batch: Batch, symmetry: Tensor) -> Tensor:
        """G × P × 6: each point's rows of the two tables, as the side to move sees it."""
        is_white = batch.mover[..., None] == 1
        lines = turned_lines(torch.where(is_white, self.swapped[batch.lines], batch.lines), symmetry)
        combos = len(self.swapped) + batch.combo_roles * self.combo_count + batch.combos
        return torch.cat([lines, torch.where(is_white, combos.flip(2), combos)], 2)

    def inputs(self, batch: Batch, symmetry: Tensor, cells: Tensor) -> Tensor:
        """G × CELLS × WIDTH: what the first block is given."""

        def on_grid(numbers: Tensor) -> Tensor:
            grid = numbers.new_zeros(len(cells), CELLS + 1, numbers.shape[2])
            return grid.scatter(1, cells[..., None].expand_as(numbers), numbers)[:, :CELLS]

        every_cell = torch.arange(CELLS, device=cells.device)[:, None]
        flags = on_grid(torch.stack([batch.in_play, batch.offered[:, 0]], 2))
        in_play = flags[..., :1]
        # The rows of blank cells are not used. They differ so that no one row slows the backward pass.
        rows = torch.where(in_play, on_grid(self.rows(batch, symmetry)), every_cell)
        table = torch.cat([self.lines(), self.combos()])
        features = table.index_select(0, rows.flatten()).view(len(rows), CELLS, -1)

        is_recent = cells_of(batch.recent[:, 0], symmetry)[:, None] == every_cell
        marks = torch.cat([flags, is_recent], 2)
        threats = batch.balance >> torch.arange(BALANCE_BITS, device=cells.device) & 1
        situation = torch.cat([F.one_hot(batch.role[:, 0], ROLES), threats], 1)
        return self.stem(features) * in_play + self.marks(marks.float()) + self.situation(situation.float())[:, None]

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """As `Network.forward`, for groups of one position. Each is turned or mirrored at random."""
        device = batch.mover.device
        symmetry = torch.rand(3, len(batch.mover), 1, device=device) < 0.5
        cells = torch.where(batch.present[:, 0], cells_of(batch.places, symmetry), CELLS)
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            grid = self.inputs(batch, symmetry, cells).view(-1, SIDE, SIDE, WIDTH).permute(0, 3, 1, 2)
            grid = self.norm(self.blocks(grid)).relu()
            ratings = self.policy(grid.permute(0, 2, 3, 1)).flatten(1)
        ratings = F.pad(ratings.float(), (0, 1)).gather(1, cells)
        return self.value(pooled(grid).float()), ratings[:, None]
