#!/usr/bin/python3
"""Times the simulation of bags without replacement against the best of three ways in NumPy, and exact odds.

Usage: lab_benchmark.py BUILD_FOLDER      exits with 1 if a target is missed
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
from measuring import Targets, seconds

TRIALS = 200_000_000
BATCH = 100_000  # stays in the cache
GENERATOR = numpy.random.Generator(numpy.random.SFC64(1))


def hypergeometric(wanted: int, others: int, draws: int) -> Any:
    return GENERATOR.hypergeometric(wanted, others, draws, BATCH)


def draw_by_draw(wanted: int, others: int, draws: int) -> Any:
    left = numpy.full(BATCH, wanted, numpy.uint16)
    for counters in range(wanted + others, wanted + others - draws, -1):
        left -= GENERATOR.integers(0, counters, BATCH, numpy.uint16) < left
    return wanted - left


def by_floats(wanted: int, others: int, draws: int) -> Any:
    left = numpy.full(BATCH, wanted, numpy.float32)
    for counters in range(wanted + others, wanted + others - draws, -1):
        left -= GENERATOR.random(BATCH, numpy.float32) * counters < left
    return (wanted - left).astype(numpy.uint8)


def numpy_seconds(method: Callable[[int, int, int], Any], bag: tuple[int, int, int]) -> float:
    """Scaled up from a fortieth of the trials."""
    start = time.perf_counter()
    for _ in range(TRIALS // BATCH // 40):
        numpy.bincount(method(*bag))
    return 40 * (time.perf_counter() - start)


def write(path: Path, outcomes: list[dict[str, Any]], draws: int, replace: bool, measure: str) -> Path:
    step = {"device": "bag", "draws": draws, "replace": replace, "outcomes": outcomes}
    design = {"parlour": 2, "title": "Bag", "steps": [step], "measure": measure, "of": "1"}
    path.write_text(json.dumps(design))
    return path


def main(build: Path) -> bool:
    targets = Targets()
    parlour = build / "parlour"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bag.parlour")
        for bag in ((4, 48, 13), (3, 2, 2), (6, 43, 6)):
            counters = [{"label": "1", "weight": bag[0]}, {"label": "2", "weight": bag[1]}]
            write(path, counters, bag[2], False, "count")
            ours = seconds(parlour, "simulate", "--file", path, f"--trials={TRIALS}", "--threads=1", runs=3)
            theirs = {way.__name__: numpy_seconds(way, bag)
                      for way in (hypergeometric, draw_by_draw, by_floats)}
            print(f"ours {ours:.2f} s;", ", ".join(f"{name} {taken:.2f} s" for name, taken in theirs.items()))
            targets.at_least(f"{bag[2]} from {bag[0]} + {bag[1]}", min(theirs.values()) / ours, 2)
        idle = seconds(parlour, "--version")
        for name, size, draws, measure in (("birthdays", 365, 30, "different"), ("cards", 52, 13, "sum"),
                                           ("flips", 2, 100, "longest")):
            write(path, [{"label": str(1 + each)} for each in range(size)], draws, measure != "sum", measure)
            taken = seconds(parlour, "odds", "--file", path)
            targets.at_most(f"odds of {draws} {name}, against --version", taken / idle, 3)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
