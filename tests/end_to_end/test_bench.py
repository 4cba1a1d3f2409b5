"""./dev bench compares like with like, and refuses a wrong answer. No time is judged here."""
# release-only

import subprocess
import sys

from harness import PROGRAM, SOURCE, Case
from samples import EASY, EASY_SOLUTION, HARDER, SEVERAL, UNSOLVABLE

EMPTY = "." * 81


class Bench(Case):
    def bench(self, puzzles, *args):
        file = self.write("mine.txt", "\n".join(puzzles))
        script = SOURCE / "tests/benchmarks/bench.py"
        command = [sys.executable, "-B", script, "--program", PROGRAM, "--seconds", "0", file]
        return subprocess.run([*command, *args], capture_output=True, text=True, timeout=300)

    def rows(self, *args):
        done = self.bench(*args)
        self.assertEqual(done.returncode, 0, done.stderr)
        rows = [line[2:-2].split(" | ") for line in done.stdout.splitlines()[2:]]
        return [(job, name, peer, checked) for job, name, peer, _, _, _, checked in rows]

    def test_every_job_runs_beside_qqwing(self):
        jobs = [job for job, _, peer, _ in self.rows([EASY, HARDER]) if peer == "qqwing"]
        self.assertEqual(jobs, ["default", "count", "expert", "rate", "explain", "generate"])

    def test_a_slow_peer_gets_a_sample(self):
        peer = "slow/2=sed s/.*/1/ {}"
        rows = self.rows([EASY, SEVERAL, HARDER, UNSOLVABLE], "--job", "count", "--peer", peer)
        self.assertEqual(
            rows, [("count", "mine", "", ""), ("count", "mine, 1 in 2", "slow", "counts")]
        )

    def test_each_round_times_a_peer_again(self):
        calls = self.write("calls.txt", "")
        peer = f"noted=sh -c 'echo >> {calls}; echo 1'"
        self.rows([EASY], "--job", "count", "--peer", peer, "--rounds", "3")
        with open(calls) as lines:
            self.assertEqual(len(lines.readlines()), 3)

    def test_variants_are_timed_in_all_and_at_the_median(self):
        puzzles = [EMPTY + " +anti-knight", EASY + f" +killer {EASY_SOLUTION[0]} r1c1", EASY]
        peer = r"other=printf '2\t1\n1\t2.5\n1\t3000\n'"
        done = self.bench(puzzles, "--job", "variants", "--peer", peer)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("| variants | mine, in all | other | 3.00 s |", done.stdout)
        self.assertIn("| variants | mine, median | other | 2.50 ms |", done.stdout)

    def test_variants_are_checked_and_keep_their_rules(self):
        puzzle = EMPTY + " +anti-knight"
        for args, cause in [
            (["variants", "--peer", "liar=echo 1 5"], "liar: a wrong answer"),
            (["variants", "--peer", "mute=echo 2"], "mute: '2' is not a count and its milli"),
            (["count"], "only --job variants"),
        ]:
            with self.subTest(cause):
                done = self.bench([puzzle], "--job", *args)
                self.assertEqual(done.returncode, 1)
                self.assertIn(cause, done.stderr)

    def test_a_wrong_peer_is_named(self):
        for command, cause in [
            ("sed s/.*/2/", f"liar: a wrong answer to {EASY}"),
            (f"sed s/.*/{EASY_SOLUTION}/", f"liar: a wrong answer to {HARDER}"),
            (f"echo {EASY_SOLUTION}", "liar: 1 answers to 2 puzzles"),
            ("false", "false ended with status 1"),
        ]:
            with self.subTest(command):
                done = self.bench([EASY, HARDER], "--job", "count", "--peer", f"liar={command}")
                self.assertEqual(done.returncode, 1)
                self.assertIn(cause, done.stderr)
