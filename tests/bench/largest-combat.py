"""Measures the time and peak memory of the largest legal combat.

Usage: largest-combat.py ODDSHEET_CLI
"""
import sys

import footprint

# Of random combats near the limit on work, this one took the most time and memory.
COMBAT = ("edition=2018 goal=h_slays_all v.banner=yes v.strength=5 v.defence=8 v.attacks=10 "
          "v.fate=3 v.damage=d3 v.2.strength=6 v.2.role=support h.banner=yes h.strength=2 "
          "h.defence=3 h.attacks=4 h.count=4 h.wounds=20 h.fate=4 h.wound_reroll=failed "
          "h.2.strength=8 h.2.attacks=2 h.2.wounds=9 h.2.trapped=yes h.2.damage=2")


if __name__ == "__main__":
    footprint.measure("The largest combat", [sys.argv[1], "combat", *COMBAT.split()])
