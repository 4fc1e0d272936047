"""What keeps the monkey from harming the machine that it runs on."""
import pathlib
import subprocess
import sys
import tempfile
import unittest

import confine


@unittest.skipIf(confine.landlock_version() < 1, "this kernel has no Landlock")
class Confine(unittest.TestCase):
    def setUp(self):
        self.inside, self.outside = (
            pathlib.Path(self.enterContext(tempfile.TemporaryDirectory())) for _ in range(2))

    def run_confined(self, code):
        return subprocess.run([sys.executable, confine.__file__, self.inside, sys.executable, "-c",
                               f"import os; {code}"], capture_output=True, text=True).stderr

    def test_it_writes_in_its_folder(self):
        self.assertEqual(self.run_confined(f"open('{self.inside}/new', 'w').write('ours')"), "")
        self.assertEqual((self.inside / "new").read_text(), "ours")

    def test_it_changes_nothing_elsewhere_and_starts_nothing(self):
        old = self.outside / "old"
        old.write_text("theirs")
        for code in (f"open('{old}', 'w')", f"open('{old}.new', 'w')", f"os.mkdir('{old}.new')",
                     f"os.remove('{old}')", f"os.rename('{old}', '{old}.new')",
                     "os.execv('/bin/true', ['true'])"):
            with self.subTest(code):
                self.assertIn("PermissionError", self.run_confined(code))
        self.assertEqual([path.read_text() for path in self.outside.iterdir()], ["theirs"])


if __name__ == "__main__":
    unittest.main()
