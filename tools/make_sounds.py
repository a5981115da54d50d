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

# A winning line lights up at these times: see src/game/view/winning_line.rs.
FIRST_STONE = 0.22
STONE_GAP = 0.12


def knock(pitch: float) -> list[Tone]:
    """A stone on wood: a click, a low thud, short partials out of tune with it, and a faint bounce."""
    partials = ((0.31, 0.18, 0.030), (1, 0.22, 0.016), (1.83, 0.13, 0.009), (3.41, 0.09, 0.005), (5.7, 0.08, 0.003))
    return [
        (start, pitch * partial, loudness * share, decay)
        for start, share in ((0, 1), (0.07, 0.16))
        for partial, loudness, decay in partials
    ]


def marimba(start: float, pitch: float, loudness: float = 0.15, decay: float = 0.14) -> list[Tone]:
    return [(start, pitch, loudness, decay), (start, pitch * 4, loudness / 7, decay / 4)]


def bell(start: float, pitch: float, loudness: float, decay: float) -> list[Tone]:
    partials = ((1, 1), (2, 0.3), (3.01, 0.12))
    return [(start, pitch * partial, loudness * share, decay / partial) for partial, share in partials]


def run(pitches: list[float], gap: float = STONE_GAP, loudness: float = 0.15) -> list[Tone]:
    """Notes one after another, once the last stone has sounded."""
    return [tone for n, pitch in enumerate(pitches) for tone in marimba(FIRST_STONE + n * gap, pitch, loudness)]


def fanfare() -> list[Tone]:
    """A rising note for each stone of the five, and a chord as the stars fly."""
    start = FIRST_STONE + 5 * STONE_GAP
    chord = [523.3, 784.0, 1046.5, 1318.5]
    bells = [tone for n, pitch in enumerate(chord) for tone in bell(start + 0.015 * n, pitch, 0.07, 0.17)]
    return run([523.3, 587.3, 659.3, 784.0, 880.0]) + bells


SOUNDS: dict[str, list[Tone]] = {
    "black": knock(720),
    "white": knock(860),
    "undo": [(0, 520, 0.10, 0.02), (0.05, 390, 0.10, 0.03)],
    "refuse": [(0, 196, 0.18, 0.04), (0.10, 185, 0.18, 0.05)],
    "win": fanfare(),
    "lose": run([587.3, 523.3, 440.0, 392.0, 349.2], loudness=0.11),
    "draw": run([440.0, 440.0], gap=0.18),
    "right": marimba(0, 784.0, decay=0.07) + bell(0.09, 1046.5, 0.13, 0.11),
    "star": bell(0, 1568.0, 0.06, 0.05) + bell(0.05, 2093.0, 0.08, 0.08),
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
