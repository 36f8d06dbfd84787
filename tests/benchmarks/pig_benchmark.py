#!/usr/bin/python3
"""Times the Pig solver against plain value iteration, and compares every position.

Usage: pig_benchmark.py BUILD_FOLDER      exits with 1 if a target is missed
"""

import sys
import time
from pathlib import Path

import pig_oracle
from measuring import Targets, output, seconds

GOAL = 100


def main(build: Path) -> bool:
    targets = Targets()
    start = time.perf_counter()
    table = pig_oracle.solve(GOAL)
    oracle = time.perf_counter() - start
    solver, *lines = output(build / "tests/benchmarks/pig_timer").splitlines()
    whole = seconds(build / "parlour", "coach", "pig", "0", "0", "0", runs=11)
    print(f"oracle {oracle:.1f} s, solver {float(solver) * 1000:.1f} ms, command {whole * 1000:.0f} ms")
    targets.at_least("the solver against the oracle", oracle / float(solver), 500)
    worst = 0.0
    for scores, line in enumerate(lines):
        ours = [float(word) for word in line.split()]
        for turn in range(GOAL - scores // GOAL):
            roll, hold = pig_oracle.choices(table, GOAL, scores // GOAL, scores % GOAL, turn)
            worst = max(worst, abs(roll - ours[2 * turn]), abs(hold - ours[2 * turn + 1]) if turn else 0)
    targets.at_least("pairs of scores compared", len(lines), GOAL * GOAL)
    targets.at_most("the largest difference, in units of 1e-12", worst * 1e12, 1e5)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
