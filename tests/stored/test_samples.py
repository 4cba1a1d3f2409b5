"""Each command still writes what earlier versions wrote, and perhaps more.

A row of commands.tsv has a file of samples, an exit status and the arguments. The
steps come from frozen plugins, since the shipped ones are free to find other paths.
"""

import csv
import json
import re

from stored_files import STORED, StoredCase, rows
from harness import command_names

# Their type is promised, but not their value.
PROSE = {"message", "description", "hint", "replay", "file", "microseconds_per_call",
         "milliseconds"}


def losses(old, new, path="$"):
    """The places where `new` lacks or alters a part of the JSON value `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path}.{key} is gone"
            elif key not in PROSE or isinstance(value, str) != isinstance(new[key], str):
                yield from losses(value, new[key], f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new)):
            yield from losses(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r} and is {new!r}"


def json_losses(old, new):
    return losses(*([json.loads(line) for line in text.splitlines()] for text in (old, new)))


def csv_losses(old, new):
    def by_column(text):
        table = csv.DictReader(text.removeprefix("\ufeff").splitlines())
        return {"columns": dict(enumerate(table.fieldnames)), "rows": list(table)}

    return losses(by_column(old), by_column(new))


def line_losses(old, new):
    def by_field(text):
        return [dict(enumerate(line.split("\t"))) for line in text.splitlines()]

    return losses(by_field(old), by_field(new))


def facts(text):
    """The cells and numbers of a forum post or a sheet, without its markup."""
    text = re.sub(r"<style>.*?</style>|<[a-z/][^>]*>", " ", text, flags=re.S)
    return re.findall(r"\b(?:R\dC\d|\d+(?:\.\d+)?)\b", text)


def text_losses(old, new):
    """The wording may change, but the new text states the old facts in their order."""
    unread = iter(facts(new))
    for place, fact in enumerate(facts(old), 1):
        if fact not in unread:
            return [f"fact {place}, {fact}, is gone"]
    return []


LOSSES = {"jsonl": json_losses, "csv": csv_losses, "tsv": line_losses, "txt": text_losses,
          "exact": losses}


def puzzles_of(jsonl):
    records = map(json.loads, jsonl.splitlines())
    keys = "puzzle", "label", "start", "rules"
    return [[record.get(key) for key in keys] for record in records]


class Samples(StoredCase):
    def test_nothing_is_lost(self):
        for name, status, arguments in rows("commands.tsv"):
            with self.subTest(name):
                result = self.dedoku(*arguments.split())
                self.assertEqual(result.returncode, int(status), result.stderr)
                old = (STORED / "samples" / name).read_text()
                self.assertEqual(list(LOSSES[name.split(".")[1]](old, result.stdout)), [])

    def test_a_loss_would_be_seen(self):
        old = '{"count": 1, "message": "a", "steps": [{"digit": 2}]}'
        grown = '{"count": 1, "message": "b", "steps": [{"digit": 2, "more": 3}], "more": 4}'
        self.assertEqual(list(json_losses(old, grown)), [])
        self.assertEqual(len(list(json_losses(old, '{"count": "1", "steps": [{}]}'))), 3)
        self.assertEqual(list(csv_losses("a,b\n1,2", "a,b,c\n1,2,3")), [])
        self.assertTrue(list(csv_losses("a,b\n1,2", "b,a\n2,1")))
        self.assertEqual(list(line_losses("a\tb", "a\tb\tc")), [])
        self.assertTrue(list(line_losses("a\tb", "a\tc\tb")))
        self.assertEqual(text_losses("Single: R1C1=7", "Step 1 puts in R1C1 a 7."), [])
        self.assertTrue(text_losses("Single: R1C1=7", "Single: R1C1=8"))
        for sample in (STORED / "samples").glob("*.txt"):
            self.assertTrue(text_losses(sample.read_text(), "error: 1 bad option"), sample.name)

    def test_each_command_that_gives_results_has_a_sample(self):
        commands = set(command_names())
        commands.remove("new-plugin")
        self.assertLessEqual(commands, {row[2].split()[0] for row in rows("commands.tsv")})

    def test_stored_results_read_back_as_their_puzzles(self):
        for name in ("solve.jsonl", "count.jsonl", "generate.jsonl", "explain.jsonl",
                     "count-variants.jsonl"):
            with self.subTest(name):
                stored = puzzles_of((STORED / "samples" / name).read_text())
                again = self.dedoku("count", "--format", "jsonl", f"samples/{name}").stdout
                self.assertEqual(puzzles_of(again), stored)
