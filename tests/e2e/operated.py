"""What the tests of operating a server share."""

import json
import sqlite3
import urllib.request

from harness import Case, wait_for

# One enemy, straight ahead, so that a run scores and ends within two seconds.
BRIEF_STAGE = """
[stage.brief]
sky = "dawn"
song = "dawn"
step = [{ wave = { enemy = "dart", at = [0, 78, 500], scales = false } }]

[mode.brief]
stages = ["brief"]
"""

# The first boss, in a mode of its own so that it is ranked.
BOSS_MODE = """
[stage.queen]
sky = "dawn"
song = "dawn"
step = [{ boss = "hive_queen" }]

[mode.queen]
stages = ["queen"]
hull = 5000
"""


class Operated(Case):
    def admin(self, server, *args):
        done = self.call("strikezone-server", "admin", "--data-dir", server.data, *args, "--json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def refused_command(self, server, *args):
        done = self.call("strikezone-server", "admin", "--data-dir", server.data, *args)
        self.assertEqual(done.returncode, 1, done.stdout)
        return done.stderr

    def http_address(self, server):
        return "127.0.0.1", int(server.expect(r"http\W+127\.0\.0\.1:(\d+)")[1])

    def url(self, server, path):
        return "http://{}:{}{}".format(*self.http_address(server), path)

    def get(self, server, path):
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(self.url(server, path), timeout=10) as page:
            return page.read().decode()

    def expect_metric(self, server, line):
        wait_for(lambda: f"strikezone_{line}\n" in self.get(server, "/metrics"), lambda: f"{line} in {self.get(server, '/metrics')}")

    def content(self, toml):
        folder = self.path()
        folder.mkdir()
        (folder / "extra.toml").write_text(toml)
        return "--content", folder

    def brief_server(self, *args, **options):
        return self.server(*self.content(BRIEF_STAGE), "--stage", "brief", *args, **options)

    def successor(self, server, *args):
        """Starts a server again, on the port and the folder of one that has ended."""
        return self.server(*args, port=server.port, data=server.data)

    def room(self, server):
        return wait_for(lambda: self.admin(server, "rooms"), "a room")[0]

    def refusal(self, server):
        return self.call("strikezone-bots", server.address, "--seconds", 1).stderr

    def query(self, data, sql):
        database = sqlite3.connect(data / "strikezone.db")
        try:
            return database.execute(sql).fetchall()
        finally:
            database.close()
