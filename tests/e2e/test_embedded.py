"""The game with its own server inside: the threads for that, for sound, skies, scores and replays all run at once."""

import json

from operated import BRIEF_STAGE, Operated


class Embedded(Operated):
    def play(self, data, *args):
        report = self.path(".json")
        done = self.call("strikezone", "--data-dir", data, "--size", "320x180", "--autopilot", "--report", report, *args,
                         env={"SDL_VIDEODRIVER": "dummy"}, seconds=120)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(json.loads(report.read_text())["joined"], 1)

    def test_a_run_through_two_skies_leaves_a_score_and_a_replay(self):
        data, content = self.path(), self.path()
        content.mkdir()
        second = BRIEF_STAGE.replace("brief", "second").replace('sky = "dawn"', 'sky = "storm"')
        (content / "two.toml").write_text(f'{BRIEF_STAGE}{second}[mode.two]\nstages = ["brief", "second"]\n')
        self.play(data, "--content", content, "--stage", "two", "--seconds", 8)
        self.assertEqual(self.query(data, "SELECT mode FROM runs"), [("two",)])
        self.assertEqual(len(list((data / "replays").iterdir())), 1)

    def test_a_damaged_score_database_is_left_alone_and_stops_no_game(self):
        data, damaged = self.path(), "not a database" * 100
        data.mkdir()
        (data / "strikezone.db").write_text(damaged)
        self.play(data, "--stage", "swarm", "--seconds", 3)
        self.assertEqual((data / "strikezone.db").read_text(), damaged)
