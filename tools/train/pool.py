"""Keeps samples, and a teacher's labels for them, in the memory of the device that trains."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from batch import Batch, make_batch, real_positions
from numpy.typing import NDArray
from samples import GROUP_WORDS, POINTS, POSITIONS, SampleFile
from torch import Tensor

# A move's label is a byte: minus its log probability, in steps of one over this.
STEPS_PER_UNIT = 16


@dataclass
class Labels:
    """What the teacher makes of a batch."""

    values: Tensor  # G × T: the log odds of the side to move
    ratings: Tensor  # G × T × P: the moves' log probabilities


class Pool:
    """Groups of positions. A position's number is its group's times POSITIONS, plus its slot."""

    def __init__(self, parts: list[NDArray[np.int16]], device: torch.device) -> None:
        self.device = device
        self.count = sum(map(len, parts))
        self.groups = torch.empty(self.count, GROUP_WORDS, dtype=torch.int16, device=device)
        for room, part in zip(self.groups.split([len(part) for part in parts]), parts):
            room.copy_(torch.tensor(part))

    @classmethod
    def split(cls, files: list[SampleFile], device: torch.device) -> tuple["Pool", "Pool"]:
        """The files' groups to train on, and those to hold out."""
        training, held_out = zip(*(file.split() for file in files))
        return cls(list(training), device), cls(list(held_out), device)

    @cached_property
    def values(self) -> Tensor:
        """By a position's number: the teacher's log odds."""
        return torch.zeros(self.count * POSITIONS, device=self.device)

    @cached_property
    def surprises(self) -> Tensor:
        """By a position's number: each point's label as a move."""
        return torch.zeros(self.count * POSITIONS, POINTS, dtype=torch.uint8, device=self.device)

    def position_numbers(self) -> Tensor:
        return real_positions(self.groups).flatten().nonzero().flatten()

    def positions(self, numbers: Tensor) -> Batch:
        """These positions, each as a group of its own."""
        return make_batch(self.groups[numbers // POSITIONS], numbers[:, None] % POSITIONS)

    def draw(self, count: int) -> Tensor:
        """The numbers of so many groups, at random."""
        return torch.randint(self.count, (count,), device=self.device)

    def split_up(self, size: int, shuffled: bool = False) -> tuple[Tensor, ...]:
        """The numbers of all the groups, in equal lots of at most this size."""
        numbers = torch.randperm(self.count) if shuffled else torch.arange(self.count)
        return numbers.to(self.device).tensor_split(math.ceil(self.count / size))

    def batch(self, groups: Tensor) -> Batch:
        return make_batch(self.groups[groups])

    def set_labels(self, numbers: Tensor, labels: Labels) -> None:
        """Keeps the labels of a batch from `positions`."""
        self.values[numbers] = labels.values[:, 0]
        self.surprises[numbers] = (-STEPS_PER_UNIT * labels.ratings[:, 0]).round().clamp(max=255).byte()

    def labels(self, groups: Tensor) -> Labels:
        surprises = self.surprises.view(-1, POSITIONS, POINTS)[groups]
        return Labels(self.values.view(-1, POSITIONS)[groups], surprises / -STEPS_PER_UNIT)
