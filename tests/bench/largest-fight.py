"""Measures the time and peak memory of the largest legal fight, with the two dearest re-rolls.

Usage: largest-fight.py ODDSHEET_CLI
"""
import json
import math
import os
import subprocess
import sys
import time

TARGET_MB = 1000
# Every store is full, and 22 strikes need a split roll.
FIGHTER = ("attacks=10 wounds=20 fate=4 might=6 strike=d6 banner=yes reroll=yes strength=3 "
           "defence=10 charge=knockdown trapped=yes")


def measure(cli, wound_reroll):
    words = [f"{side}.{word}" for side in "vh"
             for word in [*FIGHTER.split(), f"wound_reroll={wound_reroll}"]]
    start = time.perf_counter()
    with subprocess.Popen([cli, "fight", *words, "--format=json"], stdout=subprocess.PIPE) as child:
        results = json.load(child.stdout)["results"]
        megabytes = os.wait4(child.pid, 0)[2].ru_maxrss * 1024 / 1e6
    if not math.isclose(results["v_survives"]["value"], 0.5, abs_tol=1e-9):
        sys.exit("A mirror fight is not even.")
    print(f"The largest fight, wound_reroll={wound_reroll}: {time.perf_counter() - start:.1f} s, "
          f"{megabytes:.0f} MB (target: at most {TARGET_MB}): "
          + ("met" if megabytes <= TARGET_MB else "MISSED"), flush=True)


if __name__ == "__main__":
    for kind in ("one", "failed"):
        measure(sys.argv[1], kind)
