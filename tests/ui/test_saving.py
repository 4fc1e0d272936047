"""Saving, and the state that the last release left, in the real window."""
import json
import os
import shutil
import subprocess
import unittest

from driver import xdotool
from home import DATA, UNSAVED, HomeTest, saved, warning


class Saving(HomeTest):
    def test_a_saved_document_is_whole_after_a_restart_and_a_save(self):
        path = self.write_duel("guard", "v.name=Aldric", "h.name=Berin")
        with self.window(path, find_leaks=False) as app:
            app.expect(app.title, "guard – Oddsheet")
        with self.window(find_leaks=False) as app:
            self.assertEqual((app.title(), app.text("V: Name"), app.text("H: Name")),
                             ("guard – Oddsheet", "Aldric", "Berin"))
            app.press("ctrl+s")
            app.expect_message("Saved")
        self.assertEqual([saved(path, key) for key in ("v.1.name", "v.1.attacks", "h.1.name")],
                         ["Aldric", "2", "Berin"])

    def test_a_file_that_changed_is_not_overwritten_unasked(self):
        path = self.write_duel("guard")
        with self.window(path, find_leaks=False) as app:
            app.enter("V: Name", "Aldric")
            self.write_duel("guard", "v.name=Berin")
            app.press("ctrl+s")
            app.answer("The File Has Changed", "Cancel")
        self.assertEqual(saved(path, "v.1.name"), "Berin")
        with self.window(find_leaks=False) as app:
            self.assertEqual((app.title(), app.text("V: Name")), ("• guard – Oddsheet", "Aldric"))
            app.press("ctrl+s")
            app.answer("The File Has Changed", "Replace")
            app.expect(app.title, "guard – Oddsheet")
        self.assertEqual(saved(path, "v.1.name"), "Aldric")

    def test_a_name_is_saved_from_its_box_and_opening_again_shows_what_was_added(self):
        path = self.write_duel("weapons")
        with self.window(str(path), find_leaks=False) as app:
            app.press("F2")
            app.find("Name of the setup")
            xdotool("type", "Sword")
            app.press("ctrl+s")
            app.expect(lambda: json.loads(path.read_text())["setups"][0].get("name"), "Sword")
            subprocess.run([os.environ["ODDSHEET_CLI"], "duel", "--add-to", path, "--name", "Axe"],
                           check=True, stdout=subprocess.DEVNULL)
            self.launch(path.name)
            app.find("Axe", "page tab")

    def test_a_file_that_changed_while_the_program_was_closed(self):
        path = self.write_duel("guard")
        with self.window(path, find_leaks=False) as app:
            app.expect(app.title, "guard – Oddsheet")
        self.write_duel("guard", "v.name=Berin")
        with self.window() as app:
            self.assertEqual((app.title(), app.text("V: Name")), ("guard – Oddsheet", "Berin"))
            app.enter("V: Name", "Aldric")
        self.write_duel("guard", "v.name=Cador")
        with self.window(find_leaks=False) as app:
            app.press("ctrl+s")
            app.answer("The File Has Changed", "Save As…")
            app.answer_file_dialog("Save As", self.folder / "mine.oddsheet")
            app.expect(app.title, "mine – Oddsheet")
        self.assertEqual(saved(path, "v.1.name"), "Cador")
        self.assertEqual(saved(self.folder / "mine.oddsheet", "v.1.name"), "Aldric")

    def test_the_draft_outlasts_its_file(self):
        path = self.write_duel("guard", "v.name=Berin")
        with self.window(path, find_leaks=False) as app:
            app.expect(app.title, "guard – Oddsheet")
        path.unlink()
        with self.window(find_leaks=False) as app:
            self.assertEqual(app.title(), "• guard – Oddsheet")
            app.press("ctrl+s")
            app.expect(lambda: saved(path, "v.1.name"), "Berin")

    def test_save_as_asks_before_the_added_extension_overwrites(self):
        path = self.write_duel("guard", "v.name=Berin")
        with self.window("duel", "v.name=Aldric", find_leaks=False) as app:
            for answer, name in ("Cancel", "Berin"), ("Replace", "Aldric"):
                app.use_window(app.window)
                app.press("ctrl+shift+s")
                app.answer_file_dialog("Save As", self.folder / "guard")
                app.answer("Replace the File?", answer)
                app.expect(lambda: saved(path, "v.1.name"), name)
        self.assertFalse((self.folder / "guard").exists())

    def test_save_keeps_the_what_if(self):
        path = self.write_duel("guard")
        with self.window(path, find_leaks=False) as app:
            app.show_tab("What If")
            app.enter("Values down", "3,4")
            app.expect(app.title, "• guard – Oddsheet")
            app.press("ctrl+s")
            app.expect(app.title, "guard – Oddsheet")
        shutil.rmtree(self.state)
        with self.window(path, find_leaks=False) as app:
            app.show_tab("What If")
            app.expect(lambda: app.text("Values down"), "3,4")


