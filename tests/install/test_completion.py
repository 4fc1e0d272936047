"""Presses Tab in an interactive bash, and reads what the line has become."""
import os
import pathlib
import re
import shlex
import subprocess
import tempfile
import unittest

CLI = pathlib.Path(os.environ["ODDSHEET_CLI"])
SCRIPT = pathlib.Path(os.environ["ODDSHEET_DATA"]) / "completion.bash"
# Ctrl+T prints the line and empties it.
SET_UP = f"""source {shlex.quote(str(SCRIPT))}
bind -x '"\\C-t": printf "\\nline<%s>\\n" "$READLINE_LINE"; READLINE_LINE='
"""


class Completion(unittest.TestCase):
    def check(self, lines, before=""):
        """Each key of the lines, with Tab pressed at its end, must become its value."""
        keys = SET_UP + before + "\n" + "".join(f"{line}\t\x14" for line in lines) + "exit\n"
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([CLI, "dps", "--save", "sword.oddsheet", "-o", "my table.csv"],
                           cwd=folder, check=True)
            for sheet, name in ("duel", "Great axe"), ("dps", "Boots"):
                subprocess.run([CLI, sheet, "--add-to", "kit.oddsheet", "--name", name],
                               cwd=folder, check=True, capture_output=True)
            shell = subprocess.run(
                ["bash", "--norc", "-i"], input=keys, capture_output=True, text=True, cwd=folder,
                start_new_session=True, timeout=300,
                env=dict(os.environ, PATH=f"{CLI.parent}:{os.environ['PATH']}", TERM="xterm",
                         INPUTRC=os.devnull, HISTFILE=os.devnull))
        self.assertEqual(re.findall(r"^line<(.*)>$", shell.stdout, re.M), list(lines.values()),
                         shell.stderr)

    def adds(self, program, endings, before=""):
        self.check({f"{program} {typed}": f"{program} {typed}{added}"
                    for typed, added in endings.items()}, before)

    def test_sheets_and_commands(self):
        self.adds("oddsheet-cli", {"du": "el ", "mat": "chups ", "--format csv cov": "er ",
                                   "comp": "are "})

    def test_options_and_their_values(self):
        self.adds("oddsheet-cli", {
            "duel --dec": "imal-comma ", "duel --form": "at=", "duel --format=ma": "rkdown ",
            "duel --format pd": "f ", "duel --table loo": "kup ", "duel --chart=ar": "ea ",
            "duel --format ht": "ml ", "duel --notation fr": "action ", "duel --table bo": "ard ",
            "duel --cards why,bo": "ard ", "compare kit.oddsheet --table se": "tups ",
            "duel --result v_w": "ins ", "matchups a.csv --by f": "ight ", "duel --roll s": "",
            "matchups a.csv --by combat --result sw": "ing ",
            "matchups a.csv --table r": "anking ", "matchups a.csv --chart m": "atchups ",
            "compare kit.oddsheet --chart c": "ompare "})

    def test_keys_belong_to_the_sheet(self):
        self.adds("oddsheet-cli", {
            "duel v.di": "ce=", "duel v.dice=2 h.2.fi": "ght=", "dps v.di": "", "dps spe": "ed=",
            "duel --sweep h.di": "ce=", "duel --sweep=h.di": "ce=",
            "duel --sweep v.dice=1..5:2 h.ba": "nner=", "open sword.oddsheet spe": "ed="})

    def test_long_keys(self):
        self.adds("oddsheet-cli", {
            "combat v.mons": "trous_charge=", "shoot shooter.wound_b": "onus=",
            "shoot shooter.wound_reroll=f": "ailed ", "dps item.weapon_d": "amage="})

    def test_choices(self):
        self.adds("oddsheet-cli", {"duel v.penalty=k": "eep6 ", "duel h.2.elven=y": "es ",
                                   "duel v.strike=n": "one ", "duel v.name=s": ""})

    def test_files(self):
        self.adds("oddsheet-cli", {"open sw": "ord.oddsheet ", "matchups my": "\\ table.csv ",
                                   "dps --items=my": "\\ table.csv ", "dps -o sw": "ord.oddsheet "})

    def test_documents(self):
        self.adds("oddsheet-cli", {
            "compare ki": "t.oddsheet ", "compare kit.oddsheet --sheet du": "el ",
            "duel --add-to ki": "t.oddsheet ", "open kit.oddsheet --setup G": "reat\\ axe ",
            "open kit.oddsheet --setup 'G": "reat axe' ", "open kit.oddsheet v.di": "ce=",
            "open kit.oddsheet --setup Boots spe": "ed=",
            "open kit.oddsheet --setup=Great\\ axe v.di": "ce="})

    def test_lessons(self):
        self.adds("oddsheet-cli", {"les": "son ", "lesson 2": " ", "lesson ki": "t.oddsheet ",
                                   "lesson 1 --ans": "wers "})

    def test_the_window(self):
        self.adds("oddsheet", {"fi": "ght ", "sw": "ord.oddsheet ", "duel v.di": "ce=",
                               "--v": "ersion ", "--form": "", "mat": ""})

    def test_a_shell_that_does_not_split_at_equals(self):
        self.adds("oddsheet-cli", {"duel v.penalty=k": "eep6 ", "duel --format=js": "on "},
                  before="COMP_WORDBREAKS=${COMP_WORDBREAKS//=}")

    def test_in_another_language(self):
        self.adds("oddsheet-cli", {"duel v.penalty=k": "eep6 "}, before="export LANGUAGE=de")


if __name__ == "__main__":
    unittest.main()
