"""A test case whose runs of Oddsheet share one home. ODDSHEET and ODDSHEET_CLI name the programs.

GTK's file chooser and its list of recent files leak, in stacks too short to suppress, so leaks
are not sought where they are used.
"""
import json
import os
import pathlib
import subprocess
import tempfile
import unittest

from driver import PATIENCE, Oddsheet, focus, windows_of, words_of, xdotool

DATA = pathlib.Path(__file__).resolve().parent.parent / "data"
GUARD_AGAINST_ORCS = ["duel", "v.dice=2", "v.fight=4", "h.dice=2"]
BLANK = "Untitled – Oddsheet"
UNSAVED = "• Untitled – Oddsheet"


def warning(app):
    return app.search(lambda node: node.getRoleName() in ("alert", "notification")
                      and words_of(node).startswith("Your work will not be there next time"))


def saved(path, key):
    """An input of a file's first setup. None if it is at its default, or there is no file."""
    return json.loads(path.read_text())["setups"][0]["inputs"].get(key) if path.exists() else None


class HomeTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.folder / "oddsheet"

    def command(self, arguments, bus):
        # GTK 4.8 crashes if it finds the accessibility bus but no session bus.
        no_bus = [] if bus else ["DBUS_SESSION_BUS_ADDRESS=disabled:", "GTK_A11Y=none"]
        return [f"XDG_DATA_HOME={self.folder}", f"XDG_STATE_HOME={self.folder}", *no_bus,
                os.path.abspath(os.environ["ODDSHEET"]), *arguments]

    def window(self, *arguments, **options):
        app = Oddsheet("env", self.command(arguments, bus=True), **options)
        self.addCleanup(app.kill)
        return app

    def launch(self, *arguments):
        """Starts the program while it is running already, in the home folder."""
        return subprocess.run(["env", *self.command(arguments, bus=True)], cwd=self.folder,
                              capture_output=True, text=True, timeout=PATIENCE)

    def write_duel(self, name, *inputs):
        """Writes a file as another program would."""
        path = self.folder / f"{name}.oddsheet"
        subprocess.run([os.environ["ODDSHEET_CLI"], *GUARD_AGAINST_ORCS, *inputs, "--save", path],
                       check=True, stdout=subprocess.DEVNULL)
        return path

    def copy(self, app, text):
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], text=True,
                                 stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.terminate)
        with owner.stdin:
            owner.stdin.write(text)
        app.expect(app.clipboard, text)

    def drop(self, app, path):
        """Drags a file onto the window from another program."""
        source = subprocess.Popen([os.environ["DRAG_SOURCE"], path])
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        [handle] = app.wait(lambda: windows_of(source, "Drag source"), "a file to drag")
        app.wait(lambda: focus(handle), "the file to be in front")
        xdotool("windowmove", handle, 0, 0)
        app.wait(lambda: "Position: 0,0" in xdotool("getwindowgeometry", handle), "it to move")
        app.drag((handle, 50, 50), (app.window, 400, 400), source)

    def drafts(self):
        return [path.read_text() for path in self.state.glob("drafts/*.draft")]

    def await_draft(self, app, words):
        app.wait(lambda: words in "".join(self.drafts()), f"a draft with {words!r}")
