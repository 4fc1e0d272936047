"""Making a lesson of one's own in the real window. ODDSHEET names the program."""
import json
import os
import pathlib
import shutil
import tempfile
import unittest

import pyatspi

from driver import Oddsheet, words_of, xdotool

LESSON = pathlib.Path(__file__).parents[1] / "data/format-2/lesson.oddsheet"
UNKNOWN = "The step cannot be played: the question: this setup has no value “luck”"


def open_dialog(app):
    """The driver then looks and clicks in the dialog alone."""
    app.menu("Setup Menu", "Lesson Step…")
    app.window = app.focus_window("Lesson Step")
    app.frame = app.wait(lambda: next((top for top in filter(None, app.root)
                                       if top.name == "Lesson Step"), None), "the dialog")


def enter(app, name, text):
    app.click(app.find(name))
    app.press("ctrl+a")
    xdotool("type", "--", text)
    app.expect(lambda: app.text(name), text)


def apply(app):
    app.press("alt+a")
    app.expect(lambda: app.windows("Lesson Step"), [])
    app.frame = None
    app.window = app.focus_window("Oddsheet")


def suggests_the_title(node):
    return ("EditableText" in node.get_interfaces()
            and node.queryText().getText(0, node.queryText().characterCount) == "Two dice.oddsheet")


class OwnLesson(unittest.TestCase):
    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.path = pathlib.Path(shutil.copy(LESSON, folder))

    def saved(self):
        return json.loads(self.path.read_text())

    def test_a_step_is_edited_saved_and_undone(self):
        before = self.saved()
        # GTK's list of recent files leaks.
        with Oddsheet(os.environ["ODDSHEET"], [str(self.path)], find_leaks=False) as app:
            open_dialog(app)
            app.label("How likely is a 7 with 2 dice?\nThe answer is 6/36 = 1/6, or 16.7 %.\n"
                      "6 throws make 7, so its chance is 6/36.")
            enter(app, "Question", "{luck}")
            app.wait(lambda: app.search(lambda node: words_of(node) == UNKNOWN), "the refusal")
            enter(app, "Question", "Guess ")
            app.choose("Insert a value into the question", 1)
            app.label("Guess 6/36\n")
            enter(app, "Title of the lesson", "Sevens")
            enter(app, "Step number", "2")
            app.choose("Value asked for", 2)
            app.choose("Mean and spread", 0)
            app.click(app.find("Roll b", "check box"))
            enter(app, "Roll a: Dice: to", "8")
            app.press("Tab")
            apply(app)

            app.press("ctrl+s")
            app.expect(lambda: self.saved()["title"], "Sevens")
            marked = dict(before["setups"][0]["step"])
            self.assertEqual(marked.pop("marks"), "hidden")
            self.assertEqual(self.saved()["setups"][1]["step"],
                             {**marked, "question": "Guess {chance}",
                              "answer": "a_mean", "inputs": "a.count=2..8 b"})
            app.press("ctrl+z")
            app.expect(lambda: app.title().startswith("•"), True)
            app.press("ctrl+s")
            app.expect(lambda: self.saved()["title"], before["title"])
            self.assertEqual(self.saved()["setups"][0]["step"], before["setups"][0]["step"])

    def test_a_typed_answer_is_kept_and_the_title_names_the_file(self):
        with Oddsheet(os.environ["ODDSHEET"], ["dice"], find_leaks=False) as app:
            open_dialog(app)
            app.wait(lambda: app.find("Question").getState().contains(pyatspi.STATE_SENSITIVE),
                     "the form")
            enter(app, "Question", "How many wins in 360 games?")
            app.wait(lambda: app.search(lambda node: "The answer is 41.7" in words_of(node)),
                     "the headline as the answer")
            app.choose("Value asked for", 0)
            app.wait(lambda: app.search(lambda node: words_of(node).startswith("Choose the value")),
                     "the reminder")
            enter(app, "Or type the answer", "360*chance")
            app.label("Roll a is 1 die with 6 sides. Roll b is 1 die with 6 sides. The event: a is "
                      "more than b\nHow many wins in 360 games?\nThe answer is 150.")
            enter(app, "Title of the lesson", "Two dice")
            apply(app)
            app.press("ctrl+s")
            app.focus_window("Save As")
            dialog = app.wait(lambda: next((top for top in filter(None, app.root)
                                            if top.name == "Save As"), None), "the file dialog")
            app.wait(lambda: app.search(suggests_the_title, dialog), "the suggested name")
            self.path.unlink()
            app.answer_file_dialog("Save As", self.path)
            app.wait(self.path.exists, "the file")
            self.assertEqual(self.saved()["setups"][0]["step"]["answer"], "=360*chance")


if __name__ == "__main__":
    unittest.main()
