"""Long work shows its progress on a terminal, and nowhere else. ODDSHEET_CLI names the program."""

import os
import pathlib
import pty
import re
import subprocess
import tempfile
import unittest

# Minutes of work, in cells that each take a moment. The tests end it early.
LONG = ["fight", "v.wounds=6", "h.wounds=6", "v.might=3", "h.might=3", "v.fate=3", "h.fate=3",
        "--sweep", "v.attacks=" + ",".join(["3"] * 200), "--sweep",
        "h.attacks=" + ",".join(["3"] * 200)]
ESTIMATE = re.compile(rb"\r\x1b\[Koddsheet-cli: \d+ % done, about \d+ (s|min) left")
WIPE = b"\r\x1b[K"


class Progress(unittest.TestCase):
    def start(self, words, stderr):
        process = subprocess.Popen([os.environ["ODDSHEET_CLI"], *words], stdout=subprocess.PIPE,
                                   stderr=stderr, env=os.environ | {"TERM": "xterm"})
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def start_on_terminal(self, words):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        process = self.start(words, theirs)
        os.close(theirs)
        return process, ours

    def read_until(self, terminal, pattern):
        seen = b""
        while not pattern.search(seen):
            seen += os.read(terminal, 1000)

    def test_only_a_terminal_is_told_the_time_left(self):
        piped = self.start(LONG, subprocess.PIPE)
        shown, terminal = self.start_on_terminal(LONG)
        self.read_until(terminal, ESTIMATE)
        for process in piped, shown:
            process.kill()
            self.assertEqual(process.stdout.read(), b"")
        self.assertEqual(piped.stderr.read(), b"")

    def test_the_line_is_wiped_at_the_end(self):
        # The program cannot finish until its output, a pipe, has a reader.
        pipe = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "out.csv")
        os.mkfifo(pipe)
        process, terminal = self.start_on_terminal(["duel", "--output", pipe])
        self.read_until(terminal, re.compile(b"oddsheet-cli: "))
        self.assertIn("v_wins,0.5", pipe.read_text())
        self.read_until(terminal, re.compile(re.escape(WIPE) + b"$"))
        self.assertEqual(process.wait(), 0)


if __name__ == "__main__":
    unittest.main()
