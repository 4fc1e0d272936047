"""Lessons, the area view, rolling, zoom and handouts in the real window, which ODDSHEET names."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from driver import Oddsheet, box, descendants, role_of, words_of, xdotool

GUARD_AGAINST_ORCS = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]
GRID = "Every pair of scores"
FIRST_LESSON = "Count the cases"
# The colour of a lit cell's ring, in the light style.
RING = bytes.fromhex("946a00")


def window(arguments=GUARD_AGAINST_ORCS, **options):
    return Oddsheet(os.environ["ODDSHEET"], arguments, **options)


def pixels_of(colour, app, node):
    x, y, width, height = box(node)
    picture = subprocess.check_output(["import", "-silent", "-window", app.window, "-crop",
                                       f"{width}x{height}+{x}+{y}", "-depth", "8", "rgb:-"])
    return picture.count(colour)


class Stage:
    """The lesson that is on, once it has this title."""

    def __init__(self, app, title):
        def find_title():
            leave = app.search(lambda node: node.name == "Leave the Lesson")
            return leave and leave.parent[0].name.startswith(title) and leave.parent[0]

        self.app = app
        self.node = app.wait(find_title, f"the lesson {title!r}").parent.parent.parent
        self.position = app.search(lambda node: node.name.startswith("Step "), self.node)
        self.words, self.controls, self.picture = list(self.node)[1:]
        self.next = list(list(self.controls)[-1])[-1]

    def steps(self):
        return int(self.position.name.split()[-1])

    def expect_step(self, number):
        self.app.expect(lambda: self.position.name.split()[1], str(number))
        self.app.wait(lambda: self.picture.name, "the picture")

    def text(self):
        return " ".join(words_of(node) for node in self.words).replace("\u00a0", " ")

    def expect(self, words):
        self.app.wait(lambda: words in self.text(), repr(words))

    def expect_onward(self, label):
        self.app.expect(lambda: self.next.name, label)

    def is_asking(self):
        return self.next.name == "Show Answer"

    def go_to(self, number):
        """From the first step, past every answer."""
        for place in range(1, number):
            self.expect_step(place)
            self.app.press(*["Page_Down"] * (2 if self.is_asking() else 1))
        self.expect_step(number)


def built_in_lessons():
    """The title and the ages of each, as they are taught."""
    listing = subprocess.check_output([os.environ["ODDSHEET_CLI"], "lesson"], text=True)
    return re.findall(r"^\d+  (.*?)(?: \((Ages .*)\))?$", listing, re.M)


def open_lesson(app, title, ages):
    app.menu("Learn", title, ages)
    return Stage(app, title)


def first_lesson(app):
    return open_lesson(app, FIRST_LESSON, "Ages 11 to 14")


def expect_no_stage(app):
    app.expect(lambda: app.search(lambda node: node.name == "Leave the Lesson"), None)


class Lessons(unittest.TestCase):
    def check_picture(self, stage, width, height):
        """tests/chart/test-poster.c shows that nothing is painted beyond the picture's box."""
        stage.app.wait(lambda: box(stage.picture)[2] > width / 2, "a large picture")
        x, y, across, down = box(stage.picture)
        self.assertTrue(0 <= x <= width - across and 0 <= y <= height - down)
        self.assertGreater(across * down, 0.48 * width * height)
        self.assertLess(box(stage.next)[1], height - 36)

    def walk(self, width, height, ages):
        """Each lesson leads to the next for the same ages."""
        titles = [title for title, own in built_in_lessons() if own == ages]
        with window() as app:
            app.resize(width, height)
            open_lesson(app, titles[0], ages)
            for title in titles:
                stage = Stage(app, title)
                for place in range(1, stage.steps() + 1):
                    stage.expect_step(place)
                    self.check_picture(stage, width, height)
                    if stage.is_asking():
                        self.assertNotIn("The answer is", stage.text())
                        app.press("Page_Down")
                        stage.expect("The answer is")
                    if stage.next.name == "Roll the Dice":
                        app.press("Page_Down")
                    if place == stage.steps():
                        stage.expect_onward("Finish" if title == titles[-1] else "Next Lesson")
                    app.press("Page_Down")
            expect_no_stage(app)
            app.expect_result("v_wins", "61.0 %")

    def test_every_step_on_a_small_screen(self):
        for ages in dict.fromkeys(ages for _, ages in built_in_lessons()):
            self.walk(1024, 768, ages)

    def test_the_steps_on_a_large_screen(self):
        self.walk(1920, 1080, "Ages 11 to 14")

    def test_a_pupil_marks_the_cells(self):
        with window() as app:
            stage = first_lesson(app)
            stage.go_to(5)
            x, y, width, height = box(stage.picture)
            # The lowest cells on the right are draws and losses, and those on the left wins.
            for across, verdict in [(0.45, "Your marks are right, but 14 are missing."),
                                    (0.93, "1 of your marks does not count.")]:
                xdotool("mousemove", "--window", app.window, x + int(across * width),
                        y + int(0.8 * height), "click", 1)
                app.label("Click those that count.")
                app.await_rest()
                app.activate("Check")
                app.label(verdict)
            app.press("Page_Down")
            stage.expect("1 of your marks does not count.")

    def test_the_cells_can_be_marked_with_keys(self):
        with window() as app:
            first_lesson(app).go_to(2)
            app.label("Click those that count.")
            app.press("shift+Tab", "Left", "space", "Left", "space", "Page_Down")
            app.wait(lambda: "You marked just those that count." in Stage(app, FIRST_LESSON).text(),
                     "the verdict")

    def test_presenting_keeps_the_notation(self):
        with window() as app:
            app.press("ctrl+4")
            app.expect_result("v_wins", "0.610")
            app.press("F5")
            Stage(app, "Probability").expect("0.610")

    def test_inputs_keys_and_leaving(self):
        with window() as app:
            app.enter("V: Dice", "3")
            app.expect_result("v_wins", "71.9 %")
            stage = first_lesson(app)
            stage.expect("1/6")
            self.assertIsNone(app.search(lambda node: node.name == "V: Dice"))
            app.press("plus", "plus")
            stage.expect("1/8")
            app.press(*["plus"] * 6, "minus")
            stage.expect("1/11")  # The step's range ends at 12.

            for onward, back in [("Right", "Left"), ("space", "Page_Up"), ("Down", "Up")]:
                app.press(onward)
                stage.expect_step(2)
                app.press(back)
                stage.expect_step(1)
            stage.expect("1/6")

            # None of these may reach the document.
            app.press("ctrl+z", "ctrl+t", "ctrl+w", "alt+2", "Escape")
            expect_no_stage(app)
            app.expect_result("v_wins", "71.9 %")
            app.menu("Main Menu", "Undo")
            app.expect_result("v_wins", "61.0 %")

    def test_guessing_and_rolling(self):
        with window() as app:
            stage = first_lesson(app)
            stage.go_to(3)
            app.wait(lambda: pixels_of(RING, app, stage.picture) > 100, "a ring")
            app.press("Right", "Right", "Right")
            stage.expect_step(5)
            self.assertIn("1/36", stage.picture.description)
            self.assertNotIn("15/36", stage.text() + stage.picture.description)

            xdotool("type", "many")
            app.press("Return")
            app.wait(lambda: role_of(stage.controls[0]) == "label", "a complaint")
            self.assertTrue(stage.is_asking())
            # With text in it, the field keeps the arrow keys.
            app.press("ctrl+a", "1", "slash", "3", "6", "Left", "Left", "Left", "5")
            app.expect(lambda: app.text("Your guess"), "15/36")
            app.press("Return")
            stage.expect("The answer is 15/36 = 5/12, or 41.7 %.")
            stage.expect("What is the chance that you win?")
            stage.expect("right")
            app.press("Left")
            stage.expect_onward("Show Answer")

            app.press(*["Page_Down"] * 4)
            stage.expect_step(7)
            stage.expect_onward("Roll the Dice")
            app.label("No rolls yet")
            app.press("Page_Down")
            app.wait(lambda: " of 1000 rolls: " in words_of(stage.controls[0]), "the run's share")

            app.press("Page_Down")
            Stage(app, "Add two dice").expect_step(1)
            app.press("Page_Up")
            Stage(app, FIRST_LESSON).expect_step(7)
            app.press("Escape")
            expect_no_stage(app)
            first_lesson(app).expect_step(7)

    def test_roll_it_leads_with_the_run_and_presents_it(self):
        with window(["dice", "event=a+b>=10", "given=a>=4"]) as app:
            run = "The run so far, against the exact answer"
            app.show_tab("Roll It")
            chart, dice = app.find(run, "label"), app.find("The last roll", "label")
            app.wait(lambda: box(chart)[1::-1] < box(dice)[1::-1], "the run before the dice")
            printed = subprocess.check_output(
                [os.environ["ODDSHEET_CLI"], "dice", "event=a+b>=10", "given=a>=4", "--roll=1000",
                 "--seed=7"], text=True)
            rolled = re.search(r"in (\d+) rolls", printed)[1]
            app.enter("Seed", "7")
            app.press("Return")
            app.activate("Roll 1,000 times")
            app.wait(lambda: app.search(lambda node: f"in {rolled} rolls" in node.name), "the run")
            app.press("F5")
            stage = Stage(app, "Probability")
            app.expect(lambda: stage.picture.name, run)
            app.wait(lambda: f"of {rolled} rolls that fit: " in words_of(stage.controls[0]),
                     "the same run")

    def test_a_copy_is_a_document_that_presents(self):
        with window([]) as app:
            first_lesson(app)
            app.activate("Edit a Copy")
            expect_no_stage(app)
            app.label("What a chance is")
            app.press("F5")
            stage = Stage(app, "Count the cases")
            stage.expect("1/6")
            stage.go_to(7)
            app.press("space")
            stage.expect_onward("Finish")
            app.press("space")
            expect_no_stage(app)


