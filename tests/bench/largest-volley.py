"""Times the largest volley, 24 racks of 40 that each do another damage, as a whole process.

Usage: largest-volley.py ODDSHEET_CLI [OTHER_CLI]
With another build, it also checks that both give the same table, and prints the ratio.
"""
import subprocess
import sys
import time

ROUNDS = 7
WORDS = ["cover", "target=5", "--table=volley", "--format=csv"]
WORDS += [f"weapon.{n}.{word}" for n in range(1, 25) for word in ("rack=40", f"damage={n}")]


def run(cli):
    start = time.perf_counter()
    output = subprocess.check_output([cli, *WORDS], text=True)
    return time.perf_counter() - start, output


def main(programs):
    rounds = [[run(cli) for cli in programs] for _ in range(ROUNDS)]
    (ours, table), *others = map(min, zip(*rounds))
    print(f"The largest volley, best of {ROUNDS}: {ours * 1000:.0f} ms")
    for theirs, their_table in others:
        if their_table != table:
            sys.exit("The two builds disagree.")
        print(f"The other build: {theirs * 1000:.0f} ms, or {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    main(sys.argv[1:])
