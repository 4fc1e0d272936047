"""No example, file, window, kill or full disk loses work in the real window."""
import os
import pathlib
import resource
import subprocess
import unittest

from driver import PATIENCE, box, xdotool
from home import BLANK, DATA, GUARD_AGAINST_ORCS, UNSAVED, HomeTest, saved, warning
from test_teaching import first_lesson


def names_in_windows(app):
    names = []
    for window in app.windows():
        app.use_window(window)
        names.append(app.text("V: Name"))
    return sorted(names)


def open_window(app, act):
    """Goes on in the window that act() opens."""
    before = set(app.windows())
    act()
    app.use_window(app.wait(lambda: set(app.windows()) - before, "a new window").pop())


def new_window(app):
    open_window(app, lambda: app.press("ctrl+n"))


def fill_disk(app, full=True):
    """To the program a limit on the size of files is as good as a full disk."""
    _, most = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (0 if full else most, most))


def is_writing(app):
    try:
        return any(name.read_text() == "draft\n"
                   for name in pathlib.Path(f"/proc/{app.process.pid}/task").glob("*/comm"))
    except OSError:
        return False  # A thread has just ended.


class Drafts(HomeTest):
    def test_a_name_outlasts_an_example_a_matchup_and_a_command_line(self):
        with self.window() as app:
            self.assertEqual(app.title(), BLANK)
            app.enter("V: Name", "Aldric")
            app.expect(app.title, UNSAVED)
            app.menu("Examples", "Warrior against orc")
            app.expect_result("v_wins", "50.0 %")
            app.activate("Matchups")
            app.click(app.cell("Example roster against Example roster", ""))
            self.assertEqual(self.launch("duel", "v.name=Berin").returncode, 0)
            app.expect(lambda: app.text("V: Name"), "Berin")
            self.assertEqual(len(app.windows()), 1)
            app.press("alt+6")
            app.find("Target number")
        with self.window(find_leaks=False) as app:
            app.find("Target number")
            app.await_rest()
            app.press("alt+1")
            self.assertEqual((app.title(), app.text("V: Name")), (UNSAVED, "Berin"))
            app.press("ctrl+s")
            app.answer_file_dialog("Save As", self.folder / "all")
            app.expect(app.title, "all – Oddsheet")
        self.assertIn("Aldric", (self.folder / "all.oddsheet").read_text())

    def test_an_example_is_still_no_work_after_a_restart(self):
        with self.window() as app:
            app.menu("Examples", "Warrior against orc")
            app.expect_result("v_wins", "50.0 %")
        with self.window() as app:
            app.expect_result("v_wins", "50.0 %")
            self.assertEqual(app.title(), BLANK)

    def test_every_window_comes_back_after_a_signal(self):
        app = self.window()
        app.enter("V: Name", "Aldric")
        new_window(app)
        app.enter("V: Name", "Berin")
        app.process.terminate()
        app.expect_end()
        with self.window() as app:
            app.expect(lambda: names_in_windows(app), ["Aldric", "Berin"])

    def test_a_file_in_a_second_window_leaves_the_first_alone(self):
        path = self.write_duel("guard", "v.name=Berin")
        app = self.window(find_leaks=False)
        app.enter("V: Name", "Aldric")
        first = app.window
        open_window(app, lambda: self.launch(path.name))
        self.assertEqual((app.title(), app.text("V: Name")), ("guard – Oddsheet", "Berin"))
        second = app.window

        app.use_window(first)
        (self.folder / "link.oddsheet").symlink_to(path)
        self.launch("link.oddsheet")
        app.expect(lambda: xdotool("getactivewindow"), second)
        app.press("ctrl+shift+w")
        app.expect(app.windows, [first])
        app.use_window(first)
        app.press("ctrl+shift+w")
        app.expect_end()
        with self.window() as app:
            self.assertEqual(names_in_windows(app), ["Aldric"])

    def test_windows_share_rosters_but_not_zoom(self):
        def sizes():
            headline = app.search(lambda node: node.description == "v_wins")
            return box(app.find("Every pair of scores", "table"))[3], box(headline)[3]

        with self.window(find_leaks=False) as app:
            app.cell("Every pair of scores", "")
            first, normal = app.window, sizes()
            new_window(app)
            app.cell("Every pair of scores", "")
            app.press("ctrl+plus", "ctrl+plus")
            app.wait(lambda: all(now > before for now, before in zip(sizes(), normal)), "a zoom")
            second = app.window
            app.use_window(first)
            self.assertEqual(sizes(), normal)
            app.activate("Matchups")

            app.use_window(second)
            self.launch(DATA / "roster.csv")
            for window in second, first:
                app.use_window(window)
                app.cell("roster against roster", "City spearman, Woodland archer: 41.7 %")

    def test_closing_one_of_several_windows_asks(self):
        path = self.folder / "kept.oddsheet"
        with self.window(find_leaks=False) as app:
            first = app.window
            for name, answers in ("Aldric", ["Cancel", "Discard"]), ("Berin", ["Save"]):
                new_window(app)
                app.enter("V: Name", name)
                self.await_draft(app, name)
                for answer in answers:
                    app.use_window(app.window)
                    app.press("ctrl+shift+w")
                    app.answer("Save “Untitled”?", answer)
                if answers == ["Save"]:
                    app.answer_file_dialog("Save As", path)
                app.expect(app.windows, [first])
                app.use_window(first)
        self.assertEqual(saved(path, "v.1.name"), "Berin")
        self.assertEqual([path.suffix for path in sorted(self.state.glob("drafts/*"))],
                         [".draft", ".lock"])

    def test_a_signal_while_a_question_is_open_keeps_the_work(self):
        app = self.window("duel", "v.name=Aldric")
        app.menu("Main Menu", "Close Document")
        app.dialog("Save “Untitled”?")
        app.process.terminate()
        app.expect_end()
        with self.window() as app:
            self.assertEqual(app.text("V: Name"), "Aldric")

    def test_closing_the_last_document_empties_its_window(self):
        path = self.write_duel("guard", "v.name=Berin")
        with self.window(path, find_leaks=False) as app:
            app.enter("V: Name", "Aldric")
            app.menu("Main Menu", "Close Document")
            app.answer("Save “guard”?", "Discard")
            app.expect(app.title, BLANK)
            app.expect(lambda: app.text("V: Name"), "Iron Guard")
        self.assertEqual(saved(path, "v.1.name"), "Berin")
        self.assertNotIn("Aldric", "".join(self.drafts()))

    def test_a_bad_command_line_is_refused_on_its_own_terminal(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            refused = self.launch("duel", "v.dice=many")
            self.assertEqual(refused.returncode, 2)
            self.assertIn("many", refused.stderr)
            app.expect_result("v_wins", "61.0 %")

    def test_processes_without_a_common_bus_keep_apart(self):
        with self.window("duel", "v.name=Aldric") as app:
            self.await_draft(app, "Aldric")
            with subprocess.Popen(["env", *self.command(["duel", "v.name=Berin"], bus=False)],
                                  stderr=subprocess.DEVNULL) as other:
                try:
                    self.await_draft(app, "Berin")
                finally:
                    other.terminate()
                self.assertEqual(other.wait(PATIENCE), 0)
        self.assertEqual(sorted(("Aldric" in text, "Berin" in text) for text in self.drafts()),
                         [(False, True), (True, False)])
        with self.window() as app:
            app.expect(lambda: names_in_windows(app), ["Aldric", "Berin"])

    def test_a_damaged_draft_is_kept_and_announced(self):
        with self.window("duel", "v.name=Aldric"):
            pass
        [draft] = self.state.glob("drafts/*.draft")
        damaged = draft.read_text()[:-40]
        draft.write_text(damaged)
        with self.window() as app:
            self.assertIn(f"{draft}.unreadable", app.label("Some of your earlier work"))
            app.dismiss("Could Not Restore Everything")
            self.assertEqual(app.title(), BLANK)
        self.assertEqual(draft.with_suffix(".draft.unreadable").read_text(), damaged)

    def test_a_full_disk_is_shown_until_there_is_room_and_quitting_asks(self):
        with self.window() as app:
            fill_disk(app)
            app.enter("V: Name", "Aldric")
            app.wait(lambda: warning(app), "the warning")
            app.press("ctrl+q")
            app.answer("Save “Untitled”?", "Cancel")
            app.wait(lambda: warning(app), "the warning")
            fill_disk(app, False)
            self.await_draft(app, "Aldric")
            app.expect(lambda: warning(app), None)

        app = self.window()
        fill_disk(app)
        app.enter("V: Name", "Berin")
        app.press("ctrl+shift+w")
        app.answer("Save “Untitled”?", "Discard", ends=True)
        app.expect_end()
        with self.window() as app:
            self.assertEqual(app.text("V: Name"), "Aldric")

    def stall_disk(self, app):
        """Makes the next write of the draft hang, on a pipe. Returns what lets it go on."""
        self.await_draft(app, "page=duel")
        [draft] = self.state.glob("drafts/*.draft")
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)

        def put_pipe():
            if not draft.is_fifo():
                os.link(pipe, self.folder / "link")
                os.replace(self.folder / "link", draft)
                return False
            if not is_writing(app):
                app.enter("H: Name", app.text("H: Name") + "x")
            return is_writing(app) and draft.is_fifo()

        def go_on():
            if draft.is_fifo():
                draft.unlink()
            self.addCleanup(os.close, os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))
            pipe.unlink()

        app.wait(put_pipe, "a write that hangs")
        return go_on

    def test_a_stalled_disk_holds_up_no_edit_and_loses_none(self):
        app = self.window(*GUARD_AGAINST_ORCS)
        go_on = self.stall_disk(app)
        app.enter("V: Name", "Aldric")
        app.enter("V: Dice", "3")
        app.expect_result("v_wins", "71.9 %")
        go_on()
        self.await_draft(app, "Aldric")

        go_on = self.stall_disk(app)
        app.enter("V: Name", "Berin")
        app.process.terminate()
        go_on()
        app.expect_end()
        self.assertIn("Berin", "".join(self.drafts()))

    def test_a_lesson_never_reaches_the_draft(self):
        with self.window("cover", "target=4") as app:
            self.await_draft(app, "page=cover")
            first_lesson(app)
            app.find("Leave the Lesson")
        self.assertNotIn('"duel"', "".join(self.drafts()))
        with self.window() as app:
            self.assertEqual(app.text("Target number"), "4")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
