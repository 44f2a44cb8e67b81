"""The sizes in docs/security.md. Whatever is beyond one is refused without taking much memory."""

import os
import resource
import struct

from foreign_client import ForeignClient
from harness import SOURCE
from operated import Operated
from relay import Relay

MEMORY_CAP = 200 << 20


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


def zstd_of_repeats(byte, count):
    frame = struct.pack("<IBQ", 0xFD2FB528, 0xE0, count)
    for start in range(0, count, 1 << 17):
        size = min(count - start, 1 << 17)
        frame += ((start + size == count) | 2 | size << 3).to_bytes(3, "little") + byte
    return frame


def replay_of(*frames):
    return b"SZREPLAY\1\0\0\0" + b"".join(struct.pack("<IQI", len(frame), 0, 0) + frame for frame in frames)


class Limits(Operated):
    def refusal_of(self, *args):
        program = self.start("strikezone-server", *args, preexec_fn=cap_memory)
        self.assertEqual(program.wait(), 1, program.log())
        return program.log()

    def test_a_replay_beyond_a_limit_is_refused(self):
        path = self.path(".szr")
        for cause, replay in {
            "more than 1000000 values": replay_of(zstd_of_repeats(b"[", 8 << 20), b"x"),
            "a block is damaged: ": replay_of(zstd_of_repeats(b"[", 1_000_000), b"x"),
            "unpacks to more than 8388608 bytes": replay_of(zstd_of_repeats(b" ", 4 << 30), b"x"),
            "damaged at byte 12": replay_of(bytes((4 << 20) + 1), b"x"),
            "longer than 200000 blocks": replay_of(*[b"x"] * 200_002),
        }.items():
            with self.subTest(cause):
                path.write_bytes(replay)
                self.assertIn(cause, self.refusal_of("replay", "dump", path))
        os.truncate(path, (1 << 30) + 1)
        self.assertIn("larger than the limit", self.refusal_of("replay", "dump", path))

    def test_a_real_replay_opens_under_the_same_cap(self):
        program = self.start("strikezone-server", "replay", "dump", SOURCE / "tests/replays/format-1.szr", preexec_fn=cap_memory)
        self.assertEqual(program.wait(), 0)

    def test_an_admin_request_beyond_8_kib_is_refused(self):
        self.assertIn("too large", self.refused_command(self.server(), "say", "a" * 8192))

    def test_a_message_that_never_ends_is_dropped_at_2_kib(self):
        server = self.server("--http", "127.0.0.1:0")
        client = self.enterContext(ForeignClient(server.port))
        client.enet.connect()
        for _ in range(2):
            client.enet.send(bytes(1100), more=True)
        self.expect_metric(server, 'dropped_packets_total{reason="malformed"} 1')

    def test_the_largest_content_reaches_a_client_over_a_lossy_link_and_meets_no_limit(self):
        folder = self.path()
        folder.mkdir()
        steps = f'{{ say = "{"a" * 160}" }},\n' * 255
        for number in range(22):
            (folder / f"{number}.toml").write_text(f'[stage.long{number}]\nsky = "dawn"\nsong = "dawn"\nstep = [\n{steps}]\n')
        self.assertRegex(self.call("strikezone-server", "check", "--content", folder).stdout, r"in (9\d|10\d)\d{4} bytes")
        server = self.server("--content", folder)
        with Relay(server.port, lag=0.02, loss=0.02) as relay:
            report = self.report_of(self.bots(relay.address, "--seconds", 8))
        self.assertEqual((report["joined"], report["resumed"]), (1, 0))
        self.assertGreater(report["snapshots"], 0)
        self.assertNotIn(" dropped ", server.log())
