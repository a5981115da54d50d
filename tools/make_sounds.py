"""Synthesises assets/sounds from decaying sine waves: `python3 tools/make_sounds.py`."""

import math
import struct
import wave
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 44_100
ATTACK = 0.002

# Start (s), pitch (Hz), loudness, and the time (s) in which it falls to a third.
Tone = tuple[float, float, float, float]


def knock(pitch: float) -> list[Tone]:
    """A stone on wood: a low thud under short partials that are not in tune with it."""
    return [
        (0, pitch * 0.31, 0.16, 0.030),
        (0, pitch, 0.22, 0.016),
        (0, pitch * 1.83, 0.12, 0.009),
        (0, pitch * 3.41, 0.06, 0.004),
    ]


def chime(pitches: list[float], gap: float) -> list[Tone]:
    """Notes one after another, as on a marimba, after the last stone has sounded."""
    return [
        (0.15 + n * gap, pitch * partial, loudness, decay)
        for n, pitch in enumerate(pitches)
        for partial, loudness, decay in ((1, 0.15, 0.16), (4, 0.02, 0.04))
    ]


SOUNDS: dict[str, list[Tone]] = {
    "black": knock(720),
    "white": knock(860),
    "undo": [(0, 520, 0.10, 0.02), (0.05, 390, 0.10, 0.03)],
    "refuse": [(0, 196, 0.18, 0.04), (0.10, 185, 0.18, 0.05)],
    "win": chime([523.3, 659.3, 784.0, 1046.5], 0.10),
    "lose": chime([440.0, 392.0, 329.6], 0.16),
    "draw": chime([440.0, 440.0], 0.18),
}


def sample(tones: list[Tone], time: float) -> float:
    return sum(
        loudness * min(age / ATTACK, 1) * math.exp(-age / decay) * math.sin(math.tau * pitch * age)
        for start, pitch, loudness, decay in tones
        if (age := time - start) >= 0
    )


def main() -> None:
    for name, tones in SOUNDS.items():
        length = max(start + 6 * decay for start, _, _, decay in tones)
        samples = [round(32_767 * sample(tones, n / RATE)) for n in range(int(length * RATE))]
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
