#!/usr/bin/python3
"""Times the Five Dice solver against the textbook one, compares their choices, and has the computers play.

Usage: five_dice_benchmark.py BUILD_FOLDER      exits with 1 if a target is missed
"""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from measuring import Targets, output, seconds

BOXES = ("ones twos threes fours fives sixes three-alike four-alike full-house short-run long-run five-alike "
         "chance").split()
POSITIONS = 600


def position(chance: random.Random) -> tuple[str, list[str]]:
    """As the oracle's line and as our options. A third have five alike, for jokers and bonuses."""
    open_boxes = chance.sample(range(13), chance.randint(1, 13))
    upper = sum(face * chance.randint(1, 5) for face in range(1, 7) if face - 1 not in open_boxes)
    fifty = 11 not in open_boxes and chance.random() < 0.5
    dice = [chance.choice("123456")] * 5 if chance.random() < 1 / 3 else chance.choices("123456", k=5)
    left = chance.randint(0, 2)
    return (f"{sum(1 << box for box in open_boxes)} {upper} {int(fifty)} {left} {' '.join(dice)}",
            ["--open", ",".join(BOXES[box] for box in open_boxes), "--upper", str(upper),
             "--dice", "".join(dice), "--rolls-left", str(left)] + ["--fifty"] * fifty)


def our_name(choice: str) -> str:
    kind, what = choice.split(":")
    return BOXES[int(what)] if kind == "box" else f"keep-{what or 'none'}"


def largest_difference(oracle: Path, coach: list[str | Path]) -> float:
    chance = random.Random(1)
    positions = [position(chance) for _ in range(POSITIONS)]
    answers = subprocess.run([oracle, "--ask"], input="\n".join(line for line, _ in positions), check=True,
                             capture_output=True, text=True).stdout.splitlines()
    worst = 0.0
    for (_, options), answer in zip(positions, answers, strict=True):
        theirs = {our_name(word.split("=")[0]): float(word.split("=")[1]) for word in answer.split()}
        ours = dict(row.split(",") for row in output(*coach, *options).split()[1:])
        worst = max(worst, *(abs(float(ours[name]) - theirs[name]) for name in ours.keys() | theirs.keys()))
    return worst


def megabytes(*command: str | Path) -> float:
    run = subprocess.run(["/usr/bin/time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    return int(run.stderr) / 1024


def main(build: Path) -> bool:
    targets = Targets()
    oracle = build / "tests/benchmarks/five_dice_oracle"
    coach: list[str | Path] = [build / "parlour", "coach", "five-dice"]
    start = time.perf_counter()
    mean = float(output(oracle))
    baseline = time.perf_counter() - start
    variants = (["--threads", "1"], ["--threads", "2"], ["--threads", "1", "--instructions", "plain"])
    rounds = [[seconds(*coach, *options, runs=1) for options in variants] for _ in range(31)]
    one, two, plain = (statistics.median(times) for times in zip(*rounds))
    print(f"oracle {baseline:.1f} s; command {one * 1000:.0f} ms, two threads {two * 1000:.0f} ms, plain "
          f"{plain * 1000:.0f} ms; --version {seconds(coach[0], '--version', runs=31) * 1000:.0f} ms")
    targets.at_least("the command against the oracle", baseline / one, 60)
    targets.at_least("the same, with plain instructions", baseline / plain, 25)
    targets.at_least("two threads against one", one / two, 1.6)
    targets.at_most("memory added, in MB", megabytes(*coach) - megabytes(coach[0], "--version"), 16)
    ours = float(output(*coach).split(",")[-1])
    targets.at_most("the mean's error, in millionths", abs(ours - mean) * 1e6, 1000)
    targets.at_most("any choice's error, in millionths", largest_difference(oracle, coach) * 1e6, 5000)

    lines = output(build / "tests/benchmarks/five_dice_timer").splitlines()
    print(*lines, sep="\n")
    figures = {line.split()[0]: float(line.split()[1]) for line in lines}
    fastest = [name for name in figures if name.startswith("solve")][-2:]
    targets.at_least("two threads, the solver alone", figures[fastest[0]] / figures[fastest[1]], 1.6)
    targets.at_most("a hint, in ms", figures["hint"], 16)
    targets.at_most("the review of six seats, in ms", figures["review"], 50)
    # Perfect's margins are three standard errors of 100,000 games.
    for name, middle, margin in (("Perfect-mean", 254.59, 0.57), ("Perfect-deviation", 59.61, 0.75),
                                 ("Perfect-bonus", 68.12, 0.44), ("Gentle-mean", 165, 15),
                                 ("Sharp-mean", 225, 10)):
        targets.at_most(f"{name}, from {middle}", abs(figures[name] - middle), margin)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
