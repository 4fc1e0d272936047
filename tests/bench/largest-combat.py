"""Measures the time and peak memory of the largest legal combat.

Usage: largest-combat.py ODDSHEET_CLI
"""
import sys

import footprint

COMBAT = ("v.attacks=10 v.might=6 v.wounds=20 v.fate=4 v.damage=d3 v.banner=yes v.reroll=yes "
          "h.count=11 h.2.wounds=3 h.2.fate=3 h.2.might=3 h.banner=yes")

if __name__ == "__main__":
    footprint.measure("The largest combat", [sys.argv[1], "combat", *COMBAT.split()])
