"""What the techniques keep from step to step, or share, changes none of their steps."""

from harness import Case, records

KEEPING = (
    "skyscraper,multi-colouring,aligned-pair-exclusion,wxyz-wing,bivalue-oddagon,nice-loop,aic,"
    "grouped-aic,als-xy-wing,als-chain,death-blossom,als-aic,aligned-triple-exclusion,msls,nishio,"
    "kraken-fish,cell-forcing-chain,house-forcing-chain"
)
# Generated, and rated about 9, so that many steps in a row each remove one candidate.
HARD = [
    "9..5.2.6...5......27....1.....3.4..5.......8.3.78.6..9...267....2..3..9..8..9...1",
    "7..43...2.2..15..6...9..1..........953........48....3....8.......1....6..54.728..",
]


class KeptWork(Case):
    def test_fresh_scratch_gives_the_same_steps_all_along_a_hard_path(self):
        *rows, summary = records("verify", "-c", "expert", "--technique", KEEPING, *HARD)
        self.assertEqual([row for row in rows if row["type"] == "failure"], [])
        self.assertEqual(summary["solved"], len(HARD))
        self.assertEqual({row["technique"] for row in rows}, set(KEEPING.split(",")))
        self.assertGreater(min(row["positions"] for row in rows), 100)
