#!/usr/bin/python3
"""Presses keys and clicks at random in the real window, with a saved document open.

It fails on a crash, a critical or a hang, and knows no widget by name. A seed fixes the steps,
though not how far the program has got when each arrives. It brings its own desktop.
"""
import argparse
import contextlib
import os
import pathlib
import random
import resource
import shutil
import subprocess
import sys
import tempfile

from gi.repository import Gio, GLib

import confine
import desktop
from driver import PATIENCE, TITLE_END, Run, XdotoolError, focus, is_at_rest, xdotool
from home import DATA

DOCUMENT = DATA / "format-2" / "weapons.oddsheet"
SKIPPED = 77
# GTK 4.8 logs this, and carries on, when a menu opens from a button that is off the screen.
OFF_SCREEN = "gdk_monitor_get_geometry"
APP_ID = "app.oddsheet.Oddsheet"
# It has no services, so nothing can be started through it, such as a file manager or a browser.
BUS = """<busconfig><listen>unix:dir={folder}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
VALGRIND = ["valgrind", "--quiet", "--error-exitcode=99", "--exit-on-first-error=yes", "--vgdb=no",
            "--undef-value-errors=no", "--num-callers=30"]

EVERYDAY_KEYS = ["ctrl+" + key for key in "s z shift+z d w t c v".split()]
OTHER_KEYS = [*("ctrl+" + key for key in "a e f g k n o p q x 0 1 2 3 plus minus question Page_Up "
                "Page_Down shift+Page_Up shift+Page_Down shift+n shift+s shift+v shift+w".split()),
              *(f"alt+{number}" for number in range(1, 9)), "F2", "F5", "F6", "F10", "F11", "Menu"]
MOVING_KEYS = ("Tab Tab shift+Tab Up Down Down Left Right Home End Page_Down space Return Return "
               "Delete BackSpace Escape").split()
WORDS = ["0", "1", "2", "3", "7", "12", "-1", "1/2", "50%", "1..6", "2d6", "Aldric", "<b>&", " "]
# After this many steps the monkey backs out of whatever it has got into, lest it stay there.
STEPS_IN_A_ROW = 4


# Each kind of step gives words for xdotool. A pair of numbers is a place, in hundredths of the
# window in front.

def place(dice):
    """The bars along the top and the bottom are thin, but hold the most buttons."""
    return dice.randrange(100), dice.choice([3, 97, dice.randrange(100), dice.randrange(100)])


def any_shortcut(dice):
    return dice.choice(dice.choice([EVERYDAY_KEYS, EVERYDAY_KEYS, OTHER_KEYS]))


def shortcut(dice):
    return ["key", dice.choice(EVERYDAY_KEYS + OTHER_KEYS)]


def burst(dice):
    return ["key", "--repeat", dice.randint(3, 8), "--repeat-delay", dice.randint(30, 120),
            any_shortcut(dice)]


def hold(dice):
    key = dice.choice([any_shortcut(dice), any_shortcut(dice), dice.choice(MOVING_KEYS)])
    return ["keydown", key, "sleep", dice.randint(8, 11) / 10, "keyup", key]


def move_about(dice):
    return ["key", *dice.choices(MOVING_KEYS, k=dice.randint(1, 6))]


def type_word(dice):
    return ["type", "--", dice.choice(WORDS)]


def click(dice):
    """Buttons 4 and 5 are the wheel."""
    return ["mousemove", place(dice), "click", "--repeat", dice.choice([1, 1, 1, 2, 5]),
            "--delay", dice.randint(30, 120), dice.choice([1, 1, 1, 1, 1, 2, 3, 4, 5])]


def drag(dice):
    return ["mousemove", place(dice), "mousedown", 1, "sleep", 0.15, "mousemove", place(dice),
            "sleep", 0.05, "mousemove", place(dice), "mouseup", 1]


WEIGHTS = {shortcut: 3, burst: 5, hold: 1, move_about: 3, type_word: 2, click: 6, drag: 1}


def on_screen(words):
    """The words, with each place turned into pixels."""
    lines = xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
    size = dict(line.split("=") for line in lines)
    for word in words:
        if isinstance(word, tuple):
            yield max(0, int(size["X"]) + int(size["WIDTH"]) * word[0] // 100)
            yield max(0, int(size["Y"]) + int(size["HEIGHT"]) * word[1] // 100)
        else:
            yield word


class Victim(Run):
    """A run that can write only in `home`, and can start nothing."""

    def __init__(self, command, home, bus_address):
        self.bus = Gio.DBusConnection.new_for_address_sync(
            bus_address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        super().__init__(
            [sys.executable, confine.__file__, home, *command, home / DOCUMENT.name], cwd=home,
            settings=dict(HOME=home, TMPDIR=home, XDG_RUNTIME_DIR=home, GTK_A11Y="none",
                          XDG_CONFIG_HOME=home / ".config", DBUS_SESSION_BUS_ADDRESS=bus_address,
                          DBUS_SYSTEM_BUS_ADDRESS="disabled:", G_SLICE="always-malloc",
                          G_DEBUG="", ASAN_OPTIONS="detect_leaks=0:exitcode=99"))
        _, most = resource.getrlimit(resource.RLIMIT_CORE)
        resource.prlimit(self.process.pid, resource.RLIMIT_CORE, (most, most))

    def call(self, interface, method, arguments=None):
        """Returns once the program's main loop has answered, or the program has ended."""
        try:
            self.bus.call_sync(APP_ID, "/" + APP_ID.replace(".", "/"), interface, method,
                               arguments, None, Gio.DBusCallFlags.NONE, PATIENCE * 1000)
        except GLib.Error as error:
            if error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.TIMED_OUT):
                raise AssertionError(f"the program hung for {PATIENCE} s") from None
            self.process.wait(PATIENCE)

    def has_ended(self):
        """Fails if the program hangs, logs a critical, or has ended without being asked to."""
        self.call("org.gtk.Actions", "List")
        if self.process.poll():
            raise AssertionError(f"the program ended with status {self.process.returncode}")
        log = os.pread(self.log.fileno(), 1 << 24, 0).decode(errors="replace")
        for line in log.splitlines():
            if "CRITICAL" in line and OFF_SCREEN not in line:
                raise AssertionError(line)
        return self.process.poll() == 0

    def back_out(self):
        """Leaves menus and dialogs, and brings back a window that was minimized."""
        for _ in range(3):
            xdotool("key", "Escape")
            with contextlib.suppress(XdotoolError):
                if xdotool("getactivewindow", "getwindowname").endswith(TITLE_END):
                    return
        self.call("org.gtk.Application", "Activate", GLib.Variant("(a{sv})", [{}]))

    def take(self, words):
        try:
            words = list(on_screen(words))
        except XdotoolError:
            return  # No window is in front just now.
        xdotool(*words)


