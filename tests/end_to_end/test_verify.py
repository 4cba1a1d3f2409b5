"""dedoku-run verify passes sound techniques, and catches each kind of wrong one."""

import subprocess

from harness import BUILD, Case, records, run
from samples import CLASHING, HARDER

WRONG = ["--plugin-path", BUILD / "tests/wrong"]


def of_type(found, kind):
    return [record for record in found if record["type"] == kind]


class WrongTechniques(Case):
    def failure(self, technique, *words):
        words = ["verify", *WRONG, "--technique", technique, *words]
        result = run(*words)
        self.assertEqual(result.returncode, 3, result.stdout + result.stderr)
        (failure,) = of_type(records(*words), "failure")
        self.assertEqual((failure["technique"], failure["plugin"]), (technique, "wrong"))
        for fact in [technique, failure["puzzle"], f"step {failure['step']}", "+---"]:
            self.assertIn(fact, result.stdout)
        replay = subprocess.run(failure["replay"], shell=True, capture_output=True, text=True)
        self.assertEqual(replay.returncode, 3)
        self.assertIn(failure["message"], replay.stdout)
        return failure

    def test_unsound_rectangles_fail_with_a_proof_and_without(self):
        for technique in ["four-boxes", "undeclared", "no-premise"]:
            with self.subTest(technique):
                failure = self.failure(technique, "--random", 1000)
                self.assertIn(failure["cause"], ["wrong-proof", "lost-solution"])
                pipeline = self.write(
                    "unproved.yaml",
                    "stages:\n  - include: basics\n"
                    f"  - use: [{{technique: {technique}, options: {{proof: false}}}}]\n",
                )
                failure = self.failure(technique, "-c", pipeline, "--random", 1000)
                self.assertEqual(failure["cause"], "lost-solution")
                lost = failure["lost"]
                slot = 81 * lost["row"] + 9 * lost["column"] + lost["digit"] - 1
                self.assertEqual(failure["candidates"][slot], str(lost["digit"]))

    def test_a_right_elimination_with_a_wrong_proof(self):
        self.assertEqual(self.failure("wrong-proof")["cause"], "wrong-proof")

    def test_a_result_that_varies(self):
        self.assertEqual(self.failure("varies", "-j", 1)["cause"], "varies")

    def test_a_crash_and_an_exit(self):
        self.assertIn("SIGSEGV", self.failure("crashes")["message"])
        self.assertEqual(self.failure("quits", HARDER)["cause"], "exit")

    def test_an_endless_loop(self):
        self.assertEqual(self.failure("hangs", "--timeout", 0.5)["cause"], "hang")

    def test_assuming_uniqueness_wrongly(self):
        failure = self.failure("declared", "--assume-unique", "--kind", "several", "--path-only",
                               "-c", "basics")
        self.assertEqual(failure["cause"], "lost-solution")


class SoundTechniques(Case):
    def test_the_default_pipeline_passes_alike_on_any_number_of_processes(self):
        reports = [records("verify", "--random", 12, "-j", jobs) for jobs in (1, 3)]
        for record in of_type(reports[0] + reports[1], "technique"):
            del record["microseconds_per_call"]
        self.assertEqual(reports[0], reports[1])
        self.assertEqual(of_type(reports[0], "failure"), [])
        self.assertEqual(len(of_type(reports[0], "technique")), 28)
        self.assertEqual(reports[0][-1]["puzzles"], 12)

    def test_a_rectangle_that_declares_uniqueness_passes(self):
        found = records("verify", *WRONG, "-c", "basics", "--technique", "declared", "--random", 90)
        self.assertEqual(found[-1]["result"], "passed")

    def test_a_technique_that_never_fires_is_untested(self):
        result = run("verify", *WRONG, "--technique", "idles", "--random", 5)
        self.assertEqual(result.returncode, 0)
        self.assertIn("UNTESTED", result.stdout)
        self.assertNotIn("passed", result.stdout)

    def test_the_gain_is_the_puzzles_that_stall_without_it(self):
        pipeline = self.write("hidden.yaml", "stages: [{use: [naked-single]}]")
        summary = records("verify", "-c", pipeline, "--technique", "hidden-single",
                          "--kind", "one", "--random", 30)[-1]
        alone = records("verify", "-c", pipeline, "--kind", "one", "--random", 30)[-1]
        self.assertGreater(summary["gained"], 0)
        self.assertEqual(summary["gained"], summary["solved"] - alone["solved"])

    def test_a_bad_puzzle_costs_no_other(self):
        result = run("verify", "-c", "basics", CLASHING, HARDER)
        self.assertEqual(result.returncode, 2)
        self.assertIn("of 1 puzzle", result.stdout)

    def test_a_misspelt_technique_gets_the_nearest_name(self):
        result = run("verify", "--technique", "x-wnig")
        self.assertEqual(result.returncode, 2)
        self.assertIn("x-wing", result.stderr)
