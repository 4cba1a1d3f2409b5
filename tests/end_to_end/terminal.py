"""Runs dedoku-run in the background, on a pseudo-terminal or on pipes."""

import fcntl
import os
import pty
import select
import signal
import subprocess
import termios
import time

from harness import PROGRAM

PATIENCE = 60
ENDLESS_COUNT = ["count", "--limit", 10**18]


def start(case, *args, controls_terminal=False, **options):
    def prepare():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        if controls_terminal:
            fcntl.ioctl(2, termios.TIOCSCTTY, 0)

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    process = subprocess.Popen(
        [PROGRAM, *map(str, args)], start_new_session=True, preexec_fn=prepare, **options
    )
    case.addCleanup(process.__exit__, None, None, None)
    case.addCleanup(process.kill)
    return process


class Terminal:
    def __init__(self, case, *args, stdin=None, **variables):
        self.keyboard, self.device = pty.openpty()
        case.addCleanup(os.close, self.keyboard)
        case.addCleanup(os.close, self.device)
        self.first_mode = self.mode()
        self.shown = b""
        self.seen = 0
        self.process = start(
            case, *args, controls_terminal=True,
            stdin=stdin or self.device, stdout=self.device, stderr=self.device,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables},
        )

    def mode(self):
        return termios.tcgetattr(self.device)

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def read(self):
        ready = select.select([self.keyboard], [], [], 0.02)[0]
        if ready:
            self.shown += os.read(self.keyboard, 65536)
        return ready

    def read_until(self, condition):
        end = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < end, self.shown
            self.read()

    def expect(self, text):
        """What is new on the screen, up to the text."""
        self.read_until(lambda: text.encode() in self.shown[self.seen:])
        first, self.seen = self.seen, self.shown.index(text.encode(), self.seen) + len(text)
        return self.shown[first:self.seen].decode()

    def finish(self):
        self.read_until(lambda: self.process.poll() is not None)
        while self.read():
            pass
        return self.shown.decode()
