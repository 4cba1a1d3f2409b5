"""Writes a puzzle of 81 cells as each kind of input."""

import base64
import json
import re
import zlib
from collections.abc import Callable, Sequence
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any


def rows_of(puzzle: str) -> list[str]:
    return re.findall(".{9}", puzzle)


def numbers(puzzle: str, blank: Any = 0) -> list[list[Any]]:
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows_of(puzzle)]


def table(puzzle: str, separator: str, blank: str = "", form: str = "{}") -> str:
    """`form` gets a row's cells, and then its name."""
    return "\n".join(form.format(separator.join(row).replace(".", blank), name)
                     for name, row in zip("ABCDEFGHI", rows_of(puzzle)))


def boxed(cells: list[str]) -> str:
    lines = ["+-------+-------+-------+"]
    for at in range(0, 81, 9):
        lines.append("| {} {} {} | {} {} {} | {} {} {} |".format(*cells[at:at + 9]))
        lines += lines[:1] * (at % 27 == 18)
    return "\n".join(lines)


def lz_string(text: str) -> str:
    """As the JavaScript library's compressToBase64."""
    known: dict[str, int] = {}
    bits, at, last = "", 0, ""

    def low_first(number: int, width: int) -> str:
        return f"{number:0{width}b}"[::-1]

    while at < len(text):
        if last:
            known[last + text[at]] = len(known) + 3
        width, size = (len(known) + 2).bit_length(), 1
        while at + size < len(text) and text[at:at + size + 1] in known:
            size += 1
        last, at = text[at:at + size], at + size
        if last in known:
            bits += low_first(known[last], width)
        else:
            is_wide = ord(last) > 255
            bits += low_first(is_wide, width) + low_first(ord(last), 16 if is_wide else 8)
            # A new character takes its number before the phrase that it ends.
            joined = [known.popitem()[0]] if known else []
            for phrase in [last, *joined]:
                known[phrase] = len(known) + 3
    bits += low_first(2, (len(known) + 3).bit_length()) + "0" * 5
    alphabet = ascii_uppercase + ascii_lowercase + digits + "+/"
    return "".join(alphabet[int(six, 2)] for six in re.findall(".{6}", bits))


def f_puzzles(puzzle: str, first_cell: dict[str, Any] | None = None, **keys: Any) -> str:
    grid = [[{"value": cell, "given": True} if cell else {} for cell in row]
            for row in numbers(puzzle)]
    grid[0][0] = first_cell or grid[0][0]
    return lz_string(json.dumps({"size": 9, "grid": grid, **keys}, ensure_ascii=False))


def digits_with_gaps(puzzle: str) -> str:
    symbols = digits + ascii_uppercase + ascii_lowercase
    return re.sub(".0{0,5}", lambda run: symbols[int(run[0][0]) + 10 * (len(run[0]) - 1)],
                  puzzle.replace(".", "0"))


def puzz_link(puzzle: str) -> str:
    return re.sub(r"\.{1,20}", lambda run: ascii_lowercase[5 + len(run[0])], puzzle)


