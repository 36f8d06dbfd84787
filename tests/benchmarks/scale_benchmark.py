#!/usr/bin/python3
"""Measures Parlour with 100,000 and 1,000,000 history rows against an empty history and the sqlite3 shell.

Usage: scale_benchmark.py BUILD_FOLDER      needs sqlite3 and GNU time; exits with 1 if a target is missed
"""

import random
import statistics
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from measuring import Targets, output, seconds

HEADING = "match_id,finished_at,game,seat,player_id,first_name,last_name,outcome,score,setup,moves"
SAME_ROWS = """SELECT h.uuid, strftime('%Y-%m-%dT%H:%M:%SZ', finished_at, 'unixepoch'), game, seat, p.uuid,
    first_name, last_name, outcome, score, setup, moves FROM history h JOIN players p ON p.id = player
    ORDER BY finished_at, sequence, seat"""
HANDS, PRIZES = ["rock", "paper", "scissors"], [0, -15, 5, -15, 5, 10, 10]


def any_match(chance: random.Random) -> tuple[str, list[str]]:
    """A game, and the outcome, score, setup and moves of each seat."""
    game = chance.choice(["card-drop", "fruit-dice", "dice", "rock-paper-scissors"])
    if game == "card-drop":
        turns = [chance.choices(["yellow", "red"], k=10) for _ in range(2)]
        scores = [turn.count("yellow") for turn in turns]
        outcomes = ["tie" if len(set(scores)) == 1 else "win" if s == max(scores) else "loss" for s in scores]
        return game, [f"{outcomes[seat]},{scores[seat]},10,{' '.join(turns[seat])}" for seat in range(2)]
    if game == "rock-paper-scissors":
        mine, theirs = chance.choices(range(3), k=2)
        lead = (mine - theirs) % 3
        return game, [f"{['tie', 'win', 'loss'][lead]},{lead % 2},random,{HANDS[mine]} {HANDS[theirs]}"]
    faces = chance.choices(range(1, 7), k=2 if game == "dice" else 10)
    score, setup = (sum(faces), "2d6") if game == "dice" else (sum(PRIZES[face] for face in faces), "")
    return game, [f",{score},{setup},{' '.join(map(str, faces))}"]


def history(rows: int) -> Iterator[str]:
    chance = random.Random(1)
    pupils = [f"{uuid.uuid4()},Pupil,Number {number}" for number in range(30)]
    yield HEADING
    while rows > 0:
        game, seats = any_match(chance)
        start = f"{uuid.uuid4()},{time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime(1.7e9 - rows * 7))},{game}"
        for number, (pupil, seat) in enumerate(zip(chance.sample(pupils, 2), seats), 1):
            yield f"{start},{number},{pupil},{seat}"
        rows -= len(seats)


def cost(scratch: Path, *command: str | Path) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    elapsed = seconds("/usr/bin/time", "-f%M", "-o", scratch / "memory", *command, runs=1)
    return elapsed, int((scratch / "memory").read_text()) / 1024


def main(build: Path, scratch: Path) -> bool:
    parlour, timer, targets = build / "parlour", build / "tests/benchmarks/window_timer", Targets()
    (empty := scratch / "empty").mkdir()
    for work, what in [("lesson", "35 pupils, 20 questions and 1,000 trials"),
                       ("markbook", "a markbook of 100 lessons"), ("crowd", "10,000 players and 1000d100")]:
        (scratch / work).mkdir()
        targets.at_most(f"{what} hold the window, ms", float(output(timer, scratch / work, work)), 50)
    times = []
    for rows in [100_000, 1_000_000]:
        data, source = scratch / str(rows), scratch / "history.csv"
        with source.open("w") as file:
            file.writelines(line + "\n" for line in history(rows))
        export: list[str | Path] = [parlour, "--data-dir", data, "export", "history"]
        imported = cost(scratch, parlour, "--data-dir", data, "import", "history", source)
        exported = seconds(*export)
        print(f"{rows:,} rows: import {imported[0]:.1f} s, export {exported:.2f} s")
        times.append((imported[0], exported))
        targets.at_most("import, MB", imported[1], 150)
        targets.at_most("export, MB", cost(scratch, *export)[1], 150)
        shell = seconds("sqlite3", "-csv", data / "parlour.db", SAME_ROWS)
        targets.at_most("export against the sqlite3 shell", exported / shell, 2)
        targets.at_most("longest hold by History, ms", float(output(timer, data, "history")), 50)
        for what, runs in [("startup", 21), ("move", 3)]:
            ratios = [float(output(timer, data, what)) / float(output(timer, empty, what))
                      for _ in range(runs)]
            targets.at_most(f"{what} against an empty history", statistics.median(ratios), 1.2)
    for column, what in enumerate(["import", "export"]):
        targets.at_most(f"{what}: ten times the rows, times as long", times[1][column] / times[0][column], 15)
    return targets.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(sys.argv[1]), Path(folder)) if len(sys.argv) == 2 else __doc__)
