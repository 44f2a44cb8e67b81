"""The game in a window of its own, worked by real key presses."""

import re

from harness import BIN, wait_for


class Window:
    """`host` is the [host] table of its settings. `prefix` is a command to run the game under. With no `size`, the
    game chooses its own. A `data` folder that has settings keeps them."""

    def __init__(self, case, *args, host='address = "127.0.0.1"\nport = 0', prefix=(), layout=None, env=None, data=None,
                 screen="640x360", size="640x360"):
        self.case = case
        self.display = case.display(screen)
        if layout:
            case.assertEqual(case.spawn("setxkbmap", layout, env=self.display).wait(), 0)
        self.data = data or case.path()
        self.data.mkdir(exist_ok=True)
        if not self.file("settings.toml"):
            (self.data / "settings.toml").write_text(f"[host]\n{host}\n")
        sized = ("--size", size) if size else ()
        self.program = case.spawn(
            *prefix, BIN / "strikezone", "--verbose", *sized, "--quality", "low", "--data-dir", self.data, *args,
            env=self.display | (env or {}),
        )
        self.program.expect(r"screen \[", 40)
        self.id = wait_for(lambda: self.xdotool("search", "--name", "^Strikezone - "), "the window")
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *args):
        return self.case.xdotool(self.display, *args)

    def size(self):
        return tuple(map(int, re.search(r"Geometry: (\d+)x(\d+)", self.xdotool("getwindowgeometry", self.id)).groups()))

    def states(self):
        return re.findall(r"screen \[(.*)\] focus \[(.*)\]\n", self.program.log())

    def reaches(self, screen, focus=None):
        def there():
            now = self.states()[-1]
            return now[0] == screen and focus in (None, now[1])

        wait_for(there, lambda: f"{screen}, {focus} in:\n{self.program.log()}", 30)

    def press(self, key):
        """For a key that changes the screen or the focus: it waits until that has happened."""
        before = len(self.states())
        self.xdotool("key", key)
        wait_for(lambda: len(self.states()) > before, lambda: f"{key} to act, in:\n{self.program.log()}")

    def move_to(self, focus, key):
        for _ in range(20):
            if self.states()[-1][1] == focus:
                return
            self.press(key)
        self.case.fail(f"{key} never led to {focus}:\n{self.program.log()}")

    def choose(self, focus, key="Down"):
        self.move_to(focus, key)
        self.xdotool("key", "Return")

    def hosted_port(self):
        return int(self.program.expect(r"hosting on [\d.]+:(\d+)")[1])

    def file(self, name):
        path = self.data / name
        return path.read_text(encoding="utf-8") if path.exists() else ""
