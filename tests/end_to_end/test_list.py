"""dedoku-run list, as records and as a flowchart."""

from harness import Case, records, run

JUMPS = """
cleanup: [naked-single]
stages:
  - {name: a, use: [hidden-single], repeat: true, on_success: b}
  - {name: b, use: [x-wing, {technique: aic, options: {max_links: 9}}], pick: easiest}
"""
CHART = """flowchart TD
  start(["Pipeline jumps"])
  cleanup["<b>cleanup</b>, also after every step<br/>naked-single"]
  start --> cleanup --> stage0
  stage0["<b>a</b>, until dry<br/>hidden-single"]
  stage0 -->|progress| stage1
  stage0 -.->|dry| stage1
  stage1["<b>b</b>, easiest<br/>x-wing<br/>aic"]
  stage1 -->|progress| stage0
  stage1 -.->|dry| stall([stalled])
"""


class List(Case):
    def test_a_pipeline_ends_with_its_flowchart(self):
        config = self.write("jumps.yaml", JUMPS)
        self.assertEqual(run("list", "-c", config, "--format", "mermaid").stdout, CHART)
        self.assertTrue(run("list", "-c", config).stdout.endswith("\n\n" + CHART))

    def test_the_flowchart_is_of_default_unless_told(self):
        self.assertIn('"Pipeline default"', run("list", "--format", "mermaid").stdout)

    def test_names_stay_text_in_labels(self):
        config = self.write("odd.yaml", """stages: [{name: '"]<i>#`%', use: [x-wing]}]""")
        chart = run("list", "-c", config, "--format", "mermaid").stdout
        self.assertIn('stage0["<b>#34;#93;#60;i#62;#35;#96;#37;</b><br/>x-wing"]\n', chart)

    def test_a_record_for_each_technique(self):
        found = {record["id"]: record for record in records("list")}
        self.assertEqual(found["y-wing"]["plugin"], "wings")
        self.assertFalse(found["y-wing"]["shadowed"])
        self.assertTrue(found["backtracking"]["guesses"])
        self.assertTrue(found["unique-rectangle-1"]["assumes_unique"])
        links = next(o for o in found["aic"]["options"] if o["name"] == "max_links")
        self.assertTrue(links["minimum"] <= links["default"] <= links["maximum"])

    def test_records_of_a_pipeline_hold_its_values(self):
        found = records("list", "-c", self.write("jumps.yaml", JUMPS))
        self.assertEqual(
            [(record["stage"], record["id"]) for record in found],
            [(None, "naked-single"), ("a", "hidden-single"), ("b", "x-wing"), ("b", "aic")],
        )
        self.assertEqual({o["name"]: o["value"] for o in found[-1]["options"]}["max_links"], 9)
