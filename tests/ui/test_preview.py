"""The preview of an import, in the real window."""
import unittest

import openpyxl
import pyatspi

from driver import role_of
from home import DATA, HomeTest

ROSTER = "Import a Roster"
ITEMS = "Import Items"
CLASH = "Replace the Roster?"
HEADER = "Name,Fight,Strength,Defence,Attacks,Wounds"
# One die each: 15 of the 36 rolls are higher, and the 6 ties go to the higher Fight.
WINS_TIES, LOSES_TIES = "58.3 %", "41.7 %"


def army(pikeman, raider, name="Pikeman"):
    """A roster of two models with these Fight values."""
    return f"{HEADER}\n{name},{pikeman},3,4,1,1\nRaider,{raider},3,4,1,1\n"


def button(app, text):
    """GTK 4.8 does not name a button after a label that has a mnemonic."""
    node = app.find(text, "label")
    while role_of(node) != "push button":
        node = node.parent
    return node


def push(app, text):
    button(app, text).queryAction().doAction(0)


def can_import(app):
    return button(app, "Import").getState().contains(pyatspi.STATE_SENSITIVE)


def fill(app, name, text):
    app.find(name).queryEditableText().setTextContents(text)


def choose(app, name, index):
    """Picks from a drop-down of the dialog, which the driver would seek in the main window."""
    main, app.window = app.window, app.focus_window(f"({ROSTER}|{ITEMS})")
    app.choose(name, index)
    app.window = main


def await_closing(app):
    app.expect(lambda: app.windows(f"({ROSTER}|{ITEMS})"), [])
    app.focus_window("Oddsheet")


def accept(app):
    app.expect(lambda: can_import(app), True)
    push(app, "Import")
    await_closing(app)


