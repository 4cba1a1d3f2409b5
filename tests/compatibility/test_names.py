"""What scripts and pipelines of version 1 call things by is still there."""

import json
import re

from frozen_files import FROZEN, FrozenCase, rows


class Names(FrozenCase):
    def test_each_flag_is_there_with_its_choices(self):
        for command, *flags in rows("flags.tsv"):
            shown = self.dedoku(command, "--help").stdout
            for flag, _, choices in (flag.partition("=") for flag in flags):
                with self.subTest(command=command, flag=flag):
                    line = re.search(rf"^  (?:-\w, )?{flag}\b(?!-) ?(\S*)", shown, re.M)
                    self.assertIsNotNone(line)
                    if choices:
                        self.assertLessEqual(set(choices.split("|")), set(line[1].split("|")))

    def test_each_technique_is_in_its_plugin_and_takes_its_options(self):
        listed = map(json.loads, self.dedoku("list", "--format", "jsonl").stdout.splitlines())
        plugin_of = {technique["id"]: technique["plugin"] for technique in listed}
        entries = []
        for plugin, technique, *options in rows("techniques.tsv"):
            self.assertEqual(plugin_of.get(technique), plugin)
            for name, _, values in (option.partition("=") for option in options):
                entries += [f"{{technique: {technique}, options: {{{name}: {value}}}}}"
                            for value in values.split("|")]
        self.write("options.yaml", "stages:\n  - use:\n" + "".join(f"    - {e}\n" for e in entries))
        result = self.dedoku("list", "-c", "options.yaml", "--format", "jsonl")
        self.assertEqual(len(result.stdout.splitlines()), len(entries), result.stderr)

    def test_each_shipped_pipeline_has_its_stages(self):
        for pipeline, *stages in rows("stages.tsv"):
            listed = self.dedoku("list", "-c", pipeline, "--format", "jsonl").stdout.splitlines()
            self.assertLessEqual(set(stages), {json.loads(line)["stage"] for line in listed})

    def test_a_pipeline_of_a_later_version_is_refused_before_its_keys_are_read(self):
        known = (FROZEN / "pipelines/logic.yaml").read_text()
        self.write("later.yaml", f"unheard_of: true\nversion: 1000\n{known}")
        result = self.dedoku("-c", "later.yaml", "game.txt")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertRegex(result.stderr, r"later.yaml:2:10: .*version 1000.*needs a newer dedoku")
