"""Runs that outlive their server, and Continue in the game."""

import contextlib
import sqlite3

from harness import wait_for
from operated import BOSS_MODE, Operated
from relay import Relay
from window import Window

PLACE = r'{} room="den" (stage=.* tick=(\d+) hash=.*)'

# One enemy, straight ahead, and then a long quiet.
LONG_MODE = """
[mode.long]
stages = ["long"]

[stage.long]
sky = "dawn"
song = "dawn"
step = [{ after = 2, wave = { enemy = "dart", at = [0, 78, 500], scales = false } }, { after = 120 }]
"""


class Dedicated(Operated):
    def test_a_crew_in_mid_boss_on_the_bad_link_outlives_a_stop_and_a_crash_and_has_one_row(self):
        args = (*self.content(BOSS_MODE), "--stage", "queen")
        server = self.server(*args)
        relay = self.enterContext(Relay(server.port, lag=0.2, jitter=0.02, loss=0.05))
        bots = self.bots(f"{relay.address}/den", "--count", 8)
        wait_for(lambda: self.room(server)["score"] > 0 and self.room(server)["pilots"] == 8, "a score", 60)

        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        saved = server.expect(PLACE.format("room_saved"))
        server = self.successor(server, *args)
        self.assertEqual(server.expect(PLACE.format("room_restored"))[1], saved[1])
        server.expect_many(" resumed ", 8)
        wait_for(lambda: self.room(server)["tick"] > int(saved[2]) + 6 * 60, "the run to go on")

        reached = self.room(server)
        server.stop()
        server = self.successor(server, *args)
        self.assertLessEqual(reached["tick"] - int(server.expect(PLACE.format("room_restored"))[2]), 5 * 60)
        server.expect_many(" resumed ", 8)
        wait_for(lambda: self.room(server)["tick"] > reached["tick"], "the run to go on")
        self.assertEqual(self.admin(server, "scores"), [])
        score = self.room(server)["score"]
        bots.process.terminate()
        self.assertEqual(self.report_of(bots)["lost"], 0)
        # A goodbye that the link loses leaves a seat held.
        for player in self.admin(server, "players"):
            self.call("strikezone-server", "admin", "--data-dir", server.data, "kick", player["id"])
        [run] = wait_for(lambda: self.admin(server, "scores"), "the run's row")
        self.assertEqual((run["crew_size"], len(run["keys"])), (8, 8))
        self.assertGreaterEqual(run["score"], score)

    def test_a_damaged_checkpoint_costs_only_its_room_and_a_damaged_world_only_its_sector(self):
        server = self.server("--stage", "swarm")
        crews = [self.bots(f"{server.address}/{room}") for room in ("whole", "torn", "lost")]
        wait_for(lambda: [room["score"] > 0 for room in self.admin(server, "rooms")] == [True] * 3, "three scores")
        for crew in crews:
            crew.stop()
        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        with contextlib.closing(sqlite3.connect(server.data / "strikezone.db")) as database, database:
            for column, room in (("world", "torn"), ("record", "lost")):
                database.execute(f"UPDATE checkpoints SET {column} = substr({column}, 9) WHERE slot = ?", (room,))
        server = self.successor(server, "--stage", "swarm")
        server.expect('warning checkpoint_damaged room="lost"')
        server.expect('warning stage_restarted room="torn"')
        rooms = self.admin(server, "rooms")
        self.assertEqual([(room["name"], room["phase"], room["paused"], room["ranked"]) for room in rooms],
                         [("torn", "flying", True, False), ("whole", "flying", True, True)])
        self.assertTrue(all(room["score"] > 0 for room in rooms))


class Continue(Operated):
    def expect_saved(self, game, text):
        def records():
            return self.query(game.data / "server", "SELECT record FROM checkpoints")

        wait_for(lambda: any(text.encode() in record for (record,) in records()), lambda: f"{text} in {records()}")

    def take_off(self, game):
        """Plays until the run has points on the disk."""
        game.reaches("Play")
        game.xdotool("keydown", "space")
        self.expect_saved(game, '"kills":1')
        game.xdotool("keyup", "space")

    def rows(self, game):
        return self.query(game.data / "server", "SELECT score > 0, provisional FROM runs")

    def test_a_solo_run_is_continued_after_a_crash_and_a_quit_but_a_checkpoint_is_ranked_only_once(self):
        content = self.content(LONG_MODE)
        game = Window(self, *content, "--stage", "long")
        self.take_off(game)
        game.program.stop()

        game = Window(self, *content, data=game.data)
        game.reaches("Title", "Continue")
        game.press("Return")
        game.reaches("Play")
        wait_for(lambda: self.query(game.data / "server", "SELECT used FROM checkpoints") == [(0,)], "a later one")
        game.press("Escape")
        game.choose("Leave")
        game.reaches("Title", "Continue")
        self.assertEqual(self.rows(game), [(1, 1)])

        game.press("Return")
        game.reaches("Play")
        game.program.stop()
        game = Window(self, *content, data=game.data)
        game.reaches("Title", "Continue")
        game.press("Return")
        self.expect_saved(game, "checkpoint_reused")
        self.assertEqual(self.rows(game), [(1, 1)])

    def test_a_host_continues_with_the_guests_seat_and_the_password_kept(self):
        content = self.content(LONG_MODE.replace("long]", "campaign]", 1))
        game = Window(self, *content)
        game.choose("Host")
        game.reaches("Host")
        game.choose("Password")
        game.reaches("Password")
        game.xdotool("type", "secret")
        game.press("Return")
        game.choose("Start hosting", "Up")
        game.reaches("Lobby")
        self.bots(f"127.0.0.1:{game.hosted_port()}", "--password-file", self.file("secret"), "--name", "Guest")
        wait_for(lambda: game.xdotool("key", "Return") or game.states()[-1][0] == "Play", "take-off", 40)
        self.expect_saved(game, "Guest")
        game.program.stop()

        game = Window(self, *content, data=game.data)
        game.reaches("Title", "Continue hosting")
        game.press("Return")
        game.reaches("Play")
        stranger = self.call("strikezone-bots", f"127.0.0.1:{game.hosted_port()}", "--seconds", 1)
        self.assertIn("password", stranger.stderr)