BOXES = [[[box // 3 * 3 + at // 3, box % 3 * 3 + at % 3] for at in range(9)] for box in range(9)]


def sudokupad(puzzle: str, **keys: Any) -> str:
    cells = [[{"value": cell} if cell else {} for cell in row] for row in numbers(puzzle)]
    return "scl" + lz_string(json.dumps({"cells": cells, "regions": BOXES, **keys}))


def sudokupad_with_short_keys(puzzle: str) -> str:
    rows = ("[" + ",".join(f"{{v:{cell}}}" if cell else "" for cell in row) + "]"
            for row in numbers(puzzle))
    return "scl" + lz_string(f"{{id:'a',ce:[{','.join(rows)}],re:{BOXES}}}")


def sudoku_coach(puzzle: str, **keys: Any) -> str:
    state = json.dumps({"gridSize": 9, "givenDigits": puzzle.replace(".", "0"), **keys})
    packed = base64.b32hexencode(zlib.compress(state.encode()))
    return "SCv7_32_" + packed.decode().lower().strip("=")


def sudokuwiki(values: list[int]) -> str:
    base_36 = digits + ascii_lowercase
    return "S9B" + "".join(base_36[value // 36] + base_36[value % 36] for value in values)


def solo(puzzle: str) -> str:
    parted = re.sub(r"(?<=\d)(?=\d)", "_", puzzle)
    return "3x3:" + re.sub(r"\.{1,26}", lambda run: ascii_lowercase[len(run[0]) - 1], parted)


def solo_walls(areas: Sequence[object]) -> str:
    """From the area of each cell."""
    pairs = [(9 * row + at, 9 * row + at + 1) for row in range(9) for at in range(8)]
    pairs += [(9 * at + column, 9 * at + column + 9) for column in range(9) for at in range(8)]
    edges = "".join(".|"[areas[one] != areas[other]] for one, other in pairs)
    return "".join(("_" + ascii_lowercase)[len(gap)] for gap in edges.split("|"))


def open_sudoku(data: str) -> str:
    return f'<opensudoku>\n<folder>\n<game data="{data}"/>\n</folder>\n</opensudoku>'


def saved_game(puzzle: str, version: int = 3, notes: str = "0") -> str:
    return open_sudoku(f"version: {version}&#10;" + "".join(
        f"0|{notes}|1|" if cell == "." else f"{cell}|{notes}|0|" for cell in puzzle))


def marks(puzzle: str) -> list[str]:
    """Each blank has the digits that no peer holds."""
    def left(at: int) -> str:
        seen = {puzzle[peer] for peer in range(81) if peer // 9 == at // 9 or peer % 9 == at % 9
                or (peer // 27, peer % 9 // 3) == (at // 27, at % 9 // 3)}
        return "".join(digit for digit in "123456789" if digit not in seen)
    return [left(at) if cell == "." else cell for at, cell in enumerate(puzzle)]


def sukaku(puzzle: str) -> str:
    return "".join(digit if digit in group else "." for group in marks(puzzle)
                   for digit in "123456789")


NUMBERED = "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n" + "|---" * 10 + "|\n"
IPUZ = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"]}

SPELLINGS: dict[str, Callable[[str], str]] = {
    "line": str,
    "question marks": lambda p: p.replace(".", "?"),
    "after an id": lambda p: "8056768fa5b1 " + p.replace(".", "0"),
    "link": lambda p: "https://example.org/play?bd=" + p.replace(".", "0"),
    "the app's link": lambda p: f"https://example.org/#puzzle={p.replace('.', '0')}&view=play",
    "spaced": " ".join,
    "in nines": lambda p: " ".join(rows_of(p)),
    "library": lambda p: f":0000:x:{p}:::",
    "grid": lambda p: table(p, "", "."),
    "grid of zeros": lambda p: table(p, " ", "0"),
    "boxed": lambda p: boxed(list(p)),
    "barred": lambda p: "\n".join(f"{r[:3]}|{r[3:6]}|{r[6:]}" for r in rows_of(p)),
    "sheet": lambda p: table(p, ","),
    "sheet of -1": lambda p: table(p, ";", "-1"),
    "sheet with a margin": lambda p: table(p, ",", "0", ",,{}"),
    "data frame": lambda p: ",0,1,2,3,4,5,6,7,8\n" + "\n".join(
        f"{at},{row}" for at, row in enumerate(table(p, ",", "0").splitlines())),
    "markdown": lambda p: "| " * 9 + "|\n" + "|:-:" * 9 + "|\n" + table(p, " | ", " ", "| {} |"),
    "markdown with names": lambda p: NUMBERED + table(p, " | ", " ", "| **{1}** | {0} |"),
    "latex": lambda p: "\\begin{sudoku}\n" + table(p, "|", " ", "|{}|.") + "\n\\end{sudoku}",
    "tabular": lambda p: table(p, " & ", " ", "{} \\\\ \\hline"),
    "marks": lambda p: boxed(marks(p)),
    "sukaku": sukaku,
    "python": lambda p: "grid = " + str(numbers(p, None)).replace("], ", "],  # a row\n  "),
    "strings": lambda p: str([list(row) for row in rows_of(p)]),
    "tuples": lambda p: str(tuple(map(tuple, numbers(p)))),
    "numpy": lambda p: "[" + table(p, " ", "0", " [{}]").strip() + "]",
    "c": lambda p: "int grid[9][9] = {\n" + table(p, ", ", "-1", "  {{{}}},") + "\n};",
    "json": lambda p: json.dumps({"board": numbers(p, None)}),
    "indented json": lambda p: json.dumps({"games": [{"grid": numbers(p)}]}, indent=2),
    "json rows": lambda p: json.dumps({"rows": rows_of(p)}, indent=1),
    "json string": lambda p: json.dumps({"quiz": p}, indent=1),
    "ipuz": lambda p: f"ipuz({json.dumps({**IPUZ, 'puzzle': numbers(p)})})",
    "stored": lambda p: json.dumps({"index": 1, "line": 1, "status": "ok", "puzzle": p}),
    "sudosol": lambda p: "".join("c" + group if cell == "." else "g" + cell
                                 for cell, group in zip(p, marks(p))),
    "sudokuwiki": lambda p: "https://example.org/sudoku.htm?bd=" + sudokuwiki(sum(numbers(p), [])),
    "sudoku.coach": sudoku_coach,
    "f-puzzles": lambda p: "https://example.org/?load=" + f_puzzles(p).replace("+", "%2B"),
    "sudokupad": lambda p: f"https://example.org/fpuzzles{f_puzzles(p)}?setting-a=on",
    "sudokupad's own": sudokupad,
    "sudokupad's short keys": sudokupad_with_short_keys,
    "sudoku exchange": lambda p: "https://sudokuexchange.com/play/?s=" + digits_with_gaps(p),
    "puzz.link": lambda p: "https://puzz.link/p?sudoku/9/9/" + puzz_link(p),
    "solo": solo,
    "opensudoku": lambda p: open_sudoku(p.replace(".", "0")),
    "saved game": saved_game,
}
