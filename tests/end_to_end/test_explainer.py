"""The explainer pipeline gives a puzzle and its shuffled copies the same rating."""

import random

from harness import Case, records, run

DIGITS = "123456789"


def shuffled(puzzle, chance):
    def lines():
        bands = chance.sample(range(3), 3)
        return [3 * band + line for band in bands for line in chance.sample(range(3), 3)]

    rows, columns = lines(), lines()
    down, across = chance.choice([(9, 1), (1, 9)])
    moved = "".join(puzzle[down * row + across * column] for row in rows for column in columns)
    return moved.translate(str.maketrans(DIGITS, "".join(chance.sample(DIGITS, 9))))


def figures(puzzles):
    found = records("rate", stdin="\n".join(puzzles))
    return [(record["rating"], record["ep"], record["ed"]) for record in found]


class Explainer(Case):
    def test_shuffling_changes_no_rating(self):
        puzzles = run("generate", "--seed", 1, "--count", 400).stdout.split()
        expected = figures(puzzles)
        self.assertEqual(len(expected), 400)
        self.assertLessEqual({1, 2, 4, 6, 7, 8}, {int(rating) for rating, _, _ in expected})
        chance = random.Random(1)
        self.assertEqual(figures(shuffled(puzzle, chance) for puzzle in puzzles), expected)
