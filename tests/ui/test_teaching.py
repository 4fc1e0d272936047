"""Lessons, the area view, rolling, zoom and handouts in the real window, which ODDSHEET names."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

from driver import Oddsheet, box, descendants, words_of, xdotool

LESSONS = ElementTree.parse(pathlib.Path(__file__).parents[2] / "data/lessons/lessons.xml")
GUARD_AGAINST_ORCS = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]
GRID = "Every pair of scores"
# In the order of the questions. tests/test-lessons.c has their working.
ANSWERS = ["41.7 %", "30.6 %", "66.5 %", "48.9 %", "36.1 %", "52.8 %", "41.7 %", "110.00"]
# The colour of a lit cell's ring, in the light style.
RING = bytes.fromhex("946a00")


def window(arguments=GUARD_AGAINST_ORCS, **options):
    return Oddsheet(os.environ["ODDSHEET"], arguments, **options)


def pixels_of(colour, app, node):
    x, y, width, height = box(node)
    picture = subprocess.check_output(["import", "-silent", "-window", app.window, "-crop",
                                       f"{width}x{height}+{x}+{y}", "-depth", "8", "rgb:-"])
    return picture.count(colour)


class Pane:
    """A lesson, started from the menu."""

    def __init__(self, app, number):
        self.app = app
        app.menu("Learn", f"{number}. {LESSONS.getroot()[number - 1].findtext('title')}")
        self.node = app.find("Leave the Lesson").parent.parent

    def names(self):
        return [words_of(node) for node in descendants(self.node)]

    def expect(self, words):
        """Waits for a text, in which each {placeholder} stands for any number."""
        parts = re.split(r"\{.*?\}", " ".join(words.split()))
        pattern = re.compile(r"[+−]?\d[\d./]*(?: %)?".join(map(re.escape, parts)))
        self.app.wait(lambda: any(map(pattern.fullmatch, self.names())), repr(words))

    def go_on(self, button):
        self.app.find(button, "push button", self.node)
        self.app.press("Return")


class Lessons(unittest.TestCase):
    def walk(self, app, number, steps, answers):
        pane = Pane(app, number)
        for place, step in enumerate(steps, 1):
            pane.expect(f"Step {place} of {len(steps)}")
            if step.get("guess"):
                pane.expect(step.findtext("ask"))
                self.assertFalse([name for name in pane.names() if "The answer is" in name])
                xdotool("type", "12.5")
                pane.go_on("Show Answer")
                answer = next(answers)
                unit = " %" if answer.endswith("%") else ""
                pane.expect(f"You guessed 12.5{unit}. The answer is {answer}.")
            pane.expect(step.findtext("say"))
            if step.get("area"):
                app.find("Chance as area", "image")
            if step.get("tab"):
                app.find("Where the rolls landed", "table")
            pane.go_on("Finish" if place == len(steps) else "Next")
        app.expect(lambda: app.search(lambda node: node.name == "Leave the Lesson"), None)

    def test_every_step_of_every_lesson(self):
        answers = iter(ANSWERS)
        with window() as app:
            app.expect_result("v_wins", "61.0 %")
            for number, lesson in enumerate(LESSONS.getroot(), 1):
                self.walk(app, number, lesson.findall("step"), answers)
            self.assertEqual(list(answers), [])
            app.menu("All Sheets", "Duel")
            app.expect_result("v_wins", "61.0 %")
            app.find(GRID, "table")

    def test_words_follow_the_inputs_and_leaving_restores_setup_and_history(self):
        with window() as app:
            app.enter("V: Dice", "3")
            app.expect_result("v_wins", "71.9 %")
            pane = Pane(app, 1)
            app.expect_result("v_wins", "50.0 %")
            app.enter("H: Dice", "2")
            # 1/6 for V's 3, times 7/36 for H's 4.
            app.wait(lambda: any(name.endswith(" 7/216.") for name in pane.names()), "7/216")

            app.activate("Next")
            app.find("Guess First", "label")
            app.activate("Show Answer")
            pane.expect("The answer is 41.7 %.")
            app.activate("Back")
            pane.expect("Step 1 of 5")
            app.activate("Next")
            app.find("Guess First", "label")

            app.activate("Leave the Lesson")
            app.expect_result("v_wins", "71.9 %")
            self.assertIsNone(app.search(lambda node: node.name == "Guess First"))
            app.menu("Main Menu", "Undo")
            app.expect_result("v_wins", "61.0 %")
            self.assertEqual([app.text("V: Dice"), app.text("H: Dice")], ["2", "2"])


class Area(unittest.TestCase):
    def test_the_switch_and_a_patch(self):
        with window() as app:
            switch = app.find("Chance as area", "check box")
            app.click(switch)
            area = app.find("Chance as area", "image")
            self.assertIsNone(app.search(lambda node: node.name == GRID and
                                         node.getRoleName() == "table"))
            # Scores up to 4 take 16/36 of each side, and up to 5 take 25/36.
            app.wait(lambda: box(area)[2] > 0, "a place for the square")
            x, y, width, height = box(area)
            xdotool("mousemove", "--window", app.window, x + width // 2 + height // 10,
                    y + height // 2, "click", 1)
            app.expect(lambda: app.formula().split(" = ")[1:],
                       ["9/36 × 9/36", "81/1296", "6.25 %"])
            app.click(switch)
            app.find(GRID, "table")

    def test_a_lesson_rings_its_patches(self):
        with window() as app:
            app.click(app.find("Chance as area", "check box"))
            self.assertEqual(pixels_of(RING, app, self.placed_area(app)), 0)
            Pane(app, 1).expect("Step 1 of 5")
            app.find(GRID, "table")
            app.click(app.find("Chance as area", "check box"))
            app.wait(lambda: pixels_of(RING, app, self.placed_area(app)) > 100, "a ring")

    def placed_area(self, app):
        area = app.find("Chance as area", "image")
        app.wait(lambda: box(area)[2] > 0, "a place for the square")
        return area


class Rolling(unittest.TestCase):
    def expect_rolls(self, app, count):
        app.wait(lambda: f" in {count} roll" in app.label("V wins: "), f"{count} rolls")

    def test_a_long_run_is_the_one_that_the_command_line_rolls(self):
        with window() as app:
            app.show_tab("Roll It")
            self.expect_rolls(app, 1)
            for button, total in [("Roll 10 times", 10), ("Roll Once", 11),
                                  ("Roll 1,000 times", 1011)]:
                app.activate(button)
                self.expect_rolls(app, total)
            app.enter("Seed", "7")
            app.press("Return")
            self.expect_rolls(app, 1)
            app.activate("Roll 100,000 times")
            self.expect_rolls(app, 100000)

            # 791/1296, give or take 1.96 deviations of 0.154 %.
            self.assertIn("exactly 61.0 %. About 19 in 20 runs this long end between 60.7 % and "
                          "61.3 %.", app.label("V wins: "))
            sheet = json.loads(subprocess.check_output(
                [os.environ["ODDSHEET_CLI"], *GUARD_AGAINST_ORCS, "--roll=100000", "--seed=7",
                 "--format=json"]))
            double_six = sheet["tables"]["tallies"]["rows"][5][6]["value"]
            self.assertAlmostEqual(double_six / 100000, 121 / 1296, delta=0.004)
            app.cell("Where the rolls landed", f"6, 6: {double_six:.0f}")


class Classroom(unittest.TestCase):
    def test_the_zoom_keys(self):
        with window() as app:
            app.cell(GRID, "1-high")
            grid = app.find(GRID, "table")
            normal = box(grid)[3]
            app.press("ctrl+plus", "ctrl+plus")
            app.wait(lambda: box(grid)[3] > normal, "a larger grid")
            app.press("ctrl+0")
            app.expect(lambda: box(grid)[3], normal)
            app.press("ctrl+minus")
            app.wait(lambda: 0 < box(grid)[3] < normal, "a smaller grid")

    def test_saving_a_handout(self):
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())) / "class.pdf"
        # GTK's file chooser leaks.
        with window(find_leaks=False) as app:
            app.expect_result("v_wins", "61.0 %")
            app.menu("Export", "Handout (PDF)…")
            app.answer_file_dialog("Export", path)
            app.expect_toast("Exported “class.pdf”")
        text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
        self.assertIn("Page 1 of 2", text)
        self.assertIn("61.0", text)
        self.assertIn("Each side’s best score", text)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
