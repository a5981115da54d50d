"""Trains the network on samples. Run again with the same `--out`, it goes on from the last epoch."""

import argparse
import copy
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from model import Network
from quantise import quantise
from resume import resume
from samples import Batch, SampleFile, deal, make_batch, steps
from torch import Tensor
from tqdm import tqdm

# The share of each file's games that is held out.
HELD_OUT = 0.04
GROUPS_PER_STEP = 64
# The policy's loss against the value's.
POLICY_WEIGHT = 0.1
WEIGHT_DECAY = 0.05
# The share of the steps over which the rate rises. It then falls to nothing.
WARM_UP = 0.03
# After this share the tables stay as they are rounded, and the rest settles to them.
SETTLING = 0.88
# The fitted evaluation's points to one unit of log odds.
FITTED_SCALE = 200


def measure(network: Network, batch: Batch) -> Tensor:
    """The cross-entropies of the value, of the fitted one and of the policy, and the first choices' share."""
    values, ratings = network(batch)
    known = batch.target >= 0
    value = F.binary_cross_entropy_with_logits(values[known], batch.target[known])
    fitted = F.binary_cross_entropy_with_logits(batch.fitted[known] / FITTED_SCALE, batch.target[known])

    owners, best = batch.move_positions, batch.best
    top = torch.zeros_like(values).scatter_reduce(0, owners, ratings.detach(), "amax", include_self=False)
    ratings = ratings - top.gather(0, owners)
    totals = torch.zeros_like(values).scatter_add(0, owners, ratings.exp())
    policy = (totals[owners[best]].log() - ratings[best]).mean()
    return torch.stack([value, fitted, policy, (ratings[best] == 0).float().mean()])


def describe(measures: list[Tensor]) -> str:
    value, fitted, policy, first = torch.stack(measures).mean(0).tolist()
    return f"value {value:.4f} (fitted {fitted:.4f}), policy {policy:.4f}, first choice {first:.1%}"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", nargs="+", type=Path, help="files from `wuzi train samples`")
    parser.add_argument("--out", required=True, type=Path, help="the checkpoint, written after each epoch")
    parser.add_argument("--start", type=Path, help="a network's file, or a checkpoint (.pt), to start from")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=0.006, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", type=torch.device, default=torch.accelerator.current_accelerator(True) or "cpu")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    files = [SampleFile(path) for path in args.samples]
    training, held_out = map(list, zip(*(file.split(HELD_OUT) for file in files)))
    torch.manual_seed(args.seed)
    # On a CPU both are much slower for these small matrices.
    torch.set_flush_denormal(True)
    torch.backends.mkldnn.enabled = False
    network = Network(files[0].patterns, files[0].combos).to(args.device)
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True)
    done, per_epoch = 0, steps(training, GROUPS_PER_STEP)
    recipe = [[len(file.groups) for file in files], str(args.start), args.epochs, args.rate, args.seed]
    if args.out.exists():
        checkpoint = torch.load(args.out, args.device)
        if checkpoint.get("recipe") != recipe:
            raise SystemExit(f"{args.out}: this was trained on other samples or with other options")
        network.load_state_dict(checkpoint["network"])
        optimiser.load_state_dict(checkpoint["optimiser"])
        done = checkpoint["epochs"]
    elif args.start and args.start.suffix == ".pt":
        network.load_state_dict(torch.load(args.start, args.device)["network"])
    elif args.start:
        groups = next(deal(training, 8 * GROUPS_PER_STEP, np.random.default_rng(args.seed)))
        resume(network, args.start, make_batch(groups, files[0].certain, args.device))

    for epoch in range(done, args.epochs):
        rng, seen = np.random.default_rng([args.seed, epoch]), []
        network.train()
        progress = tqdm(deal(training, GROUPS_PER_STEP, rng), total=per_epoch, leave=False, disable=None)
        for step, groups in enumerate(progress, epoch * per_epoch):
            share = (step + 0.5) / (args.epochs * per_epoch)
            optimiser.param_groups[0]["lr"] = args.rate * min(share / WARM_UP, 1 - share)
            for maker in (network.lines, network.combos):
                maker.requires_grad_(share < SETTLING)
            measures = measure(network, make_batch(groups, files[0].certain, args.device))
            optimiser.zero_grad()
            (measures[0] + POLICY_WEIGHT * measures[2]).backward()
            optimiser.step()
            network.keep_in_range()
            seen.append(measures.detach())

        network.eval()
        with torch.no_grad():
            batches = (
                make_batch(groups, files[0].certain, args.device) for groups in deal(held_out, GROUPS_PER_STEP, rng)
            )
            unseen = [measure(network, batch) for batch in batches]
        print(f"epoch {epoch + 1}: {describe(seen)}; held out: {describe(unseen)}", flush=True)
        partial = args.out.with_name(args.out.name + ".partial")
        states = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save({**states, "epochs": epoch + 1, "recipe": recipe}, partial)
        partial.replace(args.out)
        # Stops at once if a weight has outgrown its integer.
        quantise(copy.deepcopy(network).cpu().requires_grad_(False))


if __name__ == "__main__":
    main()
