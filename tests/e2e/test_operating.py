import contextlib
import json
import os
import re
import signal
import socket
import sqlite3
import stat
import subprocess
import time

from foreign_client import ForeignClient
from harness import BIN, SOURCE, wait_for
from operated import Operated


class Settings(Operated):
    def test_a_flag_beats_the_environment_which_beats_the_file(self):
        config = self.file('name = "File"\nmax_players = 5\nmax_per_address = 1\n', ".toml")
        env = {"STRIKEZONE_NAME": "Variable", "STRIKEZONE_MAX_PLAYERS": "6", "STRIKEZONE_MAX_PLAYER": "7"}
        server = self.server("--config", config, "--name", "Flag", env=env)
        status = self.admin(server, "status")
        self.assertEqual((status["name"], status["max_players"]), ("Flag", 6))
        self.assertIn("no more players from your", self.call("strikezone-bots", server.address, "--count", 2, "--seconds", 1).stderr)
        server.expect("did you mean 'STRIKEZONE_MAX_PLAYERS'")

    def test_the_example_file_names_every_setting_and_its_values_are_valid(self):
        lines = re.findall(r"(?m)^#(\w+) (= .*)$", (SOURCE / "deploy/server.toml").read_text())
        flags = set(re.findall(r"(?m)^  --([a-z-]+)", self.call("strikezone-server", "--help").stdout))
        self.assertEqual({name.replace("_", "-") for name, _ in lines}, flags - {"config", "version", "lag", "jitter", "loss"})
        config = self.file("".join(f"{name} {value}\n" for name, value in lines if not name.endswith(("_file", "content"))), ".toml")
        self.assertEqual(self.call("strikezone-server", "check", "--config", config).returncode, 0)

    def test_a_reload_applies_changes_and_a_failed_one_keeps_the_old_settings(self):
        config = self.file('name = "One"\n', ".toml")
        server = self.server("--config", config)
        config.write_text('name = "Two"\nlog_format = "json"\n')
        self.assertEqual(self.admin(server, "reload")["needs_restart"], ["log_format"])
        config.write_text('name = "Three"\nmax_player = 3\n')
        server.process.send_signal(signal.SIGHUP)
        server.expect(r"reload_failed.*\.toml:2: unknown key 'max_player'; did you mean 'max_players'")
        self.assertEqual(self.admin(server, "status")["name"], "Two")

    def test_an_allow_list_admits_only_those_on_it_and_tells_the_rest_their_key(self):
        allowed = self.file("# nobody yet\r\n")
        server = self.server("--allow-file", allowed)
        self.assertRegex(self.refusal(server), r"only the pilots on its list: your key is [\w-]{43}")
        allowed.write_text("127.0.0.1 this machine\n")
        self.admin(server, "reload")
        self.assertEqual(self.refusal(server), "")

    def test_a_data_folder_that_cannot_be_written_or_is_in_use_is_named(self):
        for folder, cause in ((self.file("") / "data", "cannot write"), (self.server().data, "another server")):
            done = self.call("strikezone-server", "--bind", "127.0.0.1", "--port", 0, "--data-dir", folder)
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stderr)


