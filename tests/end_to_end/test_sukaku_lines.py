"""A bare line of 729 slots bypasses the readers, and must read as it would through them."""

import random

from harness import Case, records, run

OPEN = "123456789" * 81


def convert(lines: list[str], form: str) -> tuple[str, str]:
    done = run("convert", "--to", form, stdin="\n".join(lines) + "\n")
    return done.stdout, done.stderr


def random_sukaku(rng: random.Random) -> str:
    """Each cell keeps its digit of one solution, so the marks never clash."""
    share = rng.choice((0.02, 0.1, 0.5))
    solution = [(3 * (cell // 9) + cell // 27 + cell) % 9 for cell in range(81)]
    return "".join(digit if at % 9 == solution[at // 9] or rng.random() < share else "."
                   for at, digit in enumerate(OPEN))


class SukakuLines(Case):
    def test_every_spelling_gives_the_marks_back(self) -> None:
        rng = random.Random(1)
        lines = [random_sukaku(rng) for _ in range(60)]
        filled = convert(lines, "line")
        for spelled in (lines, [line.replace(".", "0") for line in lines],
                        [line.replace(".", "_") for line in lines], [f" {line}" for line in lines]):
            self.assertEqual(convert(spelled, "sukaku"), ("\n".join(lines) + "\n", ""))
            self.assertEqual(convert(spelled, "line"), filled)

    def test_a_count_without_a_board_is_that_with_one(self) -> None:
        rng = random.Random(2)
        lines = [random_sukaku(rng) for _ in range(60)] + ["1........" * 2 + OPEN[18:]]
        text = "\n".join(lines) + "\n"
        counts = [record["count"] for record in records("count", "--limit", 5, stdin=text)]
        self.assertLessEqual({0, 1, 5}, set(counts))
        written = run("count", "--limit", 5, "--format", "line", stdin=text).stdout
        self.assertEqual(written, "".join(f"{a}\t{b}\n" for a, b in zip(lines, counts)))

    def test_a_fault_is_named_and_spares_the_next_line(self) -> None:
        for line, fault in (("2" + OPEN[1:], "character '2' in the slot for digit 1 of R1C1"),
                            (OPEN[:-1] + "a", "character 'a' in the slot for digit 9 of R9C9"),
                            (OPEN[:576] + "." * 9 + OPEN[585:], "R8C2 has no candidates")):
            out, errors = convert([line, OPEN], "sukaku")
            self.assertIn(fault, out + errors)
            self.assertEqual(out.splitlines()[-1], OPEN)
