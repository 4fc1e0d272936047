"""The window's keys work wherever the focus was, and no key throws typed work away unasked."""
import json
import pathlib
import unittest

import pyatspi

from driver import is_being_typed_in, xdotool
from home import DATA, HomeTest

MATCHUPS = "roster against roster"
STEP = "Lesson Step"
DISCARD = "Discard the Changes?"


def type_into(app, name, text):
    """Types over the text of the field that has the focus."""
    app.press("ctrl+a")
    xdotool("type", "--", text)
    app.expect(lambda: app.text(name), text)


def await_closing(app, title):
    app.expect(lambda: app.windows(title), [])
    app.focus_window("Oddsheet")


def open_step_dialog(app):
    """Leaves the focus in its heading."""
    app.menu("Setup Menu", "Lesson Step…")
    app.focus_window(STEP)
    app.wait(lambda: app.find("Heading").getState().contains(pyatspi.STATE_SENSITIVE), "the form")


def open_second_window(app):
    """Returns its X id, with the keyboard back in the first."""
    first = app.window
    app.press("ctrl+n")
    [second] = app.wait(lambda: set(app.windows()) - {first}, "a second window")
    app.use_window(second)
    app.use_window(first)
    return second


class Shortcuts(HomeTest):
    def test_after_a_matchup_opens_a_page_that_was_left_by_its_menu(self):
        """GTK gives the focus back to the item of that menu, which has closed since."""
        with self.window(DATA / "roster.csv") as app:
            app.click(app.cell(MATCHUPS, "City spearman, Mine warden"))
            app.result("v_wins")
            app.menu("All Sheets", "Fight")
            app.result("v_survives")
            app.press("alt+5")
            app.click(app.cell(MATCHUPS, "Woodland archer, City spearman"))
            app.expect_result("v_wins", "58.3 %")
            app.press("ctrl+d")
            app.find("Woodland archer v City spearman (2)", "page tab")

    def test_f1_opens_the_manual_at_the_page_in_view(self):
        opened = self.folder / "opened"
        browser = self.folder / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >>{opened}\n')
        browser.chmod(0o700)
        applications = self.folder / "applications"
        applications.mkdir()
        (applications / "browser.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Browser\nExec={browser} %u\n")
        (applications / "mimeapps.list").write_text(
            "[Default Applications]\ntext/html=browser.desktop\n")

        with self.window("cover", find_leaks=False) as app:
            app.press("F1")
            page = app.wait(lambda: opened.exists() and opened.read_text().strip(), "a browser")
        self.assertIn("The Cover sheet", pathlib.Path(page.removeprefix("file://")).read_text())

    def test_after_the_row_with_the_focus_is_undone(self):
        with self.window("dps", "damage=100", "speed=1", "item.1.name=Boots") as app:
            app.expect_result("dps", "100.00")
            app.activate("Duplicate Row")
            app.click(app.find("Boots (2): Worn"))
            app.press("ctrl+z", "ctrl+z", "alt+1")
            app.find("V: Dice")

    def test_the_down_key_passes_over_a_closed_fold(self):
        with self.window("cover") as app:
            fold = app.find("House rules")
            app.click(app.find("Target number"))
            app.press("Tab", "Tab")
            app.wait(lambda: fold.getState().contains(pyatspi.STATE_FOCUSED), "the fold")
            app.press("Down")
            app.wait(lambda: app.search(is_being_typed_in), "the input below it")
            # Opened, it takes keys. The shot then needs 9+, and 28 of 36 hits miss the legs.
            app.press("shift+Tab", "space", "Tab", "Tab", "Up")
            app.expect_result("new_damage", "21.6 %")


class TypedWork(HomeTest):
    def test_escape_in_a_step_asks_once_something_is_typed(self):
        path = self.write_duel("lesson")
        # GTK's list of recent files leaks.
        with self.window(path, find_leaks=False) as app:
            app.result("v_wins")
            open_step_dialog(app)
            app.press("Escape")
            await_closing(app, STEP)

            open_step_dialog(app)
            type_into(app, "Heading", "Two against two")
            app.press("Escape")
            app.dismiss(DISCARD)
            app.focus_window(STEP)
            self.assertEqual(app.text("Heading"), "Two against two")
            app.press("alt+a")
            await_closing(app, STEP)

            open_step_dialog(app)
            type_into(app, "Heading", "Second thoughts")
            app.press("Escape")
            app.answer(DISCARD, "Discard")
            await_closing(app, STEP)
            app.press("ctrl+s")
            app.expect(lambda: json.loads(path.read_text())["setups"][0].get("name"),
                       "Two against two")

    def test_quitting_from_another_window_asks_about_a_step(self):
        app = self.window("duel")
        app.result("v_wins")
        second = open_second_window(app)
        open_step_dialog(app)
        type_into(app, "Heading", "Half done")
        app.use_window(second)
        app.press("ctrl+q")
        app.answer(DISCARD, "Discard", ends=True)
        app.expect_end()

    def test_logging_out_under_the_question_ends_cleanly(self):
        app = self.window("duel")
        app.result("v_wins")
        open_step_dialog(app)
        type_into(app, "Heading", "Half done")
        app.press("Escape")
        app.dialog(DISCARD)
        app.process.terminate()
        app.expect_end()

    def test_logging_out_keeps_what_is_typed_in_a_roster(self):
        app = self.window(DATA / "roster.csv")
        app.find(MATCHUPS, "table")
        app.activate("Edit Roster…")
        app.focus_window("Edit Roster")
        xdotool("type", "troll")
        app.label("Models listed: 1 of 6")
        app.press("Return")
        type_into(app, "Hill troll: Name", "Cave troll")
        app.process.terminate()
        app.expect_end()
        self.assertIn("=Cave troll;", (self.state / "rosters-2.ini").read_text())

    def test_logging_out_keeps_what_is_typed_in_the_item_table(self):
        app = self.window("dps", "item.1.name=Boots", "item.2.name=Cap")
        app.result("dps")
        app.activate("Edit All Columns…")
        app.focus_window("Edit List")
        app.frame = app.wait(lambda: next((top for top in app.root if top.name == "Edit List"),
                                          None), "the table's window")
        app.find("Cap: Name", within=app.frame)
        app.press("Return")
        type_into(app, "Boots: Name", "Clogs")
        app.process.terminate()
        app.expect_end()
        self.assertIn("Clogs", "".join(self.drafts()))

    def test_escape_in_an_import_asks_once_something_is_typed(self):
        path = self.folder / "army.csv"
        path.write_text("Name,Fight,Strength,Defence,Attacks,Wounds\nPikeman,44,3,4,1,1\n")
        with self.window(path) as app:
            app.find("Roster name")
            app.focus_window("Import a Roster")
            type_into(app, "Roster name", "Hill tribes")
            app.press("Escape")
            app.answer(DISCARD, "Discard")
            await_closing(app, "Import a Roster")

    def test_a_name_for_the_roster_outlasts_escape(self):
        with self.window("duel", "v.name=Hero") as app:
            app.result("v_wins")
            app.menu("To Roster", "Save V to Roster…")
            app.expect(lambda: app.text("Name in the roster"), "Hero")
            type_into(app, "Name in the roster", "Hero on foot")
            app.press("Escape")
            app.expect(lambda: app.search(lambda node: node.name == "Name in the roster"), None)
            app.menu("To Roster", "Save V to Roster…")
            app.expect(lambda: app.text("Name in the roster"), "Hero on foot")
            app.press("Return")
            app.expect_message("Saved")


if __name__ == "__main__":
    unittest.main()
