"""Runs the built dedoku-run as a user would. CTest names it in DEDOKU_RUN."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("DEDOKU_RUN", SOURCE / "build/bin/dedoku-run")).resolve()
BUILD = PROGRAM.parents[1]


def run(*args, stdin="", **options):
    command = [str(PROGRAM), *map(str, args)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, timeout=300, **options
    )


def records(*args, **options):
    output = run(*args, "--format", "jsonl", **options).stdout
    return [json.loads(line) for line in output.splitlines()]


def command_names():
    others = run("--help").stdout.split("Other commands")[1]
    return ["solve", *re.findall(r"^  ([a-z-]+)", others, re.M)]


class Case(unittest.TestCase):
    """A test with a folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path
