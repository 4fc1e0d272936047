"""Worksheets from the real window. ODDSHEET names the program.

GTK's file chooser leaks, in stacks too short to suppress, so leaks are not sought here.
"""
import contextlib
import os
import pathlib
import subprocess
import tempfile
import unittest

from driver import Oddsheet, xdotool

DUEL = ["duel", "v.name=Guard", "v.dice=2", "v.fight=4", "h.dice=2"]


def window():
    app = Oddsheet(os.environ["ODDSHEET"], DUEL, find_leaks=False)
    app.expect_result("v_wins", "61.0 %")
    return app


def save(app, path, key):
    app.menu("Learn", "Worksheets…")
    if key:
        app.focus_window("Worksheet")
        app.press("alt+k")
    app.answer("Worksheet", "Save as PDF…")
    app.answer_file_dialog("Save as PDF", path)
    app.expect_message(f"Exported “{path.name}”")


def is_whole(path):
    return path.exists() and b"%%EOF" in path.read_bytes()


def text_of(path):
    return subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)


class Worksheets(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_the_key_is_saved_as_pdf(self):
        path = self.folder / "key.pdf"
        with window() as app:
            save(app, path, key=True)
        self.assertIn("61.0 %, or 791/1296", text_of(path))

    def test_a_bag_is_printed_blank_with_its_key_and_no_formula_is_typed(self):
        with Oddsheet(os.environ["ODDSHEET"], ["dice"], find_leaks=False) as app:
            app.menu("Add a Cell", "Bag")
            app.enter("bag: Count 1", "3")
            app.enter("bag: Count 2", "8")
            app.expect_result("chance", "5.5 %")
            app.find("Tree diagram", "label")
            save(app, self.folder / "Worksheet.pdf", key=False)
            save(app, self.folder / "Answer Key.pdf", key=True)
        self.assertIn("not put back", text_of(self.folder / "Worksheet.pdf"))
        self.assertNotIn("110", text_of(self.folder / "Worksheet.pdf"))
        self.assertIn("3/55", text_of(self.folder / "Answer Key.pdf"))

    def test_the_worksheet_is_printed(self):
        # The test desktop has no real printer. GTK puts its file in the current folder.
        path = self.folder / "Probability (worksheet).pdf"
        with contextlib.chdir(self.folder), window() as app:
            app.menu("Learn", "Worksheets…")
            app.focus_window("Worksheet")
            app.press("alt+p")
            app.focus_window("Print")

            def printed():
                xdotool("getwindowfocus", "mousemove", "--window", "%1", 140, 100, "click", 1)
                app.press("alt+p")
                return is_whole(path)
            app.wait(printed, "the printed file")
        self.assertIn("Guard to win", text_of(path))
        self.assertNotIn("61.0", text_of(path))


if __name__ == "__main__":
    unittest.main()
