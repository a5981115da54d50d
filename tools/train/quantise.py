"""Bakes a checkpoint's tables, rounds it to integers, and writes the file that Wuzi reads."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from batch import make_batch
from losses import log_policy
from model import BALANCE_BITS, CHANNELS, FIRST, OWN_BITS, SECOND, Network
from samples import SampleFile
from tables import ROLES
from torch import Tensor

MAGIC = b"wuzi network 2\n\0"
# What 1 becomes as an activation, a bias or a table's entry, and as a weight.
ACTIVATION = 256
WEIGHT = 1024
LIMIT = 4095
SITUATION_LIMIT = 16383


def layer(weights: Tensor) -> Tensor:
    """For each pair of inputs, and for each output in turn, the pair's weights."""
    return WEIGHT * weights.T.reshape(-1, 2, len(weights)).mT


def parts(network: Network) -> Iterator[tuple[str, Tensor]]:
    """In the order of `Network` in `crates/engine/src/network/parameters.rs`."""
    for name, maker in (("lines", network.lines), ("combos", network.combos)):
        yield name, ACTIVATION * maker()

    # The bias makes up for the rounded weights at the mean input.
    first = (WEIGHT * network.first.weight / (network.norm.running_var + network.norm.eps).sqrt()).round() / WEIGHT
    shift = -first @ network.norm.running_mean
    yield "first", layer(first)
    own, opposing = torch.arange(1 << OWN_BITS), torch.arange(1 << (BALANCE_BITS - OWN_BITS)) << OWN_BITS
    for role in range(ROLES):
        own_rows, opposing_rows = (network.first_bias(torch.full_like(bits, role), bits) for bits in (own, opposing))
        # Both hold the role's own bias, and each has room for half of what they share.
        half = (shift - own_rows[0]) / 2
        yield "situations", ACTIVATION * (torch.cat([own_rows, opposing_rows]) + half)

    yield "second", layer(network.second.weight)
    yield "second_bias", ACTIVATION * network.second.bias
    yield "value", WEIGHT * network.value.weight
    yield "value_bias", ACTIVATION * network.value.bias
    yield "policy", layer(network.policy.weight)
    yield "policy_bias", ACTIVATION * network.policy.bias
    yield "offsets", ACTIVATION * network.offsets


def header(network: Network) -> bytes:
    """The count of roles comes last."""
    sizes = [CHANNELS, FIRST, SECOND, len(network.lines.terms), network.combo_count, ROLES]
    return MAGIC + np.array(sizes, "<i2").tobytes()


def quantise(network: Network) -> bytes:
    body = []
    for name, numbers in parts(network):
        limit = SITUATION_LIMIT if name == "situations" else LIMIT
        if (largest := numbers.abs().max()) > limit:
            raise SystemExit(f"`{name}` holds {largest:.0f}, and the limit is {limit}: train at a lower rate")
        body.append(numbers.round().numpy().astype("<i2").tobytes())
    return header(network) + b"".join(body)


def opinions(network: Network, samples: SampleFile) -> list[list[float | None]]:
    """For each position: its log odds, and the log probability of its best move if it has one."""
    batch = make_batch(torch.tensor(samples.groups))
    values, ratings = network(batch)
    real = batch.is_real
    return [
        [round(float(value), 3), round(float(policy[best]), 3) if best >= 0 else None]
        for value, policy, best in zip(values[real], log_policy(ratings, batch)[real], batch.best[real])
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a file from train.py")
    parser.add_argument("samples", type=Path, help="a file from `wuzi train samples`, which names the tables' rows")
    parser.add_argument("--out", required=True, type=Path, help="where to write the network")
    parser.add_argument(
        "--opinions", type=Path, help="where to write what it makes of the samples with unrounded layers"
    )
    args = parser.parse_args()

    samples = SampleFile(args.samples)
    network = Network(samples.patterns, samples.combos).eval().requires_grad_(False)
    network.load_state_dict(torch.load(args.checkpoint, "cpu")["network"])
    args.out.write_bytes(quantise(network))
    if args.opinions:
        args.opinions.write_text(json.dumps(opinions(network, samples)) + "\n")


if __name__ == "__main__":
    main()
