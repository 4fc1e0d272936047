"""What a workbook holds before anything recalculates it."""

import io
import os
import subprocess
import tempfile
import unittest
import zipfile
from xml.etree import ElementTree

import books

LIVE = [
    "duel v.dice=2 v.fight=4 h.strike=d6",
    "cover side=left weapon.1.damage=2 weapon.1.rack=6",
    "dps crit=20.5 item.1.ap=42 item.1.crit=1 item.2.ap=70",
]
NOT_LIVE = ["duel v.banner=yes", "duel h.reroll=yes", "duel v.2.dice=3", "fight v.might=1"]


def parts(data):
    return zipfile.ZipFile(io.BytesIO(data)).namelist()


def parsed(data):
    """Every XML part by its name. A malformed one raises an error."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}


class Values(unittest.TestCase):
    def test_every_input_and_result_has_a_name_and_the_engine_s_value(self):
        for line in LIVE + NOT_LIVE:
            book, report = books.load(books.export(*line.split())), books.engine(*line.split())
            with self.subTest(line):
                for key, result in report["results"].items():
                    self.assertAlmostEqual(books.named(book, key).value, result["value"], 11, key)
                for key, text in report["inputs"].items():
                    value = books.named(book, key).value
                    self.assertEqual("" if value is None else str(value), text, key)

    def test_a_first_model_has_both_names(self):
        for line in ["duel h.dice=5", "duel h.dice=5 h.banner=yes"]:
            book = books.load(books.export(*line.split()))
            self.assertIs(books.named(book, "h_dice"), books.named(book, "h_1_dice"))

    def test_what_formulas_cannot_express_has_none_and_says_so(self):
        for line in NOT_LIVE + ["duel --table lookup", "cover --chart to_hit"]:
            book = books.load(books.export(*line.split()), formulas=True)
            with self.subTest(line):
                self.assertEqual(book.sheetnames, ["Values"])
                self.assertEqual(books.formula_cells(book), [])
                self.assertIn("values for the exported setup", book["Values"]["A2"].value)

    def test_volleys_and_best_sets_are_apart_from_the_formulas(self):
        for line, key in [(LIVE[1], "new_mean_damage"), (LIVE[2], "best_set_dps")]:
            cell = books.named(books.load(books.export(*line.split()), formulas=True), key)
            self.assertEqual((cell.parent.title, cell.data_type), ("Values", "n"))

    def test_a_sweep_has_a_worksheet_of_its_own(self):
        words = ["duel", "--sweep", "v.dice=1..4", "--sweep", "h.dice=1..3"]
        book = books.load(books.export(*words))
        self.assertEqual(book.sheetnames, ["Duel", "Values", "Sweep"])
        found = books.table_under(book["Sweep"], "What if: V wins", 4, 4)
        for row, expected in zip(found, books.engine(*words)["tables"]["sweep"]["rows"]):
            for value, cell in zip(row[1:], expected[1:]):
                self.assertAlmostEqual(value, cell["value"], 14)

    def test_charts_are_native(self):
        for line in LIVE + ["cover --chart to_hit"]:
            self.assertIn("xl/charts/chart1.xml", parts(books.export(*line.split())), line)

    def test_names_stay_text(self):
        for name in ["=1+1", "<b>&", "<r>x</r>", '"@SUM(A1)', "-1"]:
            for *words, key in [
                ("duel", "v.name"),
                ("duel", "v.banner=yes", "v.name"),
                ("dps", "item.1.name"),
            ]:
                book = books.load(books.export(*words, f"{key}={name}"), formulas=True)
                cell = books.named(book, key)
                self.assertEqual((cell.value, cell.data_type), (name, "s"))
                self.assertNotIn(name, [each.value for each in books.formula_cells(book)])

    def test_what_xml_cannot_hold_is_escaped(self):
        for *words, key in [
            ("duel", "v.name"),
            ("fight", "v.name"),
            ("duel", "--sweep", "v.dice=1..3", "v.name"),
            ("dps", "item.2.ap=1", "item.1.name"),
        ]:
            data = books.export(*words, f"{key}=a\uffff\ufffe_x0041_")
            texts = [node.text for part in parsed(data).values() for node in part.iter()]
            self.assertIn("a_xFFFF__xFFFE__x005F_x0041_", texts, words)

    def test_each_column_of_items_has_one_validation(self):
        for items in [1, 52, 256]:
            data = books.export("dps", *[f"item.{n}.ap={n}" for n in range(1, items + 1)])
            rules = parsed(data)["xl/worksheets/sheet2.xml"].find("{*}dataValidations")
            self.assertEqual((rules.get("count"), len(rules)), ("6", 6))
            book = books.load(data)
            for rule, field in zip(
                book["Items"].data_validations.dataValidation,
                ["ap", "damage", "crit", "hit", "speed", "haste"],
            ):
                for number in [1, items]:
                    self.assertIn(books.named(book, f"item.{number}.{field}").coordinate, rule)

    def test_items_say_what_is_not_live(self):
        book = books.load(books.export("dps", "item.1.worn=yes", "item.2.ap=7"))
        self.assertIn("which items are weapons are values", book["Items"]["A3"].value)
        self.assertEqual(books.named(book, "item.1.worn").parent.title, "Values")

    def test_a_sweep_too_wide_for_a_worksheet_continues_underneath(self):
        sweeps = ["--sweep", "speed=2,4", "--sweep", "damage=1..16390"]
        sheet = books.load(books.export("dps", *sweeps, "--table", "sweep"))["Values"]
        rows = [[value for value in row if value is not None] for row in sheet.values]
        for speed in [2, 4]:
            bands = [row[1:] for row in rows if row and row[0] == speed]
            self.assertEqual([len(band) for band in bands], [16383, 7])
            self.assertEqual(sum(bands, []), [damage / speed for damage in range(1, 16391)])

    def test_the_caption_is_the_setup_in_words(self):
        for more in [[], ["--table", "lookup"]]:
            book = books.load(books.export("duel", "v.name=Guard", "v.dice=2", *more))
            self.assertEqual(
                book["Values"]["A3"].value, "Guard: 2 dice, Fight 3, against H: 1 die, Fight 3"
            )

    def test_the_user_s_title_heads_the_worksheet(self):
        bare = [os.environ["ODDSHEET_BARE_TABLE"]]
        book = books.load(books.output(bare, TITLE="=Mine"))
        self.assertEqual((book["Values"]["A1"].value, book.properties.title), ("=Mine", "=Mine"))
        self.assertEqual(books.load(books.output(bare, TITLE="a\x01")).properties.title, "a\ufffd")
        self.assertEqual(books.load(books.output(bare, TITLE="a\ufffe\ufdd0")).properties.title,
                         "a\ufffd\ufffd")

    def test_a_comparison_has_its_card_its_data_and_its_charts(self):
        with tempfile.TemporaryDirectory() as folder:
            path = f"{folder}/two.oddsheet"
            for name, fight in [("Even", 3), ("Better", 4)]:
                words = ["duel", f"v.fight={fight}", "--add-to", path, "--name", name]
                books.output([os.environ["ODDSHEET_CLI"], *words])
            whole = books.export("compare", path)
            alone = books.export("compare", path, "--table", "compare")
        even, better = books.table_under(books.load(whole)["Values"], "Setups side by side", 2, 4)
        self.assertEqual(even[:3], ["Even", "The baseline", 0.5])
        self.assertEqual(better[:2], ["Better", "V: Fight 4"])
        self.assertAlmostEqual(better[2], 21 / 36)
        self.assertAlmostEqual(better[3], 3 / 36)
        self.assertIn("xl/charts/chart3.xml", parts(whole))
        for data in [whole, alone]:
            sheet = books.load(data)["Values"]
            self.assertIn("“Even” — V: 1 die, Fight 3", sheet["A3"].value)
            self.assertEqual(
                books.table_under(sheet, "The setups’ inputs and results", 2, 2),
                [["Even", 3], ["Better", 4]],
            )

    def test_a_report_without_a_setup_has_no_nan_or_infinity(self):
        book = books.load(books.output([os.environ["ODDSHEET_BARE_TABLE"]]))
        self.assertEqual(
            books.table_under(book["Values"], "Awkward numbers", 3, 1),
            [[0.5], ["out of range"], ["out of range"]],
        )

    def test_a_german_locale_gives_the_same_bytes(self):
        with tempfile.TemporaryDirectory() as folder:
            books.output(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"])
            german = {"LOCPATH": folder, "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
            self.assertEqual(books.output(["locale", "decimal_point"], **german), b",\n")
            for line in LIVE + NOT_LIVE:
                words = line.split()
                self.assertEqual(books.export(*words, **german), books.export(*words), line)
            bare = [os.environ["ODDSHEET_BARE_TABLE"]]
            self.assertEqual(books.output(bare, **german), books.output(bare))

    def test_a_missing_temporary_folder_is_reported(self):
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                [os.environ["ODDSHEET_CLI"], "duel", "--format", "xlsx"],
                capture_output=True,
                env=os.environ | {"TMPDIR": f"{folder}/missing"},
            )
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assertIn(b"the workbook could not be made", done.stderr)


if __name__ == "__main__":
    unittest.main()
