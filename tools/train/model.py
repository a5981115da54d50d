"""The network as it is trained. `crates/engine/src/network` is the same in integers."""

import numpy as np
import torch
import torch.nn.functional as F
from batch import Batch, swap_halves, turn
from numpy.typing import NDArray
from tables import ROLES, SumRows, TableMaker, combo_terms, line_terms, swapped_lines
from torch import Tensor, nn

CHANNELS = 32
FIRST = 64
SECOND = 32
# Offsets from a recent move are told apart up to this far along each axis.
NEARBY = 4
OFFSETS = (NEARBY + 1) ** 2
# A place beyond the largest board.
FAR = 120 + 256 * 120
# The sum of the points' vectors is divided by this on its way into the head.
POOL = 4
# The largest activation in the head.
LIMIT = 4095 / 256
# A little under the largest weight.
MOST_WEIGHT = 3.99
# The bits of a balance that hold the mover's threats, and all of them.
OWN_BITS = 5
BALANCE_BITS = 11
# The bit of a balance that says that the mover must answer a three.
THREATENED_BIT = 10


def offset_numbers() -> Tensor:
    """By the difference of two places, wrapped to 16 bits: an offset's number, or 0 if it is far."""
    numbers = torch.zeros(1 << 16, dtype=torch.long)
    for dx in range(-NEARBY, NEARBY + 1):
        for dy in range(-NEARBY, NEARBY + 1):
            numbers[dx + 256 * dy] = max(abs(dx), abs(dy)) * (NEARBY + 1) + min(abs(dx), abs(dy))
    return numbers


def compact(numbers: Tensor) -> tuple[Tensor, Tensor]:
    """The numbers that occur, and each one's place among those. It is quicker than `unique`, which sorts."""
    occurs = numbers.flatten().bincount() > 0
    return occurs.nonzero().flatten(), (occurs.cumsum(0) - 1)[numbers]


class Network(nn.Module):
    swapped: Tensor
    offset_numbers: Tensor

    def __init__(self, patterns: NDArray[np.int64], combos: NDArray[np.int64]) -> None:
        super().__init__()
        self.register_buffer("swapped", swapped_lines(patterns), persistent=False)
        self.register_buffer("offset_numbers", offset_numbers(), persistent=False)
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
        used_lines, line_rows = compact(batch.lines)
        used_combos, combo_rows = compact(batch.combo_roles * self.combo_count + batch.combos)
        lines = self.lines(torch.stack([used_lines, self.swapped[used_lines]], 1).flatten()).view(len(used_lines), -1)
        combos = self.combos(used_combos)
        table = torch.cat([lines, combos, swap_halves(combos)])
        black, white = (len(lines) + combo_rows).split(1, 2)
        rows = torch.cat([line_rows, black, white + len(combos)], 2)
        # The rows of padding are not used. They differ so that no one row slows the backward pass.
        in_play = batch.in_play[..., None]
        rows = torch.where(in_play, rows, torch.arange(rows.shape[1], device=rows.device)[:, None] % len(table))
        sums = SumRows.apply(table, rows.flatten(0, 1)).unflatten(0, rows.shape[:2])
        return F.hardtanh(sums, 0, 1) * in_play

    @torch.no_grad()
    def keep_in_range(self) -> None:
        """The layers' weights must fit their integers, the first's once the norm is part of them."""
        assert self.norm.running_var is not None
        most = MOST_WEIGHT * (self.norm.running_var + self.norm.eps).sqrt()
        self.first.weight.clamp_(-most, most)
        for layer in (self.second, self.value, self.policy):
            layer.weight.clamp_(-MOST_WEIGHT, MOST_WEIGHT)

    def first_bias(self, role: Tensor, balance: Tensor) -> Tensor:
        """The first row of `situations` is what all roles share."""
        bits = (2 * balance[..., None] + 1) >> torch.arange(1 + BALANCE_BITS, device=balance.device) & 1
        by_role = F.one_hot(role, ROLES)[..., None] * bits[..., None, :]
        return by_role.flatten(-2).float() @ (self.situations[:1] + self.situations[1:]).flatten(0, 1)

    def first_layer(self, sums: Tensor, batch: Batch) -> Tensor:
        inputs = self.norm((sums / POOL).clamp(max=LIMIT).flatten(0, 1)).view_as(sums)
        return F.hardtanh(self.first(inputs) + self.first_bias(batch.role, batch.balance), 0, LIMIT)

    def nearness(self, batch: Batch) -> Tensor:
        """G × T × P: what the points' offsets from the last two moves add to their ratings."""
        is_threatened = batch.balance >> THREATENED_BIT & 1 == 1
        weights = torch.where(is_threatened[..., None, None], self.offsets[1], self.offsets[0])
        # A missing move is far from every place.
        recent = torch.where(batch.recent < 0, FAR, batch.recent).int()
        differences = batch.places[:, None, None].int() - recent[..., None] & 0xFFFF
        numbers = self.offset_numbers.index_select(0, differences.flatten()).view(differences.shape)
        return weights.gather(3, numbers).sum(2)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each position's log odds for the side to move (G × T), and each point's rating (G × T × P)."""
        vectors = self.point_vectors(batch)
        first = self.first_layer(turn(batch.present.float() @ vectors, batch), batch)
        values = self.value(F.hardtanh(self.second(first), 0, LIMIT)).squeeze(2)
        wanted = turn(F.hardtanh(self.policy(first), -LIMIT, LIMIT), batch)
        return values, wanted @ vectors.mT + self.nearness(batch)
