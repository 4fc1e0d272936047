"""The commands that the README and the manual show print what they are said to print."""
import os
import pathlib
import re
import subprocess
import unittest

PAGES = [pathlib.Path("README.md"), *sorted(pathlib.Path("docs").rglob("*.md"))]


def sessions(page):
    """Yields each command of the page's console blocks, with the lines that follow it."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for session in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, output = re.match(r"((?:.*\\\n)*.*)\n((?s:.*))", session).groups()
            yield command, output.splitlines()


def pattern(lines):
    """A line of three dots stands for any number of lines."""
    return "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line.rstrip()) + r" *\n"
                   for line in lines)


def anchors(page):
    """The names by which a link reaches the page's headings."""
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.M)]


class Docs(unittest.TestCase):
    def test_commands_print_what_is_shown(self):
        folder = os.path.dirname(os.environ["ODDSHEET_CLI"])
        environment = dict(os.environ, PATH=folder + os.pathsep + os.environ["PATH"])
        found = [(page, *session) for page in PAGES for session in sessions(page)]
        self.assertGreater(len(found), 10)
        for page, command, lines in found:
            with self.subTest(page=page.name, command=command):
                self.assertRegex(command, "^oddsheet-cli ")
                output = subprocess.run(command, shell=True, env=environment, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
                self.assertRegex(output, r"\A" + pattern(lines) + r"\Z")

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text()):
                with self.subTest(page=page.name, target=target):
                    self.assertTrue((page.parent / target).exists())

    def test_links_name_headings_that_exist(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\(([^)#:]*)#([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, target=target, anchor=anchor):
                    self.assertIn(anchor, anchors(page.parent / target if target else page))

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"({page})", PAGES[0].read_text())


if __name__ == "__main__":
    unittest.main()
