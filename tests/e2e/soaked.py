"""A server whose players never stop changing, and whose operator never stops fiddling."""

import os
import random
import time
from pathlib import Path

from harness import wait_for
from operated import Operated


def descriptors(program):
    """All but the replays, which come and go with the rooms."""
    links = []
    for path in Path(f"/proc/{program.process.pid}/fd").iterdir():
        try:
            links.append(os.readlink(path))
        except FileNotFoundError:
            pass
    return sum(not link.endswith(".szr") for link in links), len(links)


class Soaked(Operated):
    def soak(self, seconds, groups, group_size, stay):
        """Each group of bots stays for about `stay` seconds. Gives a sample of the figures for each second."""
        self.chance, self.config = random.Random(1), self.file('stage = "swarm"', ".toml")
        server = self.server("--config", self.config, "--http", "127.0.0.1:0", "--record", "--record-limit-mb", 100,
                             "--max-players", 2000, "--max-per-address", 2000)
        self.admin(server, "backup", self.path())  # SQLite keeps the first one's descriptor, and uses it for the rest.
        time.sleep(0.5)
        at_rest = descriptors(server)
        residents = self.bots(f"{server.address}/home", "--count", 4, "--name", "Resident", "--lag", 100, "--loss", 2)
        server.expect_many(" joined ", 4)
        visitors, samples, began = [(0, None)] * groups, [], time.monotonic()
        while (now := time.monotonic() - began) < seconds:
            for index, (leaves, group) in enumerate(visitors):
                if now >= leaves:
                    if group:
                        self.see_off(group)
                    rooms = self.chance.choice([(), ("--room-size", self.chance.randint(2, 8))])
                    group = self.bots(server.address, "--count", group_size, "--light", *rooms)
                    visitors[index] = now + stay * self.chance.uniform(0.5, 1.5), group
            self.fiddle(server)
            self.assertIsNone(server.process.poll(), server.log()[-2000:])
            samples.append({"players": self.admin(server, "status")["players"], "server": server.kib(),
                            "client": residents.kib(), "descriptors": descriptors(server)[0]})
            time.sleep(1)

        residents.process.terminate()
        self.assertEqual(self.report_of(residents)["lost"], 0)
        for _, group in visitors:
            group.process.terminate()
        wait_for(lambda: self.admin(server, "status")["rooms"] == 0, "the held seats to lapse", 90)
        wait_for(lambda: descriptors(server) == at_rest, lambda: f"{descriptors(server)} descriptors to be {at_rest}")
        server.process.terminate()
        self.assertEqual(server.wait(), 0, server.log()[-2000:])
        self.joins = server.log().count(" joined ")
        self.assertGreater(self.query(server.data, "SELECT count(*) FROM runs")[0][0], 0)
        return samples

    def see_off(self, group):
        """Some vanish without a word, so their seats are held."""
        self.assertIn(group.process.poll(), (None, 1), group.log())  # It ends with 1 once all of it has been kicked.
        group.process.kill() if self.chance.random() < 0.15 else group.process.terminate()

    def fiddle(self, server):
        self.get(server, self.chance.choice(["/", "/metrics", "/healthz"]))
        visitors = [player for player in self.admin(server, "players") if player["room"] != "home"]
        luck = self.chance.random()
        if luck < 0.1:
            self.config.write_text(f'stage = "{self.chance.choice(["swarm", "campaign", "endless", "rift:boss"])}"')
            self.admin(server, "reload")
        elif luck < 0.2:
            self.admin(server, "say", "Still here")
        elif luck < 0.4 and visitors:
            self.admin(server, "ban", self.chance.choice(visitors)["key"], "--for", "5s")
        elif luck < 0.42:
            self.admin(server, "backup", self.path())
