"""A variant's rules are read from each kind of text that has them, and written as f-puzzles."""

import json
import random
import re
import unittest
from typing import Any
from urllib.parse import urlencode

from harness import records, run
from samples import EASY, EASY_SOLUTION, HARDER
from spellings import boxed, f_puzzles, solo_walls, sudokupad, sukaku, table

BLANK = "." * 81
# The boxes, but that R1C4 and R3C3 have changed places.
REGIONS = "111122333" + "111222333" + "112222333" + "444555666" * 3 + "777888999" * 3
KILLER = {"rule": "killer", "sum": 10, "cells": ["r1c3", "r1c4"]}


def read(text: str, *words: str) -> list[str]:
    """Each puzzle as our own line, or "#" and the cause."""
    return run("convert", *words, stdin=text).stdout.splitlines()


def cells(names: str) -> list[str]:
    return [f"R{row}C{column}" for row, column in names.split()]


class Case(unittest.TestCase):
    maxDiff = None

    def assert_read(self, text: str, line: str, *words: str) -> None:
        with self.subTest(text=text[:200]):
            self.assertEqual(read(f"{HARDER}\n{text}\n{HARDER}", *words), [HARDER, line, HARDER])

    def assert_refused(self, text: str, cause: str) -> None:
        with self.subTest(cause):
            found = read(f"{HARDER}\n{text}\n{HARDER}")
            self.assertEqual(found[::2], [HARDER, HARDER])
            self.assertRegex(found[1], "^# .*" + cause)


class OwnForms(Case):
    def test_each_gives_the_same_puzzle(self) -> None:
        rules = "+killer 10 r1c3 r1c4 +sandwich 12 r3"
        texts = ["killer 10 r1c3 r1c4", "sandwich 12 r3"]
        rows = table(EASY, "", ".")
        listed = "rules:\n  - killer 10 r1c3 r1c4  # a cage\n\n  - sandwich 12 r3"
        for text in (
            f"{EASY} {rules} # A", f"{EASY}\t+killer R1C3,R1C4 sum=10  +sandwich 12 R3 # A",
            f"A\n{rows}\n{rules}", f"A\n{boxed(list(EASY))}\n" + rules.replace(" +", "\n+"),
            json.dumps({"label": "A", "puzzle": EASY, "rules": texts}),
            json.dumps({"rules": [KILLER, texts[1]], "puzzle": EASY, "label": "A"}, indent=2),
            f"label,puzzle,rules\nA,{EASY},{rules}",
            f'note,label,puzzle,rules\n"two\n""lines""",A,{EASY},{rules}',
            f'puzzle,note,rules,label\n{EASY},"two\nlines",{rules},A',
            json.dumps({"label": "A", "puzzle": EASY,
                        "rules": [{**KILLER, "rule": " Killer", "sum": 10.0}, texts[1].upper()]}),
            f"label: A\npuzzle: {EASY.replace('.', '0')}\n{listed}",
            f"---\nPuzzle: {EASY}\nRules:\n- {KILLER}\n- {texts[1]}\nLabel: A",
            f"label: A\n{listed}\npuzzle: |\n  " + rows.replace("\n", "\n  "),
            f'"puzzle": "{EASY}"\n"label": A\n"rules": {texts}',
            f"givens : {EASY}\nrules : {texts}\nlabel : A",
            f"- label: A\n  puzzle: {EASY}\n  rules: {texts}",
        ):
            self.assert_read(text, f"{EASY} {rules} # A")

    def test_the_givens_may_be_left_out(self) -> None:
        for text in ("+anti-king", '{"rules": [{"rule": "anti-king"}]}', "rules: anti-king"):
            self.assert_read(text, f"{BLANK} +anti-king")

    def test_several_in_yaml(self) -> None:
        one = f"label: A\npuzzle: {EASY}\nrules:\n- odd r1c1\n"
        item = "- " + one.strip().replace("\n", "\n  ") + "\n"
        for text in (one * 2, f"{one}---\n{one}", item * 2):
            self.assertEqual(read(text), [f"{EASY} +odd r1c1 # A"] * 2)

    def test_a_result_reads_back(self) -> None:
        line = f"{EASY} +odd r1c1 +quadruple 7 3 r1c1 r1c2 r2c1 r2c2 # A"
        self.assert_read(run("count", "--format", "jsonl", line).stdout.strip(), line)

    def test_errors_name_the_place_and_the_cause(self) -> None:
        for text, cause in (
            ("+odd r1c1 +thermo r1c1 r1c10", r"rule 2 \('thermo .*r1c10 is off the board"),
            ("+thermos r1c1 r1c2", "thermos"), ("+odd r1c1 " * 1001, "limit of 1000"),
            (json.dumps({"rules": [{**KILLER, "total": 3}]}), "total"),
            (json.dumps({"rules": [{"cells": ["r1c1"]}]}), "rule 1: .*'rule'"),
            (json.dumps({"rules": [{**KILLER, "cells": ["a1"]}]}), "'a1' is no cell"),
            ("rules: [anti-king]\nrules: [windoku]", "line 3: repeated key 'rules'"),
            (f"label: 'A\npuzzle: {EASY}\nrules:\n- windoku", "quote is not closed"),
            (f"label: A\npuzzle: {EASY}\nrule: windoku", "windoku"),
            (f"puzzle: {EASY}\nconstraints:\n- renban r1c1 r1c2", "other rules.*renban"),
            (f"puzzle: {EASY}\nrules:\n-odd r1c1\neven r1c2", "must start with '- '"),
            *((text, "write rules as in") for text in (
                f"{EASY},+odd r1c1", f"7;{EASY};name;+odd r1c1", f'"{EASY} +odd r1c1"',
                f"{EASY} + odd r1c1")),
            ("rules: &a [*a]", "aliases"),
        ):
            self.assert_refused(text, cause)


