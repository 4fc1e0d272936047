"""JSON output is valid for every number, by a parser that shares nothing with the program."""

import json
import os
import random
import subprocess
import tempfile
import unittest
from fractions import Fraction

SEED = 14


def refuse(word):
    raise ValueError(f"{word} is not JSON")


def without_repeats(pairs):
    members = dict(pairs)
    if len(members) != len(pairs):
        raise ValueError("a member is repeated")
    return members


def output(words, **environment):
    return subprocess.run(
        [os.environ["ODDSHEET_CLI"], *words, "--format", "json"],
        check=True,
        stdout=subprocess.PIPE,
        env=os.environ | environment,
    ).stdout


def read(words):
    text = output(words).decode()
    return json.loads(text, parse_constant=refuse, object_pairs_hook=without_repeats)


def numbers(report):
    cells = [cell for table in report["tables"].values() for row in table["rows"] for cell in row]
    return [cell for cell in cells + list(report["results"].values()) if isinstance(cell, dict)]


def amount(dice, largest_power):
    """Often a round power of ten, whose shortest spelling has no point."""
    digits = dice.choice([1, 1, dice.randint(2, 9), dice.randint(10, 999)])
    power = dice.randint(-15, largest_power - len(str(digits)))
    return str(digits * 10**power) if power >= 0 else f"{digits}/{10**-power}"


def setups(dice):
    whole = dice.randint
    yield (
        f"dps damage={amount(dice, 9)} speed={amount(dice, 6)} crit={amount(dice, 2)} "
        f"miss={amount(dice, 2)} item.1.ap={amount(dice, 9)} item.2.crit={amount(dice, 2)}"
    )
    yield f"duel v.dice={whole(1, 100)} h.dice={whole(1, 100)} v.fight={whole(1, 10)}"
    yield (
        f"fight v.attacks={whole(1, 10)} v.wounds={whole(1, 6)} v.strength={whole(1, 10)} "
        f"h.defence={whole(1, 10)} h.might={whole(0, 1)} h.fate={whole(0, 2)}"
    )
    yield f"cover target={whole(-5, 20)} weapon.1.rack=20 weapon.2.damage={whole(1, 40)}"


class Json(unittest.TestCase):
    def test_every_value_is_the_nearest_to_its_fraction(self):
        dice = random.Random(SEED)
        sizes = []
        for line in [line for _ in range(15) for line in setups(dice)]:
            with self.subTest(line):
                for cell in numbers(read(line.split())):
                    self.assertIsInstance(cell["value"], (int, float))
                    if "exact" in cell:
                        self.assertEqual(cell["value"], float(Fraction(cell["exact"])))
                    sizes.append(abs(cell["value"]))
        self.assertLess(min(filter(None, sizes)), 1e-50)
        self.assertGreater(max(sizes), 1e17)

    def test_round_numbers_with_an_exponent(self):
        report = read("dps damage=1000000000 speed=0.00000000001 crit=0.000001".split())
        self.assertEqual(report["results"]["slope_crit"]["value"], 1e20)
        self.assertIn({"exact": "1/100000000", "value": 1e-8}, numbers(report))

    def test_names_come_back_as_typed(self):
        for name in ['a"b\\c/', "{[", "Éowyn \uffff 🎲"]:
            self.assertEqual(read(["duel", f"v.name={name}"])["inputs"]["v.1.name"], name)

    def test_a_german_locale_gives_the_same_bytes(self):
        with tempfile.TemporaryDirectory() as folder:
            command = ["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"]
            subprocess.run(command, check=True)
            german = {"LOCPATH": folder, "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
            for line in setups(random.Random(SEED)):
                self.assertEqual(output(line.split(), **german), output(line.split()), line)


if __name__ == "__main__":
    unittest.main()
