"""Unpacks groups of samples into the tensors that a network reads."""

from dataclasses import dataclass

import torch
from samples import CERTAIN, PLACE_WORD, POINT_WORDS, POINTS, POINTS_END, POSITION_WORDS, POSITIONS
from torch import Tensor

# A combination's number lies below its role.
COMBO_BITS = 12


@dataclass
class Batch:
    """G groups, each of T positions and P points. A place is a column plus 256 times a row."""

    lines: Tensor  # G × P × 4: the segment in each direction
    combos: Tensor  # G × P × 2: each colour's combination
    combo_roles: Tensor  # G × P × 2: each colour's role
    in_play: Tensor  # G × P: false if the three above mean nothing
    places: Tensor  # G × P
    present: Tensor  # G × T × P: whether the position has the point
    offered: Tensor  # G × T × P: whether it has the point as a move
    is_real: Tensor  # G × T: false for padding, which repeats a real position
    mover: Tensor  # G × T
    role: Tensor  # G × T
    balance: Tensor  # G × T: a bit for each threat that a side holds
    recent: Tensor  # G × T × 2: the places of the last two moves, or -1
    target: Tensor  # G × T: the result to expect, or -1
    best: Tensor  # G × T: the point that the search chose, or -1
    fitted: Tensor  # G × T: the fitted evaluation


def real_positions(groups: Tensor) -> Tensor:
    """G × POSITIONS: which of the groups' slots hold a position."""
    return groups[:, POINTS_END::POSITION_WORDS] >= 0


def make_batch(groups: Tensor, slots: Tensor | None = None) -> Batch:
    """The positions in these slots (G × T) of the groups, or in all of them."""
    if slots is None:
        slots = torch.arange(POSITIONS, device=groups.device).expand(len(groups), -1)
    counts = real_positions(groups).sum(1, keepdim=True)
    is_real = slots < counts
    slots = slots % counts

    points = groups[:, :POINTS_END].reshape(-1, POINTS, POINT_WORDS).long()
    positions = groups[:, POINTS_END:].reshape(-1, POSITIONS, POSITION_WORDS).long()
    positions = positions.take_along_dim(slots[..., None], 1)
    mover, role, balance, _, _, target, best, fitted = positions.unbind(2)
    combos = points[..., 4:6].clamp(min=0)
    bits = (1 << slots[..., None]).short()
    return Batch(
        lines=points[..., :4].clamp(min=0),
        combos=combos % (1 << COMBO_BITS),
        combo_roles=combos >> COMBO_BITS,
        in_play=points[..., 0] >= 0,
        places=points[..., PLACE_WORD],
        present=points[:, None, :, 7].short() & bits != 0,
        offered=points[:, None, :, 8].short() & bits != 0,
        is_real=is_real,
        mover=mover,
        role=role,
        balance=balance,
        recent=positions[..., 3:5],
        target=torch.where(target == -1, -1, (target & 0xFFFF) / CERTAIN),
        best=best,
        fitted=fitted,
    )


def swap_halves(rows: Tensor) -> Tensor:
    return rows.roll(rows.shape[-1] // 2, -1)


def turn(rows: Tensor, batch: Batch) -> Tensor:
    """Changes each position's row between Black's channels first and the mover's first."""
    return torch.where(batch.mover[..., None] == 1, swap_halves(rows), rows)
