"""Each threaded command, with all that its threads share. ThreadSanitizer runs these too."""

from harness import Case, run
from samples import CLASHING, EASY, EMPTY, HARDER, SEVERAL, UNSOLVABLE


class Threads(Case):
    def test_every_command_writes_the_same_bytes(self):
        hard = run("generate", "--count", 12, "--seed", 1).stdout.split()
        puzzles = self.write("puzzles.txt", "\n".join([CLASHING, UNSOLVABLE, SEVERAL, *hard]))
        for command in [
            ["--config", "expert", "--explain", "--stats", puzzles],
            ["--format", "html", puzzles],
            ["count", "--limit", 100, puzzles],
            ["rate", puzzles],
            ["hint", puzzles],
            ["find", "--config", "basics", puzzles],
            ["generate", "--count", 3, "--seed", 1, "--needs", "pointing"],
        ]:
            with self.subTest(command):
                alone, together = (run(*command, "--progress", "-j", jobs) for jobs in (1, 3))
                self.assertGreater(len(alone.stdout), 3 * 81)
                self.assertEqual(together.stdout, alone.stdout)
                self.assertEqual(together.returncode, alone.returncode)

    def test_progress_is_told_while_the_threads_work(self):
        puzzles = self.write("puzzles.txt", "\n".join([EMPTY, *[EASY, HARDER] * 200]))
        endless = ["count", "--limit", 10**18, "--timeout", 1.5]
        done = run(*endless, "--format", "line", "--progress", "-j3", puzzles)
        self.assertEqual(done.stdout.splitlines()[1:], [EASY + "\t1", HARDER + "\t1"] * 200)
        self.assertIn("a second", done.stderr)
