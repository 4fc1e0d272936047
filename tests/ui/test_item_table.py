"""The table of items in the DPS form, and in its own window."""
import unittest

from driver import box, descendants, role_of, xdotool
from home import HomeTest

QUESTION = "Add to the List, or Replace It?"
SLOTS = "Head", "Neck", "Chest", "Legs", "Feet"
GEAR = ["dps", "damage=200", "speed=2",
        "item.1.name=Boots", "item.1.slot=Feet", "item.1.ap=14",
        "item.2.name=Cap", "item.2.slot=Head", "item.2.ap=28",
        "item.3.name=Clogs", "item.3.slot=feet", "item.3.ap=70"]


def listed(app, within=None):
    """The names in the table's rows, from the top."""
    return [node.name.removesuffix(": Name") for node in descendants(within or app.root)
            if node.name.endswith(": Name") and role_of(node) != "label"]


def number_of(app, name):
    """The figures that stand level with an item's name, to the left of it."""
    x, y, _, height = box(app.find(f"{name}: Name"))
    grid = app.find("#", "label").parent
    return [node.name for node in descendants(grid) if node.name.isdigit()
            and box(node)[0] < x and y < box(node)[1] + box(node)[3] // 2 < y + height]


def widen(app):
    app.activate("Edit All Columns…")
    app.focus_window("Edit List")
    return app.wait(lambda: next((top for top in app.root if top.name == "Edit List"), None),
                    "the table's window")


def close_wide(app):
    app.press("Escape")
    app.expect(lambda: app.windows("Edit List"), [])
    app.focus_window("Oddsheet")


class ItemTable(HomeTest):
    def test_the_form_groups_ticks_duplicates_and_deletes(self):
        with self.window(*GEAR) as app:
            app.expect(lambda: listed(app), ["Boots", "Clogs", "Cap"])
            app.expect(lambda: number_of(app, "Clogs"), ["3"])
            app.click(app.find("Boots: Worn"))
            self.await_draft(app, "item.1.worn")
            app.activate("Duplicate Row")
            app.expect(lambda: listed(app), ["Boots", "Clogs", "Boots (2)", "Cap"])
            app.expect(lambda: app.text("Item 4: Attack power"), "14")
            self.await_draft(app, "Boots (2)")
            self.assertNotIn("item.4.worn", "".join(self.drafts()))
            app.press("Up")
            app.label("Item 3 of 4: Clogs")
            app.activate("Delete Row")
            app.label("Item 3 of 3: Boots (2)")
            app.expect(lambda: listed(app), ["Boots", "Boots (2)", "Cap"])
            app.expect(lambda: number_of(app, "Boots (2)"), ["3"])
            app.press("ctrl+z")
            app.expect(lambda: listed(app), ["Boots", "Clogs", "Boots (2)", "Cap"])

    def test_a_new_item_stays_chosen_when_its_slot_moves_it(self):
        with self.window(*GEAR) as app:
            app.activate("Add Row")
            app.label("Item 4 of 4")
            xdotool("type", "Helm\tHead")
            app.press("Return")
            app.expect(lambda: listed(app), ["Boots", "Clogs", "Cap", "Helm"])
            app.press("Tab", "7")
            app.expect(lambda: app.text("Item 4: Attack power"), "7")

            app.press("shift+Tab", "Up", "Up")
            app.label("Item 3 of 4: Clogs")
            app.press("Tab", "8", "shift+Tab", "Tab", "9")
            app.expect(lambda: app.text("Item 3: Attack power"), "9")

            wide = widen(app)
            app.press("ctrl+n")
            xdotool("type", "Belt\tWaist\t")
            app.press("Return")
            app.expect(lambda: listed(app, wide), ["Boots", "Clogs", "Cap", "Helm", "Belt"])
            app.press("5", "Return")
            app.expect(lambda: app.text("Item 5: Attack power"), "5")
            close_wide(app)

    def test_the_chosen_items_stats_are_on_the_first_screen(self):
        with self.window(*GEAR) as app:
            last = app.find("Item 1: Weapon speed")
            tabs = app.find("Sheet", "page tab")
            app.wait(lambda: 0 < box(last)[1] + box(last)[3] < box(tabs)[1], "the last stat")

    def test_all_columns_in_a_small_window(self):
        with self.window(*GEAR) as app:
            app.resize(800, 600)
            wide = widen(app)
            xdotool("type", "head")
            app.expect(lambda: listed(app, wide), ["Cap"])
            app.press("Return", "Tab", "Tab", "x", "Return")
            app.label("Cap, Attack power:")
            app.press("ctrl+a", "4", "2", "Return")
            app.expect(lambda: app.text("Item 2: Attack power"), "42")
            app.press("ctrl+z")
            app.expect(lambda: app.text("Cap: Attack power"), "28")

            name, slot = (app.find(f"Cap: {each}", within=wide) for each in ("Name", "Slot"))
            before = box(name)[0], box(slot)[0]
            app.press(*["Tab"] * 7)
            app.wait(lambda: box(slot)[0] < before[1], "the columns to scroll")
            self.assertEqual(box(name)[0], before[0])

            app.press("ctrl+n")
            xdotool("type", "Helm")
            app.press("Return")
            app.label("Listed: ")
            app.press("Escape")
            app.expect(lambda: listed(app, wide), ["Boots", "Clogs", "Cap", "Helm"])
            close_wide(app)

    def test_pasting_over_items_asks(self):
        # GTK leaks the stream with which it reads another program's clipboard.
        with self.window(*GEAR, find_leaks=False) as app:
            self.copy(app, "Item\tSlot\tAP\nBelt\tWaist\t14\n")
            for answer, names in (("Cancel", ["Boots", "Clogs", "Cap"]),
                                  ("Add", ["Boots", "Clogs", "Cap", "Belt"]),
                                  ("Replace", ["Belt"])):
                app.activate("Paste")
                app.answer(QUESTION, answer)
                app.expect(lambda: listed(app), names)

    def test_the_longest_list_is_searched_and_takes_no_more(self):
        path = self.folder / "gear.csv"
        rows = (f"Piece {number},{SLOTS[number % 5]},{number % 97}\n" for number in range(1, 10001))
        path.write_text("Item,Slot,AP\n" + "".join(rows))
        with self.window(path, find_leaks=False) as app:
            app.expect(lambda: listed(app)[:2], ["Piece 1", "Piece 6"])
            app.activate("Add Row")
            app.label("The list holds at most 10000")
            app.click(app.find("Search the list"), inset=60)
            xdotool("type", "piece 9876")
            app.press("Return")
            app.expect(lambda: listed(app), ["Piece 9876"])
            app.expect(lambda: app.text("Item 9876: Attack power"), str(9876 % 97))


if __name__ == "__main__":
    unittest.main()
