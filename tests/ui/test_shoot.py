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


if __name__ == "__main__":
    unittest.main()
