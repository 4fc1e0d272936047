"""The Fight page in the real window, for more than one model against one."""
import os
import unittest

from driver import Oddsheet, words_of

KILLS = "Foes slain by V, turn by turn"


def window(*arguments):
    return Oddsheet(os.environ["ODDSHEET"], arguments)


class Fight(unittest.TestCase):
    def test_a_second_foe_brings_the_kills_by_turn_and_can_be_rolled(self):
        with window("fight", "v.fight=3") as app:
            app.expect_result("v_survives", "50.0 %")
            app.enter("H: Count", "2")
            app.expect_result("v_survives", "11.7 %")
            # One die beats two in 73 of 216 duels, and then wounds 1 in 3.
            app.cell(KILLS, "1, 1: 11.3 %")
            app.cell("Who is left", "V, End: 11.7 %")
            app.show_tab("Roll It")
            app.activate("Roll 1,000 times")
            app.find("The last fight, turn by turn", "label")

    def test_the_advice_follows_the_question(self):
        with window("combat", "v.may=shield", "v.points=100") as app:
            app.label("Best for V this turn: “Shield”. For the whole fight, “Just fight” beats")
            app.press("alt+3")
            app.label("Best for V in the whole fight: “Just fight”")
            app.cell("What should V do?", "Just fight, Wins the fight: 50.0 %")

    def test_a_fight_past_the_limit_leaves_the_duel(self):
        foes = [f"h.{number}.{key}" for number in range(1, 9)
                for key in ("wounds=4", f"strength={number}")]
        with window("duel", "v.attacks=3", "v.wounds=9", "v.might=3", *foes) as app:
            wins = app.result("v_wins")
            app.press("alt+3")
            app.wait(lambda: app.search(lambda node: "helps most" in words_of(node)), "the limit")
            app.press("alt+1")
            app.expect_result("v_wins", wins)


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
