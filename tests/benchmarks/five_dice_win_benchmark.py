#!/usr/bin/python3
"""Times and checks Five Dice's chances of winning against the plain solver, and has Perfect play to win.

Usage: five_dice_win_benchmark.py BUILD_FOLDER      exits with 1 if a target is missed
"""

import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from five_dice_benchmark import BOXES, our_name
from measuring import Targets, output, seconds

TABLES = 100
FIVE_ALIKE = BOXES.index("five-alike")


class Seat(NamedTuple):
    total: int
    upper: int
    boxes: list[int]
    fifty: bool


class Table(NamedTuple):
    seats: list[Seat]
    mover: int = 0
    rolls_left: int = 3
    dice: str = "11111"

    def line(self) -> str:
        """As the oracle reads it."""
        seats = (f"{sum(1 << box for box in seat.boxes)} {min(seat.upper, 63)} {int(seat.fifty)} {seat.total}"
                 for seat in self.seats)
        return f"{len(self.seats)} {self.mover} {' '.join(seats)} {self.rolls_left} {' '.join(self.dice)}\n"

    def options(self) -> list[str]:
        seats = [f"--seat={seat.total}:{seat.upper}:{','.join(BOXES[box] for box in seat.boxes)}"
                 + ":fifty" * seat.fifty for seat in self.seats]
        return seats + ["--dice", self.dice, "--rolls-left", str(self.rolls_left)] * (self.rolls_left < 3)


CHECK = Table([Seat(200, 30, [4, 5, 12], True), Seat(205, 33, [3, 5, 6], True)])


def generate(chance: random.Random, seats: int, most_open: int, rolls_left: int) -> Table:
    """The totals are close, for ties. Half the cards have their 50; a third of rolls are five alike."""
    mover = chance.randrange(seats)
    cards = []
    for seat in range(seats):
        boxes = chance.sample(range(13), most_open - (seat < mover))
        upper = sum(face * chance.randint(2, 4) for face in range(1, 7) if face - 1 not in boxes)
        cards.append(Seat(200 + 15 * (seat < mover) + chance.randint(0, 12), upper, boxes,
                          FIVE_ALIKE not in boxes and chance.random() < 0.5))
    dice = chance.choice("123456") * 5 if chance.random() < 1 / 3 else "".join(chance.choices("123456", k=5))
    return Table(cards, mover, rolls_left, dice)


def largest_difference(oracle: list[str | Path], coach: list[str | Path], tables: list[Table]) -> float:
    worst = 0.0
    for table in tables:
        answer = subprocess.run(oracle, input=table.line(), check=True, capture_output=True, text=True).stdout
        theirs = {str(int(name[5:]) + 1) if name.startswith("seat") else our_name(name): float(value)
                  for name, value in (word.split("=") for word in answer.split())}
        ours = dict(row.split(",") for row in output(*coach, *table.options()).split()[1:])
        worst = max(worst, *(abs(float(ours[name]) - theirs[name]) for name in ours.keys() | theirs.keys()))
    return worst


def main(build: Path) -> bool:
    targets = Targets()
    oracle = build / "tests/benchmarks/five_dice_win_oracle"
    coach: list[str | Path] = [build / "parlour", "coach", "five-dice", "--threads", "1"]
    start = time.perf_counter()
    subprocess.run([oracle], input=CHECK.line(), check=True, capture_output=True, text=True)
    baseline = time.perf_counter() - start
    ours = seconds(*coach, *CHECK.options(), runs=31)
    plain = seconds(*coach, *CHECK.options(), "--instructions", "plain", runs=31)
    print(f"oracle {baseline:.1f} s; command {ours * 1000:.0f} ms, plain {plain * 1000:.0f} ms; --version "
          f"{seconds(coach[0], '--version', runs=31) * 1000:.0f} ms")
    targets.at_least("the command against the oracle", baseline / ours, 40)
    targets.at_least("the same, with plain instructions", baseline / plain, 40)

    run = subprocess.run(["/usr/bin/time", "-f", "%M", build / "tests/benchmarks/five_dice_win_timer"],
                         check=True, capture_output=True, text=True)
    print(run.stdout, end="")
    figures = {line.split()[0]: float(line.split()[1]) for line in run.stdout.splitlines()}
    for name in ("ending-for-two", "ending-for-six", "half-way-for-six"):
        targets.at_most(f"the slowest {name}, against the means",
                        figures[f"{name}-slowest"] / figures["means"], 5)
    targets.at_most("the most memory in all of those, in MB", int(run.stderr) / 1024, 64)
    targets.at_least("wins in 100 against play for the mean, less three errors",
                     figures["wins-expected"] - 3 * figures["wins-expected-error"], 50)

    chance = random.Random(1)
    duels = [generate(chance, 2, chance.randint(1, 3), chance.randint(0, 3)) for _ in range(TABLES)]
    rounds = [generate(chance, chance.randint(3, 6), 1, chance.randint(0, 3)) for _ in range(TABLES)]
    halves = [generate(chance, chance.randint(2, 6), chance.randint(4, 6), 3) for _ in range(TABLES)]
    targets.at_most("error for two seats, in millionths",
                    largest_difference([oracle], coach, duels) * 1e6, 20)
    targets.at_most("error in the last round, in millionths",
                    largest_difference([oracle], coach, rounds) * 1e6, 2000)
    targets.at_most("error at half-way, in millionths",
                    largest_difference([oracle, "--mean"], coach, halves) * 1e6, 2000)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
