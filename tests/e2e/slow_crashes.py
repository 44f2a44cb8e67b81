import random
import re
import sys
import threading
import time

from foreign_client import ForeignClient
from operated import BRIEF_STAGE, Operated

# This stage ends at once, and earns only its medal.
INSTANT_STAGE = '[stage.instant]\nsky = "dawn"\nsong = "dawn"\nstep = [{}]\n[mode.instant]\nstages = ["instant"]\n'


class Crashes(Operated):
    def test_kill_9_never_corrupts_the_database_or_loses_a_score_that_was_called_saved(self):
        self.file(INSTANT_STAGE, ".toml")
        chance, data, told = random.Random(1), self.path(), 0
        for crash in range(100):
            server = self.server("--content", self.folder, "--stage", "instant", "--max-players", 500, "--max-per-address", 500, data=data)
            clients = [ForeignClient(server.port) for _ in range(4)]
            for client in clients:
                client.shake_hands()
            # A run ends 0.4 s after it starts, so the kill falls before, during or after the writes.
            killer = threading.Timer(chance.uniform(0.42, 0.56), server.stop)
            killer.start()
            for number, client in enumerate(clients):
                client.join("Pilot", f"room{crash}-{number}")
            killer.join()
            for client in clients:
                told += client.count_notices("Score saved")
                client.enet.close()
            self.assertEqual(self.query(data, "PRAGMA integrity_check"), [("ok",)])
            self.assertGreaterEqual(self.query(data, "SELECT count(*) FROM runs")[0][0], told)
        print(f"{told} of 400 runs were called saved before the kill", file=sys.stderr)
        self.assertTrue(0 < told < 400)

    def test_kill_9_counts_no_run_twice_and_opens_no_private_room(self):
        args = (*self.content(BRIEF_STAGE.replace("scales = false", "count = 4, every = 0.5")), "--stage", "brief")
        chance, password = random.Random(2), self.file("secret")
        server = self.server(*args)
        crews = self.bots(f"{server.address}/den", "--count", 12, "--room-size", 2, "--password-file", password)
        server.expect_many(" joined ", 12)
        stored, kills_in_flight = set(), 0
        for _ in range(100):
            time.sleep(chance.uniform(0, 5.5))
            stored |= set(self.query(server.data, "SELECT id, score FROM runs"))
            kills_in_flight += any(room["phase"] == "flying" for room in self.admin(server, "rooms"))
            server.stop()
            server = self.successor(server, *args)
            stranger = self.call("strikezone-bots", f"{server.address}/den-{chance.randint(1, 6)}", "--seconds", 1)
            self.assertIn("the room's password is missing or wrong", stranger.stderr)
            self.assertEqual(len(re.findall("room_restored", server.log())), 6)
            # A run that is on a board is in no checkpoint, from which it could be flown and counted again.
            in_both = "SELECT count(*) FROM runs, checkpoints WHERE instr(CAST(record AS TEXT), run_id) > 0"
            self.assertEqual(self.query(server.data, in_both), [(0,)])
            if chance.random() < 0.7:
                server.expect_many(" resumed ", 12)
        crews.process.terminate()
        self.assertEqual(self.report_of(crews)["lost"], 0)
        rows = self.query(server.data, "SELECT id, score FROM runs")
        print(f"{len(rows)} runs; {kills_in_flight} of 100 kills fell in flight", file=sys.stderr)
        self.assertLessEqual(stored, set(rows))
        self.assertGreater(min(len(stored), kills_in_flight), 10)
