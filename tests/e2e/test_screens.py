"""The game's own program: its screens under a real X server, and its command line."""

import json
import shutil
import unittest

from harness import SOURCE, Case, wait_for
from window import Window

# A campaign that lasts until someone rolls.
SHORT_CAMPAIGN = """
[stage.short]
title = "Short"
sky = "dawn"
song = "dawn"
step = [{ until = "roll", at_most = 300 }]

[mode.campaign]
title = "Campaign"
stages = ["short"]
"""


class Screens(Case):
    def test_an_evening_by_keys_alone(self):
        content = self.path()
        content.mkdir()
        (content / "short.toml").write_text(SHORT_CAMPAIGN)
        host = Window(self, "--content", content)
        host.reaches("Title", "Play")
        self.assertEqual(host.xdotool("getwindowname", host.id), "Strikezone - Title")
        host.choose("Host", "Up")
        host.reaches("Host", "Start hosting")
        host.press("Return")
        host.reaches("Lobby", "Ready")

        port = host.hosted_port()
        report = self.path(".json")
        guest = Window(self, "--report", report)
        guest.choose("Join")
        guest.reaches("Join")
        guest.press("Return")
        guest.reaches("Address")
        guest.xdotool("type", f"localhost:{port}")
        guest.xdotool("key", "Return")
        guest.reaches("Lobby", "Ready")

        for pilot in host, guest:
            pilot.xdotool("key", "Return")
        for pilot in host, guest:
            pilot.reaches("Play")

        host.press("Escape")
        host.reaches("Pause")
        host.choose("Options")
        host.reaches("Options")
        host.choose("Auto-fire")
        wait_for(lambda: "auto_fire = true" in host.file("settings.toml"), "the option to be saved")
        host.press("Escape")
        host.press("Escape")
        host.reaches("Play")

        guest.xdotool("keydown", "b", "keydown", "Shift_L")
        for pilot in host, guest:
            pilot.reaches("Results", "Ready")
            self.assertRegex(pilot.file("progress.toml"), "medal = .gold.")
        guest.xdotool("keyup", "b", "keyup", "Shift_L")

        guest.choose("Leave", "Right")
        guest.reaches("Leave the crew?")
        guest.choose("Leave", "Left")
        guest.reaches("Title")
        guest.choose("Quit", "Up")
        self.assertEqual(guest.program.wait(), 0)
        host.choose("Leave", "Right")
        host.reaches("Title")
        host.choose("Quit", "Up")
        self.assertEqual(host.program.wait(), 0)
        figures = json.loads(report.read_text())
        self.assertEqual((figures["joined"], figures["lost"]), (1, 0))
        self.assertGreater(figures["bombs_dropped"], 0)

    def test_keys_go_by_position_and_are_named_by_layout_and_no_sound_device_is_needed(self):
        game = Window(self, layout="fr", env={"SDL_AUDIODRIVER": "none"})
        game.program.expect(r"steering \[ZQSD\]")
        game.program.expect("without sound")
        game.press("z")
        game.reaches("Title", "Quit")
        game.choose("Options", "z")
        game.reaches("Options")
        game.choose("Your name", "s")
        game.reaches("Your name")
        game.xdotool("key", "z", "o", "eacute", "Return")
        wait_for(lambda: "zo\u00e9" in game.file("settings.toml"), lambda: game.file("settings.toml"))
        game.press("Escape")
        game.choose("Play")
        game.reaches("Play")

    def test_ctrl_v_types_no_letter_with_only_a_russian_layout(self):
        game = Window(self, layout="ru")
        game.choose("Options", "Up")
        game.reaches("Options")
        game.choose("Your name")
        game.reaches("Your name")
        v_key = 55  # X11's code for its place, since this layout has no V.
        game.xdotool("key", v_key, "keydown", "Control_L", "key", v_key, "keyup", "Control_L", "key", "Return")
        wait_for(lambda: "name = " in game.file("settings.toml"), "the name to be saved")
        self.assertEqual(game.file("settings.toml").count("\u043c"), 1)

    def test_the_window_fits_a_small_screen_and_keeps_the_size_that_it_is_given(self):
        game = Window(self, screen="1024x600", size=None)
        width, height = game.size()
        self.assertTrue(width <= 1024 and height <= 600, (width, height))
        self.assertNotIn("width", game.file("settings.toml"))
        game.xdotool("windowsize", game.id, 700, 400)
        wait_for(lambda: "height = 400" in game.file("settings.toml"), "the size to be saved")
        game.program.stop()
        self.assertEqual(Window(self, screen="1024x600", size=None, data=game.data).size(), (700, 400))

    def test_a_replay_opens_from_the_title_and_leads_back_to_it(self):
        data = self.path()
        (data / "replays").mkdir(parents=True)
        shutil.copy(SOURCE / "tests/replays/format-1.szr", data / "replays")
        game = Window(self, data=data)
        for leave in lambda: game.press("Escape"), game.program.process.terminate:
            game.reaches("Title")
            game.choose("Replays", "Up")
            game.reaches("Replays", "format-1.szr")
            game.press("Return")
            game.reaches("Replay")
            toggled = "full_screen = false" if "full_screen = true" in game.file("settings.toml") else "full_screen = true"
            game.xdotool("key", "alt+Return")
            wait_for(lambda: toggled in game.file("settings.toml"), toggled)
            leave()
        self.assertEqual(game.program.wait(), 0)
        self.assertEqual(game.program.log().count("inspector [off] playing"), 2)


class CommandLine(Case):
    def game(self, *args):
        return self.call("strikezone", "--size", "320x180", *args)

    def test_with_no_display_the_autopilot_flies(self):
        done = self.game("--seconds", 3)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertRegex(done.stdout, "no display.*\nSquad score")
        with open(done.stdout.split("Screenshot: ")[1].strip(), "rb") as picture:
            self.assertEqual(picture.read(4), b"\x89PNG")

    def test_a_refusal_is_one_line_and_a_password_file_gets_in(self):
        password = self.file("sesame\r\n")
        server = self.server()
        owner = self.start("strikezone", server.address, "--size", "320x180", "--room", "den", "--verbose", "--seconds", 60,
                           "--room-password-file", password)
        owner.expect(r"screen \[Play\]")
        refused = self.game(server.address, "--room", "den")
        self.assertEqual(refused.returncode, 1)
        self.assertRegex(refused.stderr, r"\Astrikezone: the room's password.*\n\Z")
        admitted = self.start("strikezone", server.address, "--size", "320x180", "--room", "den", "--verbose", "--password-file", password)
        admitted.expect(r"screen \[Play\]")

    def test_wrong_calls(self):
        link = "strikezone://127.0.0.1/den"
        for args in (
            ["--size", "big"], ["--quality", "ultra"], ["--stage", "nowhere"], ["--seconds", "0"], ["--seconds", "nan"],
            ["--name", " "], ["--spectate"], ["[::1]:7477"], ["--link", "http://127.0.0.1"],
            ["--link", link, "--name", "x"], ["--link", link, "127.0.0.1"],
        ):
            with self.subTest(args):
                done = self.call("strikezone", *args)
                self.assertEqual((done.returncode, done.stderr.count("\n")), (2, 1), done.stderr)


if __name__ == "__main__":
    unittest.main()
