"""The editor, the replay viewer and the inspector, worked by a real mouse and keys."""

import re
import time
import tomllib
import unittest

from harness import SOURCE, Case, wait_for


class Tool:
    """A window whose verbose log says where its controls are."""

    def __init__(self, case, data, *args):
        self.case = case
        self.display = case.display()
        self.program = case.start("strikezone", *args, "--verbose", "--data-dir", data, env=self.display)
        self.mark = 0
        self.expect(r"control \[|screen \[")
        self.xdotool("windowfocus", "--sync", wait_for(lambda: self.xdotool("search", "--name", "^Strikezone"), "the window"))

    def xdotool(self, *args):
        return self.case.xdotool(self.display, *args)

    def expect(self, pattern):
        """Waits for a line that has come since the last thing that was done."""
        return wait_for(lambda: re.search(pattern, self.program.log()[self.mark :]), lambda: f"{pattern!r} in:\n{self.program.log()[-3000:]}", 40)

    def do(self, *args, until=None):
        self.mark = len(self.program.log())
        self.xdotool(*args)
        return until and self.expect(until)

    def place(self, control):
        """Where it is once the layout has stopped moving, which takes a few frames after any change."""
        pattern = rf"control \[{re.escape(control)}\] at (\d+) (\d+)\n"
        before = None
        while before != (before := re.findall(pattern, self.program.log())):
            time.sleep(0.5)
        return [int(each) for each in wait_for(lambda: re.findall(pattern, self.program.log()), control, 40)[-1]]

    def click(self, control, until=None):
        return self.do("mousemove", *self.place(control), "click", 1, until=until)

    def enter(self, text, until):
        self.do("type", text)
        self.xdotool("key", "Return")
        self.expect(until)

    def make(self, section, name):
        self.click(f"new {section}", until=rf"control \[name of {section}\]")
        self.enter(name, until=rf"open \[{section} {name}\]")

    def open(self, section, name):
        self.click("Find")
        self.do("key", "ctrl+a")
        self.enter(name, until=rf"found \[{name}\]")
        self.click(f"open {section} {name}", until=rf"open \[{section} {name}\]")


