"""Works Oddsheet's real window as a user would. It must run under desktop.py.

Widgets are found and read through AT-SPI, by the names that a screen reader speaks; keys and
clicks go through the X server. Whatever looks for something waits until it is there.
"""
import functools
import itertools
import os
import pathlib
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

# Only a failure waits this long, so it allows for sanitizers on a busy machine.
PATIENCE = int(os.environ.get("ODDSHEET_PATIENCE", 60))
# Now and then GTK miscounts a synthetic click on one of its own widgets, and the message dialog of
# newer libadwaita measures its label too narrow around a long word. Any other warning fails.
NOT_OUR_WARNINGS = ("Broken accounting of active state", "Trying to measure GtkLabel")
# Without a compositor GTK draws this border, and leaves it out of the places that it reports.
BORDER = 5
# More room than this beside a widget's children is not padding.
WIDEST_PADDING = 16
# The pointer rests in the corner. On a widget it would raise a tooltip that takes the next click.
PARK = ("mousemove", 0, 0)
TITLE_END = " – Oddsheet"
# In seconds. A program that has more to draw wakes up within this time.
LONGEST_FRAME = 0.05
# A message is among this many of the last widgets of its window.
MESSAGE_REACH = 40
CHILDLESS = ("label", "image", "separator")
BUTTONS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)


class XdotoolError(AssertionError):
    pass


def xdotool(*words):
    """Returns what xdotool prints. A search that finds nothing is an answer, and no failure."""
    run = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True,
                         timeout=PATIENCE)
    if words[0] == "search" and "BadWindow" in run.stderr:
        return xdotool(*words)  # A window closed while the search was passing through it.
    if run.returncode != 0 and (words[0] != "search" or run.stderr):
        raise XdotoolError(f"xdotool {words} ended with status {run.returncode}: {run.stderr}")
    return run.stdout.strip()


@functools.cache
def has_window_manager():
    try:
        return bool(xdotool("get_num_desktops"))
    except XdotoolError:
        return False


def windows_of(process, title=""):
    """The X ids of the process's windows on show, whose titles end so."""
    return xdotool("search", "--all", "--onlyvisible", "--pid", process.pid,
                   "--name", f"{title}$").split()


def is_at_rest(process):
    """Whether no thread of the process runs, or wants to, for as long as a frame can take."""
    def activity():
        xdotool("getmouselocation")  # The X server has then dealt with all that came before.
        return [line for status in pathlib.Path(f"/proc/{process.pid}/task").glob("*/status")
                for line in status.read_text().splitlines()
                if line.startswith("State:") or "ctxt_switches" in line]

    try:
        first = activity()
        if any("running" in line for line in first):
            return False
        time.sleep(LONGEST_FRAME)
        return activity() == first
    except OSError:
        return False  # A thread has just ended.


def focus(window):
    """Asks for the keyboard to go to a window. Returns whether it is there yet."""
    xdotool("windowactivate" if has_window_manager() else "windowfocus", window)
    return xdotool("getwindowfocus") == window


def children(node):
    """Each question to a widget is a trip over the bus, and a loop over the node asks twice.
    The last comes straight after the count: GTK 4.8 aborts if asked for a window that is gone."""
    found = [node.get_child_at_index(at) for at in reversed(range(node.get_child_count()))]
    return list(filter(None, reversed(found)))


def descendants(node):
    """Yields the node and all under it, but not the many cells of the tables under it."""
    yield node
    if role_of(node) not in CHILDLESS:
        for child in children(node):
            if role_of(child) == "table":
                yield child
            else:
                yield from descendants(child)


def last_first(node):
    """Yields the node and all under it, the last child before the others."""
    yield node
    for child in reversed(children(node)):
        yield from last_first(child)


def on_newer_gtk(node):
    """Whether the program runs on a later GTK than Debian 12's."""
    return not node.getApplication().toolkitVersion.startswith("4.8.")


@functools.cache
def true_role(node):
    """A widget keeps its role for life, so it is asked once."""
    return node.getRole()


def role_of(node):
    """The name of the node's role. To GTK 4.8 every button is a push button."""
    return "push button" if true_role(node) in BUTTONS else role_name(node)


@functools.cache
def role_name(node):
    return node.getRoleName()


def is_called(node, name):
    """Whether the node goes by that name, in any of the places where a GTK puts it."""
    if node.name == name:
        return True
    # Newer GTK names a button by its text, which leaves the tooltip to say what it does.
    if true_role(node) in BUTTONS:
        return node.description == name and (true_role(node) == pyatspi.ROLE_TOGGLE_BUTTON
                                             or on_newer_gtk(node))
    # GTK 4.18 gives a menu item no name, but points to its label.
    if true_role(node) == pyatspi.ROLE_MENU_ITEM and not node.name:
        return any(relation.getTarget(0).queryText().getText(0, -1) == name
                   for relation in node.getRelationSet()
                   if relation.getRelationType() == pyatspi.RELATION_LABELLED_BY)
    return False


