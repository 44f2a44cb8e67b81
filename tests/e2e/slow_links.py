"""The link table of docs/netcode.md, through real ENet between processes."""

import sys
import time

from harness import Case
from relay import Relay


class Links(Case):
    def test_the_reference_bad_link_keeps_99_percent_agreement(self):
        server = self.server("--stage", "swarm")
        with Relay(server.port, lag=0.2, jitter=0.02, loss=0.05) as relay:
            report = self.report_of(self.bots(relay.address, "--count", 24, "--room-size", 8, "--seconds", 120), 150)
        print(report, file=sys.stderr)
        self.assertEqual(report["lost"], 0)
        for figure in ("ship", "hit", "dodge", "kill"):
            self.assertGreaterEqual(report[f"{figure}_events"], 1000)
            self.assertGreaterEqual(report[f"{figure}_agreement"], 0.99)

    def test_a_crew_is_back_after_a_20_second_blackout(self):
        server = self.server("--stage", "swarm")
        with Relay(server.port, lag=0.2, jitter=0.02) as relay:
            bots = self.bots(relay.address, "--count", 8, "--seconds", 32)
            server.expect_many(" joined ", 8)
            time.sleep(3)
            relay.blackout = True
            time.sleep(20)
            relay.blackout = False
            returned = time.monotonic()
            server.expect_many(" resumed ", 8)
            print(f"all eight had their seats back after {time.monotonic() - returned:.2f} s", file=sys.stderr)
            report = self.report_of(bots)
        self.assertEqual((report["joined"], report["resumed"], report["lost"]), (8, 8, 0))
