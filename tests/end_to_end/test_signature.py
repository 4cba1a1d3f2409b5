"""The paths on a fixed set of puzzles, so that a speed-up cannot change a result unnoticed.

After a change that is meant to alter paths, `./dev sign` runs this file to renew signatures.tsv.
"""
# release-only

import hashlib
import unittest
from pathlib import Path

from harness import records

TABLE = Path(__file__).with_name("signatures.tsv")
PIPELINES = ["default", "expert", "explainer"]


def signature(record):
    """Of each step's technique, difficulty and effect. Its wording and proof may change freely."""
    path = [record["status"]]
    for step in record["steps"]:
        path += [step["technique"], round(100 * step["difficulty"])]
        for effect in step["placements"], step["eliminations"]:
            path.append(sorted((each["row"], each["column"], each["digit"]) for each in effect))
    return hashlib.sha256(repr(path).encode()).hexdigest()[:8]


def signatures(pipeline, puzzles):
    return [signature(r) for r in records("-c", pipeline, "--explain", stdin="\n".join(puzzles))]


def read_table():
    """Its columns by their headings."""
    rows = [line.split("\t") for line in TABLE.read_text().splitlines()]
    return {heading: column for heading, *column in zip(*rows)}


class Signature(unittest.TestCase):
    def test_the_paths_are_unchanged(self):
        table = read_table()
        for pipeline in PIPELINES:
            with self.subTest(pipeline):
                now = signatures(pipeline, table["puzzle"])
                rows = zip(table["puzzle"], table[pipeline], now, strict=True)
                changed = [puzzle for puzzle, old, new in rows if old != new]
                if changed:
                    self.fail(
                        f"{len(changed)} of {len(now)} paths changed, first that of {changed[0]}. "
                        "If that is meant, run ./dev sign."
                    )


def renew():
    table = read_table()
    for pipeline in PIPELINES:
        now = signatures(pipeline, table["puzzle"])
        changed = sum(old != new for old, new in zip(table[pipeline], now, strict=True))
        print(f"{pipeline}: {changed} of {len(now)} paths changed")
        table[pipeline] = now
    rows = [table, *zip(*table.values())]
    TABLE.write_text("".join("\t".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    renew()
