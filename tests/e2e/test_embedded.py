"""The game with its own server inside: the threads for that, for sound, skies, scores and replays all run at once."""

from operated import BRIEF_STAGE, Operated
from window import Window


class Embedded(Operated):
    def two_skies(self):
        content = self.path()
        content.mkdir()
        second = BRIEF_STAGE.replace("brief", "second").replace('sky = "dawn"', 'sky = "storm"')
        (content / "two.toml").write_text(f'{BRIEF_STAGE}{second}[mode.two]\nstages = ["brief", "second"]\n')
        return "--content", content, "--stage", "two"

    def test_a_run_through_two_skies_leaves_a_score_and_a_replay(self):
        game = Window(self, *self.two_skies())
        game.reaches("Play")
        game.xdotool("keydown", "space")
        game.reaches("Results")
        game.program.process.terminate()
        self.assertEqual(game.program.wait(), 0, game.program.log())
        self.assertEqual(self.query(game.data / "server", "SELECT mode FROM runs"), [("two",)])
        self.assertEqual(len(list((game.data / "replays").iterdir())), 1)

    def test_the_autopilot_leaves_no_score(self):
        data = self.path()
        done = self.call("strikezone", "--data-dir", data, "--size", "320x180", "--seconds", 3, *self.two_skies(),
                         env={"SDL_VIDEODRIVER": "dummy"})
        self.assertRegex(done.stdout, "Squad score [1-9]")
        self.assertFalse((data / "server").exists())

    def test_a_damaged_score_database_is_left_alone_and_stops_no_game(self):
        database, damaged = self.path() / "server/strikezone.db", "not a database" * 100
        database.parent.mkdir(parents=True)
        database.write_text(damaged)
        Window(self, "--stage", "swarm", data=database.parents[1]).reaches("Play")
        self.assertEqual(database.read_text(), damaged)
