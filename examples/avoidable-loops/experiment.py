#!/usr/bin/env python3
"""Tries unique rectangles, then missing and avoidable ones, on puzzles with several solutions.

Exit status: 0 if the avoidable arm keeps every solution, 1 if it does not, 2 if it cannot run.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

Record = dict[str, Any]

VERIFY_FOUND_A_FAULT = 3


def verify(options: argparse.Namespace, arm: str, *flags: str) -> list[Record]:
    command = [
        options.program, "verify", "-c", str(Path(__file__).resolve().with_name(f"{arm}.yaml")),
        "--kind", "several", "--path-only", "--random", str(options.puzzles),
        "--seed", str(options.seed), "--format", "jsonl", *flags,
    ]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode not in (0, VERIFY_FOUND_A_FAULT):
        raise ChildProcessError(f"it ended with status {result.returncode}")
    return [json.loads(line) for line in result.stdout.splitlines()]


def report(arm: str, records: list[Record]) -> bool:
    """Prints the arm's uses by type and its verdict. Returns whether it passed."""
    uses = {
        variant["variant"]: variant["path_steps"]
        for record in records
        if record["type"] == "technique" and record["technique"].endswith("-loop")
        for variant in record["variants"]
    }
    print(f"The {arm} arm")
    for name, count in [*sorted(uses.items()), ("total", sum(uses.values()))]:
        print(f"  {name:<24}{count:>10,}")
    failure = next((record for record in records if record["type"] == "failure"), None)
    if failure:
        verdict = "Lost a solution" if failure["cause"] == "lost-solution" else "Failed"
        print(f"{verdict} in puzzle {failure['index']}: {failure['puzzle']}")
        print(f"{failure['technique']}: {failure['message']}\n", flush=True)
    else:
        print(f"Kept every solution. Puzzles: {records[-1]['puzzles']:,}\n", flush=True)
    return failure is None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=int, nargs="?", default=1_000_000,
                        help="how many puzzles (default: a million)")
    parser.add_argument("--seed", type=int, default=1, help="chooses the puzzles (default: 1)")
    parser.add_argument("--program", default="dedoku-run", help="the path of dedoku-run")
    options = parser.parse_args()
    if options.puzzles < 1:
        parser.error("the number of puzzles must be at least 1")
    try:
        report("unique", verify(options, "unique", "--assume-unique"))
        return 0 if report("avoidable", verify(options, "avoidable")) else 1
    except OSError as error:
        print(f"cannot run {options.program} (see --program): {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
