"""What Calc makes of CSV as shown, and of a table in HTML."""

import os
import pathlib
import subprocess
import tempfile
import unittest

import openpyxl

GUARD = ["duel", "v.name=Éowyn", "v.dice=2", "v.fight=4", "h.name==1+1", "h.dice=2"]
SWEEP = ["dps", "--sweep", "crit=1/3,20", "--sweep", "speed=1/3,2.5", "--table", "sweep"]
# Commas, UTF-8 and English, with dates detected, spaces trimmed and formulas evaluated.
EAGER_CSV = "CSV:44,34,76,1,,1033,false,true,false,false,true,,true"
SCORES = range(1, 7)


def in_calc(extension, import_filter, options, *commands):
    """The worksheet that Calc reads from each command's export."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [pathlib.Path(folder, f"{i}.{extension}") for i in range(len(commands))]
        for path, words in zip(paths, commands):
            subprocess.run([os.environ["ODDSHEET_CLI"], *words, *options, "-o", path], check=True)
        subprocess.run(["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless",
                        f"--infilter={import_filter}", "--convert-to", "xlsx", *paths],
                       cwd=folder, check=True, capture_output=True)
        return [openpyxl.load_workbook(path.with_suffix(".xlsx")).active for path in paths]


def visible(value):
    return value.replace("\u2060", "") if isinstance(value, str) else value


def rows_from(sheet, label):
    """The values of the first row that starts with the label, and of those below it."""
    rows = [[visible(value) for value in row] for row in sheet.iter_rows(values_only=True)]
    return rows[[row[0] for row in rows].index(label):]


def best_of_two(score):
    return (2 * score - 1) / 36


def letter(v, h):
    if v == h:
        return "T"
    return "V" if v > h else "H"


class AsShown(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.duel, cls.sweep, cls.combat = in_calc("csv", EAGER_CSV, ["--as-shown", "--bom"],
                                                  GUARD, SWEEP, ["combat"])

    def test_the_duel_has_its_letters_edges_sums_and_chances(self):
        board = rows_from(self.duel, "Chance")
        chances = rows_from(self.duel, "The chance of each cell")[1:]
        for v in SCORES:
            self.assertEqual(board[v][2:8], [letter(v, h) for h in SCORES])
            self.assertAlmostEqual(board[v][1], best_of_two(v), 12)
            self.assertAlmostEqual(board[0][v + 1], best_of_two(v), 12)
            for h in SCORES:
                self.assertAlmostEqual(chances[v][h + 1], best_of_two(v) * best_of_two(h), 12)
        for row, outcome, total in zip(board[7:], "VHT", [505, 505, 286]):
            self.assertAlmostEqual(row[8], total / 1296, 12)
            for h in SCORES:
                column = sum(best_of_two(v) for v in SCORES if letter(v, h) == outcome)
                self.assertAlmostEqual(row[h + 1], column * best_of_two(h), 12)

    def test_the_answer_is_there_in_words_and_as_a_number(self):
        self.assertEqual(self.duel["A1"].value, "Duel")
        self.assertEqual(self.duel["A3"].value, "Éowyn to win 61.0 %, =1+1 to win 39.0 %")
        self.assertAlmostEqual(rows_from(self.duel, "=1+1 to win")[0][1], 505 / 1296, 12)

    def test_labels_stay_text(self):
        self.assertTrue(rows_from(self.duel, "+1 die"))
        self.assertEqual(rows_from(self.sweep, "Crit, %")[0][1:3], ["1/3", 2.5])
        self.assertEqual([row[0] for row in rows_from(self.sweep, "1/3")], ["1/3", 20])
        self.assertIn("5+", rows_from(self.combat, "Striker")[1])
        for sheet in self.duel, self.sweep, self.combat:
            self.assertLessEqual({cell.data_type for row in sheet for cell in row}, {"s", "n"})


class HtmlTable(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.board, cls.scores, cls.sweep, cls.fractions, cls.odds = in_calc(
            "html", "HTML (StarCalc)", [], GUARD + ["--table", "board"],
            GUARD + ["--table", "scores"], SWEEP,
            GUARD + ["--table", "board", "--notation", "fraction"],
            GUARD + ["--table", "scores", "--notation", "odds"])

    def test_numbers_arrive_whole_and_chances_as_percentages(self):
        edge = next(row for row in self.scores if row[0].value == "6")[1]
        self.assertAlmostEqual(edge.value, 11 / 36, 12)
        self.assertIn("0.00%", edge.number_format)

    def test_a_table_keeps_one_notation(self):
        self.assertEqual(rows_from(self.fractions, "6-high")[0][1], "11/36")
        self.assertEqual(rows_from(self.fractions, "Tied")[0][8], "286/1296")
        self.assertEqual(rows_from(self.odds, "1")[0][1], "1 in 36")
        self.assertEqual(rows_from(self.board, "Tied")[0][8].split(), ["22.1", "%"])

    def test_the_sides_have_their_colours(self):
        row = next(row for row in self.board if row[0].value == "3-high")
        v_red, _, v_blue = bytes.fromhex(row[2].fill.fgColor.rgb[2:])
        h_red, _, h_blue = bytes.fromhex(row[7].fill.fgColor.rgb[2:])
        self.assertGreater(v_blue, v_red)
        self.assertGreater(h_red, h_blue)

    def test_text_stays_text(self):
        self.assertIn("Éowyn to win 61.0 %", self.board["A1"].value)
        self.assertEqual(rows_from(self.scores, "Best score")[0][1:3], ["Éowyn", "=1+1"])
        self.assertEqual(rows_from(self.sweep, "Crit, %")[0][1], "1/3")
        for sheet in self.board, self.scores, self.sweep:
            self.assertLessEqual({cell.data_type for row in sheet for cell in row}, {"s", "n"})


if __name__ == "__main__":
    unittest.main()
