"""Names for screen readers, the keyboard alone, a small screen, and German decimal commas."""
import os
import subprocess
import tempfile
import unittest
from unittest import mock

from driver import Oddsheet, descendants, on_newer_gtk, xdotool

# Each sheet's key, its headline and one of its tables, if it opens with any.
PAGES = [("alt+1", "v_wins", "Every pair of scores"),
         ("alt+2", "v_slays_any", "Who wins the duel"),
         ("alt+3", "v_survives", None),
         ("alt+4", "mean_slain", "Against every Defence"),
         ("alt+6", "new_damage", "Every roll of 2d6"),
         ("alt+7", "dps", "What a swing does"),
         ("alt+8", "chance", "Every pair of values")]
CONTROLS = {"spin button", "combo box", "text", "table", "check box"}


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


class Access(unittest.TestCase):
    def test_every_input_table_and_cell_has_a_name(self):
        with window("duel") as app:
            for shortcut, key, table in PAGES:
                app.press(shortcut)
                app.result(key)
                if table:
                    app.cell(table, "")
                controls = [node for node in descendants(app.root)
                            if node.getRoleName() in CONTROLS]
                self.assertGreater(len(controls), 5)
                self.assertEqual([node.getRoleName() for node in controls if not node.name], [])

    def test_the_keyboard_alone_reaches_an_input(self):
        with window("duel", "v.dice=2", "v.fight=4", "h.dice=2") as app:
            app.expect_result("v_wins", "61.0 %")
            # Swap Sides, both names, V's dice
            app.press("F6", *["Tab"] * 3, "Up")
            app.expect_result("v_wins", "71.9 %")
            app.press("ctrl+z")
            app.expect_result("v_wins", "61.0 %")
            # Backwards from the inputs lie their menu and the last table, with no trap on the way.
            app.press("F6", "shift+Tab", "shift+Tab")
            app.expect(lambda: "The better of 1 and 1" in app.formula(), True)
            app.press("ctrl+question")
            keys = "Shift + Ctrl + Page_Down " if on_newer_gtk(app.root) else ""
            app.find(keys + "Move the setup", "label")
            dialog = next(each for each in app.root if app.search(
                lambda node: node.name == keys + "Move the setup", each))
            app.find("Close", within=dialog).queryAction().doAction(0)
            # GTK 4.8 aborts if it is asked for the parts of a window that is closing.
            app.expect(lambda: app.windows(""), [app.window])


class German(unittest.TestCase):
    def test_decimal_commas_in_a_small_window(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"],
                           check=True)
            with mock.patch.dict(os.environ, LOCPATH=folder, LC_ALL="de_DE.UTF-8"):
                app = window("dps", "damage=100", "speed=1")
            with app:
                app.expect_result("dps", "100,00")
                app.enter("Schaden", "1,125")
                app.expect_result("dps", "1,13")
                for shortcut, key, _ in PAGES:
                    app.press(shortcut)
                    app.result(key)
                    app.resize(800, 600)
                    app.expect(lambda: xdotool("getwindowgeometry", app.window).split()[-1],
                               "800x600")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
