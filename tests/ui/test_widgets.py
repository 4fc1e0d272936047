"""The forms and the tables as a pointer, a keyboard and a desktop's settings meet them."""
import contextlib
import os
import pathlib
import subprocess
import tempfile
import unittest
from unittest import mock

from driver import BORDER, PARK, Oddsheet, box, descendants, on_newer_gtk, xdotool

LONG_NAME = "W" * 200
GRID = "Every pair of scores"
WHEEL_DOWN = 5
# X key codes, which stay the same under every layout.
CTRL_A, CTRL_C = "37+38", "37+54"


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


def turn_wheel(app, node):
    x, y, _, height = box(node)
    xdotool("mousemove", "--window", app.window, BORDER + x + 15, BORDER + y + height // 2)
    app.await_rest()
    xdotool("click", WHEEL_DOWN)
    app.await_rest()
    xdotool(*PARK)


def size_of(app):
    return xdotool("getwindowgeometry", app.window).split()[-1]


def shrink(app):
    xdotool("windowsize", app.window, 800, 600)
    app.expect(lambda: box(app.root[0])[2] <= 800, True)


@contextlib.contextmanager
def desktop_font(name):
    with tempfile.TemporaryDirectory() as folder:
        settings = pathlib.Path(folder, "gtk-4.0", "settings.ini")
        settings.parent.mkdir()
        settings.write_text(f"[Settings]\ngtk-font-name={name}\n")
        with mock.patch.dict(os.environ, XDG_CONFIG_HOME=folder):
            yield


@contextlib.contextmanager
def keyboard_layouts(names):
    subprocess.run(["setxkbmap", names], check=True)
    try:
        yield
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


class Forms(unittest.TestCase):
    def test_the_wheel_scrolls_past_a_number_until_it_has_the_focus(self):
        with window("fight", "v.strength=4") as app:
            shrink(app)
            strength = app.find("V: Strength")
            top = box(strength)[1]
            turn_wheel(app, strength)
            app.expect(lambda: box(strength)[1] < top, True)
            self.assertEqual(app.text("V: Strength"), "4")

            app.click(strength)
            turn_wheel(app, strength)
            app.expect(lambda: app.text("V: Strength"), "3")

    def test_no_name_widens_the_window(self):
        for sheet, *keys in (("duel", "v.1.name", "v.2.name", "h.name"),
                             ("fight", "v.name", "h.name"), ("cover", "weapon.1.name"),
                             ("dps", "item.1.name", "item.1.slot", "item.2.name")):
            with self.subTest(sheet), window(sheet, *(f"{k}={LONG_NAME}" for k in keys)) as app:
                shrink(app)
                self.assertEqual(size_of(app), "800x600")

    def test_a_folded_group_names_what_is_set(self):
        with window("duel", "h.banner=yes", "v.strike=d6", "v.might=1") as app:
            fold = app.find("Banner, re-roll, Strike")
            app.expect(lambda: fold.description, "Banner, Heroic Strike")
        with window("dps", "dodge=5", "block=2") as app:
            app.expect(lambda: app.find("More outcomes").description, "Dodge, Block")

    def test_a_list_of_models_is_wide_and_follows_their_stats(self):
        with window("duel", "v.1.name=Captain", "v.dice=2", "v.elven=yes", "v.2.fight=5") as app:
            app.find("1 die, Fight 5", "label")
            app.find("2 dice, Fight 3, Elven-made", "label")
            self.assertGreater(box(app.find("#1  Captain", "label"))[2], 280)
            app.enter("V: Dice", "4")
            app.find("4 dice, Fight 3, Elven-made", "label")

    def test_an_added_model_scrolls_into_its_list(self):
        with window("duel", *(f"v.{number}.dice=1" for number in range(1, 7))) as app:
            app.activate("V: Add")
            row = app.find("#7  Unnamed", "label")
            app.expect(lambda: 0 < box(row)[1] < box(app.find("H: Add"))[1] - 30, True)

    def test_a_search_matches_inside_a_choice(self):
        with window("fight", "v.name=Troll", "h.name=Elf") as app:
            app.show_tab("What If")
            vary = app.find("Vary", "combo box")
            app.click(vary)
            choices = app.wait(lambda: app.search(lambda node: node.getRoleName() == "list", vary),
                               "the list")
            xdotool("type", "bonus")
            app.expect(lambda: [node.name for node in descendants(choices)
                                if node.getRoleName() == "label"],
                       ["Troll: Wound bonus", "Troll: Charge bonus", "Elf: Wound bonus",
                        "Elf: Charge bonus"])
            if on_newer_gtk(vary):
                app.press("Tab")  # out of its search field
            app.press("Return")

    def test_weapons_and_items_show_their_stats(self):
        with window("cover", "weapon.1.damage=10", "weapon.1.modifier=-2") as app:
            app.find("Needs 5+ · 10 damage", "label")
        with window("dps", "item.1.slot=Neck", "item.1.crit=2") as app:
            app.expect(lambda: app.text("Item 1: Slot"), "Neck")
            self.assertEqual(app.text("Item 1: Crit, %"), "2")

    def test_one_model_a_side_has_no_list(self):
        with window("duel", "v.dice=2") as app:
            app.find("V: Add")
            self.assertEqual([node.name for node in descendants(app.root)
                              if node.name.startswith(("1  ", "V: Models"))], [])


class Tables(unittest.TestCase):
    def test_a_table_grows_with_the_desktop_font(self):
        heights = []
        for font in "Cantarell 11", "Cantarell 13.2":
            with desktop_font(font), window("dps") as app:
                heights.append(box(app.cell("What a swing does", ""))[3])
        self.assertEqual(heights[0], 25)
        self.assertAlmostEqual(heights[1], 25 * 1.2, delta=1)

    def test_the_page_follows_the_cursor(self):
        with window("duel") as app:
            app.click(app.cell(GRID, "1-high, 1-high"))
            table = app.find("Best of N dice", "table")
            floor = box(app.find("Sheet", "page tab"))[1]
            self.assertGreater(box(table)[1] + box(table)[3], floor)
            app.click(app.cell("Best of N dice", "1, "))
            app.press("ctrl+Down")
            app.expect(lambda: box(table)[1] + box(table)[3] <= floor, True)

    def test_select_all_and_copy_work_on_a_russian_layout(self):
        with window("dps") as app:
            app.click(app.cell("What a swing does", ""))
            with keyboard_layouts("ru,us"):
                app.press(CTRL_A, CTRL_C)
                app.expect(lambda: app.clipboard().split("\t")[:2], ["Outcome", "Chance"])

    def test_a_long_working_is_shortened_between_words(self):
        with window("fight") as app:
            shrink(app)
            bar = app.working().queryText()
            app.wait(lambda: "…" in bar.getText(0, bar.characterCount), "a cut")
            start, *_, end = bar.getText(0, bar.characterCount).split(" …")
            whole = app.working().name
            self.assertTrue(whole.startswith(start + " "), (whole, start))
            self.assertTrue(end.startswith(" = ") and whole.endswith(end), (whole, end))

    def test_a_long_label_gives_way_to_the_working(self):
        with window("dice", "event=a+b>=10", "given=a>=4") as app:
            shrink(app)
            bar = app.working().queryText()
            app.wait(lambda: " … = (6/36) ÷ (18/36) = " in bar.getText(0, bar.characterCount),
                     "a cut label and the whole formula")

    def test_the_working_goes_with_its_table(self):
        with window("duel") as app:
            app.click(app.cell(GRID, "5-high, 3-high"))
            app.expect(lambda: "5-high" in app.formula(), True)
            app.find("Chance as area", "check box").queryAction().doAction(0)
            app.expect(lambda: "5-high" in app.formula(), False)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
