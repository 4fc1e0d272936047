"""The shape of src: its layers, no circles, and generic code that names no sheet."""
import functools
import graphlib
import os
import pathlib
import re
import subprocess
import unittest

LAYERS = ["core", "games", "report", "formula", "frame", "chart", "files", "sheets", "cli", "ui"]
# The first folder that may include a header which starts like this.
LIBRARIES = {"pango": "chart", "cairo": "chart", "json-glib": "files",
             "gsf": "files", "libxml": "files", "xlsxwriter": "files", "stdio": "files",
             "gtk": "ui", "gdk": "ui", "adwaita": "ui", "unicode": "files"}
ISO_HEADERS = {"errno.h", "float.h", "limits.h", "locale.h", "math.h", "stdarg.h", "stdatomic.h",
               "stdbool.h", "stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h"}
PORTABLE_LIBRARIES = ("glib.h", "glib-object.h", "glib/", "gio/gio.h", "gmp.h", "libintl.h",
                      *LIBRARIES)
PLATFORM = pathlib.Path("src/core/platform.c")
SOURCES = sorted(pathlib.Path("src").rglob("*.[ch]"))


def layer_of(source):
    return source.parts[1]


def symbols(objects, kind):
    """Yields each of the project's symbols of that kind, with the object that has it."""
    listing = subprocess.check_output(["nm", "--extern-only", "--portability", "--print-file-name",
                                       kind, *objects], text=True)
    for path, name in re.findall(r"^(.*): (od_\w+) ", listing, re.M):
        yield pathlib.Path(path), name


@functools.cache
def calls_between_sources():
    """For each C file, those that define what it uses."""
    built = pathlib.Path(os.environ["ODDSHEET_CLI"]).parent
    # Meson names an object after its source's path, in a folder named after its target.
    by_name = {path.name: path for path in built.glob("*.p/*.o")}
    source_of = {by_name["_".join(source.parts[1:]) + ".o"]: source
                 for source in SOURCES if source.suffix == ".c"}
    home = {name: source_of[path] for path, name in symbols(source_of, "--defined-only")}
    calls = {source: set() for source in source_of.values()}
    for path, name in symbols(source_of, "--undefined-only"):
        if name in home:
            calls[source_of[path]].add(home[name])
    return calls


def by_folder(uses):
    folders = {source.parent: set() for source in uses}
    for source, used in uses.items():
        folders[source.parent] |= {each.parent for each in used} - {source.parent}
    return folders


class Layers(unittest.TestCase):
    def test_every_source_is_in_a_layer(self):
        self.assertEqual({layer_of(source) for source in SOURCES}, set(LAYERS))

    def test_includes_point_upwards(self):
        for source in SOURCES:
            for header in re.findall(r'^#include [<"](.*)[>"]', source.read_text(), re.M):
                owner = next((layer for start, layer in LIBRARIES.items()
                              if header.startswith(start)), header.split("/")[0])
                if owner in LAYERS:
                    with self.subTest(source=str(source), header=header):
                        self.assertLessEqual(LAYERS.index(owner), LAYERS.index(layer_of(source)))

    def test_no_files_use_each_other_in_a_circle(self):
        calls = calls_between_sources()
        self.assertGreater(sum(map(len, calls.values())), len(calls))
        graphlib.TopologicalSorter(calls).prepare()

    def test_no_folders_use_each_other_in_a_circle(self):
        includes = {source: {pathlib.Path("src", header) for header in
                             re.findall(r'^#include "(.*/.*)"', source.read_text(), re.M)}
                    for source in SOURCES}
        for uses in includes, calls_between_sources():
            folders = by_folder(uses)
            self.assertIn(pathlib.Path("src/ui/window"), folders[pathlib.Path("src/ui/document")])
            graphlib.TopologicalSorter(folders).prepare()

    def test_only_the_platform_file_reaches_the_system(self):
        # GLib's own headers bring some of POSIX along, so those names are looked for as well.
        posix = re.compile(r'\b(uselocale|locale_t|sigaction|SIG_IGN|st_ino|O_[A-Z]+)\b|"/proc/')

        def reaches_system(source):
            text = source.read_text()
            headers = set(re.findall(r"^#include <(.*)>", text, re.M)) - ISO_HEADERS
            return posix.search(text) or any(not each.startswith(PORTABLE_LIBRARIES)
                                             for each in headers)

        self.assertEqual(list(filter(reaches_system, SOURCES)), [PLATFORM])

    def test_generic_code_names_no_sheet(self):
        ids = re.findall(r"&od_(\w+)_sheet", pathlib.Path("src/sheets/list.c").read_text())
        self.assertIn("duel", ids)
        # Any sheet rolls dice, so that word names its sheet only as an id or in the sheet's symbol.
        words = "|".join(each for each in ids if each != "dice")
        name = re.compile(f'(?<![a-z])({words})(?![a-z])|"dice["-]|dice[ _-]sheet', re.I)
        for naming in ['"dice"', "od_dice_sheet", "the Dice sheet", '"dice-form.ui"', "a duel"]:
            self.assertRegex(naming, name)
        for source in SOURCES:
            text = source.read_text()
            if layer_of(source) not in ("games", "sheets"):
                with self.subTest(source=str(source)):
                    self.assertIsNone(name.search(text))
                    self.assertNotRegex(text, r'#include "(games/|sheets/(?!(lessons/)?list.h))')


if __name__ == "__main__":
    unittest.main()
