"""The network as it is trained. `crates/engine/src/network` is the same in integers."""

import itertools
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from samples import NEARBY, NONE, Batch
from torch import Tensor, nn

CHANNELS = 32
FIRST = 64
SECOND = 32
ROLES = 5
SHAPES = 16
OFFSETS = (NEARBY + 1) ** 2
# The width of the small networks that make the tables.
MAKER = 128
# The sum of the points' vectors is divided by this on its way into the head.
POOL = 4
# The largest activation in the head.
LIMIT = 4095 / 256
# A little under the largest weight.
MOST_WEIGHT = 3.99
# The engine keeps the tables as bytes, in which this is 1.
BYTE = 32
# The bits of a balance that hold the mover's threats, and all of them.
OWN_BITS = 5
BALANCE_BITS = 11
# The bit of a balance that says that the mover must answer a three.
THREATENED_BIT = 10
# A combination's number lies below its role.
COMBO_BITS = 12


class SumRows(torch.autograd.Function):
    """`embedding_bag`, with a backward pass that is several times as fast on a CPU."""

    @staticmethod
    def forward(ctx: Any, table: Tensor, rows: NDArray[np.uint16]) -> Tensor:
        ctx.rows, ctx.length = rows, len(table)
        return F.embedding_bag(torch.from_numpy(rows.astype(np.int32)).to(table.device), table.detach(), mode="sum")

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = ctx.rows.reshape(-1)
        users = np.argsort(rows, kind="stable").astype(np.int32) // ctx.rows.shape[1]
        counts = np.bincount(rows, minlength=ctx.length)
        starts = (np.cumsum(counts) - counts).astype(np.int32)
        users, starts = (torch.from_numpy(array).to(gradient.device) for array in (users, starts))
        return F.embedding_bag(users, gradient.contiguous(), starts, mode="sum"), None


class TableMaker(nn.Module):
    """Makes a table's rows from their terms, so that a rare row is like the common ones near it."""

    def __init__(self, kinds: list[NDArray[np.int64]], outputs: int) -> None:
        """A kind has a row of terms for each of the table's, and its terms share their vectors."""
        super().__init__()
        starts = np.cumsum([0] + [kind.max() + 1 for kind in kinds])
        self.terms = np.hstack([kind.reshape(len(kind), -1) + start for kind, start in zip(kinds, starts)]).astype(
            np.uint16
        )
        self.vectors = nn.Parameter(torch.randn(starts[-1], MAKER) * 0.05)
        self.out = nn.Linear(MAKER, outputs)
        nn.init.zeros_(self.out.bias)
        # The table that training started from. What is made is added to it.
        self.base: Tensor
        self.register_buffer("base", torch.zeros(len(self.terms), outputs))

    def start_from(self, table: Tensor) -> None:
        self.base.copy_(table)
        nn.init.zeros_(self.out.weight)

    def forward(self, rows: NDArray[np.int64]) -> Tensor:
        """The rows as bytes hold them. The gradient passes through the rounding."""
        made: Tensor = self.out(SumRows.apply(self.vectors, self.terms[rows]).relu())
        exact = (self.base[rows] + made).clamp(-127 / BYTE, 127 / BYTE)
        return exact + ((exact * BYTE).round() / BYTE - exact).detach()