class Commands(Operated):
    def test_the_socket_is_private_and_works_from_a_very_long_path(self):
        server = self.server(data=self.folder / ("long" * 40))
        self.assertEqual(stat.S_IMODE((server.data / "admin.sock").stat().st_mode), 0o600)
        self.assertEqual(self.admin(server, "players"), [])

    def test_say_kick_and_drain(self):
        server = self.server()
        listener = self.enterContext(ForeignClient(server.port))
        listener.shake_hands()
        listener.join("Ear", "den")
        self.admin(server, "say", "back", "soon")
        self.assertEqual(listener.hear(), "back soon")

        bot = self.bots(server.address, "--name", "Rowdy")
        server.expect("joined.*Rowdy")
        self.assertRegex(self.call("strikezone-server", "admin", "--data-dir", server.data, "players").stdout, r"id +name +room(?s:.*)Rowdy +public-1")
        self.admin(server, "kick", "Rowdy", "too", "loud")
        self.assertEqual(bot.wait(), 1)
        self.assertIn("removed from the room: too loud", bot.log())

        self.admin(server, "drain")
        self.assertIn("closing for maintenance", self.refusal(server))
        self.admin(server, "drain", "--cancel")
        self.assertEqual(self.refusal(server), "")

    def test_a_ban_ends_the_connection_survives_a_restart_and_can_be_lifted_or_expire(self):
        server = self.server()
        bot = self.bots(server.address)
        player = wait_for(lambda: self.admin(server, "players"), "a player")[0]
        ban = self.admin(server, "ban", player["id"], "--for", "2h", "--reason", "x'); DROP TABLE bans; --")
        self.assertEqual(bot.wait(), 1)
        self.assertRegex(bot.log(), r"banned from this server until \d{4}.*DROP TABLE")

        server.stop()
        server = self.server(data=server.data)
        self.assertEqual(self.admin(server, "bans"), [ban])
        self.assertIn("banned", self.refusal(server))
        self.admin(server, "unban", ban["id"])
        self.assertEqual(self.refusal(server), "")
        self.admin(server, "ban", "127.0.0.1", "--for", "1s")
        wait_for(lambda: self.refusal(server) == "", "the ban to end")

    def test_a_key_that_starts_with_a_dash_is_banned_as_typed(self):
        server, key = self.server(), "-h" + "A" * 41
        self.assertEqual(self.admin(server, "ban", key, "--for", "1h")["key"], key)
        self.admin(server, "unban", key)
        self.assertEqual(self.admin(server, "bans"), [])

    def test_a_name_that_looks_like_an_address_cannot_get_that_address_banned(self):
        server = self.server()
        self.bots(server.address, "--name", "127.0.0.9")
        server.expect(" joined ")
        self.assertIn("also the name of player 1", self.refused_command(server, "ban", "127.0.0.9"))

    def test_a_failed_backup_leaves_nothing_and_can_be_tried_again(self):
        server, copy = self.server(), self.path()
        database = (server.data / "strikezone.db").rename(self.path())
        self.assertIn("it is gone", self.refused_command(server, "backup", copy))
        self.assertEqual(list(copy.iterdir()), [])
        database.rename(server.data / "strikezone.db")
        self.admin(server, "backup", copy)

    def test_a_bans_file_is_read_again_when_it_changes(self):
        bans = self.file("")
        server = self.server("--bans-file", bans)
        bot = self.bots(server.address)
        bans.write_text(server.expect(r'joined.*key="(.*?)"')[1] + " cheating\n")
        self.assertEqual(bot.wait(), 1)
        self.assertIn("cheating", bot.log())

    def test_a_backup_restores_the_key_and_the_scores_into_an_empty_folder(self):
        server = self.brief_server()
        self.bots(server.address)
        wait_for(lambda: self.query(server.data, "SELECT * FROM runs"), "a saved run")
        copy = self.path()
        self.admin(server, "backup", copy)
        self.assertIn("already holds", self.refused_command(server, "backup", copy))
        restored = self.server("--http", "127.0.0.1:0", data=copy)
        self.assertEqual(self.admin(restored, "status")["key"], self.admin(server, "status")["key"])
        self.assertIn("brief, normal, crew of 1", self.get(restored, "/"))