class LastRelease(HomeTest):
    """tests/data/state-1 is what release 1.0 left, but for the folder of the file in window.ini."""

    def setUp(self):
        super().setUp()
        shutil.copytree(DATA / "state-1", self.state)

    def inputs_of(self, setup):
        """Every input of a saved setup, which leaves out those at their defaults."""
        words = [f"{key}={value}" for key, value in setup["inputs"].items()]
        report = subprocess.check_output([os.environ["ODDSHEET_CLI"], setup["sheet"], *words,
                                          "--format=json"])
        return json.loads(report)["inputs"]

    def test_its_state_opens_whole_and_once(self):
        own_file = self.write_duel("Gate watch")
        before = own_file.read_bytes()
        keys = self.state / "window.ini"
        keys.write_text(keys.read_text().replace("/home/player", str(self.folder)))

        with self.window() as app:
            self.assertEqual(app.title(), UNSAVED)
            app.cell("What if: Iron Guard to win", "3, Iron Guard to win: 5593/7776")
            self.assertEqual((app.text("Values down"), app.text("H: Name")), ("3,4", "Orc raiders"))
        with self.window(find_leaks=False) as app:
            self.assertEqual(len(app.windows()), 1)
            app.activate("Matchups")
            app.cell("roster against roster", "City spearman, Woodland archer: 5/12")
            app.press("ctrl+s")
            app.answer_file_dialog("Save As", self.folder / "all")
            app.expect(app.title, "all – Oddsheet")

        setups = json.loads((self.folder / "all.oddsheet").read_text())["setups"]
        self.assertEqual([setup["sheet"] for setup in setups], ["duel", "fight", "cover", "dps"])
        self.assertEqual(setups[0]["name"], "Gate watch")
        for setup in setups:
            old = (DATA / "state-1" / f"{setup['sheet']}.oddsheet").read_text()
            self.assertLessEqual(json.loads(old)["inputs"].items(), self.inputs_of(setup).items())
            self.assertEqual((self.state / f"{setup['sheet']}.oddsheet.old").read_text(), old)
        self.assertEqual(own_file.read_bytes(), before)

    def test_its_files_stay_until_the_draft_is_safe(self):
        (self.state / "drafts").write_text("in the way of the folder")
        app = self.window()
        app.wait(lambda: warning(app), "the warning")
        app.kill()
        (self.state / "drafts").unlink()
        with self.window() as app:
            self.assertEqual(app.text("H: Name"), "Orc raiders")

    def test_a_damaged_sheet_does_not_take_the_others_along(self):
        (self.state / "cover.oddsheet").write_text("{")
        with self.window() as app:
            self.assertIn("cover.oddsheet.unreadable", app.label("Some of your earlier work"))
            app.dismiss("Could Not Restore Everything")
            self.assertEqual(app.text("H: Name"), "Orc raiders")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
