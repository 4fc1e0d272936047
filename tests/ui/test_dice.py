"""The Dice page in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import Oddsheet, descendants


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


def nameless(app):
    return [node.getRoleName() for node in descendants(app.root)
            if not node.name and node.getRoleName() in {"spin button", "combo box", "text"}]


class Dice(unittest.TestCase):
    def test_controls_and_texts_follow_each_other(self):
        with window("dice", "a=d6", "b=d6", "event=a>b", "given=") as app:
            app.expect_result("chance", "41.7 %")

            # Two dice beat one in 181 of 216 throws, and the higher of two does so in 125.
            app.enter("Roll a: How many", "2")
            app.expect(lambda: app.text("Roll a"), "2d6")
            app.expect_result("chance", "83.8 %")
            app.choose("Roll a: What to do", 1)
            app.expect(lambda: app.text("Roll a"), "2d6kh1")
            app.expect_result("chance", "57.9 %")
            app.enter("Event: Value 1", "5")
            app.expect(lambda: app.text("Event"), "a>5")
            app.expect_result("chance", "30.6 %")  # 11 of 36 throws have a six

            # The 1 of 10 does not cost the dice that are kept.
            app.enter("Roll a", "4d6kh3 + 2")
            app.expect(lambda: app.text("Roll a: Plus"), "2")
            app.enter("Roll a: How many", "10")
            app.expect(lambda: app.text("Roll a"), "10d6kh3+2")
            self.assertEqual(nameless(app), [])

    def test_an_event_is_built_from_menus(self):
        with window("dice", "event=a=6") as app:
            app.activate("Event: or")
            app.expect(lambda: app.text("Event"), "a=6 or b=6")
            app.expect_result("chance", "30.6 %")
            app.choose("Event: And or or 2", 0)
            app.expect_result("chance", "2.8 %")
            app.click(app.find("Event: Not 2"))
            app.expect(lambda: app.text("Event"), "a=6 and not b=6")
            app.expect_result("chance", "13.9 %")

            # Of the 18 throws with an even total, a six and a two or a four are the event.
            app.activate("Given: Condition")
            app.choose("Given: What 1", 2)
            app.choose("Given: Comparison 1", 6)
            app.expect(lambda: app.text("Given"), "even(a+b)")
            app.expect_result("chance", "11.1 %")
            app.activate("Given: Remove 1")
            app.expect_result("chance", "13.9 %")

    def test_a_bag_needs_no_formula(self):
        with window("dice") as app:
            app.menu("Add a Cell", "Bag")
            app.enter("bag: Count 1", "3")
            app.enter("bag: Count 2", "8")
            app.expect(lambda: app.text("Event"), "a=red and b=red")
            app.expect_result("chance", "5.5 %")  # 3/11 × 2/10
            app.choose("bag: Each is", 1)
            app.expect_result("chance", "7.4 %")  # 3/11 × 3/11

            app.enter("bag: Thing 1", "dark green")
            app.expect(lambda: app.text("Event"), 'a="dark green" and b="dark green"')
            app.menu("Event: Choose value 2", "blue")
            app.expect_result("chance", "19.8 %")  # 3/11 × 8/11
            self.assertEqual(nameless(app), [])

            # It has no number to vary.
            app.show_tab("What If")
            app.find("Vary", "combo box")

    def test_cards_come_with_an_event(self):
        with window("dice") as app:
            app.menu("Add a Cell", "Cards")
            app.expect_result("chance", "5.9 %")  # two hearts: 13/52 × 12/51
            app.press("ctrl+z")
            app.expect(lambda: app.text("Roll a"), "d6")

    def test_a_mistake_is_placed_and_the_last_result_stays(self):
        with window("dice", "a=3d6", "event=a>=11", "given=") as app:
            app.expect_result("chance", "50.0 %")
            reading = app.find("Roll a").description

            app.click(app.find("Roll a"))
            app.press("End")
            app.type("+")
            app.wait(lambda: app.find("Roll a").description not in ("", reading), "a mistake")
            self.assertEqual(app.formula(), app.find("Roll a").description)
            app.expect_result("chance", "50.0 %")
            app.press("ctrl+e")
            app.expect_message("The results do not match")

            # 27 of 216 throws of three dice come to 10.
            app.type("1")
            app.expect_result("chance", "62.5 %")
            app.press("Escape")
            app.expect(lambda: app.text("Roll a"), "3d6")
            app.expect_result("chance", "50.0 %")


if __name__ == "__main__":
    unittest.main()
