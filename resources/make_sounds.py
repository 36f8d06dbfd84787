#!/usr/bin/python3
"""Synthesises the files in sounds/ beside this script. Run it again after a change; the build does not."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22_050
LANDING = 0.3  # seconds until a die has landed, before which no sound may give its face away

# When it starts, its pitch, how fast it dies away, its loudness, and how much of it is noise.
Note = tuple[float, float, float, float, float]


def knocks(*starts: float) -> list[Note]:
    return [(start, 520 + 90 * (at % 3), 70, 0.3 * 0.8**at, 0.4) for at, start in enumerate(starts)]


def chime(start: float, gap: float, *semitones: int) -> list[Note]:
    return [(start + gap * number, 523.25 * 2 ** (step / 12), 9, 0.16, 0)
            for number, step in enumerate(semitones)]


SOUNDS: dict[str, list[Note]] = {
    "roll": knocks(0, 0.08, 0.15, 0.2, 0.24),
    "flip": [(0, 300, 45, 0.16, 0.9), (0.09, 220, 60, 0.22, 0.5)],
    "bank": chime(0, 0.07, 7, 12),
    "bust": knocks(0, 0.08, 0.15) + chime(LANDING, 0.13, -9, -14),
    "win": knocks(0, 0.08) + chime(LANDING, 0.09, 0, 4, 7, 12),
    "record": knocks(0, 0.08) + chime(LANDING, 0.08, 0, 4, 7, 12, 7, 12, 16),
}


def render(notes: list[Note]) -> bytes:
    noise = random.Random(1)
    samples = [0.0] * math.ceil(RATE * max(start + 5 / decay for start, _, decay, _, _ in notes) + 1)
    for start, pitch, decay, loudness, roughness in notes:
        hiss = 0.0
        for step in range(int(RATE * 5 / decay)):
            time = step / RATE
            hiss += 0.35 * (noise.uniform(-2, 2) - hiss)
            tone = math.sin(2 * math.pi * pitch * time) * (1 - roughness) + hiss * roughness
            envelope = min(time / 0.003, 1) * math.exp(-decay * time)
            samples[int(start * RATE) + step] += tone * loudness * envelope
    return struct.pack(f"<{len(samples)}h", *(round(sample * 32_767) for sample in samples))


if __name__ == "__main__":
    for name, score in SOUNDS.items():
        with wave.open(str(Path(__file__).parent / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(render(score))
