"""The Combat page in the real window."""
import unittest

import pyatspi

from driver import box, words_of
from home import HomeTest

PLAIN = "F3 S3 D5 A1 W1"
MANY_AGAINST_MANY = ": only one side may have more than one;"


def models(app, side):
    return [" ".join(word for label in row[0] for word in label.name.split())
            for row in app.find(side, "list")]


def refusal(app):
    return app.search(lambda node: MANY_AGAINST_MANY in words_of(node))


class Form(HomeTest):
    def test_a_supporter_is_one_click_and_has_its_own_profile(self):
        with self.window("combat", "v.name=Orc") as app:
            # Half the duels are won, and Strength 3 wounds Defence 5 on a 5 or 6.
            app.expect_result("v_slays_any", "16.7 %")
            app.activate("V: Supporter")
            app.expect(lambda: models(app, "V"),
                       [f"#1 Orc {PLAIN}", f"#2 Unnamed {PLAIN} Supporting"])
            # Two dice beat one in 125 rolls of 216 and tie in 36, and two strikes wound 5 in 9.
            app.expect_result("v_slays_any", "36.8 %")
            app.enter("V 2: Strength", "4")
            app.expect(lambda: ["S4" in name for name in models(app, "V")], [False, True])
            app.click(app.find("#1  Orc", "label"))
            app.expect(lambda: app.text("V: Strength"), "3")
            app.activate("V: Remove")
            app.expect(lambda: app.text("V: Strength"), "4")

    def test_an_added_model_is_engaged_even_where_that_is_refused(self):
        with self.window("combat", "h.count=2") as app:
            app.activate("V: Add")
            app.expect(lambda: models(app, "V")[1:], [f"#2 Unnamed {PLAIN}"])
            self.assertIn("V has 2 engaged models and H has 2",
                          words_of(app.wait(lambda: refusal(app), "the rule")))

    def test_setting_an_option_moves_no_input(self):
        with self.window("combat", "v.name=Orc", "v.2.role=support") as app:
            app.expect_result("v_slays_any", "36.8 %")
            app.find("V: Fate")

            def distance():
                return box(app.find("V: Name"))[1] - box(app.find("V: Add"))[1]

            before = distance()
            app.find("V: Fate").queryValue().currentValue = 1
            app.wait(lambda: "Fate 1" in models(app, "V")[0], "the option in the list")
            app.find("V: Might").queryValue().currentValue = 1
            app.wait(lambda: "Might 1" in models(app, "V")[0], "the next option")
            self.assertEqual(distance(), before)

    def test_ticks_and_their_undo(self):
        def ticked():
            return [name for name in ("Shielding", "Two-handed", "Heroic Strike")
                    if app.find(f"V: May choose: {name}").getState()
                    .contains(pyatspi.STATE_CHECKED)]

        with self.window("combat", "v.may=strike") as app:
            app.find("Heroic Strike", "label")
            app.activate("Heroic actions and choices")
            app.expect(ticked, ["Heroic Strike"])
            app.click(app.find("V: Points"))
            app.press("Tab", "Tab", "Tab", "Tab", "Tab", "space")  # The form scrolls to the tick.
            app.expect(ticked, ["Shielding", "Heroic Strike"])
            app.wait(lambda: "shield+strike" in "".join(self.drafts()), "the set in the draft")
            app.press("ctrl+z")
            app.expect(ticked, ["Heroic Strike"])

    def test_only_cavalry_has_rows_for_a_mount(self):
        def mounts():
            return [side for side in "VH"
                    if app.search(lambda node: node.name == f"{side}: Mount’s Defence")]

        with self.window("combat", "v.name=Orc") as app:
            app.activate("Weapon, mount, charge")
            app.find("V: Weapon")
            self.assertEqual(mounts(), [])
            app.choose("H: Type", 1)
            app.expect(mounts, ["H"])

    def test_an_illegal_combat_is_said_and_is_mended_after_a_restart(self):
        with self.window("combat", "h.count=2") as app:
            # One die beats two in 55 rolls of 216 and ties in 36, then wounds 1 in 3.
            app.expect_result("v_slays_any", "11.3 %")
            app.enter("V: Count", "2")
            app.wait(lambda: refusal(app), "the rule")
        with self.window() as app:
            app.wait(lambda: refusal(app), "the rule")
            app.click(app.find("H: Count"))
            app.press("ctrl+a", "1")
            app.expect_result("v_slays_any", "36.8 %")
            self.assertIsNone(refusal(app))

    def test_the_sheets_names_are_whole_in_a_narrow_window(self):
        names = ["Duel", "Combat", "Fight", "Shoot", "Matchups"]

        def widths_at(width):
            app.resize(width, 600)
            app.wait(lambda: box(app.find("Main Menu"))[0] < width, "the narrower window")
            return [box(app.find(name, "label"))[2] for name in names]

        with self.window("combat") as app:
            with_room_to_spare = widths_at(1000)
            self.assertEqual(widths_at(800), with_room_to_spare)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
