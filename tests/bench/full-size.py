"""Measures five full-size jobs as whole processes, against the release at commit 2ec0a5a.

Usage: full-size.py ODDSHEET_CLI [matchups|fight|volley|sweep|memory]...
It builds that commit from the git history, unless ODDSHEET_OLD_CLI names its oddsheet-cli.
It fails if the two programs disagree. A missed target is only printed.
"""
import collections
import csv
import itertools
import json
import math
import os
import pathlib
import random
import subprocess
import sys
import tempfile
import time

OLD_COMMIT = "2ec0a5a"
SOURCE = pathlib.Path(__file__).resolve().parents[2]
SKIPPED = 77  # the exit status that meson reads so
TOLERANCE = 1e-9
ROUNDS = 3  # of each program in turn; the quickest counts
ROSTER_HEADER = "Name,Fight,Strength,Defence,Attacks,Wounds,Might,Fate,Strike,Elven"

Run = collections.namedtuple("Run", "seconds cpu_seconds megabytes output")


def build_old(folder):
    """Builds the old program with the project's default options, and returns its path."""
    try:
        archive = subprocess.run(["git", "-C", SOURCE, "archive", OLD_COMMIT],
                                 capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        print(f"Skipped: there is no git history with commit {OLD_COMMIT} here.")
        sys.exit(SKIPPED)
    print(f"Building {OLD_COMMIT}", flush=True)
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    for command in (["meson", "setup", "_build", "-Dtests=disabled"],
                    ["ninja", "-C", "_build", "src/oddsheet-cli"]):
        step = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if step.returncode != 0:
            sys.exit(f"{OLD_COMMIT} does not build here:\n{step.stdout}{step.stderr}")
    return folder / "_build/src/oddsheet-cli"


def run(cli, words, output):
    start = time.perf_counter()
    with output.open("w") as file, subprocess.Popen([cli, *words], stdout=file) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{cli} {words[0]} failed.")
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime,
               usage.ru_maxrss * 1024 / 1e6, output)


def verdict(is_met):
    return "met" if is_met else "MISSED"


def csv_fields(path):
    """Every field but those of the header row, and a None after each row."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in itertools.islice(csv.reader(file), 1, None):
            yield from [*row, None]


def fight_results(path):
    results = json.loads(path.read_text())["results"]
    return [results[key]["value"] for key in ("v_survives", "h_survives", "mean_rounds")]


def agree(ours, theirs):
    if ours == theirs:
        return True
    try:
        return math.isclose(float(ours), float(theirs), rel_tol=TOLERANCE, abs_tol=TOLERANCE)
    except (TypeError, ValueError):
        return False


def check(what, ours, theirs):
    count = 0
    for our, their in itertools.zip_longest(ours, theirs, fillvalue="nothing"):
        if not agree(our, their):
            sys.exit(f"{what}: this build has {our} where {OLD_COMMIT} has {their}.")
        count += 1
    if count == 0:
        sys.exit(f"{what}: there is nothing to compare.")


def race(programs, folder, what, words, target, read=csv_fields):
    rounds = [[run(cli, words, folder / name) for name, cli in programs.items()]
              for _ in range(ROUNDS)]
    ours, theirs = map(min, zip(*rounds))
    check(what, read(ours.output), read(theirs.output))
    ratio = theirs.seconds / ours.seconds
    print(f"{what}: {ours.seconds:.2f} s against {theirs.seconds:.2f} s, {ratio:.1f} times as fast "
          f"({theirs.cpu_seconds / ours.cpu_seconds:.1f} by processor time; "
          f"target: {target}): {verdict(ratio >= target)}", flush=True)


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


def matchups(programs, folder):
    """A whole game's worth of profiles, with a few giants among them."""
    dice = random.Random(1)
    models = [[*make(dice), draw(dice, {"no": 14, "yes": 1})]
              for make, count in ((warrior, 192), (captain, 205), (hero, 131))
              for _ in range(count)]
    models += [[9, 9, 9, 4, 10, 0, 0, "none", "no"], [8, 9, 9, 4, 10, 3, 1, "d3", "no"],
               [9, 8, 10, 4, 10, 6, 0, "d3", "no"], [8, 10, 9, 6, 20, 3, 1, "d3", "no"]]
    roster = write_roster(folder / "roster.csv", models)
    race(programs, folder, f"Matchups of {len(models)} profiles by fight",
         ["matchups", roster, "--by=fight", "--format=csv"], target=6)


