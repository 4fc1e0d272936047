"""Time to a visible window, and memory, against Calc opening the exported duel workbook.

Usage: start.py ODDSHEET ODDSHEET_CLI, on a desktop of its own.
"""
import os
import pathlib
import signal
import statistics
import subprocess
import sys
import time

RUNS = 5
SETUP = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]


def group_memory(group):
    """The resident MiB of a process group: Calc is a launcher and a program."""
    pages = 0
    for stat in pathlib.Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = stat.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[2]) == group:
            pages += int(fields[21])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def is_visible(title):
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.run(search, capture_output=True).returncode == 0


def launch(command, title):
    """Returns the seconds until the window is on screen, and the MiB in use two seconds later."""
    start = time.monotonic()
    with subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL) as program:
        try:
            while not is_visible(title):
                if time.monotonic() - start > 60:
                    sys.exit(f"{command[0]} showed no window")
                time.sleep(0.005)
            seconds = time.monotonic() - start
            time.sleep(2)
            return seconds, group_memory(program.pid)
        finally:
            os.killpg(program.pid, signal.SIGKILL)


def medians(command, title, workbook):
    runs = []
    # The first run makes the user's profile and warms the disk cache, and is not counted.
    for _ in range(RUNS + 1):
        runs.append(launch(command, title))
        workbook.with_name(f".~lock.{workbook.name}#").unlink(missing_ok=True)
        while is_visible(title):
            time.sleep(0.05)
    return [statistics.median(figures) for figures in zip(*runs[1:])]


def main(window, cli):
    workbook = pathlib.Path.home() / "duel.xlsx"
    subprocess.run([cli, *SETUP, "-o", workbook], check=True)
    ours = medians([window, *SETUP], "^Oddsheet$", workbook)
    calc = medians(["soffice", "--nologo", "--norestore", "--nolockcheck", workbook],
                   "duel.xlsx", workbook)

    figures = [("Time to a visible window", "s", 0.6), ("Memory", "MiB", 0.4)]
    for (what, unit, target), own, other in zip(figures, ours, calc):
        verdict = "met" if own / other <= target else "MISSED"
        print(f"{what}: {own:.3g} {unit} against Calc's {other:.3g} {unit}\n"
              f"  {own / other:.2f} of Calc's (target: at most {target}): {verdict}")


if __name__ == "__main__":
    main(*sys.argv[1:])
