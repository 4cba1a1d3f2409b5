"""The keys with which a pipeline states a scale, and the booklet that goes by its bands."""

import re
from collections import Counter

from harness import Case, records, run
from samples import EASY, HARDER

POINTS = """
rating: sum
increments: false
bands: {low: 0, middle: 2000, high: 19000}
stages:
  - use:
      - {technique: hidden-single, variants: [last cell], difficulty: 1}
      - {technique: hidden-single, variants: [box], difficulty: 2}
      - {technique: hidden-single, difficulty: 3}
      - {technique: naked-single, difficulty: 4}
  - band: middle
    use: [{plugin: intersections, difficulty: 5}, {technique: aic, difficulty: 1500}]
"""
PRICES = {"last cell": 1, "box": 2, "line": 3}


def puzzles(count):
    return run("generate", "--seed", 3, "--count", count).stdout


class OwnScale(Case):
    def setUp(self):
        super().setUp()
        self.points = ["-c", self.write("points.yaml", POINTS)]

    def test_a_sum_of_prices_and_the_band_of_a_stage(self):
        text = puzzles(40)
        rated = [r for r in records("rate", *self.points, "-e", stdin=text) if "rating" in r]
        for record in rated:
            steps = record["steps"]
            self.assertEqual(record["rating"], sum(step["difficulty"] for step in steps))
            for step in steps:
                if step["technique"] == "hidden-single":
                    self.assertEqual(step["difficulty"], PRICES[step["variant"]])
                elif step["technique"] == "aic":
                    self.assertEqual(step["difficulty"], 1500)
            is_plain = all(step["difficulty"] <= 4 for step in steps)
            self.assertEqual(record["band"] == "low", is_plain)
        self.assertTrue(any(r["band"] == "middle" and r["rating"] < 2000 for r in rated))
        unexplained = records("rate", *self.points, stdin=text)
        self.assertEqual([r["rating"] for r in unexplained if "rating" in r],
                         [r["rating"] for r in rated])

        kept = records("rate", *self.points, "--rating", "middle", stdin=text)
        self.assertEqual([r["puzzle"] for r in kept],
                         [r["puzzle"] for r in rated if r["band"] == "middle"])
        counted = run("rate", *self.points, "--stats", "--format", "line", stdin=text).stderr
        self.assertRegex(counted, rf"middle +2000.0 +{len(kept)} ")

    def test_each_pick_takes_only_the_variants_named(self):
        for pick in "first", "easiest", "all-easiest", "most-changes":
            entry = "{technique: hidden-single, variants: [line]}"
            config = self.write("lines.yaml", f"stages: [{{pick: {pick}, use: [{entry}]}}]")
            steps = [step for record in records("-c", config, "-e", stdin=puzzles(5))
                     for step in record["steps"]]
            self.assertEqual({step["variant"] for step in steps}, {"line"})

    def test_most_changes_takes_the_largest_step_on_offer(self):
        config = self.write("m.yaml", "stages: [{pick: most-changes, use: [pointing, naked-pair]}]")
        text = puzzles(10)
        for taken, found in zip(records("-c", config, "-e", stdin=text),
                                records("find", "-c", config, stdin=text), strict=True):
            sizes = [len(step["eliminations"]) for step in found["available"]]
            self.assertEqual([len(step["eliminations"]) for step in taken["steps"][:1]],
                             sorted(sizes)[-1:])

    def test_a_limit_holds_for_the_price_without_increments(self):
        entry = "{technique: hidden-single, difficulty: 2, increments: false}"
        config = self.write("c.yaml", f"max_difficulty: 2\nstages: [{{use: [{entry}]}}]")
        [record] = records("-c", config, "-e", EASY)
        self.assertIn("box", {step["variant"] for step in record["steps"]})
        self.assertEqual({step["difficulty"] for step in record["steps"]}, {2})

    def test_generate_and_compare_go_by_the_sum(self):
        made = records("generate", "-c", "hodoku", "--rating", "400..600", "-n", 3, "--seed", 1)
        text = "\n".join(record["puzzle"] for record in made)
        ratings = [record["rating"] for record in records("rate", "-c", "hodoku", stdin=text)]
        self.assertEqual([record["rating"] for record in made], ratings)
        self.assertEqual([400 <= rating <= 600 for rating in ratings], [True] * 3)
        row = records("compare", "-c", "hodoku", "-c", "default", stdin=text)[0]
        self.assertAlmostEqual(row["rating"], sum(ratings) / 3, places=1)

    def test_an_include_brings_its_scale(self):
        def rated(config):
            return [(r["rating"], r.get("band")) for r in records("rate", "-c", config, stdin=text)]

        text = puzzles(20)
        for name in "hodoku", "explainer":
            self.write("inner.yaml", f"stages: [include: {name}]")
            outer = self.write("outer.yaml", "stages: [include: inner.yaml]")
            self.assertEqual(rated(outer), rated(name))
        own = self.write("own.yaml", "bands: {any: 0}\nstages: [include: explainer]")
        self.assertEqual({band for _, band in rated(own)}, {"any"})
        none = self.write("none.yaml", "bands: {}\nstages: [include: explainer]")
        self.assertEqual({band for _, band in rated(none)}, {None})
        other = self.write("other.yaml", "bands: {any: 0}\nstages: [include: hodoku]")
        self.assertRegex(run("rate", "-c", other, EASY).stderr,
                         r"hodoku.yaml:\d+:\d+: unknown band 'medium'")

    def test_a_misspelt_variant_is_refused(self):
        for entry, cause in [
            ("technique: finned-x-wing, variants: [sashimy]", "did you mean 'sashimi'"),
            ("plugin: fish, variants: [sashimi, fined]", "did you mean 'finned'"),
            ("technique: x-wing, variants: [finned]", "'x-wing' declares no variants"),
            ("plugin: fish, variants: [sashimi]", ""),
        ]:
            result = run("list", "-c", self.write("v.yaml", f"stages: [use: [{{{entry}}}]]"))
            self.assertEqual(result.returncode, 2 if cause else 0)
            self.assertIn(cause, result.stderr)

    def test_a_technique_that_declares_variants_declares_all_that_it_uses(self):
        declared = {r["id"]: r["variants"] for r in records("list") if "variants" in r}
        self.assertEqual(declared["finned-x-wing"], ["finned", "sashimi"])
        del declared["mutant-fish"]  # It is slow, and shares its list with franken-fish.
        for record in records("find", "--technique", ",".join(declared), stdin=puzzles(10)):
            for step in record["available"]:
                self.assertIn(step["variant"], ["", *declared[step["technique"]]])

    def test_what_has_no_meaning_is_refused(self):
        config = self.write("b.yaml", "bands: {hard: 1}\nstages: [{band: herd, use: [x-wing]}]")
        self.assertIn("b.yaml:2:17: unknown band 'herd'", run("rate", "-c", config, EASY).stderr)
        self.assertIn("is a sum", run("rate", *self.points, "--pearl", HARDER).stderr)


