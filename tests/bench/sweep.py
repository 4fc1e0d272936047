"""Times the 100 x 100 dice sweep to CSV against the same sums in Python's fractions.

Usage: sweep.py ODDSHEET_CLI
"""
import csv
import math
import subprocess
import sys
import time
from fractions import Fraction

DICE = range(1, 101)
ROUNDS = 7
TARGET = 5


def print_sweep():
    """V has the higher Fight, and so wins unless H's best die is higher."""
    at_most = {n: [Fraction(face, 6) ** n for face in range(7)] for n in DICE}
    best = {n: [at_most[n][face] - at_most[n][face - 1] for face in range(1, 7)] for n in DICE}
    table = csv.writer(sys.stdout)
    table.writerow(["v.1.dice", *DICE])
    for v in DICE:
        table.writerow([v, *(float(sum(p * q for p, q in zip(best[v], at_most[h][1:])))
                             for h in DICE)])


def run(command):
    """Returns the seconds that the whole process took, and its numbers."""
    start = time.perf_counter()
    output = subprocess.check_output(command, text=True)
    seconds = time.perf_counter() - start
    return seconds, [float(cell) for row in csv.reader(output.splitlines()[1:]) for cell in row]


def compare(cli):
    ours = [cli, "duel", "v.fight=4", "--sweep=v.dice=1..100", "--sweep=h.dice=1..100",
            "--format=csv"]
    rounds = [(run(ours), run([sys.executable, __file__, "--fractions"])) for _ in range(ROUNDS)]
    (our_time, our_numbers), (their_time, their_numbers) = map(min, zip(*rounds))

    if not all(math.isclose(a, b, rel_tol=1e-12)
               for a, b in zip(our_numbers, their_numbers, strict=True)):
        sys.exit("The two sweeps disagree.")
    ratio = their_time / our_time
    print(f"100 x 100 sweep, best of {ROUNDS}: {our_time * 1000:.0f} ms; "
          f"Python's fractions: {their_time * 1000:.0f} ms; the results agree")
    print(f"{ratio:.1f} times as fast (target: at least {TARGET}): "
          + ("met" if ratio >= TARGET else "MISSED"))


if __name__ == "__main__":
    if sys.argv[1] == "--fractions":
        print_sweep()
    else:
        compare(sys.argv[1])
