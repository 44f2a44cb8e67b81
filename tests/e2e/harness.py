"""Starts the real programs for a test, on loopback only, and stops them afterwards."""

import json
import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("STRIKEZONE_BIN", SOURCE / "build/bin"))


def wait_for(condition, what, seconds=20):
    """Polls until `condition()` gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


class Program:
    """A running program, with both of its output streams in one file."""

    def __init__(self, command, log_path, **options):
        self.log_path = log_path
        with log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [str(part) for part in command], stdin=subprocess.DEVNULL, stdout=log, stderr=log, **options
            )

    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def expect(self, pattern, seconds=20):
        return wait_for(lambda: re.search(pattern, self.log()), lambda: f"{pattern!r} in:\n{self.log()}", seconds)

    def expect_many(self, text, count, seconds=20):
        wait_for(lambda: self.log().count(text) >= count, lambda: f"{count} of {text!r} in:\n{self.log()}", seconds)

    def cpu_seconds(self):
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")) / 1e9

    def kib(self, figure="VmRSS"):
        return int(re.search(rf"{figure}:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])

    def wait(self, seconds=60):
        return self.process.wait(seconds)

    def stop(self):
        self.process.kill()
        self.process.wait()


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="strikezone-e2e-")))
        self.env = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env |= {"XDG_DATA_HOME": str(self.folder / "data"), "SDL_AUDIODRIVER": "dummy"}
        self.count = 0

    def path(self, suffix=""):
        """A new name in the test's folder."""
        self.count += 1
        return self.folder / f"{self.count}{suffix}"

    def file(self, text, suffix=".txt"):
        path = self.path(suffix)
        path.write_text(text, encoding="utf-8")
        return path

    def spawn(self, *command, env=None, **options):
        program = Program(command, self.path(".log"), env=self.env | (env or {}), **options)
        self.addCleanup(program.stop)
        return program

    def start(self, name, *args, **options):
        return self.spawn(BIN / name, *args, **options)

    def call(self, name, *args, env=None, seconds=60):
        """Runs one of our programs to its end."""
        return subprocess.run(
            [str(part) for part in (BIN / name, *args)],
            env=self.env | (env or {}), stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=seconds,
        )

    def server(self, *args, port=0, data=None, **options):
        """A dedicated server, with its `port`, `address` and `data` folder."""
        data = data or self.path()
        server = self.start("strikezone-server", "--bind", "127.0.0.1", "--port", port, "--data-dir", data, *args, **options)
        server.port = int(server.expect(r"listening.*?127\.0\.0\.1:(\d+)")[1])
        server.address = f"127.0.0.1:{server.port}"
        server.data = data
        return server

    def bots(self, address, *args):
        report = self.path(".json")
        bots = self.start("strikezone-bots", address, "--report", report, *args)
        bots.report_path = report
        return bots

    def report_of(self, program, seconds=60):
        """Waits for a program that was given `report_path` to end well, and reads its report."""
        self.assertEqual(program.wait(seconds), 0, program.log())
        return json.loads(program.report_path.read_text())

    def display(self, size="1280x720"):
        """Starts an X server, and gives the environment that uses it."""
        xvfb = self.spawn("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-noreset", "-nolisten", "tcp")
        self.addCleanup(lambda: (xvfb.process.terminate(), xvfb.wait()))
        return {"DISPLAY": ":" + xvfb.expect(r"(?m)^(\d+)$")[1], "SDL_VIDEODRIVER": "x11"}

    def xdotool(self, display, *args):
        done = subprocess.run(["xdotool", *map(str, args)], env=self.env | display, capture_output=True, text=True, timeout=20)
        return done.stdout.strip()
