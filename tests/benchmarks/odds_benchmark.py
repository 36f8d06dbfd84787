#!/usr/bin/python3
"""Checks the exact odds against an independent oracle, and times them and the simulation against baselines.

Usage: odds_benchmark.py BUILD_FOLDER      needs NumPy; exits with 1 if a target is missed
"""

import csv
import sys
import time
from fractions import Fraction
from pathlib import Path

import numpy_dice
import odds_oracle
from measuring import Targets, output, seconds

SPEED_UPS = {"1000d6": 1000, "100d100": 1000, "50d20kh10": 500}
ONLY_CHECKED = ["40d12dl7-30d8kl9+5", "200d{-15,5,-15,5,10,10}", "60d{1,1,4,9,9,30}dh11-100dF"]


def main(build: Path) -> bool:
    parlour, targets = build / "parlour", Targets()
    for dice in [*SPEED_UPS, *ONLY_CHECKED]:
        start = time.perf_counter()
        expected = odds_oracle.distribution(dice)
        oracle = time.perf_counter() - start
        rows = csv.DictReader(output(parlour, "odds", dice).splitlines())
        found = {int(row["total"]): Fraction(int(row["ways"]), int(row["out_of"])) for row in rows}
        wrong = sum(found.get(total) != expected.get(total) for total in found | expected)
        targets.at_most(f"{dice}: totals that differ from the oracle's", wrong, 0)
        if dice in SPEED_UPS:
            engine = float(output(build / "tests/benchmarks/odds_timer", dice))
            targets.at_least(f"{dice}: engine, speed-up over the oracle", oracle / engine, SPEED_UPS[dice])
        if SPEED_UPS.get(dice) == 1000:
            targets.at_least(f"{dice}: whole process", oracle / seconds(parlour, "odds", dice), 40)

    def simulate(dice: str, trials: int, threads: int) -> float:
        return seconds(parlour, "simulate", dice, f"--trials={trials}", f"--threads={threads}", runs=9)

    for dice, trials in [("d6", 1_200_000_000), ("3d6", 400_000_000)]:
        baseline = min(numpy_dice.cpu_seconds(dice, trials) for _ in range(3))
        one = simulate(dice, trials, 1)
        targets.at_least(f"simulate {dice}: one thread, times faster than NumPy", baseline / one, 2)
        targets.at_least(f"simulate {dice}: two threads against one", one / simulate(dice, trials, 2), 1.7)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
