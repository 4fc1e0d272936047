"""The live formulas against the engine: export one setup, type in another, recalculate in Calc."""

import math
import random
import unittest

import books

ITEMS = "item.1.ap=42 item.1.crit=1 item.2.hit=3 item.3.speed=-0.25 item.3.damage=4"
GEAR = (
    "dps damage=300 speed=2.5 crit=20 miss=3 haste=10 pairs=ring "
    "item.1.slot=ring item.1.crit=2 item.1.damage=3 item.1.worn=yes item.1.name=Moon "
    "item.2.slot=ring item.2.ap=14 item.2.speed=-0.1 item.2.haste=2 item.2.worn=yes "
    "item.3.slot=ring item.3.hit=3 item.4.slot=feet item.4.haste=5 item.4.ap=70 "
    "item.5.weapon_damage=330 item.5.weapon_speed=3.8 item.5.crit=1 item.5.ap=28 "
    "item.6.weapon_damage=200 item.6.weapon_speed=2.6 item.6.ap=7 item.6.damage=2"
)
HANDS = f"{GEAR} item.5.slot=Two-Hand item.4.slot=Shield"
EXPORTED = {
    "duel": "duel v.dice=2 v.fight=4",
    "cover": "cover target=7",
    "dps": f"dps crit=20 miss=5 {ITEMS}",
    "unarmed": GEAR,
    "armed": f"{GEAR} item.6.worn=yes",
    "shielded": f"{HANDS} item.6.worn=yes item.4.worn=yes",
    "two-handed": f"{HANDS} item.5.worn=yes",
}
GEAR_CHANGES = [
    "",
    "item.1.crit=0.1 item.2.ap=140 haste=-20 miss=-2 item.1.hit=4",
    "item.5.weapon_speed=1.5 item.6.weapon_speed=3 item.6.weapon_damage=150 item.5.speed=0.2 "
    "item.6.speed=-0.3 item.5.damage=9 item.6.haste=3 item.2.damage=5 speed=2.2 crit=96",
]

CHANGES = {
    "duel": [
        "",
        "v.dice=100 h.dice=37 v.penalty=-2 h.penalty=-1 v.name==1+1",
        "v.penalty=keep6 h.dice=3 h.fight=4 v.elven=yes",
        "v.penalty=-2 v.might=1 h.penalty=keep6 h.might=2 h.fight=4 h.elven=yes",
        "v.might=6 h.penalty=-1 h.fight=4 v.elven=yes h.elven=yes",
        "v.fight=10 v.strike=d3 h.fight=6 h.strike=d6 h.elven=yes",
        "v.fight=9 v.strike=d6 h.fight=10",
        "v.fight=1 v.strike=d3 h.fight=3 h.dice=11",
    ],
    "cover": [
        "",
        "target=-5 side=left location=rl",
        "target=20 side=rear",
        "target=4 side=right old_modifier=6 new_modifier=0 location=lt",
        "target=11 side=left old_modifier=0 new_modifier=2 location=head",
        "target=2 side=rear old_modifier=1 new_modifier=6 location=ra",
    ],
    "dps": [
        "",
        "miss=0 crit=0 damage=0",
        "miss=0 crit=100 item.1.crit=-100",
        "miss=19 dodge=6 glance=40 glance_factor=0.85 crit=40",
        "miss=10.1 dodge=20.2 parry=30.3 crit=39.4",
        "miss=10.1 dodge=20.2 parry=69.7 crit=0 parry_factor=0.3",
        "miss=60 dodge=30 parry=30 block=5 parry_factor=0.5 miss_factor=0.1 item.2.hit=40",
        "miss=100 evade=3 evade_factor=0.25 item.2.hit=-5",
        "miss=1 block=12.5 block_factor=0.7 crit_factor=2.2 speed=3.4 ap_per_dps=10 item.1.ap=-7",
    ],
    "unarmed": GEAR_CHANGES,
    "armed": GEAR_CHANGES,
    "shielded": GEAR_CHANGES,
    "two-handed": GEAR_CHANGES,
}

CHOICES = {
    "dice": range(1, 13),
    "fight": range(1, 11),
    "elven": ["yes", "no"],
    "penalty": ["none", "-1", "-2", "keep6"],
    "might": range(3),
    "strike": ["none", "d3", "d6"],
}

# Results that are values, and so stay as they were exported.
NOT_LIVE = {"best_set_dps", "best_set_margin", "break_even"}


def random_duels(count):
    choose = random.Random(1).choice
    return [
        " ".join(f"{side}.{key}={choose(CHOICES[key])}" for side in "vh" for key in CHOICES)
        for _ in range(count)
    ]


def type_in(cell, text):
    try:
        cell.value = float(text)
    except ValueError:
        cell.value = text
        cell.data_type = "s"


def edited(sheet, changes):
    book = books.load(books.export(*EXPORTED[sheet].split()), formulas=True)
    for word in changes.split():
        key, text = word.split("=", 1)
        type_in(books.named(book, key), text)
    return book


def command(sheet, changes):
    name, *words = f"{EXPORTED[sheet]} {changes}".split()
    merged = dict(word.split("=", 1) for word in words)
    return [name, *(f"{key}={text}" for key, text in merged.items())]


class Formulas(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cases = [(sheet, changes) for sheet in CHANGES for changes in CHANGES[sheet]]
        cases += [("duel", changes) for changes in random_duels(6)]
        recalculated = books.recalculate([edited(*case) for case in cases])
        cls.cases = [(command(*case), book) for case, book in zip(cases, recalculated)]

    def assert_same(self, found, expected, where):
        if isinstance(expected, str):
            self.assertEqual(found, expected, where)
        else:
            self.assertTrue(
                math.isclose(found, expected, rel_tol=1e-10, abs_tol=1e-11),
                f"{where}: {found} is not {expected}",
            )

    def test_results_follow_the_inputs(self):
        for words, book in self.cases:
            results = books.engine(*words)["results"]
            with self.subTest(words=words):
                for key in results.keys() - NOT_LIVE:
                    self.assert_same(books.named(book, key).value, results[key]["value"], key)

    def test_every_formula_gives_what_an_export_of_its_inputs_caches(self):
        for words, book in self.cases:
            data = books.export(*words)
            cached, formulas = books.load(data), books.load(data, formulas=True)
            # Past 2 to 12 the export has more rows of target numbers, so the places differ.
            if words[0] == "cover" and not 2 <= books.named(cached, "target").value <= 12:
                continue
            with self.subTest(words=words):
                self.assertGreater(len(books.formula_cells(formulas)), 50)
                for cell in books.formula_cells(formulas):
                    sheet, place = cell.parent.title, cell.coordinate
                    self.assert_same(book[sheet][place].value, cached[sheet][place].value, place)

    def test_inputs_accept_what_the_program_accepts(self):
        book = edited("duel", "")
        rules = {str(rule.sqref): rule for rule in book["Duel"].data_validations.dataValidation}
        dice = rules[books.named(book, "h.dice").coordinate]
        penalty = rules[books.named(book, "v.1.penalty").coordinate]
        self.assertEqual((dice.type, dice.formula1, dice.formula2), ("whole", "1", "100"))
        self.assertEqual((penalty.type, penalty.formula1), ("list", '"none,-1,-2,keep6"'))


if __name__ == "__main__":
    unittest.main()
