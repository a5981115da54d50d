"""The tables of rows for segments and combinations, which small networks make during training."""

import itertools
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

ROLES = 5
SHAPES = 16
# The width of the small networks that make the tables.
MAKER = 128
# The engine keeps the tables as bytes, in which this is 1.
BYTE = 32


class SumRows(torch.autograd.Function):
    """`embedding_bag`, with a backward pass that stays quick when a few rows are very common."""

    @staticmethod
    def forward(ctx: Any, table: Tensor, rows: Tensor) -> Tensor:
        ctx.rows, ctx.shape = rows, table.shape
        return F.embedding_bag(rows, table.detach(), mode="sum")

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        total, gradient = gradient.new_zeros(ctx.shape), gradient.contiguous()
        for column in ctx.rows.T.contiguous():
            total.index_add_(0, column, gradient)
        return total, None


class TableMaker(nn.Module):
    """Makes a table's rows from their terms, so that a rare row is like the common ones near it."""

    terms: Tensor
    base: Tensor

    def __init__(self, kinds: list[NDArray[np.int64]], outputs: int) -> None:
        """A kind has a row of terms for each of the table's, and its terms share their vectors."""
        super().__init__()
        starts = np.cumsum([0] + [kind.max() + 1 for kind in kinds])
        terms = np.hstack([kind.reshape(len(kind), -1) + start for kind, start in zip(kinds, starts)])
        self.register_buffer("terms", torch.from_numpy(terms), persistent=False)
        self.vectors = nn.Parameter(torch.randn(starts[-1], MAKER) * 0.05)
        self.out = nn.Linear(MAKER, outputs)
        nn.init.zeros_(self.out.bias)
        # The table that training started from. What is made is added to it.
        self.register_buffer("base", torch.zeros(len(terms), outputs))
        self.is_frozen = False

    def start_from(self, table: Tensor) -> None:
        self.base.copy_(table)
        nn.init.zeros_(self.out.weight)

    @torch.no_grad()
    def freeze(self) -> None:
        """Keeps the table as it is rounded now, which spares making it at each step."""
        self.start_from(self())
        nn.init.zeros_(self.out.bias)
        self.is_frozen = True

    def forward(self, rows: Tensor | slice = slice(None)) -> Tensor:
        """These rows, or all, as bytes hold them. The gradient passes through the rounding."""
        if self.is_frozen:
            return self.base[rows]
        made: Tensor = self.out(SumRows.apply(self.vectors, self.terms[rows]).relu())
        exact = (self.base[rows] + made).clamp(-127 / BYTE, 127 / BYTE)
        return exact + ((exact * BYTE).round() / BYTE - exact).detach()


def swapped_lines(patterns: NDArray[np.int64]) -> Tensor:
    """For each row of the table of segments, the row with the colours swapped."""
    return torch.from_numpy(np.concatenate([patterns[:, 4], patterns[:, 4] + len(patterns)]))


def line_terms(patterns: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """For rows and columns and then for diagonals: each pattern's sides, its shapes and itself."""
    both = np.tile(patterns, (2, 1))
    sides, own, opposing = both[:, :2], both[:, 2], both[:, 3]
    is_diagonal: NDArray[np.int64] = np.arange(len(both)) // len(patterns)
    itself: NDArray[np.int64] = np.arange(len(both)) % len(patterns)
    return [sides, own * 2 + is_diagonal, opposing * 2 + is_diagonal, own * SHAPES + opposing, itself]


def combo_terms(combos: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """For each role in turn: each combination's shapes, and their pairs."""
    shapes = np.tile(combos, (ROLES, 1))
    role: NDArray[np.int64] = np.repeat(np.arange(ROLES), len(combos))[:, None]
    pairs = np.stack([shapes[:, a] * SHAPES + shapes[:, b] for a, b in itertools.combinations(range(4), 2)], 1)
    strongest = shapes[:, 2:3] * SHAPES + shapes[:, 3:]
    return [shapes * ROLES + role, pairs, strongest * ROLES + role]