def line_terms(patterns: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """For rows and columns and then for diagonals: each pattern's sides, its shapes and itself."""
    both = np.tile(patterns, (2, 1))
    sides, own, opposing = both[:, :2], both[:, 2], both[:, 3]
    is_diagonal = np.arange(len(both)) // len(patterns)
    itself = np.arange(len(both)) % len(patterns)
    return [sides, own * 2 + is_diagonal, opposing * 2 + is_diagonal, own * SHAPES + opposing, itself]


def combo_terms(combos: NDArray[np.int64]) -> list[NDArray[np.int64]]:
    """For each role in turn: each combination's shapes, and their pairs."""
    shapes, role = np.tile(combos, (ROLES, 1)), np.repeat(np.arange(ROLES), len(combos))[:, None]
    pairs = np.stack([shapes[:, a] * SHAPES + shapes[:, b] for a, b in itertools.combinations(range(4), 2)], 1)
    strongest = shapes[:, 2:3] * SHAPES + shapes[:, 3:]
    return [shapes * ROLES + role, pairs, strongest * ROLES + role]


def compact(numbers: NDArray[np.uint16], start: int) -> tuple[NDArray[np.int64], NDArray[np.uint16]]:
    """The numbers that occur, and each one's place among those, from `start`. NONE becomes 0."""
    used = np.flatnonzero(np.bincount(numbers.reshape(-1), minlength=1 << 16)[:NONE])
    places = np.zeros(1 << 16, np.uint16)
    places[used] = start + np.arange(len(used))
    return used, np.take(places, numbers)


def swap_halves(rows: Tensor) -> Tensor:
    return rows.roll(CHANNELS, -1)


class Network(nn.Module):
    def __init__(self, patterns: NDArray[np.int64], combos: NDArray[np.int64]) -> None:
        super().__init__()
        self.swapped = np.concatenate([patterns[:, 4], patterns[:, 4] + len(patterns)])
        self.combo_count = len(combos)
        self.lines = TableMaker(line_terms(patterns), CHANNELS)
        self.combos = TableMaker(combo_terms(combos), 2 * CHANNELS)
        # It steadies training, and ends up as part of the first layer.
        self.norm = nn.BatchNorm1d(2 * CHANNELS, eps=0.02, momentum=0.02, affine=False)
        self.first = nn.Linear(2 * CHANNELS, FIRST, bias=False)
        # By role: a bias, and one more for each bit of the balance.
        self.situations = nn.Parameter(torch.zeros(1 + ROLES, 1 + BALANCE_BITS, FIRST))
        self.second = nn.Linear(FIRST, SECOND)
        self.value = nn.Linear(SECOND, 1)
        self.policy = nn.Linear(FIRST, 2 * CHANNELS)
        self.offsets = nn.Parameter(torch.zeros(2, 2, OFFSETS))

    def point_vectors(self, batch: Batch) -> Tensor:
        """Black's channels and then White's, for each point. Only the rows in use are made."""
        lines, line_rows = compact(batch.lines, 1)
        tables, rows = [self.offsets.new_zeros(1, 2 * CHANNELS)], [line_rows]
        tables.append(self.lines(np.stack([lines, self.swapped[lines]], 1).reshape(-1)).view(len(lines), -1))
        for color in range(2):
            used, combo_rows = compact(batch.combos[:, color : color + 1], sum(map(len, tables)))
            table = self.combos((used >> COMBO_BITS) * self.combo_count + used % (1 << COMBO_BITS))
            tables.append(swap_halves(table) if color else table)
            rows.append(combo_rows)
        return F.hardtanh(SumRows.apply(torch.cat(tables), np.hstack(rows)), 0, 1)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        """The first layer's weights must fit their integers once the norm is part of them."""
        assert self.norm.running_var is not None
        most = MOST_WEIGHT * (self.norm.running_var + self.norm.eps).sqrt()
        self.first.weight.clamp_(-most, most)

    def first_bias(self, role: Tensor, balance: Tensor) -> Tensor:
        """The first row of `situations` is what all roles share."""
        bits = (2 * balance[:, None] + 1) >> torch.arange(1 + BALANCE_BITS, device=balance.device) & 1
        by_role = F.one_hot(role, ROLES)[:, :, None] * bits[:, None, :]
        return by_role.flatten(1).float() @ (self.situations[:1] + self.situations[1:]).flatten(0, 1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each position's log odds for the side to move, and each move's rating."""
        groups, per_group, points = batch.present.shape
        vectors = self.point_vectors(batch).view(groups, points, -1)

        def turn(rows: Tensor) -> Tensor:
            """Between Black's channels first and the mover's first."""
            return torch.where(batch.mover[:, None] == 1, swap_halves(rows), rows)

        sums = (turn((batch.present @ vectors).flatten(0, 1)) / POOL).clamp(max=LIMIT)
        inputs = torch.zeros_like(sums).index_put((batch.is_real,), self.norm(sums[batch.is_real]))
        first = F.hardtanh(self.first(inputs) + self.first_bias(batch.role, batch.balance), 0, LIMIT)
        values = self.value(F.hardtanh(self.second(first), 0, LIMIT)).squeeze(1)

        wanted = turn(F.hardtanh(self.policy(first), -LIMIT, LIMIT)).view(groups, per_group, -1)
        appeals = (vectors @ wanted.mT).flatten().gather(0, batch.moves)
        is_threatened = (batch.balance >> THREATENED_BIT & 1).gather(0, batch.move_positions)
        tables = 2 * is_threatened[:, None] + torch.arange(2, device=values.device)
        near = self.offsets.flatten().gather(0, (tables * OFFSETS + batch.offsets).flatten()).view(-1, 2)
        return values, appeals + near[:, 0] + near[:, 1]
