"""A seeded walk through the life of documents in the real window, beside a plain model.

After every step each window and each file must hold what the model says. A document is known by
the names of its setups, so the walk needs nothing of any sheet's form. ODDSHEET_SEED and
ODDSHEET_STEPS choose another walk.
"""
import dataclasses
import itertools
import json
import os
import random
import re
import string
import unittest

import pyatspi

from driver import TITLE_END, last_first, xdotool
from home import HomeTest

SEED = int(os.environ.get("ODDSHEET_SEED", 3))
STEPS = int(os.environ.get("ODDSHEET_STEPS", 20))
MOST_WINDOWS, MOST_TABS = 3, 4


@dataclasses.dataclass
class Window:
    """What a window must hold."""
    id: str = None
    file: str = None
    names: tuple = ()
    saved: tuple = ()  # None once nothing in the window is known to be in the file
    file_has_changed: bool = False
    past: tuple = ()
    just_typed: bool = False

    def is_modified(self):
        return self.names != self.saved

    def look(self):
        return "• " * self.is_modified() + (self.file or "Untitled") + TITLE_END, self.names

    def change(self, names):
        self.past, self.names = (*self.past, self.names), tuple(names)

    def link(self, file, names):
        self.file, self.names, self.saved, self.file_has_changed = file, names, names, False


def names_in(text):
    """The names of the setups in a document or a draft."""
    return tuple(re.findall(r'"name" ?: "(\w)"', text))


def named_tabs(frame):
    """The tabs that the walk has named. A copy has a number after its letter."""
    found = []
    for node in last_first(frame):
        if node.getRoleName() == "page tab" and re.match(r"\w\b", node.name):
            found.insert(0, node)
        elif node.getRoleName() == "table":
            break  # This is the page, and the tabs are below it.
    return found


