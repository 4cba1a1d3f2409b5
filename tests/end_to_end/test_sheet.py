"""--format sheet."""

import html
import re

from harness import Case, records, run
from samples import CLASHING, EASY, EASY_SOLUTION, HARDER, KILLER, SEVERAL


def figures(page):
    """The number, label, band and grid of each, by printed page."""
    def read(figure):
        cells = ["."] * 81
        for x, y, digit in re.findall(r'<text x="(\d+)" y="(\d+)[^>]*>(\d)', figure):
            cells[int(y) // 10 * 9 + int(x) // 10] = digit
        caption = re.findall(r"<(?:b|span[^>]*)>([^<]*)", figure)
        return (*map(html.unescape, caption), "".join(cells))

    return [[read(figure) for figure in re.findall("<figure>.*?</figure>", section)]
            for section in page.split("<section>")[1:]]


class Sheet(Case):
    def test_puzzles_are_numbered_and_their_solutions_come_last(self):
        order = ["generate", "--seed", 1, "--count", 13, "--sort", "easiest"]
        made = records(*order)
        wanted = [(str(number), "", record["band"], record[grid])
                  for grid in ("puzzle", "solution") for number, record in enumerate(made, 1)]
        for room, sizes in [(1, [1] * 13), (2, [2] * 6 + [1]), (4, [4, 4, 4, 1]), (6, [6, 6, 1])]:
            pages = figures(run(*order, "--format", "sheet", "--per-sheet", room).stdout)
            self.assertEqual([len(page) for page in pages], sizes + [12, 1])
            self.assertEqual(sum(pages, []), wanted)

    def test_each_command_prints_the_good_puzzles_and_names_the_others(self):
        label = "<script>a &amp; b"
        text = f"{SEVERAL}\n{EASY} # {label}\n{CLASHING}\n"
        band = records("rate", EASY)[0]["band"]
        for command in "solve", "rate", "convert":
            result = run(command, "--format", "sheet", stdin=text)
            self.assertEqual(figures(result.stdout),
                             [[("1", label, band, grid)] for grid in (EASY, EASY_SOLUTION)])
            self.assertEqual(result.returncode, 2)
            self.assertEqual(re.findall(r"line (\d):", result.stderr), ["1", "3"])
            self.assertEqual(re.findall(r"Left out: .*line (\d):", result.stdout), ["1", "3"])
            self.assertNotRegex(result.stdout, "<script|http|src=")

    def test_a_variant_has_its_rules_drawn_and_told_and_long_ones_get_more_room(self):
        page = run("-c", "basics", "--format", "sheet", KILLER).stdout
        puzzle, solution = re.findall("<figure>.*?</figure>", page)
        for figure in puzzle, solution:
            self.assertEqual(re.findall(r"data-corner.*?>(\d+)</text>", figure),
                             re.findall(r"killer (\d+)", KILLER))
        self.assertEqual(puzzle.count("<strong>Killer Cage.</strong> Digits in a cage"), 1)
        wordy = (f"{EASY} +odd r1c1 +even r1c2 +thermo r1c3 r1c2 +killer 7 r1c1 +maximum r1c6"
                 " +white-dot r1c1 r1c2\n")
        page = run("--format", "sheet", "--per-sheet", 6, stdin=wordy + f"{EASY}\n" * 9).stdout
        self.assertEqual([len(sheet) for sheet in figures(page)], [4, 6, 10])

    def test_the_bands_are_those_of_rate_though_the_hardest_steps_are_not_searched_for(self):
        order = ["generate", "--seed", 1, "--count", 4, "--rule", "thermo"]
        text = run(*order).stdout
        bands = [record["band"] for record in records("rate", stdin=text)]
        self.assertLessEqual({"extreme", "diabolical"}, set(bands))
        for result in run("--format", "sheet", stdin=text), run(*order, "--format", "sheet"):
            self.assertEqual(re.findall('class="band">(.*?)<', result.stdout), bands * 2)
            self.assertEqual(result.returncode, 0)

    def test_per_sheet_is_checked(self):
        self.assertIn("only with the format sheet", run("--per-sheet", 2, HARDER).stderr)
        self.assertEqual(run("--format", "sheet", "--per-sheet", 3, HARDER).returncode, 2)
