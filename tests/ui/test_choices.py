"""“What should I do?” in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import Oddsheet

CARD = "What should V do?"


class Choices(unittest.TestCase):
    def test_choices_are_filled_in_and_follow_a_click(self):
        with Oddsheet(os.environ["ODDSHEET"], ["combat", "v.may=shield", "v.points=100"]) as app:
            app.label("Best for V this turn: “Shield”")
            # An even duel, and then a 5+ to wound.
            app.expect_result("v_slays_any", "16.7 %")
            app.click(app.cell(CARD, "Shield, Wins the duel: 66.2 %"))
            app.expect_result("v_slays_any", "0.0 %")
            app.label("Best for V this turn: “Shield”")
            app.click(app.cell(CARD, "Choice: Just fight"))
            app.expect_result("v_slays_any", "16.7 %")


if __name__ == "__main__":
    unittest.main()