@contextlib.contextmanager
def scratch_home():
    """Yields a home with the document in it, and the address of a bus for that home alone."""
    with tempfile.TemporaryDirectory() as folder:
        home = pathlib.Path(folder)
        shutil.copy(DOCUMENT, home)
        shutil.copytree(os.environ["XDG_CONFIG_HOME"], home / ".config")
        (home / ".bus").write_text(BUS.format(folder=home))
        with subprocess.Popen(["dbus-daemon", "--print-address", f"--config-file={home}/.bus"],
                              stdout=subprocess.PIPE, text=True) as bus:
            try:
                yield home, bus.stdout.readline().strip()
            finally:
                bus.terminate()


def print_stack(program, home):
    """It takes gdb, and a system that leaves a core file in the folder of the crash."""
    for core in home.glob("core*") if shutil.which("gdb") else ():
        subprocess.run(["gdb", "--batch", "--ex", "backtrace 40", program, core],
                       stderr=subprocess.DEVNULL)


def play(command, seed, steps):
    def start():
        app = Victim(command, home, bus_address)
        cleanup.callback(app.kill)
        app.wait(lambda: any(map(focus, app.windows()[-1:])) and is_at_rest(app.process),
                 "a window")
        return app

    dice = random.Random(seed)
    with contextlib.ExitStack() as cleanup:
        home, bus_address = cleanup.enter_context(scratch_home())
        cleanup.callback(print_stack, command[-1], home)
        app = start()
        for step in range(1, steps + 1):
            [kind] = dice.choices(list(WEIGHTS), WEIGHTS.values())
            words = kind(dice)
            print(f"seed {seed}, step {step}:", *words, flush=True)
            app.take(words)
            if step % STEPS_IN_A_ROW == 0:
                app.back_out()
            if app.has_ended():
                app = start()
        app.process.terminate()
        if status := app.process.wait(PATIENCE):
            raise AssertionError(f"the program ended with status {status}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", metavar="SEED", type=int, nargs="*",
                        default=[random.randrange(10**6)], help="a random one by default")
    parser.add_argument("--steps", type=int, default=1000, help="for each seed; 1000 by default")
    parser.add_argument("--program", type=os.path.abspath, default=os.environ.get("ODDSHEET"))
    parser.add_argument("--valgrind", action="store_true")
    parser.add_argument("--on-its-desktop", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.program:
        parser.error("name the program with --program or ODDSHEET")
    if confine.landlock_version() < 1:
        print("This kernel has no Landlock, without which the monkey could harm your files.")
        return SKIPPED
    if not options.on_its_desktop:
        return desktop.run([sys.executable, *sys.argv, "--on-its-desktop"], full=True)

    for seed in options.seeds:
        try:
            play([*VALGRIND * options.valgrind, options.program], seed, options.steps)
        except (AssertionError, subprocess.TimeoutExpired) as error:
            return f"Seed {seed} failed after its last step above: {error}"
    return 0


if __name__ == "__main__":
    sys.exit(main())
