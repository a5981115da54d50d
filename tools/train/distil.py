"""Trains the network on a teacher's labels for positions on 15×15."""

import argparse
from pathlib import Path

import torch
from descent import Descent, add_descent_options, set_up, shares
from label import label
from losses import against_games, against_teacher, describe
from model import Network
from pool import Pool
from resume import start_from
from teacher import Teacher, read_for_teacher

GROUPS_PER_STEP = 384
# The policy's loss against the value's.
POLICY_WEIGHT = 0.1
WEIGHT_DECAY = 0.05


@torch.no_grad()
def report(network: Network, pool: Pool) -> str:
    """Words how far the network is from the games' labels, and from the teacher's."""
    network.eval()
    measures, divergences = [], []
    for groups in pool.split_up(GROUPS_PER_STEP):
        batch = pool.batch(groups)
        values, ratings = network(batch)
        measures.append(against_games(values, ratings, batch))
        divergences.append(against_teacher(values, ratings, batch, pool.labels(groups)))
    value, policy = torch.stack(divergences).mean(0).tolist()
    return f"{describe(measures)}; divergence from the teacher: value {value:.4f}, policy {policy:.4f}"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="a file from train_teacher.py")
    parser.add_argument("samples", nargs="+", type=Path, help="files from `wuzi train samples`")
    parser.add_argument("--out", required=True, type=Path, help="where to write the checkpoint")
    parser.add_argument("--start", type=Path, help="a network's file, or a checkpoint (.pt), to start from")
    parser.add_argument("--steps", type=int, default=20_000)
    add_descent_options(parser, rate=0.006)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    set_up(args.seed)
    files = [read_for_teacher(path) for path in args.samples]
    training, held_out = Pool.split(files, args.device)
    teacher = Teacher(files[0].patterns, files[0].combos).place_on(args.device)
    teacher.load_state_dict(torch.load(args.teacher, args.device))
    label(teacher, training)
    label(teacher, held_out)

    network = Network(files[0].patterns, files[0].combos).to(args.device)
    if args.start:
        start_from(network, args.start, training)
    descent = Descent(network, args.rate, WEIGHT_DECAY)
    for share in shares(args.steps):
        groups = training.draw(GROUPS_PER_STEP)
        batch = training.batch(groups)
        values, ratings = network(batch)
        value, policy = against_teacher(values, ratings, batch, training.labels(groups))
        descent.step(value + POLICY_WEIGHT * policy, share)
    torch.save({"network": network.state_dict()}, args.out)
    print(f"held out: {report(network, held_out)}")


if __name__ == "__main__":
    main()
