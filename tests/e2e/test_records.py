"""What a server stores: leaderboards, bans, and the data folder itself."""

import contextlib
import os
import resource
import signal
import sqlite3

from harness import BIN, SOURCE, wait_for
from operated import Operated


def ignore_file_size_signal():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)


class Scores(Operated):
    def test_admin_scores_lists_each_ranked_run_with_its_crew_and_their_keys(self):
        server = self.brief_server()
        self.bots(server.address, "--name", "Ada")
        key = server.expect(r'joined.*key="(.*?)"')[1]
        run = wait_for(lambda: self.admin(server, "scores"), "a saved run")[0]
        self.assertGreater(run["score"], 0)
        expected = {"id": 1, "mode": "brief", "difficulty": "normal", "crew_size": 1, "wingmates": 0, "won": True,
                    "stages_cleared": 1, "crew": "Ada", "keys": [key]}
        self.assertEqual({name: run[name] for name in expected}, expected)

    def test_the_games_autopilot_is_practice_on_a_dedicated_server(self):
        server = self.brief_server()
        self.start("strikezone", server.address, "--autopilot", "--size", "320x180", "--seconds", 10,
                   env={"SDL_VIDEODRIVER": "dummy"})
        server.expect(r' practice .*score=[1-9].*reason="autopilot"')
        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertEqual(self.query(server.data, "SELECT * FROM runs"), [])

    def test_the_runs_of_release_0_1_0_stay_visible_as_earlier_rules(self):
        data = self.path()
        data.mkdir()
        (data / "server.key").write_text("A" * 43)
        with contextlib.closing(sqlite3.connect(data / "strikezone.db")) as database, database:
            database.executescript((SOURCE / "tests/server/database-1.sql").read_text())
            database.executemany("INSERT INTO runs VALUES (NULL, 0, 'endless', 'hard', 3, ?, 2, 0, 'rift', 9, 'Old')",
                                 zip(range(2500)))
        server = self.server("--http", "127.0.0.1:0", data=data)
        runs = self.admin(server, "scores")
        self.assertEqual([run["score"] for run in runs], [4200, *reversed(range(2500))])
        self.assertEqual((runs[0]["crew"], runs[0]["rules"], runs[0]["wingmates"]), ("Pilot", "1", None))
        self.assertRegex(self.get(server, "/"),
                         r"Earlier rules(?s:.*)campaign, normal, crew of 1 \(release 0.1.0\)(?s:.*)4200")


class Bans(Operated):
    def setUp(self):
        super().setUp()
        self.host = self.server(preexec_fn=ignore_file_size_signal)

    @contextlib.contextmanager
    def full_disk(self):
        """No file of the server's can grow, which includes its log."""
        resource.prlimit(self.host.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        yield
        if self.host.process.poll() is None:
            resource.prlimit(self.host.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    def stored(self):
        return [ip for (ip,) in self.query(self.host.data, "SELECT ip FROM bans")]

    def test_a_ban_on_a_full_disk_holds_and_is_stored_once_there_is_room(self):
        with self.full_disk():
            self.assertIn("not stored yet", self.refused_command(self.host, "ban", "127.0.0.1"))
            self.assertIn("banned", self.refusal(self.host))
        wait_for(lambda: self.stored() == ["127.0.0.1"], "the stored ban")
        self.admin(self.host, "unban", "127.0.0.1")
        self.assertEqual((self.refusal(self.host), self.stored()), ("", []))

    def test_bans_can_be_lifted_while_the_disk_is_full(self):
        self.admin(self.host, "ban", "127.0.0.1")
        with self.full_disk():
            self.refused_command(self.host, "ban", "127.0.0.9")
            self.admin(self.host, "unban", "127.0.0.9")
            self.assertIn("the ban is lifted", self.refused_command(self.host, "unban", "127.0.0.1"))
            self.assertEqual((self.refusal(self.host), self.admin(self.host, "bans")), ("", []))
        wait_for(lambda: self.stored() == [], "the stored ban to go")

    def test_stopping_with_a_ban_that_cannot_be_stored_is_a_failure(self):
        with self.full_disk():
            self.refused_command(self.host, "ban", "127.0.0.9")
            self.host.process.terminate()
            self.assertEqual(self.host.wait(), 1)


class DataFolder(Operated):
    def used_folder(self):
        server = self.server()
        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        return server.data

    def refusal_to_start(self, data):
        server = self.start("strikezone-server", "--bind", "127.0.0.1", "--port", 0, "--data-dir", data)
        self.assertEqual(server.wait(10), 1)
        return server.log()

    def test_a_server_refuses_a_damaged_folder_until_it_is_told_to_go_on(self):
        for name, damage in (("strikezone.db", lambda path: path.write_bytes(b"")), ("server.key", os.remove)):
            data = self.used_folder()
            damage(data / name)
            self.assertRegex(self.refusal_to_start(data), rf"{data / name}: it is .*backup.*reset-damaged")
            self.assertIn(name, self.call("strikezone-server", "reset-damaged", "--data-dir", data).stdout)
            self.server(data=data)

    def test_a_read_only_database_is_refused_at_the_start(self):
        data = self.used_folder()
        (data / "strikezone.db").chmod(0o400)
        command = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        server = self.spawn(*command, BIN / "strikezone-server", "--bind", "127.0.0.1", "--port", 0, "--data-dir", data)
        self.assertEqual(server.wait(10), 1)
        self.assertIn("strikezone.db: it is read-only", server.log())
