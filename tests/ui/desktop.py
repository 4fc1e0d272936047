#!/usr/bin/python3
"""Runs a command on a desktop of its own: a private display, session bus and home.

Usage: desktop.py [--full] COMMAND [ARGUMENT]...

The desktop is bare, which keeps timings and pictures steady. With --full it has animations and a
window manager, as a user's has.
"""
import contextlib
import os
import pathlib
import subprocess
import sys
import tempfile

SCREEN = os.environ.get("ODDSHEET_SCREEN", "1280x800") + "x24"
SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-enable-animations={animations}
gtk-cursor-blink=false
gtk-print-backends=file
gtk-xft-antialias=1
gtk-xft-hinting=1
gtk-xft-hintstyle=hintslight
gtk-xft-rgba=none
"""
# Openbox's usual keys and menus would start other programs.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard/>
<mouse><context name="Client"><mousebind button="Left" action="Press">
<action name="Focus"/><action name="Raise"/>
</mousebind></context></mouse>
</openbox_config>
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


@contextlib.contextmanager
def window_manager(env):
    """Runs openbox, and yields once it manages the display."""
    # These check the memory of the programs under test. With them openbox aborts now and then.
    env = {name: value for name, value in env.items() if name not in ("MALLOC_PERTURB_", "G_SLICE")}
    settings = pathlib.Path(env["XDG_CONFIG_HOME"], "openbox", "rc.xml")
    settings.parent.mkdir()
    settings.write_text(OPENBOX)
    with subprocess.Popen(["openbox", "--sm-disable", "--startup", "echo ready"], env=env,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as manager:
        try:
            if "ready\n" not in manager.stdout:
                sys.exit("desktop.py: openbox did not start")
            yield
            if manager.poll() is not None:
                sys.exit(f"desktop.py: openbox ended early, with status {manager.returncode}")
        finally:
            manager.kill()


def environment(home, display_name, animations=False):
    settings = home / ".config" / "gtk-4.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS.format(animations=str(animations).lower()))
    (home / "run").mkdir(mode=0o700)

    kept = {name: value for name, value in os.environ.items() if not name.startswith(OUTSIDE)}
    return dict(kept, DISPLAY=display_name, HOME=str(home), XDG_RUNTIME_DIR=str(home / "run"),
                XDG_CONFIG_HOME=str(home / ".config"), LC_ALL="C.UTF-8", GDK_BACKEND="x11",
                GSK_RENDERER="cairo", GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan",
                GSETTINGS_BACKEND="memory", GIO_USE_VFS="local", GIO_USE_VOLUME_MONITOR="unix",
                ADW_DISABLE_PORTAL="1", PYTHONDONTWRITEBYTECODE="1")


def run(command, full=False):
    """Returns the command's exit status."""
    with tempfile.TemporaryDirectory(prefix="oddsheet-") as home, display() as name:
        env = environment(pathlib.Path(home), name, animations=full)
        with window_manager(env) if full else contextlib.nullcontext():
            return subprocess.call(["dbus-run-session", "--", *command], env=env)


def main(words):
    full = words[:1] == ["--full"]
    command = words[1:] if full else words
    return run(command, full) if command else __doc__


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