class Walk(HomeTest):
    """Each deed works the real window, and then says in the model what must have come of it."""

    def setUp(self):
        super().setUp()
        self.dice = random.Random(SEED)
        # One key makes a whole name, and so one step of Undo, however slow the machine is.
        self.letters = itertools.cycle(string.ascii_lowercase)
        self.files = {}
        self.write_file("first")
        self.windows = [Window()]
        self.windows[0].link("first", self.files["first"])
        self.start(self.path("first"))

    def path(self, file):
        return self.folder / f"{file}.oddsheet"

    def write_file(self, file):
        self.files[file] = next(self.letters), next(self.letters)
        setups = [{"name": name, "sheet": "duel", "inputs": {}} for name in self.files[file]]
        self.path(file).write_text(json.dumps({"format": "oddsheet", "version": 2,
                                               "setups": setups}))

    def fresh_name(self, window):
        taken = window.names + (window.saved or ())
        return next(letter for letter in self.letters if letter not in taken)

    # Looking

    def real_look(self, window_id):
        [frame] = [frame for frame, each in self.app.frames.items() if each == window_id]
        return (xdotool("getwindowname", window_id),
                tuple(tab.name[0] for tab in named_tabs(frame)))

    def compare(self):
        self.app.expect(lambda: {each: self.real_look(each) for each in self.app.windows()},
                        {window.id: window.look() for window in self.windows})
        self.app.expect(lambda: {path.stem: names_in(path.read_text())
                                 for path in self.folder.glob("*.oddsheet")}, self.files)

    def await_drafts(self):
        def gist(draft):
            file = re.search(r"(\w+)\.oddsheet", draft)
            return names_in(draft), file[1] if file else "", "saved=true" in draft

        self.app.expect(lambda: sorted(map(gist, self.drafts())),
                        sorted((window.names, window.file or "",
                                bool(window.file) and not window.is_modified())
                               for window in self.windows))

    # Parts of deeds

    def start(self, *arguments):
        app = self.app = self.window(*arguments, find_leaks=False)
        app.expect(lambda: len(app.windows()), len(self.windows))
        ids = app.windows()
        for each in ids:
            app.use_window(each)
        for window in self.windows:
            window.past, window.just_typed = (), False
            self.follow_file(window)
            if window.file_has_changed:
                window.saved = None
        app.expect(lambda: sorted(map(self.real_look, ids)),
                   sorted(window.look() for window in self.windows))
        for window, each in zip(sorted(self.windows, key=Window.look),
                                sorted(ids, key=self.real_look)):
            window.id = each

    def follow_file(self, window):
        if window.file_has_changed and not window.is_modified():
            window.link(window.file, self.files[window.file])
            window.past = ()

    def await_new_window(self):
        known = {window.id for window in self.windows}
        [new] = self.app.wait(lambda: set(self.app.windows()) - known, "a new window")
        self.app.use_window(new)
        self.windows.append(Window(new))
        return self.windows[-1]

    def go_to_any_tab(self, window):
        if not window.names:
            return 0
        index = self.dice.randrange(len(window.names))

        def is_in_front():
            return named_tabs(self.app.frame)[index].getState().contains(pyatspi.STATE_SELECTED)

        if not is_in_front():
            self.app.await_rest()
            self.app.click(named_tabs(self.app.frame)[index], inset=8)
            self.app.wait(is_in_front, "the tab to come to the front")
        return index

    # Deeds

    def edit(self, window):
        index, name = self.go_to_any_tab(window), self.fresh_name(window)
        self.app.press("F2")
        self.app.await_rest()
        self.app.press("ctrl+a", name, "Return")
        window.change([*window.names[:index], name, *window.names[index + 1:]])

    def duplicate(self, window):
        index = self.go_to_any_tab(window)
        self.app.press("ctrl+d")
        window.change(window.names[:index + 1] + window.names[index:])

    def undo(self, window):
        self.app.press("ctrl+z")
        window.names, window.past = window.past[-1], window.past[:-1]

    def save(self, window):
        self.app.press("ctrl+s")
        if window.file_has_changed:
            self.app.answer("The File Has Changed", "Replace")
        self.app.await_rest()
        self.files[window.file] = window.names
        window.link(window.file, window.names)

    def save_as(self, window):
        file = f"copy{len(self.files)}"
        self.app.press("ctrl+shift+s")
        self.app.answer_file_dialog("Save As", self.path(file))
        self.files[file] = window.names
        window.link(file, window.names)

    def open(self, window):
        file = self.dice.choice(list(self.files))
        self.app.press("ctrl+o")
        self.app.answer_file_dialog("Open", self.path(file))
        self.app.expect(lambda: self.app.windows("^Open"), [])
        self.app.await_rest()
        holder = next((each for each in self.windows if each.file == file), None)
        if holder:
            self.follow_file(holder)
            return
        holder = self.await_new_window() if window.file or window.names else window
        holder.link(file, self.files[file])
        holder.past = ()

    def close(self, window):
        self.app.press("ctrl+shift+w")
        if window.is_modified():
            self.app.answer(f"Save “{window.file or 'Untitled'}”?", "Discard")
        self.windows.remove(window)
        del self.app.frames[self.app.frame]

    def new_window(self, _):
        self.app.press("ctrl+n")
        self.await_new_window()

    def change_on_disk(self, window):
        self.write_file(window.file)
        window.file_has_changed = True

    def quit_and_start(self, _):
        self.app.quit()
        self.start()

    def kill_and_start(self, _):
        """Only what has reached its draft can outlast a kill."""
        self.await_drafts()
        self.app.kill()
        self.start()

    def can_do(self, deed, window):
        has_room = len(self.windows) < MOST_WINDOWS
        return {
            # Whether two edits in a row are undone together depends on the clock.
            self.edit: not window.just_typed,
            self.duplicate: 0 < len(window.names) < MOST_TABS,
            self.undo: window.past,
            self.save: window.file and window.names,
            self.save_as: window.names,
            self.open: has_room,
            self.close: len(self.windows) > 1,
            self.new_window: has_room,
            self.change_on_disk: window.file,
        }.get(deed, True)

    def steps(self):
        """Deals from a shuffled pack of deeds, so that even a short walk has each of them."""
        pack = [*[self.edit] * 4, *[self.duplicate, self.undo, self.save] * 2, self.save_as,
                self.open, self.close, self.new_window, self.change_on_disk, self.quit_and_start,
                self.kill_and_start]
        hand = []
        while True:
            possible = [(deed, window) for deed in hand
                        for window in self.dice.sample(self.windows, len(self.windows))
                        if self.can_do(deed, window)]
            if possible:
                hand.remove(possible[0][0])
                yield possible[0]
            else:
                hand += self.dice.sample(pack, len(pack))

    def test_every_window_and_file_holds_what_the_model_says(self):
        for step, (deed, window) in zip(range(1, STEPS + 1), self.steps()):
            print(f"seed {SEED}, step {step}: {deed.__name__} in {window.look()}", flush=True)
            self.app.use_window(window.id)
            deed(window)
            if deed in (self.edit, self.duplicate, self.undo, self.save, self.save_as):
                window.just_typed = deed == self.edit
            self.compare()
        self.app.quit()


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
