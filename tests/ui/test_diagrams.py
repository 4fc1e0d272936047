"""Trees, Venn diagrams and two-way tables in the real window. ODDSHEET names the program."""
import os
import unittest

from driver import Oddsheet


def window(*arguments, **cells):
    keys = [f"cell.{number}.{part}"
            for number, (name, formula) in enumerate(cells.items(), 1)
            for part in (f"name={name}", f"formula={formula}")]
    return Oddsheet(os.environ["ODDSHEET"], ["dice", *arguments, *keys])


def switch(app, name):
    app.click(app.find(name))


class Diagrams(unittest.TestCase):
    def test_a_tree_is_clicked_walked_counted_and_turned_round(self):
        with window("a=", "b=", "event=ill", "given=positive", ill="chance(1%)",
                    positive="chance(if(ill, 90%, 10%))") as app:
            app.click(app.cell("Tree diagram", "P(ill and positive): ✓ 0.9 %"))
            app.expect(app.formula, "P(ill and positive) = 1/100 × 9/10 = 9/1000 = 0.9 %")
            app.press("Down")
            app.expect(app.formula, "P(ill and not positive) = 1/100 × 1/10 = 1/1000 = 0.1 %")

            switch(app, "Turn Round")
            app.click(app.cell("Tree diagram, turned round", "P(ill | positive)"))
            app.expect(app.formula, "P(ill | positive) = (9/1000) ÷ (108/1000) = 1/12 = 8.33 %")
            app.enter("Counts out of", "1000")
            app.cell("Frequency tree, turned round: expected out of 1000",
                     "Expected frequency (positive): 108")

            switch(app, "Two-Way Table")
            app.cell("Two-way table: expected out of 1000", "Expected frequency (not ill): 990")
            app.press("ctrl+z")
            app.find("Frequency tree, turned round: expected out of 1000", "table")

    def test_a_selected_region_follows_the_inputs(self):
        with window("a=d12", "b=", "event=even(a) or a>8", "given=") as app:
            app.label("A and B are independent")
            app.click(app.cell("Venn diagram", "P(A ∩ B): ✓ 16.7 %"))
            app.expect(lambda: app.formula().endswith("= 2/12 = 16.67 %"), True)
            app.enter("Roll a: Sides", "11")
            app.cell("Venn diagram", "P(A ∩ B): ✓ 9.1 %")
            app.label("A and B are not independent")


if __name__ == "__main__":
    unittest.main()
