"""The Shoot page in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import Oddsheet


class Shoot(unittest.TestCase):
    def test_a_volley_edited_and_given_a_common_bow(self):
        with Oddsheet(os.environ["ODDSHEET"], ["shoot", "shooter.count=6"]) as app:
            # Half of six shots hit, and one hit in six wounds Defence 5; one in three Defence 4.
            app.expect_result("mean_slain", "0.50")
            app.enter("Target: Defence", "4")
            app.expect_result("mean_slain", "1.00")
            # A crossbow hits on a 4+ and wounds on a 4+.
            app.menu("Pick a Common Bow", "Crossbow")
            app.expect_result("mean_slain", "1.50")


class Rosters(unittest.TestCase):
    def test_a_saved_model_is_picked_as_the_target(self):
        troll = ["fight", "v.name=Troll", "v.strength=7", "v.defence=8"]
        with Oddsheet(os.environ["ODDSHEET"], troll) as app:
            app.menu("To Roster", "Save V to Roster…")
            app.expect(lambda: app.text("Name in the roster"), "Troll")
            app.press("Return")
            app.expect_message("Saved")
            app.menu("All Sheets", "Shoot")
            app.click(app.find("Target: From roster"))
            app.find("Search by Name")
            app.press("Return")
            app.expect(lambda: app.text("Target: Defence"), "8")


if __name__ == "__main__":
    unittest.main()
