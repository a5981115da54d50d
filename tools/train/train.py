"""Trains the network on its games' own labels. Run again with the same `--out`, it goes on from the last epoch."""

import argparse
import copy
from pathlib import Path

import torch
from descent import Descent, add_descent_options, set_up
from losses import against_games, describe
from model import Network
from pool import Pool
from quantise import quantise
from resume import start_from
from samples import SampleFile
from torch import Tensor
from tqdm import tqdm

GROUPS_PER_STEP = 64
# The policy's loss against the value's.
POLICY_WEIGHT = 0.1
WEIGHT_DECAY = 0.05


@torch.no_grad()
def measure(network: Network, pool: Pool) -> list[Tensor]:
    network.eval()
    measures = []
    for groups in pool.split_up(GROUPS_PER_STEP):
        batch = pool.batch(groups)
        values, ratings = network(batch)
        measures.append(against_games(values, ratings, batch))
    return measures


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", type=Path, help="files from `wuzi train samples`")
    parser.add_argument("--out", required=True, type=Path, help="the checkpoint, written after each epoch")
    parser.add_argument("--start", type=Path, help="a network's file, or a checkpoint (.pt), to start from")
    parser.add_argument("--epochs", type=int, default=6)
    add_descent_options(parser, rate=0.006)
    return parser.parse_args()


def main() -> None:
    args = arguments()
    set_up(args.seed)
    # On a CPU it is much slower for these small matrices.
    torch.backends.mkldnn.enabled = False
    files = [SampleFile(path) for path in args.samples]
    training, held_out = Pool.split(files, args.device)
    network = Network(files[0].patterns, files[0].combos).to(args.device)
    descent = Descent(network, args.rate, WEIGHT_DECAY)
    done = 0
    recipe = [[len(file.groups) for file in files], str(args.start), args.epochs, args.rate, args.seed]
    if args.out.exists():
        checkpoint = torch.load(args.out, args.device)
        if checkpoint.get("recipe") != recipe:
            raise SystemExit(f"{args.out}: this was trained on other samples or with other options")
        network.load_state_dict(checkpoint["network"])
        descent.optimiser.load_state_dict(checkpoint["optimiser"])
        done = checkpoint["epochs"]
    elif args.start:
        start_from(network, args.start, training)

    for epoch in range(done, args.epochs):
        torch.manual_seed(args.seed * args.epochs + epoch)
        steps = training.split_up(GROUPS_PER_STEP, shuffled=True)
        seen = []
        network.train()
        for step, groups in enumerate(tqdm(steps, leave=False, disable=None)):
            batch = training.batch(groups)
            values, ratings = network(batch)
            measures = against_games(values, ratings, batch)
            share = (epoch + (step + 0.5) / len(steps)) / args.epochs
            descent.step(measures[0] + POLICY_WEIGHT * measures[1], share)
            seen.append(measures.detach())

        print(f"epoch {epoch + 1}: {describe(seen)}; held out: {describe(measure(network, held_out))}", flush=True)
        partial = args.out.with_name(args.out.name + ".partial")
        states = {"network": network.state_dict(), "optimiser": descent.optimiser.state_dict()}
        torch.save({**states, "epochs": epoch + 1, "recipe": recipe}, partial)
        partial.replace(args.out)
        # Stops at once if a weight has outgrown its integer.
        quantise(copy.deepcopy(network).cpu().requires_grad_(False))


if __name__ == "__main__":
    main()
