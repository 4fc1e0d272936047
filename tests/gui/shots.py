"""Takes the screenshots, each light and dark. build-aux/screenshots runs it.

Usage: shots.py ODDSHEET FOLDER [NAME]...
"""
import pathlib
import shlex
import sys

from driver import Oddsheet


def select_a_cell(app):
    app.click(app.cell("Every pair of scores", "5-high, 3-high"))


def open_the_extras(app):
    app.activate("Banner, re-roll, Strike")
    app.find("V: Banner")


def what_if(app):
    app.show_tab("What If")
    app.find("Vary")


def what_if_as_a_chart(app):
    what_if(app)
    app.choose("Against", 0)


# Name: the command line, and what to do in the window.
SHOTS = {
    "duel": ("duel", select_a_cell),
    "duel-strike": ("duel 'v.name=Elf lord' v.dice=3 v.fight=6 v.elven=yes v.reroll=yes "
                    "v.strike=d6 h.name=Drake h.dice=4 h.fight=6", open_the_extras),
    "what-if": ("duel", what_if),
    "what-if-chart": ("duel", what_if_as_a_chart),
}


def take(program, folder, name):
    command_line, prepare = SHOTS[name]
    for style in ("light", "dark"):
        with Oddsheet(program, shlex.split(command_line), dark=style == "dark") as app:
            app.wait(lambda: " = " in app.formula(), "the first result")
            prepare(app)
            app.screenshot(folder / f"{name}-{style}.png")


def main(program, folder, *names):
    unknown = set(names) - set(SHOTS)
    if unknown:
        sys.exit(f"No such shot: {', '.join(sorted(unknown))}. There are: {', '.join(SHOTS)}.")
    for name in names or SHOTS:
        take(program, pathlib.Path(folder), name)


if __name__ == "__main__":
    main(*sys.argv[1:])
