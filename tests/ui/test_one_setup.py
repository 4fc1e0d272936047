"""Duel, Combat and Fight as three views of one tab, in the real window."""
import shutil
import unittest

import pyatspi

from driver import words_of
from home import DATA, HomeTest
from test_setups import rename, tabs

MATCHUPS = "roster against roster"


def other_answers(app):
    return app.search(lambda node: node.name.startswith("Combat: "))


class OneSetup(HomeTest):
    def test_two_models_are_typed_once_and_come_back(self):
        with self.window("duel", "v.name=Hero", "v.fight=4", "h.name=Orc") as app:
            app.expect_result("v_wins", "58.3 %")
            self.assertIsNone(other_answers(app))
            app.activate("Combat")
            # The hero wins 7 duels of 12 and wounds on a 4+; the orc wounds on a 5+.
            app.enter("V: Strength", "5")
            app.expect_result("v_slays_any", "29.2 %")
            app.click(app.find("Fight: Hero to survive 67.7 %"))
            app.expect_result("v_survives", "67.7 %")
            self.assertEqual(tabs(app, "Hero v Orc"), ["Hero v Orc"])
        with self.window() as app:
            app.expect_result("v_survives", "67.7 %")
            app.activate("Duel")
            app.find("Combat: Hero to slay a foe 29.2 %")
            self.assertEqual(tabs(app, "Hero v Orc"), ["Hero v Orc"])

    def test_a_question_without_an_answer_says_why_and_changes_nothing(self):
        with self.window("duel", "v.count=2", "h.count=2") as app:
            app.expect_result("v_wins", "50.0 %")
            app.click(app.find("Combat: no answer"))
            app.wait(lambda: app.search(lambda node: "only one side" in words_of(node)), "the rule")
            self.assertEqual([app.text("V: Count"), app.text("H: Count")], ["2", "2"])
            app.activate("Duel")
            app.expect_result("v_wins", "50.0 %")

    def test_compare_starts_with_the_copies_and_asks_any_question(self):
        def ticked():
            return [name for name in ("Sword", "Axe", "Other")
                    if app.find(name, "check box").getState().contains(pyatspi.STATE_CHECKED)]

        with self.window("duel", "v.fight=4") as app:
            rename(app, "Other")
            app.press("ctrl+shift+n")
            rename(app, "Sword")
            app.press("ctrl+d")
            rename(app, "Axe")
            app.show_tab("Compare")
            app.expect(ticked, ["Sword", "Axe"])
            app.click(app.find("Other", "check box"))
            app.expect(ticked, ["Sword", "Axe", "Other"])
            app.activate("Combat")
            app.show_tab("Compare")
            self.assertIn("19.4 %", app.cell("Setups side by side", "Other, V slays").name)

    def test_a_draft_and_the_rosters_of_release_1_1_come_back(self):
        shutil.copytree(DATA / "state-2", self.state)
        with self.window() as app:
            app.expect_result("v_survives", "37.5 %")
            self.assertEqual([app.text("V: Name"), app.text("V: Points")], ["Axeman", "12"])
            app.press("alt+5")
            self.assertIn("41.7 %", app.cell(MATCHUPS, "City spearman, Woodland archer").name)


if __name__ == "__main__":
    unittest.main(warnings="ignore")
