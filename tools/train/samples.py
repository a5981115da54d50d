"""Reads the files that `wuzi train samples` writes."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FORMAT = "wuzi samples 1"
# A group has room for this many positions, and for this many points that they share.
POSITIONS = 16
POINTS = 512
# The 16-bit words of a point, of a position, of all a group's points and of a whole group.
# -1 stands for a missing number.
POINT_WORDS = 9
POSITION_WORDS = 8
POINTS_END = POINTS * POINT_WORDS
GROUP_WORDS = POINTS_END + POSITIONS * POSITION_WORDS
# Which of a point's words holds its place.
PLACE_WORD = 6
# The target that stands for a certain win.
CERTAIN = 60_000
# The share of each file's games that is held out.
HELD_OUT = 0.04
# The groups left out between training and held-out games: more than any one game has, branches aside.
GAP = 16


class SampleFile:
    """Groups of positions that share their points, in the order of their games."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            line = file.readline()
        if FORMAT.encode() not in line:
            raise SystemExit(f"{path}: this is not a file from `wuzi train samples`")
        self.path = path
        header = json.loads(line)
        self.groups: NDArray[np.int16] = np.memmap(path, "<i2", "r", offset=len(line)).reshape(-1, GROUP_WORDS)
        # For each pattern: its two sides, each colour's shape, and the pattern with colours swapped.
        self.patterns: NDArray[np.int64] = np.array(header["patterns"])
        # For each combination, its four shapes.
        self.combos: NDArray[np.int64] = np.array(header["combos"])

    def places(self) -> NDArray[np.int16]:
        """The place of every point: its column plus 256 times its row."""
        places = self.groups[:, PLACE_WORD:POINTS_END:POINT_WORDS]
        return places[places >= 0]

    def split(self) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
        """Groups to train on, and the last games' to hold out."""
        start = len(self.groups) - max(1, int(HELD_OUT * len(self.groups)))
        if start <= GAP:
            raise SystemExit(f"{self.path}: too few games to hold some out; play at least 20")
        return self.groups[: start - GAP], self.groups[start:]
