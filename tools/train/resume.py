"""Turns a network's file back into one that can be trained, so that no checkpoint need be kept."""

from pathlib import Path

import numpy as np
import torch
from batch import Batch
from model import BALANCE_BITS, CHANNELS, FIRST, OWN_BITS, SECOND, Network
from pool import Pool
from quantise import ACTIVATION, WEIGHT, header
from tables import ROLES
from torch import Tensor


def start_from(network: Network, path: Path, pool: Pool) -> None:
    """Gives the network the weights of a checkpoint (.pt), or of a network's file."""
    if path.suffix == ".pt":
        network.load_state_dict(torch.load(path, pool.device)["network"])
    else:
        resume(network, path, pool.batch(pool.draw(512)))


@torch.no_grad()
def resume(network: Network, path: Path, batch: Batch) -> None:
    """The reverse of `quantise.parts`. The batch shows what the first layer's inputs are like."""
    file = path.read_bytes()
    if not file.startswith(header(network)):
        raise SystemExit(f"{path}: this is not a network of the sizes in model.py")
    numbers = torch.tensor(np.frombuffer(file, "<i2", offset=len(header(network)))).to(network.offsets)

    def take(unit: int, *shape: int) -> Tensor:
        nonlocal numbers
        part, numbers = numbers.tensor_split([int(np.prod(shape))])
        return part.view(shape) / unit

    def layer(inputs: int, outputs: int) -> Tensor:
        return take(WEIGHT, inputs // 2, outputs, 2).mT.reshape(inputs, outputs).T

    for maker in (network.lines, network.combos):
        maker.start_from(take(ACTIVATION, *maker.base.shape))
    first = layer(2 * CHANNELS, FIRST)
    opposing_bits = BALANCE_BITS - OWN_BITS
    own, opposing = take(ACTIVATION, ROLES, (1 << OWN_BITS) + (1 << opposing_bits), FIRST).tensor_split(
        [1 << OWN_BITS], 1
    )
    network.second.weight.copy_(layer(FIRST, SECOND))
    network.second.bias.copy_(take(ACTIVATION, SECOND))
    network.value.weight.copy_(take(WEIGHT, 1, SECOND))
    network.value.bias.copy_(take(ACTIVATION, 1))
    network.policy.weight.copy_(layer(FIRST, 2 * CHANNELS))
    network.policy.bias.copy_(take(ACTIVATION, 2 * CHANNELS))
    network.offsets.copy_(take(ACTIVATION, *network.offsets.shape))

    # The file's first layer has the norm within it, which is now taken out again.
    norm = network.norm
    momentum, norm.momentum = norm.momentum, 1.0
    network.train()(batch)
    norm.momentum = momentum
    assert norm.running_mean is not None and norm.running_var is not None
    network.first.weight.copy_(first * (norm.running_var + norm.eps).sqrt())
    bias = own[:, :1] + opposing[:, :1] + first @ norm.running_mean
    by_bit = [
        rows[:, 1 << torch.arange(bits)] - rows[:, :1] for rows, bits in ((own, OWN_BITS), (opposing, opposing_bits))
    ]
    by_role = torch.cat([bias, *by_bit], 1)
    network.situations.copy_(torch.cat([by_role.mean(0, keepdim=True), by_role - by_role.mean(0)]))
