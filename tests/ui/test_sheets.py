"""The Fight, Cover, DPS and Matchups pages in the real window. ODDSHEET names the program."""
import os
import pathlib
import tempfile
import unittest

from driver import BORDER, PARK, Oddsheet, box, is_at_rest, plain, xdotool

ROSTER = pathlib.Path(__file__).resolve().parent.parent / "data" / "roster.csv"
MATCHUPS = "roster against roster"


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


class Sheets(unittest.TestCase):
    def test_a_fight_edited(self):
        with window("fight", "v.fight=3") as app:
            app.expect_result("v_survives", "50.0 %")
            # Equal Strength and Defence leave the duel to decide: 21 rolls of 36 with the ties.
            app.enter("V: Fight", "4")
            app.expect_result("v_survives", "58.3 %")

    def test_cover_edited_and_given_a_common_weapon(self):
        with window("cover") as app:
            app.enter("Target number", "4")
            app.expect_result("new_damage", "64.8 %")
            app.menu("Add a Common Weapon", "LRM-20", submenu="Missiles")
            app.expect(lambda: app.text("Weapon 1: Name"), "LRM-20")
            self.assertEqual([app.text("Weapon 1: Damage"), app.text("Weapon 1: Group")],
                             ["1", "5"])
            app.enter("Range", "10")
            app.find("Needs 6+ · 20 × 1 damage, in groups of 5", "label")

    def test_keys_work_after_a_submenu(self):
        with window("cover") as app:
            app.click(app.find("Add a Common Weapon"))
            app.find("Missiles", "menu item")
            app.press("Down", "Right", "Down", "Return")
            app.find("Weapon 1: Name")
            app.press("alt+7")
            app.result("dps")

    def test_what_if_names_its_result_after_a_swap(self):
        with window("fight", "v.name=Troll", "h.name=Elf") as app:
            app.show_tab("What If")
            app.find("What if: Troll to survive", "label")
            app.press("ctrl+t")
            app.find("What if: Elf to survive", "label")
            app.find("Elf to survive", "label", app.find("Show", "combo box"))

    def test_dps_edited(self):
        with window("dps", "damage=100", "speed=1") as app:
            app.expect_result("dps", "100.00")
            app.enter("Crit, %", "20")
            app.expect_result("dps", "120.00")

    def test_clicking_an_items_row_selects_it(self):
        with window("dps", "item.1.ap=7", "item.2.name=Ring", "item.2.ap=28") as app:
            app.click(app.cell("Items, best first", "2. Ring, True gain"))
            app.expect(lambda: app.text("Item 2: Attack power"), "28")
            self.assertIn("true gain", app.formula())


class Matchups(unittest.TestCase):
    def test_picking_a_profile_by_search(self):
        with window(ROSTER) as app:
            for sheet, side, word, name, dice in [("Duel", "H", "troll", "Hill troll", "Dice"),
                                                  ("Fight", "V", "LORD", "Elf lord", "Attacks")]:
                app.menu("All Sheets", sheet)
                app.find(f"{side}: {dice}")
                app.click(app.find(f"{side}: From roster"))
                app.find("Search by Name")
                xdotool("type", word)
                app.expect(lambda: app.text("Search by Name"), word)
                app.press("Return")
                app.expect(lambda: app.text(f"{side}: Name"), name)
                self.assertEqual(app.text(f"{side}: {dice}"), "3")

    def test_sorting_and_opening_a_cell(self):
        def top_name():
            names = [cell for cell in app.find(MATCHUPS, "table") if cell.name.startswith("Name: ")]
            return plain(min(names, key=lambda cell: box(cell)[1]).name)

        with window(ROSTER) as app:
            x, y, width, height = box(app.cell(MATCHUPS, "City spearman, Mine warden"))
            for top in "Elf lord", "City spearman":
                xdotool("mousemove", "--window", app.window, BORDER + x + width // 2,
                        BORDER + y - height // 2, "click", 1, *PARK)
                app.expect(top_name, f"Name: {top}")
            app.click(app.cell(MATCHUPS, "Woodland archer, City spearman"))
            app.expect_result("v_wins", "58.3 %")
            self.assertEqual([app.text("V: Name"), app.text("H: Name")],
                             ["Woodland archer", "City spearman"])

    def test_searching_each_axis_narrows_the_map_and_the_ranking(self):
        def names(table):
            return sorted(plain(cell.name) for cell in app.find(table, "table")
                          if cell.name.startswith("Name: "))

        with window(ROSTER) as app:
            app.cell(MATCHUPS, "City spearman, Mine warden")
            for search, text in ("Search rows", "ARCHER,spear"), ("Search columns", "city"):
                app.click(app.find(search), inset=60)  # past the magnifying glass
                xdotool("type", text)
            for table in MATCHUPS, "Ranking":
                app.expect(lambda: names(table), ["Name: City spearman", "Name: Woodland archer"])
            app.cell("Ranking", "Woodland archer, Mean: 58.3 %")

    def test_long_fights_fill_in_rest_when_left_and_can_be_cancelled(self):
        def is_notice(node):
            return node.name.startswith("Cancelled")

        def is_ranking(node):
            return node.name == "Ranking" and node.getRoleName() == "table"

        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())) / "giants.csv"
        path.write_text("Name,Fight,Strength,Defence,Attacks,Wounds,Might,Fate\n" + "".join(
            f"Giant {i},{1 + i % 3},6,6,{1 + i // 20},{1 + i % 20},6,4\n" for i in range(200)))
        with window(path) as app:
            app.find("Ranking", "table")
            app.choose("Compare by", 2)
            app.expect(lambda: app.search(is_ranking), None)
            app.find("giants against giants", "table")
            app.press("alt+1")
            app.await_rest()
            app.press("alt+5")
            app.find("giants against giants", "table")
            self.assertFalse(is_at_rest(app.process))
            app.activate("Cancel")
            app.wait(lambda: app.search(is_notice), "the notice")
            app.choose("Compare by", 0)
            app.expect(lambda: app.search(is_notice), None)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
