"""What the benchmarks share: timing a command, and judging a figure against its target."""

import statistics
import subprocess
import time
from pathlib import Path


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def seconds(*command: str | Path, runs: int = 5) -> float:
    """The median time of the whole process, with its output thrown away."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


class Targets:
    """Prints each figure beside its target, and remembers whether any was missed."""

    def __init__(self) -> None:
        self.missed = False

    def at_least(self, what: str, figure: float, target: float) -> None:
        self._judge(what, figure, f"at least {target:g}", figure >= target)

    def at_most(self, what: str, figure: float, target: float) -> None:
        self._judge(what, figure, f"at most {target:g}", figure <= target)

    def _judge(self, what: str, figure: float, target: str, met: bool) -> None:
        print(f"{what:<68}{figure:>10.2f}  {target}{'' if met else '  MISSED'}", flush=True)
        self.missed |= not met