def fight(programs, folder):
    fighter = ("attacks=10 wounds=20 fate=4 might=6 strike=d6 banner=yes reroll=yes strength=3 "
               "defence=10 charge=knockdown trapped=yes").split()
    for reroll in ("wound_reroll=failed", "wound_reroll=one"):
        words = [f"{side}.{word}" for side in "vh" for word in [*fighter, reroll]]
        race(programs, folder, f"The largest fight, {reroll}", ["fight", *words, "--format=json"],
             target=2, read=fight_results)


def racks(least_damage):
    return [f"weapon.{n + 1}.{word}" for n in range(24)
            for word in ("rack=40", f"damage={least_damage + n}")]


def printed_totals(path):
    """The words of the last long table of a whole Cover sheet, as text or CSV."""
    rows = path.read_text().split("The chance of at least this damage")[1].split("\n\n")[0]
    return " ".join(rows.splitlines()[1:]).replace(",", " ").split()


def json_totals(path):
    rows = json.loads(path.read_text())["tables"]["volley_at_least"]["rows"]
    return [cell["exact"] for row in rows for cell in row[1:]]


def volley(programs, folder):
    readers = {"text": printed_totals, "csv": printed_totals, "json": json_totals}
    for least, form in itertools.product((1, 17), readers):
        race(programs, folder, f"24 racks of 40, with damage {least} to {least + 23}, as {form}",
             ["cover", "target=5", *racks(least), f"--format={form}"], target=4,
             read=readers[form])


def sweep(programs, folder):
    """The items quicken the swing, so a check must find the fastest set that can be worn."""
    dice = random.Random(1)
    items = folder / "items.csv"
    items.write_text("Name,Slot,AP,Crit,Hit,Speed\n" + "".join(
        f"Item {n},Slot {n % 16},{dice.randrange(80)},{dice.randrange(3)},{dice.randrange(2)},"
        f"-0.0{dice.randrange(1, 6)}\n"
        for n in range(2000)))
    race(programs, folder, "A 400-cell DPS sweep with 2,000 items",
         ["dps", "miss=5", f"--items={items}", "--sweep=crit=1..20", "--sweep=damage=101..120",
          "--table=sweep", "--format=csv"], target=5)


def memory(programs, folder):
    dice = random.Random(1)
    roster = write_roster(folder / "host.csv",
                          [[*dice.choice([warrior, captain, hero])(dice), "no"]
                           for _ in range(2000)])
    what = "2,000 x 2,000 matchups"
    runs = {form: [run(cli, ["matchups", roster, f"--format={form}"], folder / f"{name}.{form}")
                   for name, cli in programs.items()]
            for form in ("csv", "text", "markdown")}
    as_csv, old_csv = runs.pop("csv")
    check(what, csv_fields(as_csv.output), csv_fields(old_csv.output))
    for form, (ours, theirs) in runs.items():
        check(f"{what} as {form}", printed_rows(ours.output), printed_rows(theirs.output))
        ratio = ours.megabytes / as_csv.megabytes
        print(f"{what} as {form}: {ours.megabytes:.0f} MB against {theirs.megabytes:.0f} MB, "
              f"{ratio:.2f} times CSV's {as_csv.megabytes:.0f} MB (target: at most 2): "
              + verdict(ratio <= 2), flush=True)


def printed_rows(path):
    """The words of each row of the large table, whatever its spacing."""
    with path.open() as file:
        yield from (line.split() for line in file if line.count("%") >= 2000)


# Memory goes first: a child's peak counts from this script's own, which reading JSON raises.
JOBS = {job.__name__: job for job in (memory, matchups, fight, volley, sweep)}


def main(arguments):
    if not arguments or not set(arguments[1:]) <= set(JOBS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        old = os.environ.get("ODDSHEET_OLD_CLI") or build_old(folder / OLD_COMMIT)
        for title, job in JOBS.items():
            if title in (arguments[1:] or JOBS):
                job({"ours": arguments[0], "theirs": old}, folder)


if __name__ == "__main__":
    main(sys.argv[1:])
