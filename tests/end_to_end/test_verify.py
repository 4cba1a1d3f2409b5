"""dedoku-run verify passes sound techniques, and catches each kind of wrong one."""

import json
import os
import signal
import subprocess
import time
from pathlib import Path

from harness import BUILD, PROGRAM, Case, records, run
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

    def test_an_endless_wait(self):
        self.assertEqual(self.failure("sleeps", "--timeout", 0.1)["cause"], "hang")

    def test_a_cache_that_goes_stale_between_puzzles(self):
        self.assertEqual(self.failure("stale")["cause"], "stale-cache")

    def test_a_data_race(self):
        result = run("verify", *WRONG, "--technique", "races", "-j", 1, "--format", "jsonl")
        self.assertEqual(result.returncode, 3)
        self.assertEqual(json.loads(result.stdout.splitlines()[-2])["cause"], "data-race")

    def test_a_write_to_the_grid_even_if_it_is_undone(self):
        for words in ["writes"], ["writes", "--in-process"], ["undoes"]:
            self.assertEqual(self.failure(*words)["cause"], "writes-grid")

    def test_a_mark_on_no_candidate(self):
        self.assertEqual(self.failure("strays")["cause"], "stray-mark")

    def test_a_step_without_text(self):
        self.assertEqual(self.failure("silent")["cause"], "no-text")

    def test_a_proof_of_all_truths_is_measured_and_fails_if_strict(self):
        row = records("verify", *WRONG, "--technique", "cites-all", "--random", 1)[0]
        self.assertEqual([row["result"], row["mean_truths"], row["most_truths"]],
                         ["passed", 324, 324])
        self.assertGreater(row["needless_share"], 0.95)
        self.assertEqual(self.failure("cites-all", "--strict")["cause"], "loose-proof")

    def test_brute_force_that_cites_every_open_cell(self):
        self.assertIn(self.failure("trial", "--strict")["cause"], ["hidden-search", "loose-proof"])
        self.assertEqual(self.failure("trial", "--strict", HARDER)["cause"], "hidden-search")

    def test_the_grid_of_a_failure_tells_givens_from_solved_cells(self):
        shown = run("verify", *WRONG, "--technique", "quits", HARDER).stdout
        self.assertRegex(shown, r"\[\d\].*\(\d\)")

    def test_assuming_uniqueness_wrongly(self):
        failure = self.failure("declared", "--assume-unique", "--kind", "several", "--path-only",
                               "-c", "basics")
        self.assertEqual(failure["cause"], "lost-solution")


class SoundTechniques(Case):
    def test_steps_that_were_found_together_pass_and_say_what_has_gone_since(self):
        puzzle = "9..5.2.6...5......27....1.....3.4..5.......8.3.78.6..9...267....2..3..9..8..9...1"
        summary = records("verify", "-c", "explainer", "--strict", "--path-only", puzzle)[-1]
        self.assertNotEqual(summary["result"], "failed")
        self.assertEqual(summary["solved"], 1)
        for words in ["--explain"], ["--explain", "--shortest", "--effort", 0]:
            removed, notes = set(), 0
            for step in records("-c", "explainer", *words, puzzle)[0]["steps"]:
                marked = {tuple(candidate.values()) for part in [step, *step.get("branches", [])]
                          for mark in part["marks"] for candidate in mark["candidates"]}
                if marked & removed and not step["assumes_unique"]:
                    self.assertRegex(step["description"], "^This was found together with")
                    notes += 1
                removed |= {tuple(candidate.values()) for candidate in step["eliminations"]}
            self.assertTrue(notes or "--shortest" in words)

    def test_the_default_pipeline_passes_alike_on_any_number_of_processes(self):
        reports = [records("verify", "--random", 12, "-j", jobs) for jobs in (1, 3)]
        for record in of_type(reports[0] + reports[1], "technique"):
            del record["microseconds_per_call"]
        self.assertEqual(reports[0], reports[1])
        self.assertEqual(of_type(reports[0], "failure"), [])
        self.assertCountEqual([row["technique"] for row in of_type(reports[0], "technique")],
                              {use["id"] for use in records("list", "-c", "default")})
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

    def test_a_technique_without_a_difficulty_is_warned_of(self):
        self.assertIn("idles has no difficulty",
                      run("verify", *WRONG, "--technique", "idles", "--random", 1).stderr)

    def test_one_process_gives_the_same_report(self):
        words = ["verify", "-c", "basics", "--random", 3]
        self.assertEqual(records(*words, "--in-process")[-1], records(*words)[-1])

    def test_a_misspelt_technique_gets_the_nearest_name(self):
        result = run("verify", "--technique", "x-wnig")
        self.assertEqual(result.returncode, 2)
        self.assertIn("x-wing", result.stderr)


class Positions(Case):
    def test_saved_positions_hold_a_step_of_their_technique(self):
        saved = self.folder / "saved.txt"
        run("verify", "--technique", "x-wing", "--random", 6, "--save-positions", saved)
        found = records("find", "--technique", "x-wing", saved)
        self.assertTrue(found)
        for record in found:
            self.assertEqual((record["label"], bool(record["available"])), ("x-wing", True))

    def test_they_are_not_saved_over_the_input(self):
        puzzles = self.write("puzzles.txt", HARDER)
        self.assertEqual(run("verify", puzzles, "--save-positions", puzzles).returncode, 2)
        self.assertEqual(puzzles.read_text(), HARDER)

    def test_variations_are_other_puzzles_of_the_same_kind(self):
        saved = self.folder / "saved.txt"
        summary = records("verify", "--technique", "pointing", "--vary", 5, HARDER,
                          "--save-positions", saved)[-1]
        self.assertEqual((summary["puzzles"], summary["solved"]), (6, 6))
        self.assertEqual(len({record["puzzle"] for record in records("count", saved)}), 6)


class LongRuns(Case):
    def start(self, *words):
        process = subprocess.Popen(
            [PROGRAM, "verify", "--format", "jsonl", "--progress", *map(str, words)],
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        while b"warning" in process.stderr.readline():  # until the first report of progress
            pass
        return process

    def test_an_interrupted_run_reports_and_says_where_to_go_on(self):
        process = self.start("-c", "basics", "--random", 10**9, "--start", 5)
        os.killpg(process.pid, signal.SIGINT)
        summary = json.loads(process.stdout.readlines()[-1])
        self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual((summary["stopped_early"], summary["next_start"]),
                         (True, 5 + summary["puzzles"]))

    def test_time_without_a_core_is_no_hang(self):
        process = self.start(*WRONG, "--technique", "hangs", "--timeout", 2, "-j", 1, HARDER)
        child = int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())
        os.kill(child, signal.SIGSTOP)
        time.sleep(2)
        self.assertIsNone(process.poll())
