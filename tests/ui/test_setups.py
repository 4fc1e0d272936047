"""Tabs and Compare in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import BORDER, Oddsheet, box, xdotool

HERO = ["duel", "v.name=Hero", "v.fight=4", "h.name=Orc"]


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


def tabs(app, known):
    """The names of all the tabs beside a known one."""
    row = app.find(known, "page tab").parent.parent
    return [tab[0].name for tab in row]


def rename(app, name):
    app.press("F2")
    app.find("Name of the setup")
    app.press("ctrl+a")
    xdotool("type", "--", name)
    app.press("Return")
    app.find(name, "page tab")
    app.expect(lambda: app.search(lambda node: node.name == "Done"), None)


def middle(node):
    x, y, width, height = box(node)
    return BORDER + x + width // 2, BORDER + y + height // 2


class Tabs(unittest.TestCase):
    def test_three_weapons_side_by_side(self):
        with window(*HERO) as app:
            app.expect_result("v_wins", "58.3 %")
            rename(app, "Sword")
            app.press("F2")
            app.find("Done")
            app.press("x")
            app.find("x", "page tab")
            app.press("Escape")
            app.find("Sword", "page tab")
            app.press("ctrl+d")
            rename(app, "Axe")
            app.choose("V: Penalty", 1)
            app.expect_result("v_wins", "44.4 %")
            app.press("ctrl+Page_Up", "ctrl+d")
            rename(app, "Two blades")
            app.enter("V: Dice", "2")
            app.expect_result("v_wins", "74.5 %")
            self.assertEqual(tabs(app, "Axe"), ["Sword", "Two blades", "Axe"])

            app.show_tab("Compare")
            title = "Setups side by side"
            self.assertIn("Penalty", app.cell(title, "Axe, ").name)
            app.cell(title, "Two blades, Change: +16.2 %")
            app.choose("Baseline", 2)
            app.cell(title, "Two blades, Change: +30.1 %")
            app.enter("V: Dice", "3")
            app.cell(title, "Two blades, Change: +38.2 %")
            app.click(app.cell(title, "Axe, Change"))
            app.expect_result("v_wins", "44.4 %")

    def test_a_lone_setup_in_compare_offers_to_be_duplicated(self):
        with window(*HERO) as app:
            app.show_tab("Compare")
            note = app.label("A comparison takes two setups")

            def button():
                return app.search(lambda node: node.name == "Duplicate Setup"
                                  and box(node)[2] > 100)
            app.click(app.wait(button, f"a button under “{note}”"))
            app.expect(lambda: len(tabs(app, "Hero v Orc")), 2)
            app.expect(button, None)

    def test_an_example_leaves_a_typed_name_and_closing_is_undone(self):
        with window() as app:
            app.enter("V: Name", "Mine")
            app.menu("Examples", "Warrior against orc")
            app.expect(lambda: tabs(app, "Mine v Orcs"), ["Mine v Orcs", "Warrior v Orc"])
            app.menu("Examples", "A two-handed weapon")
            app.expect(lambda: tabs(app, "Mine v Orcs"), ["Mine v Orcs", "Axeman v Orc"])
            app.click(app.find("Mine v Orcs", "page tab"))
            app.expect_result("v_wins", "61.0 %")
            app.press("ctrl+w")
            app.expect(lambda: tabs(app, "Axeman v Orc"), ["Axeman v Orc"])
            app.press("ctrl+z")
            app.expect(lambda: app.text("V: Name"), "Mine")

    def test_moving_a_tab_by_key_and_by_dragging(self):
        order = ["V v H", "Hero v Orc"]
        with Oddsheet(os.environ["ODDSHEET"], HERO, find_leaks=False) as app:
            app.activate("New Setup")
            app.expect_result("v_wins", "50.0 %")
            app.press("ctrl+shift+Page_Up")
            app.expect(lambda: tabs(app, "V v H"), order)
            app.await_rest()
            app.drag(*((app.window, *middle(app.find(name, "page tab"))) for name in order))
            app.expect(lambda: tabs(app, "V v H"), order[::-1])

    def test_each_setup_keeps_its_what_if_and_its_note(self):
        with window(*HERO) as app:
            app.show_tab("What If")
            app.enter("Values down", "3,4")
            app.menu("Setup Menu", "Note…")
            app.find("Done")
            xdotool("type", "<b>Try a lance")
            app.press("Escape")
            app.label("<b>Try a lance")
            app.activate("New Setup")
            app.expect(lambda: app.text("Values down"), "1..10")
            self.assertIsNone(app.search(lambda node: node.name == "<b>Try a lance"))
            app.click(app.find("Hero v Orc", "page tab"))
            app.expect(lambda: app.text("Values down"), "3,4")

    def test_any_sheet_is_two_clicks_away(self):
        with window() as app:
            app.menu("All Sheets", "Cover")
            app.result("new_damage")
            app.menu("All Sheets", "Fight")
            app.result("v_survives")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