def words_of(node):
    """The node's name, or else its text: newer GTK gives a status or an alert no name."""
    if node.name or "Text" not in node.get_interfaces():
        return plain(node.name)
    return plain(node.queryText().getText(0, -1))


def is_being_typed_in(node):
    state = node.getState()
    return state.contains(pyatspi.STATE_FOCUSED) and state.contains(pyatspi.STATE_EDITABLE)


def reported_box(node):
    return tuple(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))


def padding(node):
    """The node's padding at the left and at the top, judged by the room that its children leave."""
    x, y, width, height = reported_box(node)
    # A page that is not on show reports a size of any value.
    boxes = [each for each in map(reported_box, filter(None, node)) if 0 < each[2] <= 2 * width]
    if not boxes:
        return 0, 0

    def one_side(start, length, spans):
        before = min(at for at, _ in spans) - start
        after = start + length - max(at + size for at, size in spans)
        return max(0, (after - before) // 2)

    left = one_side(x, width, [(each[0], each[2]) for each in boxes])
    if not 0 < left <= WIDEST_PADDING:
        return 0, 0
    # A short page leaves more room below. Its padding at the top is then like that at its sides.
    return left, min(left, one_side(y, height, [(each[1], each[3]) for each in boxes]))


def box(node):
    """The widget's x, y, width and height within the window's border."""
    x, y, width, height = reported_box(node)
    if not on_newer_gtk(node):
        return x, y, width, height
    # Newer GTK leaves the padding of every ancestor out of a place. This is right to a few pixels.
    ancestor = node.parent
    while ancestor is not None and role_of(ancestor) != "application":
        if role_of(ancestor) != "table":
            left, top = padding(ancestor)
            x, y = x + left, y + top
        ancestor = ancestor.parent
    return x, y, width, height


class Run:
    """One run of the program, seen from outside: its process and its X windows."""

    def __init__(self, command, settings, cwd=None):
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            command, env={**os.environ, "G_DEBUG": "fatal-criticals", **settings}, cwd=cwd,
            stderr=self.log)

    def kill(self):
        self.process.kill()
        self.process.wait()
        if not self.log.closed:
            self.log.seek(0)
            sys.stderr.write(self.log.read())
            self.log.close()

    def windows(self, title="Oddsheet"):
        """The X ids of the windows whose titles end so."""
        return windows_of(self.process, title)

    def wait(self, probe, what):
        """Returns the first true value of probe()."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise AssertionError(f"status {self.process.returncode} while awaiting {what}")
            failure = ""
            try:
                found = probe()
                if found:
                    return found
            except (GLib.Error, IndexError, XdotoolError) as error:
                failure = f": {error}"  # A widget or a window went away while it was being read.
            time.sleep(0.03)
        raise AssertionError(f"gave up waiting for {what}{failure}")

    def await_rest(self):
        """Waits until the program has dealt with all its input, and has nothing left to draw."""
        self.wait(lambda: is_at_rest(self.process), "the program to come to rest")


class Oddsheet(Run):
    """A run with its widgets. As a context manager, it also checks that the run ends cleanly."""

    def __init__(self, program, arguments=(), dark=False, find_leaks=True):
        self.home = tempfile.TemporaryDirectory()
        settings = dict(XDG_DATA_HOME=self.home.name, XDG_STATE_HOME=self.home.name,
                        ADW_DEBUG_COLOR_SCHEME="prefer-dark" if dark else "prefer-light")
        if not find_leaks:
            settings["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
        xdotool(*PARK)
        self.frame = None
        self.frames = {}
        super().__init__([program, *arguments], settings)
        try:
            self.root = self.wait(self._application, "the program on the accessibility bus")
            self.window = self.wait(self.windows, "a window")[-1]
            # A dialog that the program starts with keeps the keyboard.
            self.wait(lambda: focus(self.window) or len(self.windows("")) > len(self.windows()),
                      "the keyboard")
            self.await_result()
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, kind, error, trace):
        try:
            if kind is None:
                self.quit()
        finally:
            self.kill()

    def quit(self):
        self.focus_window("Oddsheet")
        self.press("ctrl+q")
        self.expect_end()

    def expect_end(self):
        """Waits for the program to end, without an error or a warning."""
        status = self.process.wait(PATIENCE)
        if status != 0:
            raise AssertionError(f"the program ended with status {status}")
        self.log.seek(0)
        warnings = [line for line in self.log
                    if "WARNING" in line and not any(each in line for each in NOT_OUR_WARNINGS)]
        if warnings:
            raise AssertionError(f"the program warned: {warnings}")

    def kill(self):
        super().kill()
        self.home.cleanup()

    def _application(self):
        return next((each for each in pyatspi.Registry.getDesktop(0)
                     if each and each.get_process_id() == self.process.pid), None)

    # Waiting

    def await_result(self):
        """Waits for a table of results. Where none is to come, the program comes to rest."""
        self.wait(lambda: is_at_rest(self.process)
                  or self.search(lambda node: role_of(node) == "table"), "the first result")

    def expect(self, read, wanted):
        """Waits until read() gives the wanted value."""
        seen = [None]

        def agrees():
            seen[0] = read()
            return seen[0] == wanted

        try:
            self.wait(agrees, repr(wanted))
        except AssertionError as error:
            raise AssertionError(f"{error}; last saw {seen[0]!r}") from None

    # Finding and reading

    def search(self, matches, within=None):
        """The first widget on show that matches, or None."""
        if within is not None or self.frame is None:
            tops = [self.root if within is None else within]
        else:
            tops = [top for top in filter(None, self.root)
                    if top == self.frame or not top.name.endswith(TITLE_END)]
        return next((node for top in tops for node in descendants(top) if matches(node)), None)

    def find(self, name, role=None, within=None):
        """The widget of that name. A label is found only if that role is asked for."""
        def matches(node):
            return ((role_of(node) == role if role else role_of(node) != "label")
                    and is_called(node, name))
        return self.wait(lambda: self.search(matches, within), f"{role or 'a widget'} {name!r}")

    def label(self, start):
        """The whole text of the label that starts so."""
        def matches(node):
            return role_of(node) == "label" and node.name.startswith(start)
        return plain(self.wait(lambda: self.search(matches), f"the label {start!r}").name)

    def expect_message(self, start):
        """On a busy machine a message is gone before a search of the whole window gets to it."""
        def shown():
            return any(node.name.startswith(start) for top in filter(None, self.root)
                       for node in itertools.islice(last_first(top), MESSAGE_REACH))
        self.wait(shown, f"the message {start!r}")

    def result(self, key):
        """A headline figure as it is shown."""
        def matches(node):
            return role_of(node) == "label" and node.description == key
        return plain(self.wait(lambda: self.search(matches), key).name)

    def expect_result(self, key, text):
        self.expect(lambda: self.result(key), text)

    def title(self):
        """The window's title: "NAME – Oddsheet", after "• " while it has unsaved work."""
        return xdotool("getwindowname", self.window)

    def working(self):
        """The label at the end of the formula bar."""
        bar = self.find("Add a Formula", "push button").parent
        return bar[bar.childCount - 1]

    def formula(self):
        return plain(self.working().name)

    def text(self, name):
        text = self.find(name).queryText()
        return text.getText(0, text.characterCount)

    def cell(self, title, start):
        """The cell of a table whose name, which is "PLACE: VALUE", starts so."""
        def placed():
            return next((cell for cell in children(self.find(title, "table"))
                         if plain(cell.name).startswith(start) and box(cell)[2] > 0), None)
        return self.wait(placed, f"the cell {start!r} of {title!r}")

    def clipboard(self):
        return subprocess.run(["xclip", "-out", "-selection", "clipboard"], capture_output=True,
                              text=True, timeout=PATIENCE).stdout

    # Acting

    def focus_window(self, title):
        """Raises the window whose title ends so, and gives it the keyboard. Returns its X id."""
        def focused():
            found = self.windows(title)
            return found and focus(found[-1]) and found[-1]
        return self.wait(focused, f"the window {title!r}")

    def use_window(self, window):
        """From now on works in the window of this X id, and overlooks the other documents."""
        def active_frame():
            active = [top for top in filter(None, self.root) if top.name.endswith(TITLE_END)
                      and top.getState().contains(pyatspi.STATE_ACTIVE)]
            settled = len(active) == 1 and self.frames.get(active[0], window) == window
            return active if settled else None

        self.wait(lambda: focus(window), f"the window {window}")
        [self.frame] = self.wait(active_frame, f"the window {window} to be active")
        self.frames[self.frame] = self.window = window
        self.await_result()

    def resize(self, width, height):
        xdotool("windowsize", "--sync", self.window, width, height)

    def press(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def click(self, node, inset=20):
        """Clicks with the pointer, once the widget has been laid out."""
        self.wait(lambda: box(node)[2] > 0, f"a place for {node.name!r}")
        x, y, width, height = box(node)
        x, y = BORDER + x + min(width // 2, inset), BORDER + y + height // 2
        xdotool("mousemove", "--window", self.window, x, y, "click", 1, *PARK)

    def drag(self, start, end, source=None):
        """Drags between two places, each an X id, x and y. `source` is the process that has the
        first of them, if that is another."""
        source = source or self.process
        window, x, y = start
        before = set(windows_of(source))
        offsets = itertools.cycle((20, 21))

        # GTK starts a drag only on a motion that comes 100 ms or more after it saw the press.
        def has_icon():
            xdotool("mousemove", "--window", window, x + next(offsets), y)
            return set(windows_of(source)) - before

        def both_rest():
            return all(map(is_at_rest, (source, self.process, source)))

        xdotool("mousemove", "--window", *start, "mousedown", 1)
        self.wait(has_icon, "the drag to start")
        # A release before the target has answered the source cancels the drag.
        xdotool("mousemove", "--window", *end)
        self.wait(both_rest, "the target to notice the drag")
        xdotool("mousemove_relative", 1, 0)
        self.wait(both_rest, "the target to answer")
        xdotool("mouseup", 1)
        self.wait(both_rest, "the drop")
        xdotool(*PARK)

    def activate(self, name):
        """Presses a button, even one scrolled out of sight. It acts a moment later."""
        self.find(name, "push button").queryAction().doAction(0)

    def show_tab(self, title):
        """Goes to a tab below the results. The tabs of the sheets are buttons: see activate()."""
        self.click(self.find(title, "page tab"))

    def enter(self, name, text):
        """Types over what is in an entry or a spin button."""
        self.await_result()
        self.click(self.find(name))
        self.press("ctrl+a")
        xdotool("type", "--", text)
        self.expect(lambda: self.text(name), text)

    def choose(self, name, index):
        """Picks the item of a drop-down, counting from 0."""
        drop_down = self.find(name, "combo box")
        self.click(drop_down)
        self.wait(lambda: self.search(lambda node: role_of(node) == "list", drop_down),
                  f"the list of {name!r}")
        search = self.search(lambda node: role_of(node) == "entry", drop_down)
        if search is not None and on_newer_gtk(search):
            self.press("Tab")  # out of its search field
        self.press("Home", *["Down"] * index, "Return")

    def menu(self, button, item, submenu=None):
        """Opens a menu and picks an item. GTK 4.8 offers a submenu's items without opening it."""
        self.click(self.find(button))
        if submenu and on_newer_gtk(self.root):
            self.find(submenu, "menu item").queryAction().doAction(0)
        self.find(item, "menu item").queryAction().doAction(0)

    def answer_file_dialog(self, title, path):
        self.focus_window(title)
        if on_newer_gtk(self.root):
            # Its completion of file names cannot keep up with typing this fast.
            dialog = self.wait(lambda: next((each for each in self.root if each.name == title),
                                            None), f"the dialog {title!r}")
            if self.search(is_being_typed_in, dialog) is None:
                self.press("ctrl+l")
            entry = self.wait(lambda: self.search(is_being_typed_in, dialog), "a place for a path")
            entry.queryEditableText().setTextContents(str(path))
            buttons = self.find("Cancel", within=dialog).parent
            self.wait(lambda: all(each.getState().contains(pyatspi.STATE_SENSITIVE)
                                  for each in buttons), "the dialog to take the path")
            shown = self.windows("")
            self.press("Return")
            # It aborts if it is asked for its parts while it closes.
            self.wait(lambda: self.windows("") != shown, "the dialog's answer")
        else:
            self.press("ctrl+a")
            xdotool("type", "--", path)
            self.press("Return")

    def dialog(self, heading):
        """The dialog with those words, once it is on screen. One that is closed sooner may be
        shown by the window manager afterwards, and then keeps the keyboard."""
        node = self.find(heading, "label")
        while node.parent != self.root:
            node = node.parent
        self.wait(lambda: {heading, node.name} & {xdotool("getwindowname", window)
                                                  for window in self.windows("")},
                  f"the dialog {heading!r}")
        return node

    def dismiss(self, heading):
        """Presses the first button of a message dialog."""
        dialog = self.dialog(heading)
        button = self.search(lambda node: role_of(node) == "push button", dialog)
        button.queryAction().doAction(0)
        self.expect(lambda: self.search(lambda node: node.name == heading), None)

    def answer(self, heading, button, ends=False):
        """Presses a button of a message dialog. `ends` says that the program ends on that."""
        node = self.find(button, "label", self.dialog(heading))
        while role_of(node) != "push button":
            node = node.parent
        node.queryAction().doAction(0)
        if not ends:
            self.expect(lambda: self.search(lambda node: node.name == heading), None)

    def screenshot(self, path):
        """Saves the window as a PNG, once it has stopped changing."""
        shots = [None, None]

        def still():
            shots.append(subprocess.check_output(["import", "-silent", "-window", self.window,
                                                  "-strip", "png24:-"]))
            return shots[-1] == shots[-2] == shots[-3]

        self.wait(still, "the window to stop changing")
        with open(path, "wb") as file:
            file.write(shots[-1])


def plain(text):
    """The text with its no-break spaces made ordinary."""
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")