class Studio(Case):
    def test_an_author_makes_a_stage_and_plays_it(self):
        data = self.path()
        editor = Tool(self, data, "edit")
        editor.make("stage", "mine")
        editor.make("formation", "line")
        x, y = editor.place("first cell")
        editor.do("mousemove", x, y, "mousedown", 1, "mousemove", x + 3 * 44, y, "mouseup", 1, until="Changed line")
        editor.make("path", "hook")
        x, y = editor.place("Top 2")
        editor.do("mousemove", x, y, "mousedown", 1, "mousemove", x - 30, y, "mouseup", 1, until="Changed hook")
        editor.click("Mirror", until="Changed hook")
        editor.click("Put a wave on it", until=r"open \[stage mine\]")

        editor.open("boss", "hive_queen")
        part = editor.expect(r"control \[field boss\.hive_queen\.part\.(\w+)\.mirrored\]")[1]
        editor.click(f"field boss.hive_queen.part.{part}.mirrored", until="Changed hive_queen, in a copy")
        x, y = editor.place(f"Front {part}")
        editor.do("mousemove", x, y, "mousedown", 1, "mousemove", x + 20, y, "mouseup", 1, until="Changed hive_queen")
        editor.do("key", "ctrl+z", until="Undone")

        editor.do("key", "ctrl+q", until=r"control \[Go back\]")
        editor.do("key", "Escape")
        editor.do("key", "ctrl+s", until="Saved")
        saved = {file.stem: tomllib.loads(file.read_text())[file.stem] for file in (data / "content").iterdir()}
        points = saved["path"]["hook"]["points"]
        self.assertEqual(points[0], [400, 180, 1100])
        self.assertGreater(points[1][0], 150)
        self.assertEqual(saved["stage"]["mine"]["step"][1]["wave"]["path"], "hook")
        self.assertEqual(saved["formation"]["line"]["rows"][0], "dddd")
        queen = tomllib.loads((SOURCE / "assets/bosses/hive_queen.toml").read_text())["boss"]["hive_queen"]
        queen["part"][part]["mirrored"] = not queen["part"][part].get("mirrored")
        self.assertEqual(saved["boss"], {"hive_queen": queen})

        editor.open("path", "hook")
        editor.do("key", "F5", until=r"Playing \w+/mine:[^$]*screen \[Play")
        editor.do("key", "--delay", 0, "F6", until="Back from the game")
        editor.do("key", "--delay", 0, "F5", "F6", until="Back from the game")
        editor.do("key", "ctrl+q")
        self.assertEqual(editor.program.wait(), 0, editor.program.log()[-3000:])

    def test_a_number_is_read_as_it_is_typed_or_else_changes_nothing(self):
        folder = self.path()
        folder.mkdir()
        file = folder / "mine.toml"
        file.write_text('[stage.mine]\nsky = "dawn"\nsong = "dawn"\nstep = [{ after = 3, at_most = 9 }]\n')
        editor = Tool(self, self.path(), "edit", folder)

        def step():
            return tomllib.loads(file.read_text())["stage"]["mine"]["step"][0]

        editor.click("field stage.mine.step.0.after")
        editor.enter("1,5", until="Changed mine")
        editor.click("field stage.mine.step.0.at_most")
        editor.enter("1,5,2", until="Not changed: '1,5,2' is not a number")
        editor.do("key", "ctrl+s", until="Saved")
        self.assertEqual(step(), {"after": 1.5, "at_most": 9})

        editor.click("field stage.mine.step.0.at_most")
        editor.do("type", "2 min")
        editor.do("key", "ctrl+s", until="Saved")
        self.assertEqual(step(), {"after": 1.5, "at_most": 120})

    def test_check_fails_on_what_cannot_work_and_lists_what_is_replaced(self):
        file = self.file("[difficulty.normal]\n", ".toml")
        done = self.call("strikezone-server", "check", "--content", self.folder)
        self.assertEqual(done.returncode, 0)
        self.assertIn(f"note: {file}:1: 'difficulty.normal' replaces", done.stdout)

        file.write_text('[stage.mine]\nsky = "dawn"\nsong = "dawn"\nstep = [{ say = "{shoot}" }]\n')
        done = self.call("strikezone-server", "check", "--content", self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"{file}:4: stage 'mine': players would read '{{shoot}}'", done.stdout)

    def test_a_run_is_inspected_kept_and_watched(self):
        data = self.path()
        nothing = self.call("strikezone", "watch", "--data-dir", data)
        self.assertEqual((nothing.returncode, "no replay" in nothing.stderr), (1, True))

        game = Tool(self, data, "--stage", "swarm", "--autopilot", "--size", "640x360", "--quality", "low", "--seconds", 6)
        wait_for(lambda: "screen [Play" in game.program.log(), "the run")
        game.do("key", "F2", until=r"control \[Time\]")
        self.assertEqual(game.program.wait(), 0, game.program.log())
        self.assertEqual(len(list((data / "replays").iterdir())), 1)

        viewer = Tool(self, data, "watch", "--size", "640x360")
        first = int(viewer.do("key", "comma", "key", "Home", "key", "F2", until=r"\[on\] paused at tick (\d+)")[1])
        viewer.do("key", "period", until=f"paused at tick {first + 1}")
        self.assertLess(viewer.place("Bottom of the view")[1], viewer.place("Inspect")[1] - 10)
        viewer.do("key", "f", until=r"camera \[free\]")
        viewer.do("key", "Escape")
        self.assertEqual(viewer.program.wait(), 0, viewer.program.log())

        picture = self.path(".png")
        self.assertEqual(self.call("strikezone", "watch", "--data-dir", data, "--seconds", 0.2, "--screenshot", picture).returncode, 0)
        self.assertTrue(picture.exists())


if __name__ == "__main__":
    unittest.main()
