"""Times the count of each variant in a file by itself, since their times differ so widely."""

import ctypes
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from timing import Command, Failure, run

# Linux adds to a process's clock when that stops running, which it does to wait for more input.
SECONDS_TO_FALL_ASLEEP = 0.0005


@dataclass(frozen=True)
class Count:
    answer: str  # ends with the number of solutions
    seconds: float


def clock_of(process: int) -> int:
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(process, ctypes.byref(clock)) != 0:
        raise Failure("cannot read the processor time of dedoku-run")
    return clock.value


def time_ours(command: Command, lines: Sequence[str]) -> list[Count]:
    """Feeds one process a line at a time. The first puzzle also pays for its start."""
    counts = []
    pipe = subprocess.PIPE
    with subprocess.Popen(command.words, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        assert process.stdin and process.stdout
        clock = clock_of(process.pid)
        before = 0.0
        for line in lines:
            print(line, file=process.stdin, flush=True)
            fields = process.stdout.readline().rstrip("\n").split("\t")
            if len(fields) < 2 or not fields[1].isdigit():
                raise Failure(f"{command.words[0]} gave no count for {line[:200]}")
            time.sleep(SECONDS_TO_FALL_ASLEEP)
            after = time.clock_gettime(clock)
            counts.append(Count(fields[1], after - before))
            before = after
    return counts


def time_peer(command: Command, file: Path) -> list[Count]:
    """A peer times itself, and prints a count and its milliseconds for each puzzle."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "output")
        run(command, str(file), str(file), output)
        lines = output.read_text(errors="replace").splitlines()
    counts = []
    for line in lines:
        found = re.fullmatch(r"(\d+)\s+(\d+(?:\.\d+)?)\s*", line)
        if not found:
            raise Failure(f"'{line[:200]}' is not a count and its milliseconds")
        counts.append(Count(found[1], float(found[2]) / 1000))
    return counts
