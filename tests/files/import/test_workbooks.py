"""Workbooks that openpyxl and Calc have saved, and other archives, read as the plain file is."""

import csv
import os
import pathlib
import subprocess
import tempfile
import unittest
import zipfile

import openpyxl
from openpyxl.comments import Comment

DATA = pathlib.Path(os.environ["ODDSHEET_TEST_DATA"])
HEADER = ["Name", "Fight", "Strength", "Defence", "Attacks", "Wounds"]


def run(*words):
    return subprocess.run([os.environ["ODDSHEET_CLI"], *words], capture_output=True, text=True)


def rows_of(path):
    with open(path, newline="", encoding="utf-8") as file:
        return [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(file)]


class Workbooks(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output(self, *words):
        result = run(*words, "--format", "csv")
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def assert_refused(self, cause, *words):
        result = run(*words)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertIn(cause, result.stderr)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)

    def saved(self, book):
        path = self.folder / "book.xlsx"
        book.save(path)
        return path

    def saved_by_calc(self, path):
        for extension in "xlsx", "ods":
            subprocess.run(["soffice", f"-env:UserInstallation=file://{self.folder}/profile",
                            "--headless", "--convert-to", extension, "--outdir", "calc", path],
                           cwd=self.folder, check=True, capture_output=True)
            yield self.folder / "calc" / f"{path.stem}.{extension}"

    def zipped(self, name, files):
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, contents in files.items():
                archive.writestr(path, contents)
        return self.folder / name

    def test_each_worksheet_gives_what_its_csv_does(self):
        book = openpyxl.Workbook()
        book.active.append(["Read me", "The lists follow"])
        army = book.create_sheet("Army & friends")
        army.append(["My army, 500 points"])
        army.merge_cells("A1:D1")
        army.append([])
        for row in rows_of(DATA / "roster.csv"):
            army.append([None, *row])
        army["B4"].comment = Comment("Needs painting", "Owner")
        riders = book.create_sheet("Riders")
        for row in HEADER, ["Éorl", 4, 3, 6, 1, 1]:
            riders.append(row)
        gear = book.create_sheet("Gear")
        for row in ["Name", "Crit", "Speed", "Worn"], ["Cap", 0.015, -0.07, True]:
            gear.append(row)
        gear["B2"].number_format = "0.0%"

        path = self.saved(book)
        typed = self.output("dps", "item.name=Cap", "item.crit=1.5", "item.speed=-0.07",
                            "item.worn=yes", "--table", "best_set")
        for copy in path, *self.saved_by_calc(path):
            with self.subTest(copy=copy):
                self.assertEqual(self.output("roster", copy),
                                 self.output("roster", DATA / "roster.csv"))
                self.assertIn("“Riders” too (--worksheet)", run("roster", copy).stderr)
                self.assertIn("Éorl,4,3,6", self.output("roster", copy, "--worksheet", "riders"))
                self.assertEqual(self.output("dps", "--items", copy, "--table", "best_set"), typed)
                self.assert_refused("“Army & friends”", "roster", copy, "--worksheet", "Navy")

    def test_a_formula_gives_its_stored_value(self):
        book = openpyxl.Workbook()
        for row in HEADER + ["Might"], ['="O"&"rc"', 3, 3, "=B2+C2", 1, 1, "=1+1"]:
            book.active.append(row)
        path = self.saved(book)
        self.assertIn("line 2, column 7 (Might): “=1+1”", run("roster", path).stderr)
        for copy in self.saved_by_calc(path):
            self.assertIn("Orc,3,3,6,1,1,2", self.output("roster", copy))

    def test_battlescribe_files_may_be_zipped(self):
        for name in "catalogue.cat", "linked.gst", "army.ros":
            plain = DATA / "brought" / name
            zipped = self.zipped(name + "z", {name: plain.read_text()})
            self.assertEqual(self.output("roster", zipped), self.output("roster", plain))

    def test_limits(self):
        self.assert_refused("64 MiB", "roster", self.zipped("a.catz", {"a.cat": " " * (65 << 20)}))
        many = {f"{number}.txt": "x" for number in range(2001)}
        self.assert_refused("2000 files", "roster", self.zipped("many.zip", many))
        for rows, columns, text, cause in (
            (9999999, 1, "x", "2000 rows"),
            (1, 9999999, "x", "1024 columns"),
            (2000, 1000, "x" * 1000, "64 MiB"),
        ):
            content = (f'<a><table><table-row number-rows-repeated="{rows}"><table-cell '
                       f'number-columns-repeated="{columns}"><p>{text}</p></table-cell>'
                       "</table-row></table></a>")
            self.assert_refused(cause, "roster", self.zipped("a.ods", {"content.xml": content}))

    def test_other_and_damaged_archives_are_refused(self):
        self.assert_refused("neither", "roster", self.zipped("a.zip", {"a.csv": "Name,Fight"}))
        self.assert_refused("damaged", "roster", self.zipped("a.ods", {"content.xml": "<a></b>"}))
        path = self.saved(openpyxl.Workbook())
        self.assert_refused("empty", "roster", path)
        path.write_bytes(path.read_bytes()[:-100])
        self.assert_refused("cut short", "roster", path)


if __name__ == "__main__":
    unittest.main()
