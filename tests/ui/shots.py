"""Takes the screenshots. build-aux/screenshots runs it.

Usage: shots.py ODDSHEET FOLDER [NAME]...
"""
import pathlib
import shlex
import sys

from driver import PARK, Oddsheet, xdotool
from test_setups import rename
from test_teaching import open_lesson

TREES = "Trees, with and without putting back"


def select_a_cell(app):
    app.click(app.cell("Every pair of scores", "5-high, 3-high"))


def as_it_opens(app):
    pass


def three_weapons(app):
    rename(app, "Sword")
    app.press("ctrl+d")
    rename(app, "Two-handed axe")
    app.choose("V: Penalty", 3)
    app.press("ctrl+Page_Up", "ctrl+d")
    rename(app, "Two blades")
    app.enter("V: Dice", "3")
    app.show_tab("Compare")
    app.find("Baseline")


def a_lesson(app):
    stage = open_lesson(app, TREES, "Ages 14 to 16")
    stage.go_to(3)
    app.press("Right")


def await_the_fight(app):
    app.wait(lambda: app.search(lambda node: node.name.startswith("Fight: Hero")), "its answer")


def an_attack(app):
    app.menu("Examples", "An attack with criticals")
    app.await_rest()


# Name: the command line, and what to do in the window.
SHOTS = {
    "duel": ("duel", select_a_cell),
    "compare": ("duel", three_weapons),
    "combat": ("combat v.name=Hero v.fight=6 v.strength=4 v.defence=7 v.attacks=3 v.wounds=3 "
               "v.might=3 v.fate=3 v.points=150 v.may=strike+strength h.name=Troll h.kind=monster "
               "h.fight=7 h.strength=7 h.defence=7 h.attacks=3 h.wounds=3 h.points=100",
               await_the_fight),
    "shoot": ("shoot", as_it_opens),
    "dice": ("dice event=a=6 'given=a>b'", as_it_opens),
    "formulas": ("dice", an_attack),
    "lesson": ("duel", a_lesson),
}


def take(program, folder, name):
    command_line, prepare = SHOTS[name]
    with Oddsheet(program, shlex.split(command_line)) as app:
        app.wait(app.formula, "the first result")
        # A pointer that has not moved since the window opened leaves a tab looking hovered.
        xdotool("mousemove", 1, 1, *PARK)
        prepare(app)
        app.await_rest()
        app.screenshot(folder / f"{name}-light.png")


def main(program, folder, *names):
    unknown = set(names) - set(SHOTS)
    if unknown:
        sys.exit(f"No such shot: {', '.join(sorted(unknown))}. There are: {', '.join(SHOTS)}.")
    for name in names or SHOTS:
        take(program, pathlib.Path(folder), name)


if __name__ == "__main__":
    main(*sys.argv[1:])
