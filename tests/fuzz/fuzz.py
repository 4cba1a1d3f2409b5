"""Seeds the fuzzers from the project's own samples and runs them side by side, for ./dev fuzz."""

import argparse
import hashlib
import json
import random
import re
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/end_to_end"))

import samples  # noqa: E402
from harness import records, run  # noqa: E402
from spellings import BOXES, SPELLINGS, solo_walls  # noqa: E402
from test_input_rules import REGIONS, random_rules  # noqa: E402

EVERY_KEY = """\
version: 1
plugin_paths: [plugins]
rating: sum
bands: {easy: 0, hard: 4.5}
cleanup: &both [alpha, beta]
stages:
- {name: a, use: *both, pick: first, repeat: true, on_success: a, fallback: b}
- name: b
  use:
  - {technique: beta, difficulty: 2.5, options: {flag: true, size: 4, one: b, some: [a, b]}}
  - {plugin: stand-in, enabled: false}
  - {technique: beta, variants: [plain], increments: false}
  band: hard
- include: basics
"""


def puzzle_seeds():
    for puzzle in (samples.EASY, samples.HARDER, samples.CLASHING):
        for form in ("line", "board", "marks", "sukaku", "hodoku"):
            yield run("convert", "--to", form, stdin=f"{puzzle} # label").stdout.encode()
        for name in ("text", "line", "csv", "jsonl"):
            yield run("--format", name, puzzle).stdout.encode()
    yield run("count", "--format", "jsonl", f"+{samples.EASY}").stdout.encode()
    zeros = samples.EASY.replace(".", "0")
    rows = re.findall(".{9}", samples.EASY)
    barred = "".join(f"|{row[:3]}|{row[3:6]}|{row[6:]}|\n" for row in rows)
    sheet = "".join(",".join(row).replace(".", "") + "\n" for row in rows)
    for text in (
        sheet, f",,,,,,,,\n{sheet},,,,,,,,\n{sheet}", "\n".join(rows * 2), barred + "I016",
        f"[Puzzle]\n{barred}[State]\n{barred}", f"{barred}\n{barred}", " ".join(zeros),
        f"7,{zeros},{samples.EASY_SOLUTION}", f"https://example.org/?bd={zeros}&x=1",
        " ".join(["u7"] + [cell.replace(".", "259") for cell in samples.EASY[1:]]),
        f'<?xml version="1.0"?>\n<opensudoku>\n<game data="{zeros}"/>\n</opensudoku>',
    ):
        yield text.encode()
    yield from (spell(samples.EASY).encode() for spell in SPELLINGS.values())
    yield f"{samples.EASY} # ÉTÉ»".encode("cp1252")
    yield barred.replace("|", "│").encode("utf-16")
    yield from (text.encode() for text in (*variant_seeds(), *unpacked_codes()))


def variant_seeds():
    for rule in random_rules(random.Random(1)):
        line = f"+{rule} # label"
        yield line
        yield json.dumps({"rules": records("convert", line)[0]["rules"]})
        yield run("convert", "--to", "f-puzzles", line).stdout
    yield f"label: A\npuzzle: {samples.EASY}\nrules:\n- odd r1c1\n- {{rule: even, cells: [r2c2]}}"
    yield f"https://example.org/#rule=odd+r1c1&puzzle={samples.EASY}&label=%C3%A9&view=play"
    yield f"9jx:zzzc,{solo_walls(REGIONS)}"
    yield f"3x3k:zzzc,{solo_walls([at // 3 for at in range(81)])},{'15b' * 27}"


def unpacked_codes():
    """puzzles.cpp packs these, so that the fuzzer can change what is inside a link."""
    grid = [[{}] * 9] * 8 + [[{"value": 1, "given": True, "givenPencilMarks": [1]}] + [{}] * 8]
    cells = ["R1C1", "R1C2"]
    item = {"cell": "R0C1", "cells": cells, "cloneCells": ["R5C5", "R5C6"], "lines": [cells]}
    source = (SOURCE / "framework/core/input/apps/f_puzzles_rules.hpp").read_text()
    for key in [*re.findall(r'\{"([a-z+-]+)"', source), "line", "text", "cage"]:
        for more in {}, {"value": "3"}:
            state = {"size": 9, "grid": grid, key: [{**item, **more}], "negative": ["xv"]}
            yield "fpuz" + json.dumps(state, separators=(",", ":"))
    state = {"cells": [[{"value": 1}]] + [[]] * 8, "regions": BOXES, "metadata": {"rules": "Odd."},
             "cages": [{"value": "title: A"}]}
    yield "scl" + json.dumps(state, separators=(",", ":"))


def pipeline_seeds():
    for folder in ("configs", "examples"):
        yield from (file.read_bytes() for file in (SOURCE / folder).rglob("*.yaml"))
    for test in (SOURCE / "tests/framework/pipeline").glob("*_test.cpp"):
        for literal in re.findall(r'"((?:[^"\\\n]|\\.)*)"', test.read_text()):
            if re.match(r"\W*\w+: ", literal) and not literal[0].isdigit():
                yield literal.replace("\\n", "\n").encode()
    yield EVERY_KEY.encode()
    yield EVERY_KEY.encode("utf-16")


def argument_seeds():
    lines = run("find", "-c", "expert", "--limit", 3000, "--format", "forum", samples.HARDER).stdout
    one_of_each = {line.split(":")[0]: line for line in lines.splitlines()}
    yield from (line.encode() for line in one_of_each.values())
    yield b"3 Truths = {5R1 3N45}\n2 Eliminations --> r1c2<>5,8"


def start(build, name, seeds, seconds):
    corpus = build / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    with open(build / f"{name}.log", "w") as log:
        return subprocess.Popen(
            [build / f"fuzz-{name}", corpus, f"-max_total_time={seconds}", "-max_len=2048",
             "-timeout=10", "-print_final_stats=1", f"-artifact_prefix={build}/{name}-"],
            cwd=build, stderr=log,
        )


def main():
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder of the fuzzers")
    parser.add_argument("seconds", type=int, nargs="?", default=600)
    parser.add_argument("--only", choices=["puzzles", "pipelines", "arguments"],
                        help="run just this fuzzer")
    options = parser.parse_args()
    build = options.build.resolve()
    seeds = {"puzzles": puzzle_seeds(), "pipelines": pipeline_seeds(),
             "arguments": argument_seeds()}
    names = [options.only] if options.only else seeds
    fuzzers = {name: start(build, name, seeds[name], options.seconds) for name in names}
    for name, fuzzer in fuzzers.items():
        failed = fuzzer.wait() != 0
        log = build / f"{name}.log"
        summary = re.findall(r"^(?:Done |SUMMARY|.*Test unit written).*",
                             log.read_text(errors="replace"), re.MULTILINE)
        print(f"{name}: {'FAILED' if failed else 'nothing found'}; see {log}", *summary, sep="\n  ")
    return any(fuzzer.returncode for fuzzer in fuzzers.values())


if __name__ == "__main__":
    sys.exit(main())
