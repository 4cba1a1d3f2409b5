"""The techniques of variants: what each says and does in a small case, and that none is unsound."""

import json

from harness import Case, records, run

EMPTY = "." * 81
# Box 1 has R3C4 in place of R1C3.
JIGSAW = "112222333111222333111122333" + "444555666" * 3 + "777888999" * 3
TWO_CAGES = "+killer 5 r1c1 r1c2 +killer 6 r1c4 r1c5"
RING = ("+killer 18 r1c1 r1c2 r2c1 r2c2 +killer 20 r1c8 r1c9 r2c8 r2c9 "
        "+killer 20 r8c1 r8c2 r9c1 r9c2 +killer 20 r8c8 r8c9 r9c8 r9c9 "
        "+killer 25 r3c3 r3c4 r3c5 r3c6 r3c7 +killer 25 r7c3 r7c4 r7c5 r7c6 r7c7 "
        "+killer 15 r4c3 r5c3 r6c3 +killer 9 r4c7 r5c7")
ON_DIAGONALS = (":0000:x:.1......5.4....2.96...2..8+1..6.......2.............5.4.514.7.....3.9"
                ".............:446 497:: +diagonal")
TECHNIQUES = ["rule-filter", "needed-digit", "innies-outies", "combined-sums", "law-of-leftovers",
              "clue-exclusion", "class-colouring", "region-fish", "clue-interaction",
              "set-equivalence"]


def steps(technique, puzzle):
    (record,) = records("find", "--technique", technique, "--limit", 20, puzzle)
    return record["available"]


def effect(step):
    """As "r1c9=4" and "r1c9-2"."""
    return {f"r{each['row'] + 1}c{each['column'] + 1}{sign}{each['digit']}"
            for kind, sign in (("placements", "="), ("eliminations", "-")) for each in step[kind]}


def removals(digits, cells):
    return {f"{cell}-{digit}" for digit in digits for cell in cells.split()}


