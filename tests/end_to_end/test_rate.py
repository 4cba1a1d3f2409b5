"""dedoku-run rate, on scales whose answers can be worked out by hand."""

import csv

from harness import Case, records, run
from samples import CLASHING, EASY, EASY_SOLUTION, HARDER, SEVERAL, UNSOLVABLE

SCALE = """
bands: {gentle: 1, tough: 5}
stages:
  - use: [{technique: naked-single, difficulty: 1.25}, {technique: hidden-single, difficulty: 2}]
  - use: [{plugin: intersections, difficulty: 5}]
  - include: default
"""


class Rate(Case):
    def setUp(self):
        super().setUp()
        self.scale = ["rate", "-c", self.write("scale.yaml", SCALE)]

    def test_the_figures_are_those_of_the_path(self):
        stuck = records("-c", self.write("s.yaml", "stages: [{use: [hidden-single]}]"), HARDER)
        for record in records(*self.scale, "--explain", EASY, HARDER, stuck[0]["candidates"]):
            steps = record["steps"]
            difficulties = [step["difficulty"] for step in steps]
            placing = next(at for at, step in enumerate(steps) if step["placements"])
            self.assertEqual(
                (record["rating"], record["ep"], record["ed"]),
                (max(difficulties), max(difficulties[:placing + 1]), difficulties[0]),
            )
            hardest = steps[difficulties.index(record["rating"])]
            self.assertEqual(record["hardest"], hardest["technique"])
            self.assertEqual(record["band"], "tough" if record["rating"] >= 5 else "gentle")

    def test_an_improper_puzzle_gets_its_verdict_and_no_rating(self):
        found = records(*self.scale, "--method", "hybrid", SEVERAL, UNSOLVABLE, CLASHING)
        self.assertEqual(
            [(record["status"], record.get("solutions"), "rating" in record) for record in found],
            [("stalled", "several", False), ("no-solution", "none", False),
             ("invalid", None, False)],
        )
        self.assertIn("several solutions", run(*self.scale, SEVERAL).stdout)

    def test_every_format_has_the_rating(self):
        rating = str(records(*self.scale, HARDER)[0]["rating"])
        lines = run(*self.scale, "--format", "line", HARDER, SEVERAL, EASY_SOLUTION).stdout
        self.assertEqual(lines, f"{HARDER}\t{rating}\n{SEVERAL}\tseveral\n{EASY_SOLUTION}\t0.0\n")
        rows = csv.DictReader(run(*self.scale, "--format", "csv", HARDER).stdout.splitlines())
        self.assertEqual([row["rating"] for row in rows], [rating])
        self.assertIn(f"Rating {rating} (tough)", run(*self.scale, HARDER).stdout)

    def test_bands_must_ascend(self):
        scale = self.write("down.yaml", "bands: {hard: 5, easy: 1}\nstages: [{include: basics}]")
        result = run("rate", "-c", scale, EASY)
        self.assertEqual(result.returncode, 2)
        self.assertIn("down.yaml:1:24: the band 'easy' must start above 'hard'", result.stderr)
