"""Takes the screenshots. build-aux/screenshots runs it.

Usage: shots.py ODDSHEET FOLDER [NAME]...
"""
import pathlib
import shlex
import sys

from driver import PARK, Oddsheet, xdotool
from test_setups import rename
from test_teaching import first_lesson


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


def as_it_opens(app):
    pass


def matchups(app):
    app.activate("Matchups")
    app.find("Compare by")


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
    stage = first_lesson(app)
    stage.go_to(5)
    xdotool("type", "1/2")
    app.press("Return")
    stage.expect("The answer is")


def as_area(app):
    app.click(app.find("Chance as area", "check box"))
    app.find("Chance as area", "image")


def a_long_run(app):
    app.show_tab("Roll It")
    app.enter("Seed", "1")
    app.press("Return")
    app.activate("Roll 100,000 times")
    app.wait(lambda: "100000 rolls" in app.label("V wins: "), "the end of the run")


# Name: the command line, and what to do in the window.
SHOTS = {
    "duel": ("duel", select_a_cell),
    "duel-strike": ("duel 'v.name=Elf lord' v.dice=3 v.fight=6 v.elven=yes v.reroll=yes "
                    "v.strike=d6 h.name=Drake h.dice=4 h.fight=6", open_the_extras),
    "compare": ("duel", three_weapons),
    "what-if": ("duel", what_if),
    "what-if-chart": ("duel", what_if_as_a_chart),
    "combat": ("combat", as_it_opens),
    "shoot": ("shoot", as_it_opens),
    "fight": ("fight", as_it_opens),
    "cover": ("cover", as_it_opens),
    "cover-volley": ("cover 'weapon.1.name=LRM 20' weapon.1.damage=1 weapon.1.rack=20 "
                     "weapon.1.group=5 weapon.2.name=PPC weapon.2.damage=10 "
                     "'weapon.3.name=Medium laser' weapon.3.damage=5", as_it_opens),
    "dps": ("dps", as_it_opens),
    "dice": ("dice event=a=6 'given=a>b'", as_it_opens),
    "matchups": ("duel", matchups),
    "lesson": ("duel", a_lesson),
    "area": ("duel", as_area),
    "long-run": ("duel v.dice=2 v.fight=4 v.penalty=keep6 v.banner=yes h.dice=3", a_long_run),
}
ALSO_DARK = {"duel", "fight", "long-run"}


def take(program, folder, name):
    command_line, prepare = SHOTS[name]
    for style in ("light", "dark") if name in ALSO_DARK else ("light",):
        with Oddsheet(program, shlex.split(command_line), dark=style == "dark") as app:
            app.wait(app.formula, "the first result")
            # A pointer that has not moved since the window opened leaves a tab looking hovered.
            xdotool("mousemove", 1, 1, *PARK)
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