class Preview(HomeTest):
    def write(self, name, text, encoding="utf-8"):
        path = self.folder / name
        path.write_text(text, encoding=encoding)
        return path

    def stored(self):
        return "".join(path.read_text() for path in self.state.glob("rosters*") if path.is_file())

    def test_a_clean_file_needs_no_dialog(self):
        models = ", ".join(f'{{"name": "{name}", "fight": {fight}, "strength": 3, "defence": 4, '
                           '"attacks": 1, "wounds": 1}'
                           for name, fight in (("Pikeman", 4), ("Raider", 3)))
        with self.window(self.write("army.json", f"[{models}]")) as app:
            app.cell("army against army", f"Pikeman, Raider: {WINS_TIES}")
            self.assertEqual(app.windows(ROSTER), [])

    def test_a_document_named_json_still_opens(self):
        text = (DATA / "format-1" / "cover.oddsheet").read_text()
        with self.window(self.write("cover.json", text), find_leaks=False) as app:
            app.expect(lambda: app.text("Target number"), "8")

    def test_a_dropped_file_shows_its_skipped_rows(self):
        path = self.write("army.csv", army(4, 3) + "<b>Pony,2,3,4,0,1\n")
        with self.window("duel", find_leaks=False) as app:
            self.drop(app, path)
            self.assertIn("attacks", app.label("Line 4, <b>Pony: ").lower())
            app.label("2 models will be imported")
            accept(app)
            app.cell("army against army", f"Pikeman, Raider: {WINS_TIES}")

    def test_errors_are_shown_in_place_and_escape_imports_nothing(self):
        with self.window(self.write("army.csv", army(44, "4x"))) as app:
            self.assertIn("line 3", app.label("line 2"))
            self.assertFalse(can_import(app))
            choose(app, "Fight: Read as", 0)
            app.label("2 models will be imported")
            self.assertTrue(can_import(app))
            app.focus_window(ROSTER)
            app.press("Escape")
            await_closing(app)
        self.assertNotIn("Pikeman", self.stored())

    def test_a_column_of_items_gets_a_key_and_a_factor(self):
        with self.window(self.write("gear.csv", "Item,Slot,Crit,Might of Oxen\n"
                                    "Girdle,waist,1,40\n")) as app:
            app.label("1 item will be imported")
            choose(app, "Might of Oxen: Read as", 3)
            fill(app, "Might of Oxen: Factor", "x")
            app.expect(lambda: can_import(app), False)
            fill(app, "Might of Oxen: Factor", "3/2")
            accept(app)
            app.cell("Items, best first", "Item: 1. Girdle")
            self.assertEqual(app.text("Item 1: Attack power"), "60")

    def test_another_worksheet(self):
        book = openpyxl.Workbook()
        for title, text in ("Good", army(4, 3)), ("Evil", army(3, 4, "Goblin")):
            sheet = book.create_sheet(title)
            for line in text.splitlines():
                sheet.append(line.split(","))
        book.save(self.folder / "army.xlsx")
        with self.window(self.folder / "army.xlsx") as app:
            app.find("Pikeman", "label")
            choose(app, "Worksheet", 1)
            app.find("Goblin", "label")
            accept(app)
            app.cell("army against army", f"Goblin, Raider: {LOSES_TIES}")

    def test_a_missing_stat_is_asked_about(self):
        path = self.write("army.csv", army(4, 3).replace("Fight", "Skill"))
        with self.window(path) as app:
            self.assertIn("“Skill”", app.label("There is no column for Fight"))
            self.assertFalse(can_import(app))
            choose(app, "Skill: Read as", 2)
            accept(app)
            app.cell("army against army", f"Pikeman, Raider: {WINS_TIES}")

    def test_a_rating_gets_its_factor_or_is_left_out(self):
        path = self.write("gear.csv", "Name,Crit Rating,Hit Rating\nBoots,28,9\n")
        with self.window(path) as app:
            app.label("Is “Crit Rating” a rating?")
            fill(app, "Crit Rating: Factor", "1/14")
            app.label("Is “Hit Rating” a rating?")
            self.assertFalse(can_import(app))
            push(app, "Leave the Marked Columns Out")
            accept(app)
            app.cell("Items, best first", "Item: 1. Boots")
            self.assertEqual(app.text("Item 1: Crit, %"), "2")
            self.assertEqual(app.text("Item 1: Hit, %"), "0")

    def test_another_encoding(self):
        """The byte that is ¹ in Windows-1252 is ą in Windows-1250."""
        with self.window(self.write("army.csv", army(4, 3, "Chor¹gwi"), "cp1252")) as app:
            choose(app, "Encoding", 8)
            app.find("Chorągwi", "label")
            accept(app)
            app.cell("army against army", f"Chorągwi, Raider: {WINS_TIES}")

    def test_a_namesake_is_replaced_only_when_asked(self):
        with self.window(self.write("army.csv", army(4, 3))) as app:
            app.cell("army against army", f"Pikeman, Raider: {WINS_TIES}")
            self.launch(self.write("army.csv", army(3, 4, "Unwanted")))
            app.dismiss(CLASH)
            self.assertNotIn("Unwanted", self.stored())

            self.launch(self.write("army.csv", army(3, 4, "Spearman")))
            app.answer(CLASH, "Replace")
            app.cell("army against army", f"Spearman, Raider: {LOSES_TIES}")
            self.assertNotIn("Pikeman", self.stored())

            self.launch(self.write("army.csv", army(3, 4, "Archer") + "Pony,2,3,4,0,1\n"))
            push(app, "Import")
            app.dismiss(CLASH)
            push(app, "Import")
            app.answer(CLASH, "Keep Both")
            await_closing(app)
            app.wait(lambda: "Archer" in self.stored(), "the second roster")
            self.assertIn("Spearman", self.stored())

    def test_a_pasted_roster_is_named_in_the_dialog(self):
        # GTK leaks the stream with which it reads another program's clipboard.
        with self.window("duel", find_leaks=False) as app:
            self.copy(app, army(4, 3))
            app.press("ctrl+shift+v")
            self.assertEqual(app.text("Roster name"), "Pasted roster")
            fill(app, "Roster name", " ")
            app.expect(lambda: can_import(app), False)
            fill(app, "Roster name", "Fen host")
            app.focus_window(ROSTER)
            app.press("Return")
            await_closing(app)
            app.cell("Fen host against Fen host", f"Pikeman, Raider: {WINS_TIES}")

    def test_a_wide_table_shows_its_columns_in_parts(self):
        extra = "".join(f",extra{number}" for number in range(50))
        path = self.write("wide.csv", f"{HEADER}{extra}\nOrc,3,3,4,1,1{',7' * 50}\n")
        with self.window(path) as app:
            push(app, "Show More Columns")
            app.find("extra49: Read as")
            push(app, "Cancel")
            await_closing(app)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
