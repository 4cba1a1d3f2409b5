"""An installed copy of the build, moved from where it was installed, and projects that use it."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import BUILD


def call(*command, **options):
    """The standard output of a command that must succeed, run without dedoku's search paths."""
    hidden = ("DEDOKU_PLUGIN_PATH", "LD_LIBRARY_PATH", "DESTDIR")
    options.setdefault("env", {k: v for k, v in os.environ.items() if k not in hidden})
    words = [str(word) for word in command]
    done = subprocess.run(
        words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=900, **options
    )
    if done.returncode != 0:
        raise AssertionError(
            f"{' '.join(words)} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
        )
    return done.stdout


@functools.cache
def prefix():
    """Installs once for each test program, and cleans up when that ends."""
    folder = Path(tempfile.mkdtemp()).resolve()
    atexit.register(shutil.rmtree, folder)
    call("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


def program():
    return prefix() / "bin/dedoku-run"


def build_project(source, build, *cmake_options):
    """Configures and builds a CMake project against the installed copy."""
    call("cmake", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix()}", *cmake_options)
    call("cmake", "--build", build, "--parallel", "2")
