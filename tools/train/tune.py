"""Tunes search numbers by SPSA: each round moves them all towards the winner of a short duel."""

import argparse
import json
import random
import subprocess
from pathlib import Path

from tqdm import trange

GAMES_PER_ROUND = 6
# The share of its step by which a number moves, for each game won more than lost.
RATE = 0.011
# Keeps the openings apart from those of training.
FIRST_SEED = 5_000_000


def margin(args: argparse.Namespace, number: int, own: dict[str, float], rival: dict[str, float]) -> float:
    """Games won less games lost."""
    command = [args.wuzi, "train", "duel", "--rule", "freestyle,standard,renju"]
    command += ["--games", str(GAMES_PER_ROUND), "--nodes", str(args.nodes)]
    command += ["--seed", str(FIRST_SEED + number * GAMES_PER_ROUND // 2)]
    command += ["--tuning", json.dumps(own), "--rival-tuning", json.dumps(rival)]
    command += ["--network", args.network, "--rival-network", args.network] if args.network else []
    duel = subprocess.run(command, capture_output=True, text=True, check=False)
    if duel.returncode:
        raise SystemExit(duel.stderr.strip())
    return round((float(duel.stdout.partition("%")[0]) / 50 - 1) * GAMES_PER_ROUND)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=json.loads, help="each start and step, such as '{\"futility\": [48, 16]}'")
    parser.add_argument("--out", required=True, type=Path, help="where the run is kept, and goes on from")
    parser.add_argument("--network", help="a network's file, or `built-in` (default: the fitted evaluation)")
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--nodes", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--wuzi", default="target/release/wuzi")
    args = parser.parse_args()

    done, values = 0, {name: start for name, (start, _) in args.numbers.items()}
    if args.out.exists():
        done, values = json.loads(args.out.read_text())
        if values.keys() != args.numbers.keys():
            raise SystemExit(f"{args.out}: this run tuned other numbers")

    def moved(steps: dict[str, float], by: float) -> dict[str, float]:
        return {name: max(0.01, values[name] + by * step) for name, step in steps.items()}

    for number in trange(done, args.rounds, disable=None):
        rng = random.Random(f"{args.seed} {number}")
        steps = {name: rng.choice((-step, step)) for name, (_, step) in args.numbers.items()}
        values = moved(steps, RATE * margin(args, number, moved(steps, 1), moved(steps, -1)))
        args.out.write_text(json.dumps([number + 1, values]))
    print(json.dumps({name: round(value, 2) for name, value in values.items()}))


if __name__ == "__main__":
    main()
