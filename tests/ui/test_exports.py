"""Exports from the real window. ODDSHEET and ODDSHEET_CLI name the two programs.

GTK's file chooser leaks, in stacks too short to suppress, so leaks are not sought here.
"""
import contextlib
import html
import os
import pathlib
import re
import resource
import subprocess
import tempfile
import unittest

import openpyxl

from driver import BORDER, PARK, PATIENCE, Oddsheet, box, plain, xdotool

DUEL = ["duel", "v.name=Éowyn", "v.dice=2", "v.fight=4", "h.name==Orcs", "h.dice=2"]
GRID = "Every pair of scores"
# Of 36 rolls of two dice, how many have 1, 2, ... 6 as the best.
BEST_OF_TWO = [1, 3, 5, 7, 9, 11]


def window():
    app = Oddsheet(os.environ["ODDSHEET"], DUEL, find_leaks=False)
    app.expect_result("v_wins", "61.0 %")
    return app


def pasted(kind):
    return subprocess.run(["xclip", "-out", "-selection", "clipboard", "-target", kind],
                          capture_output=True, timeout=PATIENCE).stdout


def letter(v, h):
    if v == h:
        return "T"
    return "V" if v > h else "H"


class Exports(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def save(self, app, name):
        app.answer_file_dialog("Export", self.folder / name)
        app.expect_message(f"Exported “{name}”")
        app.focus_window("Oddsheet")
        return self.folder / name

    def in_calc(self, path):
        """The rows as Calc reads them, without their empty cells, and numbers to nine places."""
        subprocess.run(["soffice", "--headless", "--infilter=CSV:44,34,76", "--convert-to", "xlsx",
                        path.name], check=True, cwd=self.folder, stdout=subprocess.DEVNULL,
                       timeout=120)
        sheet = openpyxl.load_workbook(path.with_suffix(".xlsx")).active
        self.assertNotIn("f", {cell.data_type for row in sheet for cell in row})
        return [[plain(value).strip("\u2060") if isinstance(value, str) else round(value, 9)
                 for value in row if value is not None] for row in sheet.values]

    def test_the_grid_opens_in_calc_as_it_is_shown(self):
        with window() as app:
            app.menu("Export or Copy", "Export as CSV…")
            rows = self.in_calc(self.save(app, "grid.csv"))

        edge = [round(ways / 36, 9) for ways in BEST_OF_TWO]
        self.assertIn(["Chance", *edge], rows)
        for v, v_ways in enumerate(BEST_OF_TWO):
            start = [f"{v + 1}-high", edge[v]]
            self.assertIn(start + [letter(v, h) for h in range(6)], rows)
            self.assertIn(start + [round(v_ways * ways / 1296, 9) for ways in BEST_OF_TWO], rows)
        for name, own, total in ("V is higher", "V", 505), ("H is higher", "H", 505), \
                ("Tied", "T", 286):
            sums = [sum(v_ways * h_ways for v, v_ways in enumerate(BEST_OF_TWO)
                        if letter(v, h) == own) for h, h_ways in enumerate(BEST_OF_TWO)]
            self.assertIn([name, *(round(ways / 1296, 9) for ways in [*sums, total])], rows)
        words = " ".join(value for row in rows for value in row if isinstance(value, str))
        for part in "61.0 %", "Éowyn: 2 dice, Fight 4", "=Orcs":
            self.assertIn(part, words)

    def test_a_name_that_promises_another_format_is_refused(self):
        with window() as app:
            for name in "x.ods", "x.docx", "x.oddsheet":
                app.menu("Export", "CSV…")
                app.answer_file_dialog("Export", self.folder / name)
                app.dismiss("Could Not Export")
                app.focus_window("Oddsheet")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_the_name_of_the_file_chooses_another_format(self):
        with window() as app:
            app.menu("Export or Copy", "Export as Picture…")
            self.assertIn("<svg", self.save(app, "grid.svg").read_text())

    def test_the_title_the_cards_and_the_notation_reach_the_whole_sheet(self):
        with window() as app:
            app.menu("Export", "Title and Cards…")
            app.focus_window("Title and Cards")
            xdotool("type", "Hold the gate")
            app.find("Best of N dice", "check box")
            app.press("Tab", "Tab", "Tab", "space")
            app.dismiss("Title and Cards")
            app.focus_window("Oddsheet")
            app.press("ctrl+2", "ctrl+e")
            text = self.save(app, "sheet.csv").read_text()
        self.assertRegex(text, r"\A\ufeffHold the gate")
        for part in "791/1296", GRID, "The best of two dice":
            self.assertIn(part, text)
        self.assertNotIn("Best of N dice", text)

    def test_a_note_among_the_cards_is_shown_whole(self):
        with window() as app:
            app.menu("Export", "Title and Cards…")
            app.focus_window("Title and Cards")
            note = app.search(lambda node: node.getRoleName() == "check box"
                              and "Ties go to" in node.name)
            self.assertGreater(box(note)[3], box(app.find(GRID, "check box"))[3])
            app.dismiss("Title and Cards")

    def test_a_print_is_named_by_its_title_and_has_margins(self):
        path = self.folder / "Week 3 Rohan.pdf"
        # The test desktop has no real printer. GTK puts its file in the current folder.
        with contextlib.chdir(self.folder), window() as app:
            app.menu("Export", "Title and Cards…")
            app.focus_window("Title and Cards")
            xdotool("type", "Week 3: Rohan")
            app.dismiss("Title and Cards")
            app.focus_window("Oddsheet")
            app.press("ctrl+p")
            app.focus_window("Print")

            def printed():
                # The only printer is in the list's first row, once GTK has found it.
                xdotool("getwindowfocus", "mousemove", "--window", "%1", 140, 100, "click", 1)
                app.press("alt+p")
                return path.exists() and b"%%EOF" in path.read_bytes()
            app.wait(printed, "the printed file")
        words = subprocess.check_output(["pdftotext", "-bbox", path, "-"], text=True)
        for edge in "xMin", "yMin":
            points = min(map(float, re.findall(edge + r'="([\d.]+)"', words)))
            self.assertGreater(points * 25.4 / 72, 11.8)

    def test_copying_a_picture_a_table_and_a_range(self):
        with window() as app:
            app.menu("Export or Copy", "Copy Image")
            app.expect(lambda: pasted("image/png")[:4], b"\x89PNG")
            app.menu("Export or Copy", "Copy Table")
            app.wait(lambda: b"bgcolor" in pasted("text/html"), "a coloured table")
            self.assertIn("Éowyn: 2 dice", html.unescape(pasted("text/html").decode()))
            # 9/36 and 1/36 are the edges of this cell.
            self.assertIn("\n5-high\t25.0 %\tV 0.69 %\t", app.clipboard().replace("\xa0", " "))
            opening = plain(app.clipboard()).partition("\n\n")[0]
            for words in GRID, "2 dice, Fight 4", "to win 61.0 %", "V for vertical":
                self.assertIn(words, opening)

            app.click(app.cell(GRID, "5-high, 3-high"))
            app.press("shift+Right", "ctrl+c")
            app.expect(lambda: pasted("text/html").count(b"<td"), 2)
            self.assertEqual(pasted("text/html").count(b"<tr"), 1)

    def test_a_sorted_table_is_exported_in_its_order(self):
        with window() as app:
            app.press("ctrl+d")
            app.enter("V: Dice", "3")
            app.press("ctrl+k")
            x, y, width, height = box(app.cell("Setups side by side", "Éowyn v =Orcs, Change"))
            xdotool("mousemove", "--window", app.window, BORDER + x + width // 2,
                    BORDER + y - height // 2, "click", 1, *PARK)
            app.menu("Export or Copy", "Copy as Markdown")
            app.wait(lambda: "|" in app.clipboard(), "the table")
            rows = plain(app.clipboard()).partition("How it differs")[2]
            self.assertLess(rows.index("71.9 %"), rows.index("61.0 %"))
            self.assertIn("Duel: setups compared", app.clipboard())

    def test_the_next_export_starts_in_the_same_folder(self):
        with window() as app:
            app.menu("Export", "CSV…")
            self.save(app, "first.csv")
            app.menu("Export", "CSV…")
            app.answer_file_dialog("Export", "second.csv")
            app.wait((self.folder / "second.csv").exists, "the second file")

    def test_a_failed_export_says_so(self):
        with window() as app:
            # Permissions do not stop root, but a limit on the size of files does. This one
            # leaves room for GTK's list of recent files, and not for the whole sheet.
            resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (2048, 2048))
            app.menu("Export", "CSV…")
            app.answer_file_dialog("Export", self.folder / "grid.csv")
            message = app.dialog("Could Not Export")
            self.assertIsNotNone(app.search(lambda node: "grid.csv" in node.name, message))
            app.dismiss("Could Not Export")
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
