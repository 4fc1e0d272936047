"""Documents, undo and imports in the real window."""
import unittest

import openpyxl

from driver import xdotool
from home import DATA, GUARD_AGAINST_ORCS, HomeTest
from test_preview import accept, await_closing, push

ITEMS = "Items, best first"


class Files(HomeTest):
    def dismiss(self, app, heading):
        app.dismiss(heading)
        app.focus_window("Oddsheet")

    def test_a_recent_file_brings_its_window_to_the_front(self):
        path = self.write_duel("my_guard")
        with self.window(path, find_leaks=False) as app:
            first = app.window
            self.launch(DATA / "format-1" / "cover.oddsheet")
            app.use_window(app.focus_window("^cover – Oddsheet"))
            app.menu("Open", path.name)
            app.expect(lambda: xdotool("getactivewindow"), first)
            self.assertEqual(len(app.windows()), 2)

    def test_dropping_a_setup(self):
        with self.window("duel", find_leaks=False) as app:
            self.drop(app, DATA / "format-1" / "cover.oddsheet")
            self.assertEqual(app.text("Target number"), "8")

    def test_a_refused_file_leaves_the_screen_as_it_was(self):
        path = self.folder / "cut.oddsheet"
        path.write_bytes((DATA / "format-1" / "duel.oddsheet").read_bytes()[:300])
        with self.window(*GUARD_AGAINST_ORCS, find_leaks=False) as app:
            app.press("ctrl+o")
            app.answer_file_dialog("Open", path)
            self.assertEqual(app.label(str(path)), f"{path}: the file is cut short")
            self.dismiss(app, "Could Not Open")
            self.assertEqual((app.result("v_wins"), app.text("V: Name")), ("61.0 %", ""))

    def test_undo_and_redo_of_an_edit_a_swap_and_an_example(self):
        steps = ["61.0 %", "71.9 %", "28.1 %", "50.0 %"]
        with self.window(*GUARD_AGAINST_ORCS) as app:
            app.expect_result("v_wins", steps[0])
            app.enter("V: Dice", "3")
            app.expect_result("v_wins", steps[1])
            app.activate("Swap Sides")
            app.expect_result("v_wins", steps[2])
            app.menu("Examples", "Warrior against orc")
            app.expect_result("v_wins", steps[3])
            for key, results in ("ctrl+z", steps[2::-1]), ("ctrl+shift+z", steps[1:]):
                for result in results:
                    app.press(key)
                    app.expect_result("v_wins", result)

    def test_an_example_leaves_a_saved_document_saved(self):
        with self.window(self.write_duel("guard"), find_leaks=False) as app:
            app.expect_result("v_wins", "61.0 %")
            app.menu("Examples", "Warrior against orc")
            app.expect_result("v_wins", "50.0 %")
            self.assertEqual(app.title(), "guard – Oddsheet")
            app.press("ctrl+z")
            app.expect_result("v_wins", "61.0 %")

    def test_a_roster_from_another_process_is_kept(self):
        remembered = self.state / "rosters-2.ini"
        with self.window("duel") as app:
            remembered.write_text("[Oddsheet]\nformat=2\nrosters=1\n[Roster 1]\ntitle=Theirs\n"
                                  "models=1\nkeys=name;fight\nmodel-1=Scout;4\n")
            app.activate("Matchups")
            app.choose("Compare by", 2)
            app.expect(lambda: "by=fight" in remembered.read_text(), True)
        self.assertIn("title=Theirs", remembered.read_text())

    def test_the_window_reopens_as_it_was_after_a_kill(self):
        app = self.window(DATA / "roster.csv")
        self.launch("cover")
        app.result("new_damage")
        app.enter("Target number", "4")
        app.activate("Fractions")
        self.await_draft(app, "notation=1")
        app.kill()

        with self.window() as app:
            app.expect_result("old_damage", "7/12")
            self.launch("duel")
            app.activate("Matchups")
            app.cell("roster against roster", "City spearman, Woodland archer: 5/12")

    def test_a_sweep_reopens_as_it_was(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            app.show_tab("What If")
            app.choose("Against", 0)
            app.enter("Values down", "3,4")
        with self.window() as app:
            app.cell("What if: V wins", "3, V wins: 71.9 %")
            self.assertEqual(app.text("Values down"), "3,4")

    def test_damaged_rosters_are_kept_and_announced(self):
        remembered = self.state / "rosters.ini"
        remembered.parent.mkdir()
        for name in "rosters.ini.unreadable", "rosters.ini.2.unreadable":
            remembered.write_text(f"damage for {name}")
            with self.window("duel") as app:
                self.assertIn(name, app.label("Their file is damaged"))
                self.dismiss(app, "Could Not Remember the Rosters")
        self.assertEqual({path.read_text() == f"damage for {path.name}"
                          for path in remembered.parent.glob("*.unreadable")}, {True})

    def test_importing_and_pasting_a_roster(self):
        with self.window(find_leaks=False) as app:
            app.menu("Open", "Import a Roster…")
            app.answer_file_dialog("Import", DATA / "roster.csv")
            app.cell("roster against roster", "City spearman, Woodland archer: 41.7 %")
            app.focus_window("Oddsheet")

            self.copy(app, "Name\tFight\nOrc\t11\n")
            app.activate("Paste")
            self.assertIn("from 1 to 10", app.label("line 2, column 2 (Fight)"))
            push(app, "Cancel")
            await_closing(app)

            self.copy(app, "Name\tF\tS\tD\tA\tW\t<i>\n<b>&\t3\t3\t3\t1\t1\n=1+1\t2\t3\t3\t1\t1\n")
            app.activate("Paste")
            app.find("<i>", "label")
            accept(app)
            title = app.label("roster against Pasted")
            app.cell(title, "City spearman, <b>&: 50.0 %")
            app.cell(title, "City spearman, =1+1: 58.3 %")
            app.press("ctrl+z")
            app.find("roster against roster", "table")
            app.press("ctrl+shift+z")
            app.find(title, "table")

            path = self.folder / "matchups.xlsx"
            app.menu("Export", "Workbook (XLSX)…")
            app.answer_file_dialog("Export", path)
            app.expect_message("Exported")
        kinds = {(cell.value, cell.data_type) for sheet in openpyxl.load_workbook(path)
                 for row in sheet for cell in row if cell.value in ("=1+1", "<b>&")}
        self.assertEqual(kinds, {("=1+1", "s"), ("<b>&", "s")})

    def test_importing_and_pasting_items(self):
        with self.window("dps", find_leaks=False) as app:
            app.activate("Import…")
            app.answer_file_dialog("Import", DATA / "items.csv")
            app.answer("6 items will be imported.", "Import")
            app.cell(ITEMS, "Item: 6. Iron gloves")
            app.focus_window("Oddsheet")

            self.copy(app, "Item\tAP\tCrit\n<b>&\t14\t2,5\n")
            self.launch("duel")
            app.find("V: Dice")
            app.press("ctrl+shift+v")
            app.answer("Add to the List, or Replace It?", "Replace")
            app.focus_window("Oddsheet")
            app.cell(ITEMS, "Item: 1. <b>&")
            self.assertEqual(app.text("Item 1: Crit, %"), "2.5")
            app.press("ctrl+z")
            app.cell(ITEMS, "Item: 6. Iron gloves")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
