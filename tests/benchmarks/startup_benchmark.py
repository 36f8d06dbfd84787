#!/usr/bin/python3
"""Measures the time to a mapped window, and resident memory a second later, against KDE's Kiriki.

Usage: xvfb-run startup_benchmark.py BUILD_FOLDER      needs openbox and kiriki; exits with 1 on a miss
"""

import ctypes
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import Targets

MAP_NOTIFY, SUBSTRUCTURE_NOTIFY, RUNS = 19, 1 << 19, 15


class MapEvent(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("sent", ctypes.c_int),
                ("display", ctypes.c_void_p), ("event", ctypes.c_ulong), ("window", ctypes.c_ulong),
                ("override_redirect", ctypes.c_int), ("rest", ctypes.c_long * 24)]


class Display:
    """Hears of each window that the window manager puts on the screen."""

    def __init__(self) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        self.x.XOpenDisplay.restype = ctypes.c_void_p
        self.x.XDefaultRootWindow.restype = ctypes.c_ulong
        self.handle = ctypes.c_void_p(self.x.XOpenDisplay(None))
        if not self.handle:
            sys.exit("There is no display. Run this under xvfb-run.")
        root = ctypes.c_ulong(self.x.XDefaultRootWindow(self.handle))
        self.x.XSelectInput(self.handle, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY))

    def forget_events(self) -> None:
        self.x.XSync(self.handle, 1)

    def wait_for_window(self) -> None:
        event = MapEvent()
        while event.type != MAP_NOTIFY or event.override_redirect:
            if self.x.XPending(self.handle):
                self.x.XNextEvent(self.handle, ctypes.byref(event))
            elif not select.select([self.x.XConnectionNumber(self.handle)], [], [], 20)[0]:
                sys.exit("No window appeared.")


def measure(display: Display, program: str, home: str) -> tuple[float, float]:
    """Milliseconds, and MB."""
    display.forget_events()
    start = time.perf_counter()
    with subprocess.Popen([program], env={**os.environ, "HOME": home}, stderr=subprocess.DEVNULL) as process:
        try:
            display.wait_for_window()
            elapsed = time.perf_counter() - start
            time.sleep(1)
            resident = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
        finally:
            process.terminate()
    time.sleep(0.3)
    return elapsed * 1000, resident * os.sysconf("SC_PAGE_SIZE") / 2**20


def main(build: Path, home: str) -> bool:
    display, targets = Display(), Targets()
    programs = [str(build / "parlour"), "/usr/games/kiriki"]
    with subprocess.Popen(["openbox", "--startup", "echo ready"], stdout=subprocess.PIPE) as manager:
        try:
            assert manager.stdout and manager.stdout.readline()
            # The two take turns, and the first turn only warms the caches.
            runs = [[measure(display, program, home) for program in programs] for _ in range(RUNS + 1)][1:]
        finally:
            manager.terminate()
    for column, (what, unit, target) in enumerate([("time", "ms", 0.5), ("memory", "MB", 0.5)]):
        ours, theirs = (statistics.median(run[program][column] for run in runs) for program in range(2))
        targets.at_most(f"{what} against Kiriki: {ours:.0f} and {theirs:.0f} {unit}", ours / theirs, target)
    return targets.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(sys.argv[1]), folder) if len(sys.argv) == 2 else __doc__)
