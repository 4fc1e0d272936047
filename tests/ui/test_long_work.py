"""Large tables and long work in the real window. ODDSHEET names the program."""
import json
import os
import pathlib
import tempfile
import unittest

from driver import Oddsheet, plain

# More cells than are written to the clipboard at once.
ROWS, COLUMNS = 200, 101
LARGE = {"format": "oddsheet", "version": 2, "setups": [{
    "sheet": "dps", "inputs": {},
    "what_if": {"key": "damage", "values": f"1..{ROWS}",
                "second_key": "crit", "second_values": "0..100%:1%"}}]}


class LongWork(unittest.TestCase):
    def test_a_large_table_is_pasted_whole(self):
        path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "large.oddsheet")
        path.write_text(json.dumps(LARGE))
        # GTK's list of recent files leaks.
        with Oddsheet(os.environ["ODDSHEET"], [str(path)], find_leaks=False) as app:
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
