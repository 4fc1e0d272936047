"""Each folder of src includes only those above it, and only the libraries that are its own."""
import pathlib
import re
import unittest

LAYERS = ["core", "games", "report", "model", "chart", "files", "sheets", "cli", "ui"]
# The first folder that may include a header which starts like this.
LIBRARIES = {"glib/gi18n": "report", "pango": "chart", "cairo": "chart", "json-glib": "files",
             "csv": "files", "xlsxwriter": "files", "stdio": "files", "gtk": "ui", "gdk": "ui",
             "adwaita": "ui"}
SOURCES = sorted(pathlib.Path("src").rglob("*.[ch]"))


def layer_of(source):
    return source.parts[1]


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


if __name__ == "__main__":
    unittest.main()
