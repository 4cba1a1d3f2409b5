"""The experiment in examples/avoidable-loops, on a small scale."""

import re
import subprocess
import sys

from harness import PROGRAM, SOURCE, Case, records, run

EXAMPLE = SOURCE / "examples/avoidable-loops"
# From the essay "Why Avoidable Loops and Missing Loops Don't need the uniqueness assumption".
ESSAY_PUZZLE = "3...79.4....8..1...49.......915..6.7..46.1..8.......2.21.........3........7.5.2.."


def experiment(*args, program=PROGRAM):
    command = [sys.executable, EXAMPLE / "experiment.py", "--program", program, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def solutions_left(arm, *flags):
    [result] = records("-c", EXAMPLE / f"{arm}.yaml", *flags, ESSAY_PUZZLE)
    [counted] = records("count", stdin=result.get("candidates", result["grid"]))
    return counted["count"]


class Experiment(Case):
    def test_only_the_unique_arm_loses_a_solution(self):
        result = experiment(500, "--seed", 1)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        unique, avoidable = result.stdout.split("The avoidable arm")
        self.assertLessEqual(int(re.search(r"Lost a solution in puzzle (\d+)", unique)[1]), 100)
        self.assertIn("Kept every solution. Puzzles: 500", avoidable)
        uses = {name: int(count) for name, count in re.findall(r"  (\S+) +(\d+)\n", avoidable)}
        self.assertEqual(uses.pop("total"), sum(uses.values()))
        kinds = {tuple(name.split("-")[:2]) for name, count in uses.items() if count}
        self.assertEqual(kinds, {("missing", "4"), ("avoidable", "4")})

    def test_the_avoidable_arm_keeps_all_solutions_of_the_essays_puzzle(self):
        self.assertEqual(records("count", ESSAY_PUZZLE)[0]["count"], 12)
        self.assertEqual(solutions_left("avoidable"), 12)

    def test_the_unique_arm_loses_some(self):
        self.assertLess(solutions_left("unique", "--assume-unique"), 12)
        result = run("verify", "-c", EXAMPLE / "unique.yaml", "--assume-unique", ESSAY_PUZZLE)
        self.assertEqual(result.returncode, 3)

    def test_the_unique_arm_is_safe_unless_told_to_assume(self):
        self.assertEqual(solutions_left("unique"), 12)

    def test_bad_arguments_are_named(self):
        missing = experiment(1, program=self.folder / "absent")
        self.assertEqual(missing.returncode, 2)
        self.assertIn("absent (see --program)", missing.stderr)
        self.assertIn("at least 1", experiment(0).stderr)
