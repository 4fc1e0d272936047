"""The window's peak memory while it works out 2,000 different models by combat.

Usage: matchups-memory.py ODDSHEET, on a desktop of its own, with tests/ui on Python's path.
"""
import itertools
import pathlib
import random
import re
import sys
import time

from driver import Oddsheet, is_at_rest

MODELS = 2000
TARGET_MB = 300
STATS = {"Fight": range(1, 10), "Strength": range(2, 9), "Defence": range(3, 10),
         "Attacks": range(1, 5), "Wounds": range(1, 5), "Might": range(4), "Fate": range(4)}


def write_roster():
    """Its stats are drawn evenly, so far fewer pairs are alike than in a real game."""
    models = random.Random(1).sample(list(itertools.product(*STATS.values())), MODELS)
    rows = [("Name", *STATS), *((f"Model {n}", *stats) for n, stats in enumerate(models))]
    path = pathlib.Path.home() / "host.csv"
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def main(window):
    with Oddsheet(window, [write_roster()]) as app:
        app.await_rest()
        start = time.monotonic()
        app.choose("Compare by", 1)
        while not is_at_rest(app.process):
            time.sleep(1)
        app.find("Ranking", "table")
        status = pathlib.Path(f"/proc/{app.process.pid}/status").read_text()
        megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
    print(f"Matchups of {MODELS:,} models by combat: {time.monotonic() - start:.0f} s, and "
          f"{megabytes:.0f} MB at the peak (target: under {TARGET_MB}): "
          + ("met" if megabytes < TARGET_MB else "MISSED"))


if __name__ == "__main__":
    main(*sys.argv[1:])
