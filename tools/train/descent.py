"""The gradient descent that every kind of training shares."""

import argparse
from collections.abc import Iterable

import torch
from model import Network
from teacher import Teacher
from torch import Tensor
from tqdm import tqdm

# The share of the steps over which the rate rises. It then falls to nothing.
WARM_UP = 0.03
# After this share the tables stay as they are rounded, and the rest settles to them.
SETTLING = 0.88


def add_descent_options(parser: argparse.ArgumentParser, rate: float) -> None:
    """Adds the options that every kind of training has, with this as the usual rate."""
    device = torch.accelerator.current_accelerator(True) or torch.device("cpu")
    parser.add_argument("--rate", type=float, default=rate, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", type=torch.device, default=device)


def set_up(seed: int) -> None:
    """Seeds PyTorch, and has it use its quicker arithmetic."""
    torch.manual_seed(seed)
    torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = True
    # On a CPU, numbers that are nearly zero are very slow.
    torch.set_flush_denormal(True)


def shares(steps: int) -> Iterable[float]:
    """For each step, how much of the training is done. It shows its progress."""
    return ((step + 0.5) / steps for step in tqdm(range(steps), leave=False, disable=None))


class Descent:
    """An optimiser with its schedule, for a network or a teacher."""

    def __init__(self, network: Network | Teacher, rate: float, decay: float) -> None:
        self.network = network
        self.rate = rate
        self.optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=decay, fused=True)

    def step(self, loss: Tensor, share: float) -> None:
        """Lowers a loss, when this share of the training is done."""
        self.optimiser.param_groups[0]["lr"] = self.rate * min(share / WARM_UP, 1 - share)
        self.optimiser.zero_grad()
        loss.backward()
        self.optimiser.step()
        if isinstance(self.network, Network):
            self.network.keep_in_range()
        if share >= SETTLING:
            self.network.lines.freeze()
            self.network.combos.freeze()
