"""The template is up to date, the German is complete, and data files ignore the locale."""
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

MARKED = re.compile(r'\b(N?C?_|ngettext)\(\s*"|translatable="yes"')
DUEL = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]


def run(*command, **environment):
    return subprocess.run(command, env=dict(os.environ, **environment), check=True,
                          stdout=subprocess.PIPE, text=True).stdout


def messages(catalogue):
    """Without the flag no-c-format, which only some versions of xgettext keep."""
    text = run("msgcat", "--no-location", "--no-wrap", "--sort-output", catalogue)
    return text.replace("#, no-c-format\n", "").split("\n\n")[1:]


class Catalogues(unittest.TestCase):
    def test_potfiles_lists_every_file_with_text(self):
        listed = set(pathlib.Path("po/POTFILES").read_text().split())
        files = [path for kind in ("src/**/*.[ch]", "data/**/*.ui")
                 for path in pathlib.Path().glob(kind)]
        marked = {str(path) for path in files if MARKED.search(path.read_text())}
        templates = {str(path) for path in pathlib.Path("data").glob("**/*.in")}
        self.assertEqual(marked - listed, set())
        self.assertEqual(listed - marked - templates, set())

    def test_the_template_is_up_to_date(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as fresh:
            run("build-aux/template", fresh.name)
            self.assertEqual(messages(fresh.name), messages("po/oddsheet.pot"),
                             "run build-aux/template")

    def test_each_translation_is_complete_and_keeps_its_placeholders(self):
        for language in pathlib.Path("po/LINGUAS").read_text().split():
            catalogue = f"po/{language}.po"
            run("msgcmp", catalogue, "po/oddsheet.pot")
            run("msgfmt", "--check-format", "-o", os.devnull, catalogue)
            for message in messages(catalogue):
                english, _, translated = message.partition("\nmsgstr")
                self.assertEqual(sorted(re.findall(r"\{.*?\}", english)),
                                 sorted(re.findall(r"\{.*?\}", translated)))


class German(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        run("localedef", "-i", "de_DE", "-f", "UTF-8", f"{cls.folder}/de_DE.UTF-8")

    def german(self, *words):
        return run(os.environ["ODDSHEET_CLI"], *words, LOCPATH=self.folder, LC_ALL="de_DE.UTF-8")

    def test_text_is_german_with_decimal_commas(self):
        self.assertRegex(self.german(*DUEL), r"V gewinnt +v_wins +61,0 % +791/1296")

    def test_the_or_between_events_is_not_that_between_notations(self):
        self.assertIn("red oder Zug 2", self.german("dice", "--cell", "bag={red:4, blue:3}",
                                                    "a=draw(bag)", "b=draw(bag)",
                                                    "event=a=red or b=red"))

    def test_json_and_setups_are_the_same(self):
        items = ["dps", "speed=2,5", "crit=12.5", "item.1.ap=42", "item.2.crit=1,5"]
        for words in (DUEL, ["fight", "v.might=1"], ["cover", "weapon.1.rack=6"], items):
            saved = [pathlib.Path(self.folder, f"{words[0]}-{name}") for name in ("de", "en")]
            self.assertEqual(
                self.german(*words, "--format", "json", "--save", saved[0]),
                run(os.environ["ODDSHEET_CLI"], *words, "--format", "json", "--save", saved[1]))
            self.assertEqual(saved[0].read_bytes(), saved[1].read_bytes())


if __name__ == "__main__":
    unittest.main()
