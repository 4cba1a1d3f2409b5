"""dedoku-run rate, on scales whose answers can be worked out by hand."""

import csv
import re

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
            self.assertEqual(
                (record["ep_technique"], record["ed_technique"]),
                (steps[difficulties.index(record["ep"])]["technique"], steps[0]["technique"]),
            )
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
        [record] = records(*self.scale, HARDER)
        rating = str(record["rating"])
        text = f"{HARDER} # No. 1"
        lines = run(*self.scale, "--format", "line", text, SEVERAL, EASY_SOLUTION).stdout
        self.assertEqual([line.split("\t") for line in lines.splitlines()], [
            [HARDER, rating, "{rating}/{ep}/{ed}".format(**record), record["hardest"],
             record["ep_technique"], record["ed_technique"], "tough", "No. 1"],
            [SEVERAL, "several"] + ["-"] * 6,
            [EASY_SOLUTION, "0.0", "0.0/0.0/0.0"] + ["-"] * 5,
        ])
        rows = csv.DictReader(run(*self.scale, "--format", "csv", HARDER).stdout.splitlines())
        self.assertEqual([row["rating"] for row in rows], [rating])
        self.assertIn(f"Rating {rating} (tough)", run(*self.scale, HARDER).stdout)

    def test_bands_must_ascend(self):
        scale = self.write("down.yaml", "bands: {hard: 5, easy: 1}\nstages: [{include: basics}]")
        result = run("rate", "-c", scale, EASY)
        self.assertEqual(result.returncode, 2)
        self.assertIn("down.yaml:1:24: the band 'easy' must start above 'hard'", result.stderr)


class Collection(Case):
    @classmethod
    def setUpClass(cls):
        cls.text = run("generate", "--seed", 1, "--count", 40).stdout
        cls.text += run("generate", "--seed", 1, "--count", 10, "--clues", 60).stdout
        # At a stall of singles, the first step is often the hardest.
        stalls = records("-c", "basics", stdin=cls.text)
        cls.text += "".join(r["grid"] + "\n" for r in stalls if r["status"] == "stalled")
        cls.rated = records("rate", stdin=cls.text)

    def assert_keeps(self, options, is_kept):
        wanted = [record for record in self.rated if is_kept(record)]
        self.assertTrue(0 < len(wanted) < len(self.rated))
        self.assertEqual(records("rate", *options, stdin=self.text), wanted)

    def test_pearls_and_diamonds(self):
        self.assert_keeps(["--pearl"], lambda r: r["ep"] == r["rating"])
        self.assert_keeps(["--diamond"], lambda r: r["ed"] == r["rating"])
        self.assert_keeps(["--pearl", "--rating", "2.."], lambda r: r["ep"] == r["rating"] >= 2)

    def test_rating_takes_bands(self):
        self.assert_keeps(["--rating", "medium"], lambda r: r["band"] == "medium")
        self.assert_keeps(["--rating", "..medium"], lambda r: r["band"] in ("easy", "medium"))
        self.assert_keeps(["--rating", "hard..extreme"], lambda r: r["rating"] >= 2.6)
        for word, cause in ("tough", "valid: easy, medium"), ("hard..easy", "higher end first"):
            self.assertIn(cause, run("rate", "--rating", word, EASY).stderr)

    def test_sorting_is_stable_and_puts_the_unrated_last(self):
        for first, sign in ("easiest", 1), ("hardest", -1):
            found = records("rate", "--sort", first, "-j3", stdin=self.text + SEVERAL)
            self.assertEqual(found.pop()["solutions"], "several")
            self.assertEqual(found, sorted(
                self.rated, key=lambda r, sign=sign: [sign * r[k] for k in ("rating", "ep", "ed")]))

    def test_stats_count_each_band_and_each_range(self):
        _, bands, histogram = run("rate", "--stats", stdin=self.text).stderr.split("\n\n")
        counts = re.findall(r"(\w+) +[\d.]+ +(\d+) ", bands)
        self.assertEqual(len(counts), 6)
        for band, count in counts:
            self.assertEqual(int(count), sum(r["band"] == band for r in self.rated))
        bars = [(float(low), int(count)) for low, count in re.findall(r"(\S+) +(\d+)", histogram)]
        for (low, count), (high, _) in zip(bars, bars[1:] + [(99, 0)]):
            self.assertEqual(count, sum(low <= r["rating"] < high for r in self.rated))
