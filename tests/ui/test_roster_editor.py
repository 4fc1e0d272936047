"""Editing a roster in the real window."""
import unittest
from unittest import mock

from driver import xdotool
from home import DATA, HomeTest


class RosterEditor(HomeTest):
    def stored(self):
        return (self.state / "rosters-2.ini").read_text()

    def open_editor(self, app):
        app.cell("roster against roster", "City spearman, Woodland archer: 41.7 %")
        app.activate("Edit Roster…")
        app.find("Hill troll: Name")
        app.focus_window("Edit Roster")

    def test_typing_replaces_a_cell_that_was_clicked(self):
        with self.window(DATA / "roster.csv") as app:
            self.open_editor(app)
            with mock.patch.object(app, "window", app.focus_window("Edit Roster")):
                app.click(app.find("Hill troll: Fight"))
            app.press("7", "Return")
            app.expect(lambda: "model-6=Hill troll;7;" in self.stored(), True)
            app.press("Escape")
            app.expect(lambda: app.windows("Edit Roster"), [])
            app.focus_window("Oddsheet")

    def test_a_typo_is_mended_and_a_wrong_value_is_refused(self):
        with self.window(DATA / "roster.csv") as app:
            self.open_editor(app)
            xdotool("type", "troll")
            app.label("Models listed: 1 of 6")
            app.press("Return")
            xdotool("type", "Cave troll")
            app.press("Tab", "4", "4", "Return")
            self.assertIn("from 1 to 10", app.label("Cave troll, Fight"))
            app.press("ctrl+a", "7", "Return")
            app.expect(lambda: "model-6=Cave troll;7;" in self.stored(), True)
            app.press("ctrl+z")
            app.expect(lambda: "model-6=Cave troll;6;" in self.stored(), True)

            app.press("ctrl+d")
            app.label("Model 7 of 7: Cave troll (2)")
            app.press("ctrl+minus")
            app.expect(lambda: "models=6" in self.stored(), True)
            app.press("ctrl+n")
            app.label("Model 7 of 7: New model")
            app.press("Escape")
            app.expect(lambda: app.windows("Edit Roster"), [])
            app.focus_window("Oddsheet")


if __name__ == "__main__":
    unittest.main()
