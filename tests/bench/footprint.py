"""The time and peak memory of one run of the command line."""
import json
import os
import subprocess
import time

TARGET_MB = 1000


def measure(what, command):
    """Runs the command, prints what it took, and returns its results."""
    start = time.perf_counter()
    with subprocess.Popen([*command, "--format=json"], stdout=subprocess.PIPE) as child:
        results = json.load(child.stdout)["results"]
        megabytes = os.wait4(child.pid, 0)[2].ru_maxrss * 1024 / 1e6
    print(f"{what}: {time.perf_counter() - start:.1f} s, "
          f"{megabytes:.0f} MB (target: at most {TARGET_MB}): "
          + ("met" if megabytes <= TARGET_MB else "MISSED"), flush=True)
    return results
