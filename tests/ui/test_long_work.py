"""Large tables and long work in the real window. ODDSHEET names the program."""
import json
import os
import pathlib
import re
import tempfile
import unittest

from driver import BORDER, PARK, Oddsheet, box, plain, words_of, xdotool

# More cells than are written to the clipboard at once.
ROWS, COLUMNS = 200, 101
LARGE = {"format": "oddsheet", "version": 2, "setups": [{
    "sheet": "dps", "inputs": {},
    "what_if": {"key": "damage", "values": f"1..{ROWS}",
                "second_key": "crit", "second_values": "0..100%:1%"}}]}

GIANTS = {f"{side}.{stat}": value for side in "vh" for stat, value in
          {"wounds": 1, "might": 6, "fate": 4, "attacks": 8, "trapped": "yes",
           "wound_reroll": "one", "may": "strike"}.items()}


def line_like(app, pattern):
    return app.search(lambda node: re.fullmatch(pattern, words_of(node)))


class LongWork(unittest.TestCase):
    def write(self, name, text):
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), name)
        path.write_text(text)
        return str(path)

    def test_long_work_clears_an_old_refusal_and_counts_its_cells(self):
        def put(name, text):
            """In one step: typing would pass through values that are quick to work out."""
            app.find(name).queryEditableText().setTextContents(text)

        path = self.write("long.oddsheet", json.dumps({**LARGE, "setups": [{
            "sheet": "fight", "inputs": GIANTS,
            "what_if": {"key": "v.wounds", "values": "many",
                        "second_key": "h.wounds", "second_values": "1..20"}}]}))
        with Oddsheet(os.environ["ODDSHEET"], [path], find_leaks=False) as app:
            app.show_tab("What If")
            app.wait(lambda: line_like(app, ".*“many”.*"), "the refusal")
            put("Values down", "1..20")
            app.wait(lambda: line_like(app, r"\d+ of 400 cells.*"), "the count")
            app.wait(lambda: line_like(app, r".* · about \d+ (s|min) left"), "the time left")
            self.assertIsNone(line_like(app, ".*“many”.*"))
            app.activate("Cancel")
            app.wait(lambda: line_like(app, "Cancelled.*"), "the notice")

    def test_a_large_table_opens_on_the_current_setup(self):
        [setup] = LARGE["setups"]
        path = self.write("large.oddsheet", json.dumps({**LARGE, "setups": [{
            **setup, "inputs": {"damage": 150, "crit": "60%"}}]}))
        with Oddsheet(os.environ["ODDSHEET"], [path], find_leaks=False) as app:
            app.show_tab("What If")
            app.click(app.wait(lambda: app.search(
                lambda node: node.name.startswith("What if") and node.getRoleName() == "table"),
                "the sweep"), inset=1000)
            app.wait(lambda: 150 < float(app.text("Damage")) < 165, "a cell near the current one")

    def test_the_wheel_moves_the_page_before_a_large_table(self):
        path = self.write("army.csv", "Name,Fight,Strength,Defence,Attacks,Wounds\n" + "".join(
            f"Model {i},{1 + i % 9},3,3,1,1\n" for i in range(300)))
        with Oddsheet(os.environ["ODDSHEET"], [path], find_leaks=False) as app:
            pairs = app.find("army against army", "table")
            app.resize(800, 600)
            app.wait(lambda: 400 < box(pairs)[2] < 600, "a table wider than half the window")
            x, y, _, _ = box(pairs)
            xdotool("mousemove", "--window", app.window, BORDER + x + 50, BORDER + y + 50,
                    "click", "--repeat", 3, 5, *PARK)
            app.wait(lambda: box(pairs)[1] < y, "the page to move")

    def test_a_large_table_is_pasted_whole(self):
        path = self.write("large.oddsheet", json.dumps(LARGE))
        # GTK's list of recent files leaks.
        with Oddsheet(os.environ["ODDSHEET"], [path], find_leaks=False) as app:
            app.show_tab("What If")
            app.click(app.wait(lambda: app.search(
                lambda node: node.name.startswith("What if") and node.getRoleName() == "table"),
                "the sweep"))

            def last_row():
                app.press("ctrl+a", "ctrl+c")
                rows = app.clipboard().split("\n")
                return len(rows), len(list(filter(None, rows[-1].split("\t"))))
            app.expect(last_row, (ROWS + 1, COLUMNS + 1))

            app.menu("Export or Copy", "Copy as Markdown")
            app.wait(lambda: app.clipboard().startswith("# "), "Markdown")
            last = plain(app.clipboard()).splitlines()[-1].strip("|").split("|")
            self.assertEqual((last[0].strip(), len(last)), (str(ROWS), COLUMNS + 1))

    def test_a_signal_ends_the_program_while_it_asks_where_to_print(self):
        # GTK's print dialog leaks.
        app = Oddsheet(os.environ["ODDSHEET"], ["duel"], find_leaks=False)
        self.addCleanup(app.kill)
        app.expect_result("v_wins", "61.0 %")
        app.press("ctrl+p")
        app.focus_window("Print")
        app.process.terminate()
        app.expect_end()


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
