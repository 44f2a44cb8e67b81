import random
import sys
import threading

from foreign_client import ForeignClient
from operated import Operated

# This stage ends at once, and earns only its medal.
INSTANT_STAGE = '[stage.instant]\nsky = "dawn"\nsong = "dawn"\nstep = [{}]\n[mode.instant]\nstages = ["instant"]\n'


class Crashes(Operated):
    def test_kill_9_never_corrupts_the_database_or_loses_a_score_that_was_called_saved(self):
        self.file(INSTANT_STAGE, ".toml")
        chance, data, told = random.Random(1), self.path(), 0
        for _ in range(100):
            server = self.server("--content", self.folder, "--stage", "instant", data=data)
            clients = [ForeignClient(server.port) for _ in range(4)]
            for client in clients:
                client.shake_hands()
            # A run ends 0.4 s after it starts, so the kill falls before, during or after the writes.
            killer = threading.Timer(chance.uniform(0.42, 0.56), server.stop)
            killer.start()
            for number, client in enumerate(clients):
                client.join("Pilot", f"room{number}")
            killer.join()
            for client in clients:
                told += client.count_notices("Score saved")
                client.enet.close()
            self.assertEqual(self.query(data, "PRAGMA integrity_check"), [("ok",)])
            self.assertGreaterEqual(self.query(data, "SELECT count(*) FROM runs")[0][0], told)
        print(f"{told} of 400 runs were called saved before the kill", file=sys.stderr)
        self.assertTrue(0 < told < 400)
