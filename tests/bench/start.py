"""Time to a visible window, and memory, against Calc opening the exported duel workbook;
and the time for a document of 50 setups against that for one.

Usage: start.py ODDSHEET ODDSHEET_CLI, on a desktop of its own.
"""
import os
import pathlib
import signal
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 5
DOCUMENT_RUNS = 15
MANY_SETUPS = 50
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


def launch(command, title, rest=2):
    """Returns the seconds until the window is on screen, and the MiB in use after a rest."""
    state = tempfile.TemporaryDirectory()
    start = time.monotonic()
    with state, subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL,
                                 env=dict(os.environ, XDG_STATE_HOME=state.name)) as program:
        try:
            while not is_visible(title):
                if time.monotonic() - start > 60:
                    sys.exit(f"{command[0]} showed no window")
                time.sleep(0.005)
            seconds = time.monotonic() - start
            time.sleep(rest)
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


def time_documents(window, cli):
    """The two take turns, so that a busy moment slows both alike."""
    paths = {count: pathlib.Path.home() / f"of-{count}.oddsheet" for count in (1, MANY_SETUPS)}
    for count, path in paths.items():
        for number in range(count):
            subprocess.run([cli, *SETUP, f"h.fight={10 - number % 10}", "--add-to", path, "--name",
                            f"Option {number + 1}"], check=True, stdout=subprocess.DEVNULL)
    seconds = {count: [] for count in paths}
    for _ in range(DOCUMENT_RUNS):
        for count, path in paths.items():
            seconds[count].append(launch([window, path], path.stem, rest=0)[0])
            while is_visible(path.stem):
                time.sleep(0.05)

    one, many = map(statistics.median, seconds.values())
    print(f"Opening {MANY_SETUPS} setups: {many:.3g} s against {one:.3g} s for one\n"
          f"  {many / one:.2f} times as long (target: at most 1.2): "
          f"{'met' if many / one <= 1.2 else 'MISSED'}")


def main(window, cli):
    time_documents(window, cli)
    workbook = pathlib.Path.home() / "duel.xlsx"
    subprocess.run([cli, *SETUP, "-o", workbook], check=True)
    ours = medians([window, *SETUP], "Oddsheet$", workbook)
    calc = medians(["soffice", "--nologo", "--norestore", "--nolockcheck", workbook],
                   "duel.xlsx", workbook)

    figures = [("Time to a visible window", "s", 0.6), ("Memory", "MiB", 0.4)]
    for (what, unit, target), own, other in zip(figures, ours, calc):
        verdict = "met" if own / other <= target else "MISSED"
        print(f"{what}: {own:.3g} {unit} against Calc's {other:.3g} {unit}\n"
              f"  {own / other:.2f} of Calc's (target: at most {target}): {verdict}")


if __name__ == "__main__":
    main(*sys.argv[1:])
