"""docs/techniques.md covers every shipped technique, and its positions show them."""

import re
import shlex

from harness import SOURCE, Case, records

PAGE = (SOURCE / "docs/techniques.md").read_text()
ENTRIES = dict(re.findall(r"^### `(.+?)`\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL))


def spelt(value):
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value).lower()


class Reference(Case):
    def test_every_technique_and_option_is_there(self):
        techniques = records("list")
        self.assertEqual({technique["id"] for technique in techniques}, set(ENTRIES))
        for technique in techniques:
            entry = " ".join(ENTRIES[technique["id"]].split())
            self.assertEqual(
                re.findall(r"- `(\w+)` \(`(.*?)`\)", entry),
                [(option["name"], spelt(option["default"])) for option in technique["options"]],
            )

    def test_each_position_shows_its_technique(self):
        for name, entry in ENTRIES.items():
            with self.subTest(name):
                (command,) = re.findall(r"^dedoku-run (.*)$", entry, re.MULTILINE)
                (record,) = records(*shlex.split(command))
                self.assertEqual({step["technique"] for step in record["available"]}, {name})
