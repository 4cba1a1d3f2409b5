"""dedoku-run: solve, count and list."""

from harness import BUILD, Case, records, run
from samples import (
    CLASHING, EASY, EASY_SOLUTION, EMPTY, HARDER, HARDER_SOLUTION, SEVERAL, UNSOLVABLE
)

SINGLES = "version: 1\nstages: [{name: singles, use: [naked-single, hidden-single]}]\n"


class Solve(Case):
    def test_a_puzzle_as_an_argument_a_file_or_standard_input(self):
        expected = f"{HARDER_SOLUTION}\tsolved\tone\n"
        for inputs in [[HARDER], [self.write("one.txt", HARDER)], ["-"], []]:
            result = run(*inputs, "--format", "line", stdin=HARDER)
            self.assertEqual((result.stdout, result.stderr, result.returncode), (expected, "", 0))

    def test_explain_lists_every_placement_and_removal(self):
        text = run("--explain", HARDER).stdout
        steps = records("--explain", HARDER)[0]["steps"]
        changes = [(c, "=") for step in steps for c in step["placements"]]
        changes += [(c, "<>") for step in steps for c in step["eliminations"]]
        self.assertGreater(len(changes), HARDER.count("."))
        for change, sign in changes:
            cell = f"R{change['row'] + 1}C{change['column'] + 1}"
            self.assertIn(f"{cell}{sign}{change['digit']}", text)

    def test_a_stall_shows_the_pencil_marks_and_what_to_try(self):
        result = run("-c", self.write("singles.yaml", SINGLES), HARDER)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"\| [1-9]{2,}")
        self.assertIn("--method hybrid", result.stdout)

    def test_no_solution_and_several_are_said_plainly(self):
        for flags in [[], ["--multi"], ["--method", "hybrid"], ["--method", "backtracking"]]:
            result = run(UNSOLVABLE, *flags)
            self.assertEqual(result.returncode, 2)
            self.assertIn("no solution", result.stdout)
            self.assertIn("no solution", result.stderr)
            self.assertIn("several solutions", run(SEVERAL, *flags).stdout)
            self.assertIn("several solutions", run(EMPTY, *flags).stdout)

    def test_a_bad_line_costs_no_other_result(self):
        lines = "\n".join([EASY, EASY[1:], CLASHING, HARDER])
        found = records(stdin=lines)
        self.assertEqual(
            [(record["index"], record["line"], record["status"]) for record in found],
            [(1, 1, "solved"), (2, 2, "invalid"), (3, 3, "invalid"), (4, 4, "solved")],
        )
        self.assertIn("R1C1 and R1C7", found[2]["message"])
        result = run(stdin=lines)
        self.assertEqual(result.returncode, 2)
        self.assertIn("line 2: 80 cells, expected 81", result.stderr)

    def test_a_missing_file_costs_no_other_result(self):
        result = run(self.folder / "absent.txt", EASY, "--format", "line")
        self.assertEqual(result.returncode, 2)
        self.assertIn("absent.txt", result.stderr)
        self.assertIn(EASY_SOLUTION, result.stdout)

    def test_any_number_of_threads_writes_the_same_bytes(self):
        lines = "\n".join([EASY, SEVERAL, HARDER, UNSOLVABLE, CLASHING] * 150)
        alone = run("-j", 1, "--format", "jsonl", stdin=lines)
        self.assertEqual(len(alone.stdout.splitlines()), 750)
        together = run("-j", 4, "--format", "jsonl", stdin=lines)
        self.assertEqual((together.stdout, together.stderr), (alone.stdout, alone.stderr))

    def test_a_sukaku_keeps_its_start(self):
        candidates = records("-c", self.write("s.yaml", SINGLES), HARDER)[0]["candidates"]
        record = records(candidates)[0]
        self.assertEqual((record["start"], record["grid"]), (candidates, HARDER_SOLUTION))

    def test_stats_count_the_uses(self):
        report = run("--stats", "--format", "line", EASY, EASY).stderr
        self.assertIn("2 solved", report)
        uses = [int(line.split()[1]) for line in report.splitlines() if "-single" in line]
        self.assertEqual(sum(uses), 2 * EASY.count("."))


class Count(Case):
    def test_counts_up_to_the_limit(self):
        result = run("count", "--limit", 3, "--format", "line", EASY, EMPTY, UNSOLVABLE)
        self.assertEqual(result.stdout, f"{EASY}\t1\n{EMPTY}\t3\n{UNSOLVABLE}\t0\n")
        self.assertEqual(result.returncode, 2)

    def test_the_verdict_does_not_depend_on_the_limit(self):
        record = records("count", "--limit", 1, SEVERAL)[0]
        self.assertEqual((record["count"], record["solutions"]), (1, "several"))

    def test_clashing_givens_are_invalid(self):
        self.assertEqual(records("count", CLASHING)[0]["status"], "invalid")

    def test_a_limit_of_one_still_tells_one_from_several(self):
        self.assertIn("has 1 solution.", run("count", "--limit", 1, EASY).stdout)
        self.assertIn("has several solutions.", run("count", "--limit", 1, SEVERAL).stdout)

    def test_a_timeout_ends_an_endless_count(self):
        record = records("count", "--limit", 10**18, "--timeout", 0.02, EMPTY)[0]
        self.assertEqual(record["status"], "timeout")


class Usage(Case):
    def test_a_mistyped_command_gets_the_nearest_unless_it_is_a_file(self):
        result = run("genrate", cwd=self.folder)
        self.assertEqual(result.returncode, 2)
        self.assertIn("did you mean 'generate'?", result.stderr)
        self.write("genrate", EASY)
        self.assertEqual(records("genrate", cwd=self.folder)[0]["status"], "solved")

    def test_the_word_help_gives_help(self):
        self.assertEqual(run("help").stdout, run("--help").stdout)
        self.assertEqual(run("help", "rate").stdout, run("rate", "--help").stdout)

    def test_options_may_come_before_the_command(self):
        self.assertEqual(run("--format", "line", "count", EASY).stdout, f"{EASY}\t1\n")

    def test_brute_force_comes_from_the_plugin_paths_of_the_config_too(self):
        library = (BUILD / "lib/dedoku/plugins/backtracking.so").read_bytes()
        config = self.write("mine.yaml", SINGLES + "plugin_paths: [.]\n")
        self.write("first.so", library)
        self.assertEqual(run("-c", config, "--method", "hybrid", HARDER).returncode, 0)
        self.write("second.so", library)
        for method in "hybrid", "backtracking":
            self.assertIn("offered twice", run("-c", config, "--method", method, HARDER).stderr)

    def test_mistakes_are_named(self):
        for words, cause in [
            (["--jobs", "0"], "'0' is not a whole number"),
            (["--timeout", "soon"], "'soon' is not a number"),
            (["--method", "magic"], "magic"),
            (["--multi", "--assume-unique"], "excludes"),
            (["--verbose"], "--verbose"),
            (["-c", "defualt"], "default"),
        ]:
            result = run(*words, EASY)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(cause, result.stderr)

    def test_list_shows_techniques_options_and_pipelines(self):
        listing = run("list").stdout
        for fact in ["Plugin wings", "y-wing", "max_links", "flowchart"]:
            self.assertIn(fact, listing)
        self.assertIn("fallback: none", run("list", "-c", "flowchart").stdout)
