"""What new-plugin writes, says and refuses. test_install.py builds the result."""

import os

from harness import Case, run


class NewPlugin(Case):
    def new_plugin(self, *words):
        return run("new-plugin", *words, cwd=self.folder)

    def test_fills_in_the_name_and_prints_the_next_commands(self):
        done = self.new_plugin("my-wing")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertIn("verify -c my-wing/pipeline.yaml --technique my-wing", done.stdout)
        self.assertIn('.id = "my-wing"', (self.folder / "my-wing/technique.cpp").read_text())
        for file in (self.folder / "my-wing").iterdir():
            self.assertNotRegex(file.read_text(), "@[A-Z]+@")

    def test_refuses_a_name_that_is_no_id(self):
        for name in ("", "MyWing", "my_wing", "my wing", "a/b", "..", "-wing", "x" * 65):
            with self.subTest(name):
                done = self.new_plugin("--", name)
                self.assertEqual(done.returncode, 2)
                self.assertIn("lower-case letters, digits and hyphens", done.stderr)
        self.assertEqual(os.listdir(self.folder), [])

    def test_writes_nothing_if_one_of_its_files_exists(self):
        (self.folder / "demo").mkdir()
        mine = self.write("demo/technique.cpp", "mine")
        done = self.new_plugin("demo")
        self.assertEqual(done.returncode, 2)
        self.assertIn("demo/technique.cpp exists already", done.stderr)
        self.assertEqual(mine.read_text(), "mine")
        self.assertEqual(os.listdir(mine.parent), [mine.name])

    def test_takes_a_folder_that_holds_other_files(self):
        (self.folder / "demo").mkdir()
        notes = self.write("demo/notes.txt", "mine")
        self.assertEqual(self.new_plugin("demo").returncode, 0)
        self.assertEqual(notes.read_text(), "mine")

    def test_says_when_a_file_has_the_folders_name(self):
        self.write("demo", "mine")
        done = self.new_plugin("demo")
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot make the folder demo", done.stderr)

    def test_warns_that_a_shipped_name_would_be_replaced(self):
        for name, kind in (("x-wing", "technique"), ("wings", "plugin")):
            done = self.new_plugin(name)
            self.assertEqual(done.returncode, 0)
            self.assertIn(f"'{name}' is also a shipped {kind}", done.stderr)
