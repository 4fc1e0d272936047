"""The duel sheet in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import Oddsheet

GUARD_AGAINST_ORCS = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]
GRID = "Every pair of scores"


def window(arguments=GUARD_AGAINST_ORCS, **options):
    return Oddsheet(os.environ["ODDSHEET"], arguments, **options)


class Inputs(unittest.TestCase):
    def test_a_third_die_and_undo(self):
        with window() as app:
            app.expect_result("v_wins", "61.0 %")
            app.expect_result("h_wins", "39.0 %")
            app.enter("V: Dice", "3")
            app.expect_result("v_wins", "71.9 %")
            app.menu("Main Menu", "Undo")
            app.expect_result("v_wins", "61.0 %")
            self.assertEqual(app.text("V: Dice"), "2")

    def test_a_drop_down_and_swapping_sides(self):
        with window(["duel", "v.dice=1"]) as app:
            app.expect_result("v_wins", "50.0 %")
            app.activate("Fractions")
            app.choose("V: Penalty", 1)
            app.expect_result("v_wins", "13/36")
            app.activate("Swap Sides")
            app.expect_result("v_wins", "23/36")

    def test_bad_input_is_explained_and_the_result_stays(self):
        with window() as app:
            app.enter("V: Dice", "0")
            self.assertIn("from 1 to 100", app.label("V: Dice: "))
            self.assertEqual(app.result("v_wins"), "61.0 %")
            app.enter("V: Dice", "3")
            app.expect_result("v_wins", "71.9 %")
            app.expect(lambda: app.search(lambda node: node.name.startswith("V: Dice: ")), None)

            app.enter("V: Dice", "250")
            app.press("Tab")
            app.expect(lambda: app.text("V: Dice"), "3")
            self.assertIn("from 1 to 100. It stays at 3.", app.label("V: Dice: "))
            app.enter("H: Dice", "3")
            app.expect(lambda: app.search(lambda node: node.name.startswith("V: Dice: ")), None)

    def test_a_name_is_never_markup(self):
        with window() as app:
            app.enter("V: Name", "<b>& =1+1")
            self.assertEqual(app.label("<b>& =1+1 to win"), app.formula())
            app.find("What helps <b>& =1+1 most", "table")

    def test_adding_and_removing_a_model(self):
        with window() as app:
            app.activate("V: Add")
            app.expect_result("v_wins", "71.9 %")
            self.assertEqual(app.text("V 2: Dice"), "1")
            app.activate("V: Remove")
            app.expect_result("v_wins", "61.0 %")
            self.assertEqual(app.text("V: Dice"), "2")


class Cells(unittest.TestCase):
    def test_selecting_with_the_keyboard_and_copying(self):
        with window() as app:
            app.click(app.cell(GRID, "4-high, 2-high"))
            app.press("Down", "Right")
            app.expect(lambda: app.formula().split(" = ")[1:],
                       ["9/36 × 5/36", "45/1296", "3.47 %"])
            app.press("shift+Down", "shift+Right", "ctrl+c")
            app.expect(lambda: app.clipboard().count("\t"), 2)
            copied = [float(cell) for cell in app.clipboard().split()]
            for value, ways in zip(copied, [9 * 5, 9 * 7, 11 * 5, 11 * 7], strict=True):
                self.assertAlmostEqual(value, ways / 1296, places=12)

    def test_a_click_applies_what_helps(self):
        with window() as app:
            app.click(app.cell("What helps V most", "Change: +1 die"))
            app.expect_result("v_wins", "71.9 %")
            self.assertEqual(app.text("V: Dice"), "3")

    def test_a_click_loads_a_cell_of_the_sweep(self):
        with window() as app:
            app.expect_result("v_wins", "61.0 %")
            app.show_tab("What If")
            app.click(app.cell("What if: V wins", "1, 1: 58.3 %"))
            app.expect_result("v_wins", "58.3 %")
            self.assertEqual([app.text("V: Dice"), app.text("H: Dice")], ["1", "1"])
            self.assertIsNone(app.search(lambda node: node.name == GRID))

    def test_a_long_name_shows_its_start_once_it_is_left(self):
        with Oddsheet(os.environ["ODDSHEET"], ["duel"]) as app:
            app.enter("V: Name", "Theodwyn of Rohan")
            app.press("Tab")
            app.expect(lambda: app.find("V: Name").queryText().caretOffset, 0)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