class Watching(Operated):
    def test_metrics_health_and_the_page_show_a_room_and_escape_its_names(self):
        password = self.file("open-sesame\n")
        server = self.brief_server("--http", "127.0.0.1:0", "--log-format", "json", "--password-file", password, "--record")
        name = '<b>"x"&\\n event=1'
        self.bots(server.address, "--name", name, "--password-file", password)
        self.bots(f"{server.address}/hideout", "--password-file", password)
        self.refusal(server)
        wait_for(lambda: self.get(server, "/").count("&#60;b&#62;") >= 2, "the name in the room and on the leaderboard")
        page, metrics = self.get(server, "/"), self.get(server, "/metrics")
        self.assertNotIn("<b>", page)
        self.assertNotIn("hideout", page)
        self.assertEqual(self.get(server, "/healthz"), "ok\n")
        for line in ("strikezone_players 2", "strikezone_rooms 2", 'strikezone_refusals_total{reason="wrong_password"} 1'):
            self.assertIn(line + "\n", metrics)
        for used in re.findall(r"strikezone_\w+", (SOURCE / "deploy/alerts.yaml").read_text()):
            self.assertIn(used, metrics)

        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        events = [json.loads(line) for line in server.log().splitlines()]
        self.assertIn(name, [event["crew"] for event in events if event["event"] == "result"])
        self.assertEqual({event["level"] for event in events} - {"warning"}, {"info"})
        for secret in ("open-sesame", (server.data / "server.key").read_text().strip()):
            self.assertNotIn(secret, server.log() + page + metrics)
        for replay in sorted((server.data / "replays").iterdir()):
            self.assertIn("as they were recorded", self.call("strikezone-server", "replay", "verify", replay).stdout)
        self.assertIn('"kind":"ship"', self.call("strikezone-server", "replay", "dump", replay).stdout)

    def test_a_request_with_a_body_is_refused_before_the_body_is_read(self):
        server = self.server("--http", "127.0.0.1:0")
        with socket.create_connection(self.http_address(server), timeout=10) as client:
            client.sendall(b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n")
            self.assertIn(b" 405 ", client.recv(100))


class Stopping(Operated):
    def test_an_http_request_that_never_ends_does_not_hold_up_the_exit(self):
        server = self.server("--http", "127.0.0.1:0")
        with socket.create_connection(self.http_address(server)) as client, contextlib.suppress(ConnectionError):
            client.sendall(b"GET / HTTP/1.1\r\n")
            self.get(server, "/healthz")
            server.process.terminate()
            for _ in range(100):
                client.sendall(b"Slow: yes\r\n")
                time.sleep(0.2)
            self.fail("it is still listening")
        self.assertEqual(server.wait(10), 0)

    def test_sigterm_ends_an_empty_server_at_once(self):
        server = self.server("--drain-seconds", 600)
        server.process.terminate()
        self.assertEqual(server.wait(10), 0)

    def test_with_drain_seconds_sigterm_lets_a_run_go_on_until_the_deadline_or_a_second_one_and_saves_it(self):
        for seconds, signals in ((3, 1), (600, 2)):
            server = self.server("--stage", "swarm", "--drain-seconds", seconds, "--http", "127.0.0.1:0")
            self.bots(server.address)
            wait_for(lambda: re.search(r"<bdi>[1-9]\d+</bdi></td></tr>", self.get(server, "/")), "a score")
            server.process.terminate()
            self.assertIn("closing for maintenance", self.refusal(server))
            if signals == 2:
                self.assertIn("told to stop", self.refused_command(server, "drain", "--cancel"))
                server.process.terminate()
            self.assertEqual(server.wait(15), 0)
            self.assertEqual(self.query(server.data, "SELECT count(*) FROM checkpoints"), [(1,)])

    def test_a_log_reader_that_has_stopped_stalls_neither_the_game_nor_the_exit(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.set_blocking(writer, False)
        os.write(writer, b"." * (1 << 20))
        os.set_blocking(writer, True)
        data, earlier = self.path(), self.server()  # Only to find a free port.
        earlier.stop()
        command = [BIN / "strikezone-server", "--bind", "127.0.0.1", "--port", str(earlier.port), "--data-dir", data]
        with subprocess.Popen(command, stdout=writer, stderr=writer) as server:
            os.close(writer)
            try:
                self.assertGreater(self.report_of(self.bots(earlier.address, "--count", 4, "--seconds", 2))["snapshots"], 60)
                server.terminate()
                self.assertEqual(server.wait(10), 0)
            finally:
                server.kill()

    def test_a_busy_database_stalls_no_game_and_loses_no_score(self):
        server = self.brief_server()
        holder = sqlite3.connect(server.data / "strikezone.db")
        holder.execute("BEGIN EXCLUSIVE")
        bot = self.bots(server.address)
        server.expect("cannot save scores")
        self.assertIn("the ban holds, but is not stored yet", self.refused_command(server, "ban", "127.0.0.9"))
        self.assertEqual(self.admin(server, "bans")[0]["address"], "127.0.0.9")
        holder.close()
        wait_for(lambda: self.query(server.data, "SELECT * FROM runs"), "the saved run")
        bot.process.terminate()
        self.assertEqual(self.report_of(bot)["resumed"], 0)

    def test_stopping_with_scores_that_cannot_be_saved_is_a_failure(self):
        server = self.brief_server()
        holder = self.enterContext(contextlib.closing(sqlite3.connect(server.data / "strikezone.db")))
        holder.execute("BEGIN EXCLUSIVE")
        bot = self.bots(server.address)
        server.expect("cannot save scores")
        bot.process.terminate()
        server.expect(" left ")
        server.process.terminate()
        self.assertEqual(server.wait(), 1)
        self.assertIn("could not be saved", server.log())

    def test_a_crew_comes_back_by_itself_after_a_crash(self):
        server = self.server("--stage", "swarm")
        bots = self.bots(f"{server.address}/den", "--count", 4)
        server.expect_many(" joined ", 4)
        server.stop()
        self.successor(server).expect_many('room="den" address', 4)
        self.assertIsNone(bots.process.poll())
