"""Tries the installation under ODDSHEET_PREFIX. build-aux/check-install runs it."""
import json
import os
import pathlib
import subprocess
import tempfile
import unittest

from driver import Oddsheet

APP_ID = "app.oddsheet.Oddsheet"
PREFIX = pathlib.Path(os.environ["ODDSHEET_PREFIX"])
CHECKOUT = pathlib.Path(__file__).resolve().parents[2]


class Installed(unittest.TestCase):
    def test_every_file_is_there(self):
        languages = [word for line in (CHECKOUT / "po" / "LINGUAS").read_text().splitlines()
                     for word in line.partition("#")[0].split()]
        for pattern in (f"applications/{APP_ID}.desktop", f"metainfo/{APP_ID}.metainfo.xml",
                        f"mime/packages/{APP_ID}.xml", f"icons/hicolor/scalable/apps/{APP_ID}.svg",
                        f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
                        "man/man1/oddsheet.1*", "man/man1/oddsheet-cli.1*",
                        "bash-completion/completions/oddsheet*",
                        "doc/oddsheet/manual/docs/duel.html",
                        *(f"locale/{each}/LC_MESSAGES/oddsheet.mo" for each in languages)):
            found = list((PREFIX / "share").glob(pattern))
            self.assertTrue(found and all(path.is_file() for path in found), pattern)

    def test_the_command_line_saves_a_duel_and_the_window_opens_it(self):
        with tempfile.TemporaryDirectory() as folder:
            setup = f"{folder}/guard.oddsheet"
            printed = subprocess.check_output(
                [PREFIX / "bin" / "oddsheet-cli", "duel", "v.dice=2", "v.fight=4", "h.dice=2",
                 "--format=json", "--save", setup])
            self.assertEqual(json.loads(printed)["results"]["v_wins"]["exact"], "791/1296")
            with Oddsheet(PREFIX / "bin" / "oddsheet", [setup]) as app:
                app.expect_result("v_wins", "61.0 %")
                # The window's own opening example has that chance too.
                app.expect(lambda: app.text("V: Name"), "")
                app.enter("V: Dice", "3")
                app.expect_result("v_wins", "71.9 %")


if __name__ == "__main__":
    unittest.main()
