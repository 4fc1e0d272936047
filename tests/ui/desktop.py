#!/usr/bin/python3
"""Runs a command on a desktop of its own: a private display, session bus and home.

Usage: desktop.py COMMAND [ARGUMENT]...
"""
import contextlib
import os
import pathlib
import subprocess
import sys
import tempfile

SCREEN = "1280x800x24"
SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-xft-antialias=1
gtk-xft-hinting=1
gtk-xft-hintstyle=hintslight
gtk-xft-rgba=none
"""
# Each of these would lead a program back to the user's own desktop.
OUTSIDE = ("XDG_", "GTK_", "GDK_", "ADW_", "DBUS_", "AT_SPI_", "WAYLAND_", "LC_", "LANGUAGE",
           "NO_AT_BRIDGE", "G_DEBUG")


@contextlib.contextmanager
def display():
    """Yields the name of a new X display, once it takes connections."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-dpi", "96", "-noreset",
               "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as server:
        try:
            number = server.stdout.readline().strip()
            if not number:
                sys.exit("desktop.py: Xvfb did not start")
            yield ":" + number
        finally:
            server.terminate()


def environment(home, display_name):
    settings = home / ".config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    (home / "run").mkdir(mode=0o700)

    kept = {name: value for name, value in os.environ.items() if not name.startswith(OUTSIDE)}
    return dict(kept, DISPLAY=display_name, HOME=str(home), XDG_RUNTIME_DIR=str(home / "run"),
                XDG_CONFIG_HOME=str(home / ".config"), LC_ALL="C.UTF-8", GDK_BACKEND="x11",
                GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan",
                GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", GIO_USE_VOLUME_MONITOR="unix",
                ADW_DISABLE_PORTAL="1", PYTHONDONTWRITEBYTECODE="1")


def run(command):
    """Returns the command's exit status."""
    with tempfile.TemporaryDirectory(prefix="oddsheet-") as home, display() as name:
        return subprocess.call(["dbus-run-session", "--", *command],
                               env=environment(pathlib.Path(home), name))


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]) if sys.argv[1:] else __doc__)
