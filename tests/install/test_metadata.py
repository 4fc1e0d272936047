"""The files that describe Oddsheet to a desktop, and the manual pages."""
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from xml.etree import ElementTree

APP_ID = "app.oddsheet.Oddsheet"
MIME_TYPE = "application/x-oddsheet"
BUILT = pathlib.Path(os.environ["ODDSHEET_BUILT_DATA"])
DATA = pathlib.Path(os.environ["ODDSHEET_DATA"])
CLI = os.environ["ODDSHEET_CLI"]
ENTRY = BUILT / f"{APP_ID}.desktop"
METAINFO = BUILT / f"{APP_ID}.metainfo.xml"


def output(*command, **options):
    """All that a command prints. It must succeed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with status {done.returncode}:\n{done.stdout}")
    return done.stdout


def manual(program):
    return (DATA / "man" / f"{program}.1").read_text().replace("\\-", "-")


class Desktop(unittest.TestCase):
    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(output("desktop-file-validate", ENTRY), "")

    def test_the_appstream_data_is_valid(self):
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--no-color", METAINFO],
                                capture_output=True, text=True).stdout
        self.assertIn("Validation", report)
        # The project has no web site, which later versions of the validator ask for.
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)),
                             {"url-homepage-missing"}, report)

    def test_the_latest_release_is_this_version(self):
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(output(CLI, "--version").split()[-1], release.get("version"))

    def test_a_saved_setup_has_the_type_that_the_entry_opens(self):
        with tempfile.TemporaryDirectory() as folder:
            share = pathlib.Path(folder)
            env = dict(os.environ, XDG_DATA_HOME=folder, XDG_DATA_DIRS=folder, GIO_USE_VFS="local")
            (share / "mime" / "packages").mkdir(parents=True)
            shutil.copy(BUILT / f"{APP_ID}.xml", share / "mime" / "packages")
            self.assertEqual(output("update-mime-database", share / "mime", env=env), "")

            setup = share / "orcs.oddsheet"
            output(CLI, "duel", "--save", setup)
            self.assertIn(f"content-type: {MIME_TYPE}\n",
                          output("gio", "info", "-a", "standard::content-type", setup, env=env))
        self.assertIn(f"\nMimeType={MIME_TYPE};\n", ENTRY.read_text())


class Manuals(unittest.TestCase):
    def test_they_are_well_formed(self):
        for program in ("oddsheet", "oddsheet-cli"):
            self.assertEqual(output("mandoc", "-T", "lint", DATA / "man" / f"{program}.1"), "")

    def test_the_options_are_those_of_the_help(self):
        entries = "\n".join(re.findall(r"^\.TP\n(.*)", manual("oddsheet-cli"), re.M))
        options = re.compile(r"(?<= )--?[a-z][a-z-]*")
        listed = set(options.findall(output(CLI, "--help")))
        self.assertIn("--sweep", listed)
        self.assertEqual(set(options.findall(entries)), listed)

    def test_every_sheet_is_named(self):
        listed = output(CLI, "--help").split("Sheets:")[1].split("\n\n")[0]
        sheets = re.findall(r"^  ([a-z]+)  ", listed, re.M)
        self.assertIn("combat", sheets)
        for program in ("oddsheet", "oddsheet-cli"):
            for sheet in sheets:
                self.assertRegex(manual(program), rf"\n\.BR? {sheet}\b")

    def test_the_examples_run(self):
        examples = re.findall(r"^\.EX\noddsheet-cli (.*)", manual("oddsheet-cli"), re.M)
        with tempfile.TemporaryDirectory() as folder:
            printed = [output(CLI, *shlex.split(example), cwd=folder) for example in examples]
            self.assertIn("791/1296", printed[0])
            self.assertCountEqual(os.listdir(folder), ["duel.xlsx", "hero.oddsheet"])


if __name__ == "__main__":
    unittest.main()
