"""Has the teacher label a pool's positions."""

import torch
from losses import log_policy
from pool import Labels, Pool
from teacher import Teacher
from tqdm import tqdm


@torch.no_grad()
def label(teacher: Teacher, pool: Pool) -> None:
    teacher.eval()
    size = 256 if pool.device.type == "cpu" else 4096
    for numbers in tqdm(pool.position_numbers().split(size), leave=False, disable=None):
        # A compiled teacher takes batches of one size, so the last repeats its positions.
        numbers = numbers[torch.arange(size, device=pool.device) % len(numbers)]
        batch = pool.positions(numbers)
        values, ratings = teacher(batch)
        pool.set_labels(numbers, Labels(values, log_policy(ratings, batch)))