class OwnLessons(unittest.TestCase):
    def open_lesson(self, *setups):
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())) / "Mine.oddsheet"
        path.write_text(json.dumps({"format": "oddsheet", "version": 2, "setups": setups}))
        # GTK's list of recent files leaks.
        return window([str(path)], find_leaks=False)

    def test_each_kind_of_input_and_a_slow_step(self):
        dice = {"sheet": "dice", "inputs": {"a": "2d6", "event": "a=6"}, "note": "It is {chance/}.",
                "step": {"card": "a", "inputs": "a.take event"}}
        slow = {"sheet": "dice", "step": {"card": "a_bars"},
                "inputs": {"a": "100d100kh50", "b": "100d100kh50", "given": "a+b>7000"}}
        dps = {"sheet": "dps", "inputs": {"crit": "20"}, "note": "Crit is {crit}.",
               "step": {"inputs": "crit=0..30"}}
        with self.open_lesson(dice, slow, dps) as app:
            app.press("F5")
            stage = Stage(app, "Mine")
            stage.expect("It is 5/36.")
            app.press("plus")
            stage.expect("It is 11/36.")  # The higher of two dice is a 6.
            event = app.search(lambda node: "EditableText" in node.get_interfaces(), stage.node)
            event.queryEditableText().setTextContents("a=1")
            stage.expect("It is 1/36.")

            app.press("Page_Down", "Page_Down")
            stage.expect_step(3)
            stage.expect("Crit is 20.")
            app.press("minus")
            stage.expect("Crit is 17.5.")  # A chance moves in steps of 2.5.
            app.press("Escape")
            expect_no_stage(app)
            self.assertEqual(app.title(), "Mine – Oddsheet")

    def test_a_plain_setup_and_a_question_with_an_input(self):
        plain = {"sheet": "dice", "inputs": {"a": "2d6", "event": "a=7"}}
        asking = {**plain, "step": {"question": "With {a.count} dice?", "answer": "chance",
                                    "inputs": "a.count"}}
        with self.open_lesson(plain, asking) as app:
            app.press("F5")
            stage = Stage(app, "Mine")
            stage.expect("16.7 %")
            app.press("Page_Down")
            stage.expect("With 2 dice?")
            app.press("plus")
            stage.expect("With 3 dice?")

    def test_a_broken_step_is_refused(self):
        with self.open_lesson({"sheet": "duel", "inputs": {}},
                              {"sheet": "duel", "inputs": {}, "note": "{nonsense}"}) as app:
            app.result("v_wins")
            app.press("F5")
            words = " ".join(map(words_of, descendants(app.dialog("Could Not Present"))))
            self.assertRegex(words, "(?i)step 2.*nonsense")
            app.dismiss("Could Not Present")
            expect_no_stage(app)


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
            self.assertRegex(app.label("V wins: "),
                             "791/1296 ≈ 61.0 %.* long end between 60.7 % and 61.3 %.")
            sheet = json.loads(subprocess.check_output(
                [os.environ["ODDSHEET_CLI"], *GUARD_AGAINST_ORCS, "--roll=100000", "--seed=7",
                 "--format=json"]))
            double_six = sheet["tables"]["tallies"]["rows"][5][6]["value"]
            self.assertAlmostEqual(double_six / 100000, 121 / 1296, delta=0.004)
            app.cell("Where the rolls landed", f"6, 6: {double_six:.0f}")
            app.activate("Reset")
            self.expect_rolls(app, 1)

    def test_a_class_types_its_tallies(self):
        table = "Your own results"
        with window() as app:
            app.show_tab("Roll It")
            app.click(app.cell(table, "Yes, Frequency"))
            app.press("2", "5", "9", "BackSpace", "Return", "1", "5")
            app.cell(table, "Yes, Relative frequency: 62.5 %")
            app.cell(table, "Yes, Expected: 24.4")
            app.press("Delete")
            app.cell(table, "Yes, Relative frequency: 100.0 %")
            app.press("F5")
            stage = Stage(app, "Probability")
            app.expect(lambda: stage.picture.name, "The class’s results")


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
            app.expect_message("Exported “class.pdf”")
        text = subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
        self.assertIn("Page 1 of 2", text)
        self.assertIn("61.0", text)
        self.assertIn("The best of two dice", text)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
