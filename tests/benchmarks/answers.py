"""Checks what the programs print, since a fast wrong answer is worth nothing."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from timing import Failure

GRID = re.compile(r"(?<![0-9.])[0-9.]{81}(?![0-9.])")  # and not a part of a Sukaku
LINES: list[Sequence[int]] = [
    *(range(9 * row, 9 * row + 9) for row in range(9)),
    *(range(column, 81, 9) for column in range(9)),
]
HOUSES = LINES + [
    [27 * (box // 3) + 3 * (box % 3) + 9 * (at // 3) + at % 3 for at in range(9)]
    for box in range(9)
]


@dataclass(frozen=True)
class Puzzle:
    text: str  # one line: the givens, or the pencil marks
    givens: str
    count: int  # of its solutions, up to two
    solution: str  # any of them
    is_variant: bool


def agrees(part: str, whole: str) -> bool:
    return all(digit in (".", "0", other) for digit, other in zip(part, whole, strict=True))


def is_solution(grid: str, givens: str, houses: Iterable[Sequence[int]] = HOUSES) -> bool:
    digits = set("123456789")
    return agrees(givens, grid) and all({grid[cell] for cell in h} == digits for h in houses)


def puzzle_of(line: str) -> Puzzle:
    """From a JSON record of dedoku's search, whose solution is held to the classic rules here."""
    record = json.loads(line)
    if "solutions" not in record:
        raise Failure(f"the puzzle on line {record['line']} is bad: {record['message']}")
    count = ["none", "one", "several"].index(record["solutions"])
    givens = record["puzzle"]
    rules = {rule["rule"] for rule in record.get("rules", [])}
    houses = LINES if "jigsaw" in rules else HOUSES
    if count > 0 and not is_solution(record["grid"], givens, houses):
        raise Failure(f"the search gave a wrong solution to {givens}")
    return Puzzle(record.get("start", givens), givens, count, record["grid"], bool(rules))


def paired(puzzles: Sequence[Puzzle], answers: Sequence[str]) -> Iterable[tuple[Puzzle, str]]:
    if len(answers) != len(puzzles):
        raise Failure(f"{len(answers)} answers to {len(puzzles)} puzzles")
    return zip(puzzles, answers)


def require(holds: bool, puzzle: Puzzle, answer: str) -> None:
    if not holds:
        raise Failure(f"a wrong answer to {puzzle.text}: {answer[:200]}")


def check_grid(puzzle: Puzzle, grid: str) -> None:
    """A grid may be unfinished, as logic may stall."""
    if puzzle.count == 1:
        require(agrees(puzzle.givens, grid) and agrees(grid, puzzle.solution), puzzle, grid)
    elif not set(grid) & set(".0"):
        require(is_solution(grid, puzzle.givens), puzzle, grid)


def check_result(puzzle: Puzzle, grid: str, status: str) -> None:
    check_grid(puzzle, grid)
    expected = "no-solution" if puzzle.count == 0 else "stalled" if "." in grid else "solved"
    require(status == expected, puzzle, status)


def check_solving(puzzles: Sequence[Puzzle], lines: Sequence[str]) -> None:
    for puzzle, line in paired(puzzles, lines):
        grid, status, _ = line.split("\t")
        check_result(puzzle, grid, status)


def check_explaining(puzzles: Sequence[Puzzle], lines: Sequence[str]) -> None:
    for puzzle, line in paired(puzzles, lines):
        record = json.loads(line)
        check_result(puzzle, record["grid"], record["status"])
        require(len(record["steps"]) == record["step_count"], puzzle, "steps are missing")


def check_counts(puzzles: Sequence[Puzzle], lines: Sequence[str]) -> None:
    for puzzle, line in paired(puzzles, lines):
        require(min(int(line.split()[-1].rstrip("+")), 2) == puzzle.count, puzzle, line)


def check_ratings(puzzles: Sequence[Puzzle], lines: Sequence[str]) -> None:
    """Just the puzzles with one solution have one. The path signatures guard the figures."""
    for puzzle, line in paired(puzzles, lines):
        is_rated = re.search(r"\t\d+\.\d+(\t|$)", line) is not None
        require(is_rated == (puzzle.count == 1), puzzle, line)


def check_peer(puzzles: Sequence[Puzzle], lines: Sequence[str]) -> str:
    """Checks the grids or counts that a peer prints, one to a line, and says which those were."""
    checked = []
    grids = [found[0] for line in lines if (found := GRID.findall(line))]
    if grids and grids != [puzzle.givens for puzzle in puzzles]:
        for puzzle, grid in paired(puzzles, grids):
            check_grid(puzzle, grid)
        checked.append("grids")
    # qqwing counts in words.
    in_words = r"The solution .* is unique\.|There are (\d+) solutions.*"
    lines = [re.sub(in_words, lambda found: found[1] or "1", line) for line in lines]
    counts = [line for line in lines if re.fullmatch(r"([0-9.]{81,}\s+)?\d{1,20}\s*", line)]
    if counts:
        check_counts(puzzles, counts)
        checked.append("counts")
    return " and ".join(checked) or "no"