class Booklet(Case):
    ORDER = ["generate", "--seed", 1, "--count", 3, "--chapters", "hard:2, easy:5,medium"]

    def test_the_chapters_come_in_order_with_their_own_solutions(self):
        made = records(*self.ORDER)
        self.assertEqual([record["band"] for record in made],
                         ["hard"] * 2 + ["easy"] * 5 + ["medium"] * 3)
        self.assertEqual(max(Counter(record["solution"] for record in made).values()), 1)
        self.assertEqual(records(*self.ORDER, "--jobs", 1), made)

    def test_each_chapter_starts_a_page_under_the_title(self):
        page = run(*self.ORDER, "--format", "sheet", "--title", "Mine & <yours>").stdout
        sheets = page.split("<section>")[1:]
        self.assertEqual(
            [(re.findall("<h1>(.*?)</h1>", sheet), sheet.count("<figure>")) for sheet in sheets],
            [(["hard"], 2), (["easy"], 4), ([], 1), (["medium"], 3), (["Solutions"], 10)],
        )
        self.assertIn("<header>Mine &amp; &lt;yours></header>", sheets[0])
        self.assertNotIn("<yours>", page)

    def test_a_bad_order_names_its_cause(self):
        for arguments, cause in [
            (["--chapters", "eazy"], "did you mean 'easy'"),
            (["--chapters", "easy,easy:2"], "named twice"),
            (["--chapters", "easy:0"], "'0' is not a whole number"),
            (["--chapters", "easy", "--rating", "2"], "the chapters say"),
            (["--chapters", "easy", "-c", "basics"], "has no bands"),
            (["--title", "Mine"], "only with the format sheet"),
        ]:
            result = run("generate", *arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
