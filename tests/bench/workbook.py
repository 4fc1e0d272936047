"""How the time to write a workbook grows with the number of items."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FEW, MANY, MOST_RATIO = 1000, 10000, 15


def seconds(cli, folder, items):
    """The best of three whole processes."""
    draw = random.Random(items).randrange
    rows = [f"Item {n},Slot {n % 4},{draw(80)},{draw(3)}" for n in range(items)]
    (folder / "items.csv").write_text("\n".join(["Name,Slot,AP,Crit", *rows]))
    times = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run(
            [cli, "dps", "--items", folder / "items.csv", "-o", folder / "items.xlsx"], check=True
        )
        times.append(time.perf_counter() - start)
    return min(times)


def main(cli):
    with tempfile.TemporaryDirectory() as name:
        few, many = (seconds(cli, Path(name), items) for items in (FEW, MANY))
    verdict = "met" if many / few <= MOST_RATIO else "MISSED"
    print(
        f"A workbook of {FEW} items takes {few:.2f} s, and one of {MANY} {many:.2f} s: "
        f"{many / few:.1f} times as long (target: at most {MOST_RATIO}): {verdict}"
    )


if __name__ == "__main__":
    main(sys.argv[1])
