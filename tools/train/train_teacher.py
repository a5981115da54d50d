"""Trains the teacher on the labels of games on 15×15. Without a GPU this is very slow."""

import argparse
from pathlib import Path

import torch
from descent import Descent, add_descent_options, set_up, shares
from label import label
from losses import against_games, describe
from pool import Pool
from teacher import Teacher, read_for_teacher
from torch import Tensor

# The policy's loss against the value's.
POLICY_WEIGHT = 0.3
WEIGHT_DECAY = 0.15


def measure(teacher: Teacher, pool: Pool) -> list[Tensor]:
    label(teacher, pool)
    measures = []
    for groups in pool.split_up(256):
        labels = pool.labels(groups)
        measures.append(against_games(labels.values, labels.ratings, pool.batch(groups)))
    return measures


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", type=Path, help="files from `wuzi train samples`, without branches")
    parser.add_argument("--out", required=True, type=Path, help="where to write the teacher")
    parser.add_argument("--start", type=Path, help="a teacher to start from")
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--positions", type=int, default=1024, help="how many to learn from in a step")
    add_descent_options(parser, rate=0.002)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    set_up(args.seed)
    files = [read_for_teacher(path) for path in args.samples]
    training, held_out = Pool.split(files, args.device)
    teacher = Teacher(files[0].patterns, files[0].combos).place_on(args.device)
    if args.start:
        teacher.load_state_dict(torch.load(args.start, args.device))

    descent = Descent(teacher, args.rate, WEIGHT_DECAY)
    numbers = training.position_numbers()
    for share in shares(args.steps):
        batch = training.positions(numbers[torch.randint(len(numbers), (args.positions,), device=args.device)])
        values, ratings = teacher(batch)
        measures = against_games(values, ratings, batch)
        descent.step(measures[0] + POLICY_WEIGHT * measures[1], share)
    torch.save(teacher.state_dict(), args.out)
    print(f"held out: {describe(measure(teacher, held_out))}")


if __name__ == "__main__":
    main()
