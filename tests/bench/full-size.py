"""Measures four full-size jobs as whole processes.

Usage: full-size.py ODDSHEET_CLI [memory|matchups|volley|sweep]...
It fails if a job does. A missed target is only printed.
"""
import collections
import itertools
import os
import pathlib
import random
import subprocess
import sys
import tempfile
import time

ROUNDS = 3  # the quickest counts
ROSTER_HEADER = "Name,Fight,Strength,Defence,Attacks,Wounds,Might,Fate,Strike,Elven"

Run = collections.namedtuple("Run", "seconds cpu_seconds megabytes")


def run(cli, words, folder):
    start = time.perf_counter()
    with open(folder / "output", "w") as file, \
            subprocess.Popen([cli, *words], stdout=file) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{cli} {words[0]} failed.")
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
               usage.ru_maxrss * 1024 / 1e6)


def measure(cli, folder, what, words):
    best = min(run(cli, words, folder) for _ in range(ROUNDS))
    print(f"{what}: {best.seconds:.2f} s ({best.cpu_seconds:.2f} s of processor time)", flush=True)


def draw(dice, weights):
    return dice.choices(list(weights), weights.values())[0]


def warrior(dice):
    return [draw(dice, {2: 3, 3: 9, 4: 6, 5: 3}), draw(dice, {2: 2, 3: 10, 4: 6, 5: 1}),
            draw(dice, {3: 3, 4: 6, 5: 5, 6: 4, 7: 2}), draw(dice, {1: 8, 2: 1}),
            draw(dice, {1: 8, 2: 1}), 0, 0, "none"]


def captain(dice):
    return [draw(dice, {3: 2, 4: 8, 5: 8, 6: 2}), draw(dice, {3: 1, 4: 9, 5: 1}),
            draw(dice, {4: 3, 5: 6, 6: 4, 7: 3}), draw(dice, {1: 1, 2: 5}), 2,
            draw(dice, {1: 1, 2: 2}), draw(dice, {1: 4, 2: 1}), draw(dice, {"none": 5, "d3": 1})]


def hero(dice):
    return [draw(dice, {5: 5, 6: 8, 7: 4, 8: 1, 9: 1}), draw(dice, {4: 8, 5: 4, 6: 2, 7: 2}),
            draw(dice, {5: 3, 6: 3, 7: 3, 8: 6, 9: 1}), draw(dice, {2: 4, 3: 12, 4: 1}),
            draw(dice, {2: 5, 3: 10, 4: 2, 6: 1}), draw(dice, {1: 1, 2: 2, 3: 9}),
            draw(dice, {1: 2, 2: 4, 3: 3}), draw(dice, {"none": 1, "d3": 4})]


def write_roster(path, models):
    rows = [f"Model {number}," + ",".join(map(str, model)) for number, model in enumerate(models)]
    path.write_text("\n".join([ROSTER_HEADER, *rows, ""]))
    return path


def matchups(cli, folder):
    """A whole game's worth of profiles, with a few giants among them."""
    dice = random.Random(1)
    models = [[*make(dice), draw(dice, {"no": 14, "yes": 1})]
              for make, count in ((warrior, 192), (captain, 205), (hero, 131))
              for _ in range(count)]
    models += [[9, 9, 9, 4, 10, 0, 0, "none", "no"], [8, 9, 9, 4, 10, 3, 1, "d3", "no"],
               [9, 8, 10, 4, 10, 6, 0, "d3", "no"], [8, 10, 9, 6, 20, 3, 1, "d3", "no"]]
    roster = write_roster(folder / "roster.csv", models)
    measure(cli, folder, f"Matchups of {len(models)} profiles by fight",
            ["matchups", roster, "--by=fight", "--format=csv"])


def racks(least_damage):
    return [f"weapon.{n + 1}.{word}" for n in range(24)
            for word in ("rack=40", f"damage={least_damage + n}")]


def volley(cli, folder):
    for least, form in itertools.product((1, 17), ("text", "csv", "json")):
        measure(cli, folder, f"24 racks of 40, with damage {least} to {least + 23}, as {form}",
                ["cover", "target=5", *racks(least), f"--format={form}"])


def sweep(cli, folder):
    """The items quicken the swing, so a check must find the fastest set that can be worn."""
    dice = random.Random(1)
    items = folder / "items.csv"
    items.write_text("Name,Slot,AP,Crit,Hit,Speed\n" + "".join(
        f"Item {n},Slot {n % 16},{dice.randrange(80)},{dice.randrange(3)},{dice.randrange(2)},"
        f"-0.0{dice.randrange(1, 6)}\n"
        for n in range(2000)))
    measure(cli, folder, "A 400-cell DPS sweep with 2,000 items",
            ["dps", "miss=5", f"--items={items}", "--sweep=crit=1..20", "--sweep=damage=101..120",
             "--table=sweep", "--format=csv"])


def memory(cli, folder):
    dice = random.Random(1)
    roster = write_roster(folder / "host.csv",
                          [[*dice.choice([warrior, captain, hero])(dice), "no"]
                           for _ in range(2000)])
    as_csv = run(cli, ["matchups", roster, "--format=csv"], folder).megabytes
    for form in "text", "markdown":
        megabytes = run(cli, ["matchups", roster, f"--format={form}"], folder).megabytes
        print(f"2,000 x 2,000 matchups as {form}: {megabytes:.0f} MB, "
              f"{megabytes / as_csv:.2f} times CSV's {as_csv:.0f} MB (target: at most 2): "
              + ("met" if megabytes <= 2 * as_csv else "MISSED"), flush=True)


JOBS = {job.__name__: job for job in (memory, matchups, volley, sweep)}


def main(arguments):
    if not arguments or not set(arguments[1:]) <= set(JOBS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        for title, job in JOBS.items():
            if title in (arguments[1:] or JOBS):
                job(arguments[0], pathlib.Path(name))


if __name__ == "__main__":
    main(sys.argv[1:])
