import base64

from foreign_client import PROTOCOL, ForeignClient
from harness import Case, wait_for
from relay import Relay


class Protocol(Case):
    def foreign_client(self, port):
        return self.enterContext(ForeignClient(port))

    def test_an_independent_noise_implementation_joins_and_chats(self):
        server = self.server()
        client = self.foreign_client(server.port)
        key = base64.urlsafe_b64encode(client.shake_hands()).decode().rstrip("=")
        self.assertIn(key, server.log())
        self.assertEqual(client.join("Stranger", "den"), "den")
        self.assertEqual(client.chat("héllo\nthere"), "héllo there")

    def test_another_protocol_is_told_the_servers_and_hung_up_on(self):
        client = self.foreign_client(self.server().port)
        release = self.call("strikezone-server", "--version").stdout.split()[-1]
        self.assertEqual(client.greet(PROTOCOL + 1), (PROTOCOL, release, b""))
        self.assertIsNone(client.enet.receive())

    def test_a_capture_holds_no_name_chat_or_password(self):
        password = self.file("correct-horse\r\n")
        server = self.server("--password-file", password)
        with Relay(server.port) as locked, Relay(self.server().port) as unlocked:
            bots = self.bots(f"{locked.address}/hideout", "--name", "Maverick", "--password-file", password, "--seconds", 1)
            self.assertEqual(self.report_of(bots)["joined"], 1)
            client = self.foreign_client(int(unlocked.address.split(":")[1]))
            client.shake_hands()
            client.join("Maverick", "hideout")
            client.chat("meet-me-at-dawn")

        # Fields are packed at any bit, so look at all eight alignments. The release is sent in the clear.
        stream = int.from_bytes(b"".join(locked.captured + unlocked.captured), "little")
        views = [(stream >> shift).to_bytes(stream.bit_length() // 8 + 1, "little") for shift in range(8)]
        self.assertTrue(any(b"foreign" in view for view in views))
        for secret in (b"Maverick", b"hideout", b"correct-horse", b"meet-me-at-dawn"):
            self.assertFalse(any(secret in view for view in views), secret)

    def test_a_pilot_resumes_from_a_new_port_after_a_blackout(self):
        server = self.server("--stage", "swarm")
        with Relay(server.port, lag=0.1) as relay:
            bots = self.bots(relay.address)
            first_port = server.expect(r"joined.*127\.0\.0\.1:(\d+)")[1]
            wait_for(lambda: len(relay.captured) > 60, "snapshots")
            relay.blackout = True
            wait_for(lambda: len(relay.backs) > 1, "a new dial")
            relay.blackout = False
            self.assertNotEqual(server.expect(r"resumed.*127\.0\.0\.1:(\d+)")[1], first_port)
            seen = len(relay.captured)
            wait_for(lambda: len(relay.captured) > seen + 60, "snapshots")
            bots.process.terminate()
            report = self.report_of(bots)
        self.assertEqual((report["joined"], report["resumed"], report["lost"]), (1, 1, 0))
