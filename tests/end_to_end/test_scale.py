"""Memory stays flat on a long input, and a job split by GNU parallel gives the same results."""
# release-only

import json
import os
import re
import select
import subprocess
from collections import Counter
from pathlib import Path

from harness import PROGRAM, Case, records, run
from samples import EASY, EMPTY

MIB = 1 << 20
BLOCK = (EASY + "\n").encode() * 1000


def peak_memory(process):
    """Not from getrusage, whose figure includes the Python that it was forked from."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(re.search(r"VmHWM:\s*(\d+) kB", status)[1])


class Memory(Case):
    def start(self, *args):
        command = [PROGRAM, *map(str, args)]
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, bufsize=0
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def peak_after(self, process, thousands):
        for _ in range(thousands):
            process.stdin.write(BLOCK)
        return peak_memory(process)

    def test_it_is_flat_on_a_long_pipe(self):
        for job, thousands in (["count"], 300), (["--stats"], 50), (["rate"], 20):
            with self.subTest(job):
                process = self.start(*job, "--format", "line", "-j1")
                early = self.peak_after(process, 5)
                late = self.peak_after(process, thousands)
                self.assertLess(late - early, MIB // 2)
                self.assertLess(late, 64 * MIB)

    def test_an_endless_puzzle_stops_the_reading(self):
        for form in "line", "jsonl":
            with self.subTest(form):
                process = self.start("count", "--limit", 10**18, "--format", form, "-j3")
                process.stdin.write((EMPTY + "\n").encode())
                # Whole lines that fit the pipe at once, so that writing cannot block.
                lines = BLOCK[: select.PIPE_BUF // 82 * 82]
                written = 0
                while written < 64 * MIB and select.select([], [process.stdin], [], 0.4)[1]:
                    written += process.stdin.write(lines)
                self.assertLess(written, 64 * MIB)
                self.assertLess(peak_memory(process), 64 * MIB)
                process.kill()

    def test_all_that_waited_for_a_slow_puzzle_comes_out(self):
        order = ["count", "--limit", 10**18, "--timeout", 0.7, "--format", "line", "-j2"]
        first, *rest = run(*order, stdin=EMPTY + "\n" + BLOCK.decode() * 150).stdout.splitlines()
        self.assertTrue(first.startswith(EMPTY))
        self.assertEqual(Counter(rest), {EASY + "\t1": 150_000})


class Splitting(Case):
    """The commands of docs/performance.md, on smaller jobs."""

    def parallel(self, arguments):
        environment = {
            **os.environ,
            "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}",
            "PARALLEL_HOME": str(self.folder),
        }
        words = ["parallel", "--keep-order", "--jobs", "2", *arguments.split()]
        done = subprocess.run(
            words, cwd=self.folder, env=environment, capture_output=True, text=True, timeout=300,
            stdin=subprocess.DEVNULL,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_rate_over_a_file(self):
        puzzles = self.write("puzzles.txt", run("generate", "-n", 100, "--seed", 1).stdout)
        split = self.parallel("--pipepart -a puzzles.txt --block 2k dedoku-run rate --format line")
        self.assertEqual(len(split.splitlines()), 100)
        self.assertEqual(split, run("rate", "--format", "line", puzzles).stdout)

    def test_generate_over_attempts(self):
        split = self.parallel("dedoku-run generate --seed 7 --start {} --count 20 ::: 1 21 41")
        self.assertEqual(len(split.splitlines()), 60)
        self.assertEqual(split, run("generate", "--seed", 7, "--count", 60).stdout)

    def test_a_search_over_attempts(self):
        order = "generate --seed 7 --clues 23 --count 1000 --max-attempts"
        split = self.parallel(f"dedoku-run {order} 100 --start {{}} || test $? = 1 ::: 1 101 201")
        self.assertGreater(len(split.splitlines()), 3)
        self.assertEqual(split, run(*order.split(), 300).stdout)

    def test_generate_over_seeds(self):
        split = self.parallel("dedoku-run generate --count 5 --seed {} ::: 1 2 3")
        alone = [run("generate", "--count", 5, "--seed", seed).stdout for seed in (1, 2, 3)]
        self.assertEqual(len(set(split.splitlines())), 15)
        self.assertEqual(split, "".join(alone))

    def test_verify_over_puzzle_numbers(self):
        def totals(report):
            total = Counter()
            for record in report:
                for field in "positions", "steps", "path_steps", "puzzles", "solved":
                    total[record.get("technique"), field] += record.get(field, 0)
            return total

        order = "verify --config basics --seed 7 --random"
        split = self.parallel(f"dedoku-run {order} 4 --start {{}} --format jsonl ::: 1 5 9")
        whole = totals(records(*order.split(), 12))
        self.assertEqual(whole[None, "puzzles"], 12)
        self.assertEqual(totals(map(json.loads, split.splitlines())), whole)