class Links(Case):
    def test_the_keys_of_f_puzzles(self) -> None:
        dot = [{"cells": cells("11 12")}]
        line = [cells("11 12 13")]
        cases: list[tuple[dict[str, Any], str]] = [
            ({"diagonal+": True}, "diagonal up"), ({"diagonal+": 1, "diagonal-": 1}, "diagonal"),
            ({"nonconsecutive": True}, "non-consecutive"),
            ({"nonconsecutive": True, "ratio": dot}, "black-dot r1c1 r1c2 +negative white-dot"),
            ({"xv": [{**dot[0], "value": "V"}], "negative": ["xv"]}, "v r1c1 r1c2 +negative x v"),
            ({"killercage": [{**dot[0], "value": 9}, {"cells": cells("21 22"), "value": ""}]},
             "killer 9 r1c1 r1c2 +killer r2c1 r2c2"),
            ({"arrow": [{"cells": cells("12 11"),
                         "lines": [cells("11 21 31"), cells("12 22 32")]}]},
             "arrow 2 r1c1 r1c2 r2c1 r3c1 +arrow 2 r1c1 r1c2 r2c2 r3c2"),
            ({"sandwichsum": [{"cell": "R0C2", "value": "0"}]}, "sandwich 0 c2"),
            ({"xsum": [{"cell": "R1C10", "value": "7"}],
              "text": [{"cells": ["R1C10"], "value": 7}]},
             "x-sum 7 " + " ".join(f"r1c{column}" for column in range(9, 0, -1))),
            ({"odd": [{"cell": "R1C1"}, {"cell": "R5C5"}]}, "odd r1c1 r5c5"),
            ({"renban": [{"lines": line}], "line": [{"lines": line}]}, "renban r1c1 r1c2 r1c3"),
        ]
        for keys, rules in cases:
            self.assert_read(f_puzzles(BLANK, **keys), f"{BLANK} +{rules}")

    def test_what_is_not_understood(self) -> None:
        drawn = {"line": [{"lines": [cells("11 12")], "fromConstraint": "Renban"}]}
        for text in (f_puzzles(EASY, **drawn), f_puzzles(EASY, cage=[{"cells": cells("11 12")}]),
                     f_puzzles(EASY, {"value": 7, "given": True, "c": "#A8A8A8"}),
                     sudokupad(EASY, lines=[{"wayPoints": [[0, 0], [9, 9]]}])):
            self.assert_refused(text, "no known rule explains .*--ignore-drawings")
            self.assert_read(text, EASY, "--ignore-drawings")
        for text, cause in (
            (f_puzzles(EASY, nabner=[{"lines": [cells("11 12")]}]), "nabner"),
            (f_puzzles(EASY, thermometer=[{"lines": [["R1C1", "R1C0"]]}]), "'thermometer'.*R1C0"),
            (f_puzzles(EASY, negative=["ratio"], ratio=[{"cells": cells("11 12"), "value": "3"}]),
             "dots with numbers"),
            (f_puzzles(EASY, {"region": None}), "R1C1 is in none"),
        ):
            self.assert_refused(text, cause)

    def test_prose_matters_unless_the_rules_that_were_read_give_one_solution(self) -> None:
        # Without these digits, the two of them can be swapped.
        puzzle = re.sub("[12]", ".", EASY_SOLUTION)
        ones = [f"r{at // 9 + 1}c{at % 9 + 1}" for at in range(81) if EASY_SOLUTION[at] == "1"]
        marked = [{"cell": cell.upper()} for cell in ones]
        keys = {"ruleset": "Circles are odd.", "solution": [*map(int, EASY_SOLUTION)]}
        rule = "odd " + " ".join(ones)
        self.assert_read(f_puzzles(puzzle, odd=marked, **keys), f"{puzzle} +{rule}")
        self.assertEqual(read(f_puzzles(puzzle, **keys), "--rule", rule), [f"{puzzle} +{rule}"])
        self.assert_refused(f_puzzles(puzzle, **keys), "several solutions.*'Circles are odd.'")
        self.assert_refused(f_puzzles(puzzle, even=marked, **keys),
                            r"read \(even\) .*another solution")

    def test_the_links_of_the_app(self) -> None:
        def link(*rules: str, **fields: str) -> str:
            fields = {"puzzle": EASY.replace(".", "0"), "view": "play", **fields}
            pairs = [*(("rule", rule) for rule in rules), *fields.items()]
            return "https://example.org/app/#" + urlencode(pairs)

        both = link("renban r1c1 r1c2", "killer sum=10 r1c3 r1c4", label="é & a+b", progress="Zb")
        line = f"{EASY} +renban r1c1 r1c2 +killer 10 r1c3 r1c4"
        for text in (both, both.replace("&", "&amp;"), f"<{both}>"):
            self.assert_read(text, line, "--labels", "never")
        self.assert_read(both, f"{line} # é & a+b")
        self.assert_read(f"{both},mine", f"{line} # mine")
        self.assert_read(link(label="A"), f"{EASY} # A")
        self.assert_read(f"https://example.org/#rule=odd+r1c1&puzzle={EASY}.", f"{EASY} +odd r1c1")
        slots = sukaku(EASY).replace("2", ".", 1)
        self.assert_read(link(candidates=slots.replace(".", "0")), read(slots)[0])
        self.assert_refused(link("renban r1c1 r1c2")[:-30], "cut short")
        self.assert_refused(link("nabner r1c1 r1c2"), "nabner")
        self.assert_refused(link(progress="--odd r1c1"), "setter's draft")

    def test_the_ids_of_solo(self) -> None:
        self.assert_read("3x3x:7zzzb", f"7{BLANK[1:]} +diagonal")
        jigsaw = f"9j:zzzc,{solo_walls(REGIONS)}"
        self.assert_read(f"7,{jigsaw},hard", f"{BLANK} +jigsaw {REGIONS} # 7 hard")
        self.assert_read("https://example.org/solo.html#" + jigsaw.replace(",", "%2C"),
                         f"{BLANK} +jigsaw {REGIONS}")
        thirds = "".join(chr(48 + at // 3) for at in range(81))
        sums = [sum(map(int, EASY_SOLUTION[at:at + 3])) for at in range(0, 81, 3)]
        killer = f"3x3k:zzzc,{solo_walls(thirds)}," + "".join(f"{total}b" for total in sums)
        rules = records("convert", killer)[0]["rules"]
        self.assertEqual([rule["sum"] for rule in rules], sums)
        self.assertEqual(rules[4]["cells"], ["r2c4", "r2c5", "r2c6"])
        self.assert_refused(killer.rpartition(",")[0], "2 of the 3 parts of this killer")
        self.assert_refused(jigsaw[:-3], "walls")


def random_rules(rng: random.Random) -> list[str]:
    """One of each kind that f-puzzles holds, apart from those that change another's meaning."""
    def some(count: int) -> str:
        return " ".join(f"r{at // 9 + 1}c{at % 9 + 1}" for at in rng.sample(range(81), count))

    def block(height: int, width: int) -> str:
        top, left = rng.randint(1, 8), rng.randint(1, 8)
        return " ".join(f"r{top + y}c{left + x}" for y in range(height) for x in range(width))

    def across() -> str:
        form = rng.choice(["r{0}c{1}", "r{1}c{0}"])
        line = rng.randint(1, 9)
        return " ".join([form.format(line, at) for at in range(1, 10)][::rng.choice([1, -1])])

    slant = rng.randint(1, 9)
    return [
        "anti-knight", "anti-king", "disjoint-groups", "windoku", f"jigsaw {REGIONS}",
        rng.choice(["diagonal", "diagonal up", "diagonal down"]), "negative x v",
        *(f"{name} {some(4)}" for name in (
            "even", "odd", "maximum", "minimum", "column-index", "killer", "killer 20", "clone",
            "extra-region", "thermo", "palindrome", "between", "whisper", "whisper 4", "renban",
            "entropic", "modular", "region-sum", "zipper", "lockout", "double-arrow", "arrow")),
        *(f"{name} {rng.choice([block(1, 2), block(2, 1)])}"
          for name in ("white-dot", "white-dot 3", "black-dot", "x", "v")),
        f"quadruple 1 1 5 {block(2, 2)}", "arrow 2 r1c1 r1c2 r2c3 r3c4 r4c5",
        f"sandwich 12 {across()}", f"x-sum 20 {across()}", f"skyscraper 3 {across()}",
        f"little-killer {slant * 4} " + " ".join(f"r{at + 1}c{slant - at}" for at in range(slant)),
    ]


class Writing(Case):
    def test_a_link_reads_back_as_the_same_puzzle(self) -> None:
        rng = random.Random(1)
        lines = []
        for number in range(80):
            rules = random_rules(rng)
            chosen = dict.fromkeys([rules[number % len(rules)], *rng.sample(rules, 4)])
            position = rng.choice([BLANK, "7" + BLANK[1:], f":0000:x:7+6{BLANK[2:]}:599::"])
            lines.append(f"{position} +{' +'.join(chosen)} # é😀 {number}")
        links = read("\n".join(lines), "--to", "f-puzzles")
        self.assertEqual({link[:30] for link in links}, {"https://f-puzzles.com/?load=N4"})

        def parts(line: str) -> list[str]:
            return sorted(re.split(r" \+| # ", line))

        self.assertEqual([*map(parts, read("\n".join(links)))],
                         [*map(parts, read("\n".join(lines)))])

    def test_a_rule_that_it_cannot_hold_is_named(self) -> None:
        for rules in ("greater-than r1c1 r1c2", "slow-thermo r1c1 r1c2", "modular 2 r1c1 r1c2",
                      "negative x", "non-consecutive +white-dot r1c1 r1c2", "x r1c1 r5c5",
                      "little-killer 9 r2c2 r3c3", "arrow 2 r1c2 r1c1 r2c1 r3c1",
                      "maximum r1c1 +maximum r1c2"):
            self.assertRegex(read("+" + rules, "--to", "f-puzzles")[0],
                             "^# .*cannot hold the rule '" + rules.split()[0])
