"""Runs a program for long enough, and tells its processor time for each puzzle."""

import math
import resource
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path


class Failure(Exception):
    """A program did not run, or gave a wrong answer."""


@dataclass(frozen=True)
class Command:
    """`{}` in a word stands for the file of puzzles, or for how many to generate."""

    words: Sequence[str]
    highest_status: int = 0


@dataclass(frozen=True)
class Timing:
    seconds: float  # for each puzzle
    lines: list[str]  # the output for one pass over the puzzles


def run(command: Command, argument: str, stdin: str, output: Path) -> float:
    """Returns the user and system time of the whole process, with its children."""
    words = [word.replace("{}", argument) for word in command.words]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    try:
        with open(stdin, "rb") as source, output.open("wb") as sink:
            done = subprocess.run(words, stdin=source, stdout=sink, stderr=subprocess.PIPE)
    except OSError as error:
        raise Failure(f"cannot run {words[0]}: {error.strerror}") from error
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if not 0 <= done.returncode <= command.highest_status:
        said = done.stderr.decode(errors="replace")[-1000:]
        raise Failure(f"{' '.join(words)} ended with status {done.returncode}\n{said}".strip())
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def grow(least_seconds: float, most: int, attempt: Callable[[int], float]) -> tuple[int, float]:
    """The first size at which the attempt takes long enough, and its time."""
    size = 1
    while (seconds := attempt(size)) < least_seconds and size < most:
        size = min(most, math.ceil(size * min(100, 1.3 * least_seconds / max(seconds, 1e-4))))
    return size, seconds


# Keeps a program that ignores its input from filling the disk.
MOST_PUZZLES = 5_000_000


def time_answers(command: Command, puzzles: Sequence[str], least_seconds: float) -> Timing:
    """Repeats the puzzles within one input, so that starting counts once."""
    text = "".join(puzzle + "\n" for puzzle in puzzles)
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "puzzles.txt"), Path(folder, "output")
        first_pass: list[str] = []

        def attempt(passes: int) -> float:
            with source.open("w") as file:
                file.writelines(text for _ in range(passes))
            seconds = run(command, str(source), str(source), output)
            if passes == 1:
                first_pass.extend(output.read_text(errors="replace").splitlines())
            with output.open("rb") as lines:
                count = sum(1 for _ in lines)
            if count < passes * min(len(first_pass), len(puzzles)):
                raise Failure(f"{command.words[0]} left out answers when the input was repeated")
            return seconds

        passes, seconds = grow(least_seconds, MOST_PUZZLES // len(puzzles), attempt)
    return Timing(seconds / (passes * len(puzzles)), first_pass)


def time_generating(command: Command, least_seconds: float, kept: int) -> Timing:
    """The lines are the first `kept` puzzles."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output")
        count, seconds = grow(
            least_seconds, MOST_PUZZLES, lambda size: run(command, str(size), "/dev/null", output)
        )
        lines = output.read_text(errors="replace").splitlines()
    if len(set(lines)) != count:
        raise Failure(f"{command.words[0]} wrote {len(set(lines))} different lines, not {count}")
    return Timing(seconds / count, lines[:kept])
