"""Each folder of src includes only those above it, and only the libraries that are its own."""
import pathlib
import re
import unittest

LAYERS = ["engine", "report", "sheets", "chart", "files", "cli", "ui"]
# The first folder that may include a header which starts like this.
LIBRARIES = {"glib/gi18n": "report", "pango": "chart", "cairo": "chart", "json-glib": "files",
             "csv": "files", "xlsxwriter": "files", "stdio": "files", "gtk": "ui", "gdk": "ui",
             "adwaita": "ui"}


class Layers(unittest.TestCase):
    def test_includes_point_upwards(self):
        sources = list(pathlib.Path("src").glob("*/*.[ch]"))
        self.assertEqual({source.parent.name for source in sources}, set(LAYERS))
        for source in sources:
            for header in re.findall(r'^#include [<"](.*)[>"]', source.read_text(), re.M):
                owner = next((layer for start, layer in LIBRARIES.items()
                              if header.startswith(start)), header.split("/")[0])
                if owner in LAYERS:
                    with self.subTest(source=str(source), header=header):
                        self.assertLessEqual(LAYERS.index(owner), LAYERS.index(source.parent.name))


if __name__ == "__main__":
    unittest.main()
