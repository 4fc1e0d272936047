"""Measures the time and peak memory of the largest fight of one against one, with the two dearest
re-rolls, and of a fight between groups near the limit on work.

Usage: largest-fight.py ODDSHEET_CLI
"""
import math
import sys

import footprint

# Every store is full, and 22 strikes need a split roll.
FIGHTER = ("attacks=10 wounds=20 fate=4 might=6 strike=d6 banner=yes reroll=yes strength=3 "
           "defence=10 charge=knockdown trapped=yes")

# Two heroes against a great monster, each with Might and a Strike.
HERO = "attacks=3 fight=6 strength=4 defence=7 wounds=3 fate=3 might=3 may=strike"
MONSTER = "kind=monster attacks=3 fight=7 strength=7 defence=7 wounds=6 fate=3 might=3 may=strike"
GROUPS = [f"{model}.{word}" for model, words in (("v.1", HERO), ("v.2", HERO), ("h", MONSTER))
          for word in words.split()]


def measure(cli, wound_reroll):
    words = [f"{side}.{word}" for side in "vh"
             for word in [*FIGHTER.split(), f"wound_reroll={wound_reroll}"]]
    results = footprint.measure(f"The largest fight, wound_reroll={wound_reroll}",
                                [cli, "fight", *words])
    if not math.isclose(results["v_survives"]["value"], 0.5, abs_tol=1e-9):
        sys.exit("A mirror fight is not even.")


if __name__ == "__main__":
    for kind in ("one", "failed"):
        measure(sys.argv[1], kind)
    footprint.measure("Two heroes against a great monster", [sys.argv[1], "fight", *GROUPS])