class SmallCases(Case):
    def check(self, technique, puzzle, sentences, changes):
        step = steps(technique, puzzle)[0]
        self.assertIn(sentences, step["description"])
        self.assertEqual(effect(step), changes)

    def test_a_cage_has_one_combination(self):
        self.check("rule-filter", "+killer 17 r1c1 r1c2", "The 17 cage at R1C1 holds 8 and 9.",
                   removals("1234567", "r1c1 r1c2"))

    def test_a_long_clue_or_an_index_cell_says_what_it_demands(self):
        self.check("rule-filter", "+skyscraper 5 r1",
                   "Whatever its other cells hold, the skyscraper clue 5 at R1C1 allows only "
                   "1, 2, 3, 4 or 5 in R1C1.", removals("6789", "r1c1"))
        told = steps("rule-filter", f"{EMPTY[:9]}7{EMPTY[10:]} +column-index r1c1")
        self.assertIn("R1C7 must be 1 exactly when R1C1 is 7", told[0]["description"])

    def test_a_cage_needs_a_digit(self):
        self.check("needed-digit", "+killer 8 r1c1 r1c2 r1c3",
                   "The 8 cage at R1C1 holds {1,2,5} or {1,3,4}, so 1 is in R1C1, R1C2 or R1C3.",
                   removals("1", "r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3"))
        self.assertEqual(steps("needed-digit", "+killer 15 r1c1 r1c2 r1c3"), [])

    def test_an_innie_and_an_outie(self):
        first = "+killer 20 r1c1 r1c2 r1c3 r1c4 "
        self.check("innies-outies", first + "+killer 21 r1c5 r1c6 r1c7 r1c8",
                   "Row 1 adds up to 45. Take away the 20 cage at R1C1 and the 21 cage at R1C5: "
                   "41 in all. So R1C9 is 4.", {"r1c9=4"})
        self.check("innies-outies", first + "+killer 29 r1c5 r1c6 r1c7 r1c8 r1c9 r2c9",
                   "49 in all. So R2C9 is 4.", {"r2c9=4"})

    def test_two_cages_add_up_only_where_they_share_a_house(self):
        self.check("combined-sums", TWO_CAGES,
                   "R1C1, R1C2, R1C4 and R1C5 add up to 11. So they hold 1, 2, 3 and 5.",
                   removals("46789", "r1c1 r1c2 r1c4 r1c5"))
        self.assertEqual(steps("combined-sums", "+killer 5 r1c1 r1c2 +killer 6 r2c4 r2c5"), [])

    def test_a_jigsaw_leaves_two_cells_over(self):
        self.check("law-of-leftovers", f"..5{EMPTY[3:]} +jigsaw {JIGSAW}",
                   "Boxes 1, 4 and 7 hold the same digits as columns 1, 2 and 3. Without the cells "
                   "that they share, one side is R3C4, and the other is R1C3.", {"r3c4=5"})

    def test_each_filling_of_a_cage_rules_out_digits_across_a_dot(self):
        self.check("clue-exclusion", "+killer 6 r1c1 r1c2 +white-dot r1c2 r1c3",
                   "R1C1 and R1C2 are, in this order, 1-5, 2-4, 4-2 or 5-1, by the 6 cage at R1C1.",
                   removals("36789", "r1c1 r1c2") | removals("789", "r1c3"))

    def test_a_parity_line_uses_up_the_even_digits_of_a_row(self):
        line = "+modular 2 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7"
        self.check("class-colouring", line + " r1c8", "Either way, they use up 2, 4, 6 and 8",
                   removals("2468", "r1c9"))
        self.assertEqual(steps("class-colouring", line), [])

    def test_one_cage_blocks_a_combination_of_another(self):
        self.check("clue-interaction", TWO_CAGES,
                   "{1,4} would rule out 1 or 4 in R1C4 or R1C5, and so each of those. "
                   "That leaves {2,3}.",
                   removals("1456789", "r1c1 r1c2")
                   | removals("23", "r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9")
                   | removals("23", "r2c1 r2c2 r2c3 r3c1 r3c2 r3c3"))

    def test_a_diagonal_is_a_base_of_an_x_wing(self):
        self.check("region-fish", ON_DIAGONALS,
                   "The 4s of row 8 and the diagonal from R1C9 to R9C1 can go only in R3C7, R8C1, "
                   "R8C7 and R9C1. These all lie in column 7 or column 1.",
                   removals("4", "r1c7 r4c1 r5c1"))

    def test_colouring_follows_a_link_along_a_diagonal(self):
        position = (":0000:x:7.5.............34..6..2...4.7.1..9...3......1....5......5...82.."
                    "49...+1......1...:454 456 457 465 475:: +diagonal")
        self.check("simple-colouring", position,
                   "The link of 4 in R7C7 and R5C5 is in the diagonal from R1C1 to R9C9.",
                   removals("4", "r1c5 r3c5 r9c4"))

    def test_the_ring_has_the_sum_of_the_corners(self):
        self.check("set-equivalence", RING, "74 in all. So R6C7 is 4.", {"r6c7=4"})


class RandomVariants(Case):
    def test_every_step_keeps_the_solutions_and_follows_from_its_proof(self):
        pipeline = self.write("p.yaml", "stages: [use: [naked-single, hidden-single, rule-filter]]")
        seeds = {"killer": 1, "jigsaw": 1, "modular 2": 1, "diagonal": 3}
        puzzles = "".join(run("generate", "--seed", seed, "--rule", rule).stdout
                          for rule, seed in seeds.items())
        for source in ["--random", 5, "--seed", 1], [self.write("some.txt", puzzles)]:
            *rows, summary = records("verify", "-c", pipeline, "--technique", ",".join(TECHNIQUES),
                                     *source)
            self.assertIn(summary["result"], ("passed", "untested"), rows)
        self.assertEqual(summary["untested"], [])

    def test_hints_short_paths_posts_and_ratings(self):
        order = ["generate", "--rule", "killer", "--needs", "innies-outies", "--seed", 1]
        (made,) = records(*order)
        puzzle = json.dumps({key: made[key] for key in ("puzzle", "rules")})
        (whole,) = records("-c", "expert", stdin=puzzle)
        (short,) = records("-c", "expert", "--shortest", "--effort", 1, stdin=puzzle)
        self.assertEqual([whole["grid"], short["grid"]], [made["solution"]] * 2)
        self.assertIn("cage at", run("hint", stdin=puzzle).stdout)
        self.assertRegex(run("-c", "expert", "--format", "forum", stdin=puzzle).stdout,
                         r"\d\. (Innie|Outie).*: .* => ")
        self.assertIn("this scale is dedoku's own", run("rate", stdin=puzzle).stdout)
