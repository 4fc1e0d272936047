"""The Dice page in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import WIDEST_PADDING, Oddsheet, box, descendants


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


class Dice(unittest.TestCase):
    def test_controls_and_texts_follow_each_other(self):
        with window("dice", "a=d6", "b=d6", "event=a>b", "given=") as app:
            app.expect_result("chance", "41.7 %")
            # Two dice beat one in 181 of 216 throws, and the higher of two does so in 125.
            app.enter("Roll a: Dice", "2")
            app.expect(lambda: app.text("Roll a"), "2d6")
            app.expect_result("chance", "83.8 %")
            app.choose("Roll a: What to do", 1)
            app.expect(lambda: app.text("Roll a"), "2d6kh1")
            app.expect_result("chance", "57.9 %")

            app.choose("Event: With", 4)
            app.enter("Event: Number", "5")
            app.expect(lambda: app.text("Event"), "a>5")
            app.expect_result("chance", "30.6 %")  # 11 of 36 throws have a six

            app.enter("Roll a", "4d6kh3 + 2d4")
            app.expect(lambda: app.text("Roll a, part 2: Sides"), "4")
            # The 1 of 10 does not cost the dice that are kept.
            app.enter("Roll a: Dice", "10")
            app.expect(lambda: app.text("Roll a"), "10d6kh3+2d4")

            self.assertEqual([node.getRoleName() for node in descendants(app.root) if not node.name
                              and node.getRoleName() in {"spin button", "combo box", "text"}], [])

    def test_a_wide_window_keeps_each_roll_beside_its_table(self):
        with window("dice", "a=d6", "b=d6", "event=a>b", "given=") as app:
            def level(roll):
                chart, table = (box(app.find(title, "label"))[1]
                                for title in (roll, f"{roll}, as a table"))
                return abs(chart - table) <= WIDEST_PADDING

            app.expect_result("chance", "41.7 %")
            app.resize(1900, 1000)
            app.wait(lambda: level("Roll a: d6") and level("Roll b: d6"), "two pairs of cards")

    def test_a_mistake_is_placed_and_the_last_result_stays(self):
        with window("dice", "a=3d6", "event=a>=11", "given=") as app:
            app.press("alt+5", "alt+8")
            app.expect_result("chance", "50.0 %")
            # The 4 counts while it stands alone, and is taken back with the mistake after it.
            app.enter("Roll a", "4")
            app.expect_result("chance", "0.0 %")
            app.press("d", "Return")
            app.expect_result("chance", "50.0 %")
            app.expect(lambda: app.text("Roll a: Dice"), "3")
            app.enter("Roll a", "3d6x")
            self.assertIn("“3d6x”", app.label("Roll a: at character 4"))
            app.expect_result("chance", "50.0 %")
            # A control mends the text: 27 of 216 throws of three dice come to 10.
            app.enter("Roll a: Plus", "1")
            app.expect(lambda: app.text("Roll a"), "3d6+1")
            app.expect_result("chance", "62.5 %")
            app.expect(lambda: app.search(lambda node: "at character" in node.name), None)

            app.choose("Roll a: What to do", 2)
            app.enter("Roll a: Dice kept", "4")
            app.label("Roll a: Dice kept: more dice cannot be kept")
            app.expect(lambda: app.text("Roll a"), "3d6kl1+1")


if __name__ == "__main__":
    unittest.main()
