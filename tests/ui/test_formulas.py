"""Cells of one's own in the real window: the formula bar, pointing, and what outlasts a restart.

Two dice at Fight 4 beat two at Fight 3 in 791 of 1296 throws, as in the article.
"""
import unittest

from home import GUARD_AGAINST_ORCS, HomeTest, saved


def start_formula(app):
    app.press("equal")
    app.expect(lambda: app.text("Formula"), "=")


def add(app, formula):
    start_formula(app)
    app.type(formula)
    app.press("Return")


def figure(app):
    return app.wait(lambda: app.search(lambda node: node.description == "v_wins"), "the headline")


def has(app, name):
    return app.search(lambda node: node.name == name) is not None


class Formulas(HomeTest):
    def test_a_click_names_a_result_and_the_cell_follows_edits(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            start_formula(app)
            app.click(figure(app))
            app.type("^2")
            app.expect(lambda: app.text("Formula"), "=v_wins^2")
            app.press("Return")
            app.wait(lambda: "37.25" in app.formula() or "0.3725" in app.formula(), "its square")
            app.enter("V: Dice", "1")  # 91 of 216
            app.wait(lambda: "17.7" in app.formula() or "0.177" in app.formula(), "a new square")

            start_formula(app)
            app.type("10*")
            app.click(app.find("H: Dice"))
            app.wait(lambda: app.formula().endswith("20"), "ten times two dice")

    def test_escape_and_undo_take_back_all_of_the_typing(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            start_formula(app)
            app.type("1+2")
            app.expect(lambda: app.text("cell"), "1+2")
            app.press("Escape")
            app.expect(lambda: has(app, "cell: Name"), False)
            self.assertIn("791/1296", app.formula())

            add(app, "1+2")
            app.click(app.find("Formula"))
            app.press("End")
            app.type("+3")
            app.await_rest()
            app.type("+4")
            app.press("Return")
            app.expect(lambda: app.text("cell"), "1+2+3+4")
            app.press("ctrl+z")
            app.expect(lambda: app.text("cell"), "1+2")
            app.press("ctrl+z")
            app.expect(lambda: has(app, "cell: Name"), False)

    def test_a_formula_in_the_form_can_name_another_question(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            app.menu("Add a Cell", "Formula")
            app.find("cell: Name")
            app.click(app.find("Combat", "push button"))
            app.click(app.wait(lambda: app.search(lambda node: node.description == "v_slays_any"),
                               "the combat"))
            app.type("*0+7")
            app.press("Return")
            app.expect(lambda: app.text("cell"), "v_slays_any*0+7")

            # A cell that stays empty goes again.
            app.press("alt+1")
            start_formula(app)
            app.find("cell2: Name")
            app.press("F6")
            app.expect(lambda: has(app, "cell2: Name"), False)

    def test_names_and_functions_complete(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            start_formula(app)
            app.type("sqr")
            app.press("Tab")
            app.type("v_wi")
            app.find("v_wins", "label")
            app.press("Tab")
            app.expect(lambda: app.text("Formula"), "=sqrt(v_wins")

    def test_a_result_of_another_tab(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            app.press("F2")
            app.type("Sword")
            app.press("Return")
            app.press("ctrl+d")
            app.enter("V: Dice", "1")
            start_formula(app)
            app.show_tab("Sword")
            app.expect_result("v_wins", "61.0 %")
            app.click(figure(app))
            app.expect_result("v_wins", "42.1 %")
            app.type("*1296")
            app.press("Return")
            app.expect(lambda: app.text("cell"), "'Sword'!v_wins*1296")
            app.wait(lambda: app.formula().endswith("791"), "the other tab's wins")

    def test_a_number_steps_and_a_new_name_rewrites_its_uses(self):
        with self.window("dice", "event=a>=cell") as app:
            add(app, "5")
            app.expect_result("chance", "33.3 %")
            app.find("cell: Value", "spin button").queryValue().currentValue = 6
            app.expect_result("chance", "16.7 %")
            app.click(app.find("cell"))
            app.press("Down", "Down")
            app.expect_result("chance", "50.0 %")

            app.click(app.find("cell: Name"))
            app.press("ctrl+a")
            app.type("bar")  # by way of b, which is taken
            app.press("Return")
            app.expect(lambda: app.text("Event"), "a>=bar")
            app.expect_result("chance", "50.0 %")

    def test_a_refused_name_keeps_the_focus_and_a_click_selects_it(self):
        with self.window(*GUARD_AGAINST_ORCS) as app:
            add(app, "v_wins^2")
            app.click(app.find("cell: Name"))
            app.type("2 wins")
            app.press("Return")
            app.expect(lambda: app.text("cell: Name"), "2 wins")
            app.type("Win twice")
            app.press("Return")
            app.expect(lambda: app.text("Win_twice"), "v_wins^2")

    def test_the_first_question_leads_an_untouched_dice_sheet(self):
        with self.window("dice") as app:
            add(app, "15")
            app.expect_result("chance", "41.7 %")
            start_formula(app)
            app.type("4d6dl1>=cell")
            app.find("23.1 %", "label")  # 300 of 1296
            app.press("Return")
            app.expect_result("chance", "23.1 %")
            self.assertEqual((app.text("Event"), has(app, "Roll a")), ("4d6dl1>=cell", False))
            app.press("ctrl+z")
            app.expect_result("chance", "41.7 %")
            self.assertFalse(has(app, "cell2: Name"))

    def test_formulas_and_a_mistake_outlast_saving_and_a_restart(self):
        path = self.write_duel("guard")
        with self.window(path, find_leaks=False) as app:
            add(app, "1296*v_wins")
            start_formula(app)
            app.type("cell+(1")
            app.press("ctrl+s")
            app.expect(lambda: saved(path, "cell.2.formula"), "cell+(1")
            app.type("+")
        with self.window(find_leaks=False) as app:
            self.assertEqual((app.text("cell"), app.text("cell2")), ("1296*v_wins", "cell+(1+"))
            app.expect_result("v_wins", "61.0 %")
            app.find("791", "label")
            app.find("cell2").queryEditableText().setTextContents("cell+(1+8)")
            app.find("800", "label")


if __name__ == "__main__":
    unittest.main(warnings="ignore")  # pyatspi calls what it has itself deprecated.
