"""Every command on puzzles with rules."""

import json
import random

from harness import BUILD, Case, records, run
from samples import EASY

FIXTURES = BUILD / "tests/framework/pipeline/fixtures"
# Two solutions without its rule.
GIVENS = "...13..72.7....4.3..3...6......5...4..87..5.954.6.3.1...15.6.97.3.4......85.92..6"
SOLUTION = "654138972172965483893274651317859264268741539549623718421586397936417825785392146"
RULE = "thermo r8c5 r8c6 r8c7"
VARIANT = f"{GIVENS} +{RULE}"


def record(*args):
    (one,) = records(*args)
    return one


class Solving(Case):
    def test_the_rule_decides(self):
        self.assertEqual(record("count", GIVENS)["count"], 2)
        for puzzle in [VARIANT], ["--rule", RULE.upper(), GIVENS]:
            self.assertEqual(record("count", *puzzle)["count"], 1)
            for options in ["--method", "hybrid"], ["--method", "hybrid", "--shortest"]:
                self.assertEqual(record(*options, *puzzle)["grid"], SOLUTION)

    def test_classic_puzzles_and_variants_mix_in_one_batch(self):
        file = self.write("puzzles.txt", f"{VARIANT}\n{EASY}\n{GIVENS}\n{VARIANT}\n")
        results = records("-j1", "--method", "hybrid", file)
        self.assertEqual([one["solutions"] for one in results], ["one", "one", "several", "one"])

    def test_a_full_grid_that_breaks_a_rule_is_not_solved(self):
        for cells in SOLUTION, "." + SOLUTION[1:]:
            result = record(cells + " +killer 12 r1c1 r1c2")
            self.assertEqual(result["status"], "no-solution")
            self.assertIn("the 12 cage", result["message"])

    def test_the_one_rule_at_fault_is_named(self):
        for command in "solve", "count", "hint":
            message = record(command, VARIANT + " +killer 2 r1c1 r1c2")["message"]
            self.assertRegex(message, "it would have one without the 2 cage at R1C1$")

    def test_a_bad_rule_costs_no_other_result(self):
        results = records("count", GIVENS + " +thermos r1c1 r1c2", EASY)
        self.assertEqual([one["status"] for one in results], ["invalid", "ok"])
        self.assertIn("did you mean 'thermo'", results[0]["message"])

    def test_an_unknown_rule_names_a_plugin_that_could_not_be_loaded(self):
        self.assertIn("did you mean 'thermo'?\n", run("count", "+thermos r1c1 r1c2").stdout)
        self.write("mine.so", "text")
        config = self.write("mine.yaml", "plugin_paths: [.]\nstages: [include: basics]\n")
        # The pipeline's folders count also for a command that does not run it.
        for command in "solve", "count":
            self.assertRegex(record(command, "-c", config, "+mine r1c1")["message"],
                             "unknown rule 'mine'.*mine.so: not a shared library")

    def test_a_search_for_chains_ends_with_the_most_regions_that_are_allowed(self):
        rng = random.Random(1)
        homes = [[f"r{at // 9 + 1}c{at % 9 + 1}" for at in range(81) if SOLUTION[at] == digit]
                 for digit in "123456789"]
        rules = "".join(" +extra-region " + " ".join(map(rng.choice, homes)) for _ in range(256))
        (found,) = records("find", "--technique", "grouped-aic", "--limit", 1, stdin=rules)
        self.assertEqual(found["status"], "ok")

    def test_givens_that_clash_by_a_rule_name_it(self):
        result = record("1" + "." * 79 + "1 +killer r1c1 r9c9")
        self.assertEqual(result["status"], "invalid")
        self.assertIn("digit 1 stands in both R1C1 and R9C9, against the cage", result["message"])

    def test_a_technique_that_declares_nothing_is_not_asked(self):
        self.write("mine.so", (FIXTURES / "misbehaving.so").read_bytes())
        config = self.write("mine.yaml", "plugin_paths: [.]\nstages: [{use: [misstep]}]\n")
        self.assertEqual(record("-c", config, GIVENS)["status"], "error")
        self.assertEqual(record("-c", config, VARIANT)["status"], "stalled")
        self.assertIn("none was asked", record("find", "-c", config, VARIANT)["message"])


class OtherCommands(Case):
    def test_a_hint_names_the_rule_that_an_entry_breaks(self):
        message = record("hint", f":0000:x:+9{GIVENS[1:]}::: +killer 7 r1c1 r1c4")["message"]
        self.assertIn("the digits break the 7 cage at R1C1", message)

    def test_the_position_before_a_step_keeps_the_rules(self):
        line = run("--position-before", 3, VARIANT).stdout
        self.assertIn(" +" + RULE, line)
        self.assertEqual(record("count", line)["count"], 1)

    def test_compare_solves_under_the_rules(self):
        rows = records("compare", "-c", "backtracking", GIVENS + " +killer 2 r1c1 r1c2", VARIANT)
        self.assertEqual([row["solved"] for row in rows if "solved" in row], [1])

    def test_verify_walks_a_variant_and_its_variations(self):
        done = run("verify", "-c", "basics", "--vary", 2, "--format", "jsonl", VARIANT)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertEqual(json.loads(done.stdout.splitlines()[-1])["puzzles"], 3)

    def test_verify_tries_a_technique_on_the_variants_that_it_declares(self):
        def positions(technique):
            rows = records("verify", "-c", "basics", "--technique", technique, "--random", 3,
                           "--kind", "variant", "--plugin-path", self.folder)
            self.assertEqual(rows[-1]["puzzles"], 3)
            return rows[0]["positions"]

        self.write("mine.so", (FIXTURES / "misbehaving.so").read_bytes())
        self.assertGreater(positions("naked-single"), 0)
        self.assertEqual(positions("misstep"), 0)

    def test_the_terminal_lists_the_rules(self):
        self.assertRegex(run(VARIANT).stdout, r"Thermo.*\n.*: R8C5 R8C6 R8C7\n")

    def test_the_rules_are_listed(self):
        kinds = {kind["id"]: kind for kind in records("list", "--rules")}
        self.assertEqual([field["name"] for field in kinds["killer"]["fields"]], ["sum"])
        self.assertIn("killer [sum] CELLS: Killer Cage", run("list", "--rules").stdout)
