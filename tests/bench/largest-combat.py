"""Measures the time and peak memory of the largest legal combat.

Usage: largest-combat.py ODDSHEET_CLI
"""
import sys

import footprint

COMBAT = ("v.attacks=6 v.might=6 v.wounds=20 v.fate=4 v.damage=d3 v.wound_reroll=one v.banner=yes "
          "h.count=4 h.wounds=3 h.2.wounds=3 h.2.fate=3 h.2.might=3 h.3.count=4 h.3.defence=6 "
          "h.3.wounds=2 h.4.count=3 h.4.kind=cavalry h.banner=yes")


if __name__ == "__main__":
    footprint.measure("The largest combat", [sys.argv[1], "combat", *COMBAT.split()])
