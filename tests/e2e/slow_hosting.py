"""Hosting from home: LAN discovery and the router's port, inside a network namespace of the test's own."""

import subprocess
import sys
import unittest
from pathlib import Path

from harness import Case, wait_for
from window import Window

ISOLATE = ["unshare", "--user", "--map-root-user", "--net"]


@unittest.skipIf(subprocess.run([*ISOLATE, "true"]).returncode != 0, "network namespaces are not allowed here")
class Hosting(Case):
    def home(self, *router_args):
        self.router = self.spawn(*ISOLATE, sys.executable, Path(__file__).with_name("stand_in_router.py"), *router_args)
        self.router.expect("(?m)^ready$")
        self.inside = ["nsenter", "--target", self.router.process.pid, "--user", "--net", "--preserve-credentials"]

    def host(self, internet):
        game = Window(self, prefix=self.inside, host=f"internet = {str(internet).lower()}")
        game.choose("Host", "Up")
        game.reaches("Host")
        game.press("Return")
        game.reaches("Lobby")
        return game

    def test_a_friend_finds_the_host_and_the_router_is_left_alone(self):
        self.home("203.0.113.9")
        host = self.host(internet=False)
        guest = Window(self, prefix=self.inside, host="")
        guest.choose("Join")
        guest.reaches("Join")

        def on_the_host():
            guest.press("Down")
            return guest.states()[-1][1] in ("127.0.0.1", "192.168.77.2")

        wait_for(on_the_host, guest.program.log)
        guest.press("Return")
        guest.reaches("Lobby")
        host.press("Escape")
        host.reaches("Stop hosting?")  # It asks only when someone else is in its room.
        self.assertNotIn("searched", self.router.log())

    def test_the_port_is_open_only_while_hosting(self):
        self.home("203.0.113.9")
        host = self.host(internet=True)
        self.router.expect("AddPortMapping ExternalPort=7477 Protocol=UDP InternalPort=7477 InternalClient=192.168.77.2.*LeaseDuration=3600")
        self.assertNotIn("DeletePortMapping", self.router.log())
        host.press("Escape")
        self.router.expect("DeletePortMapping ExternalPort=7477 Protocol=UDP")

    def test_a_router_that_gives_no_leases_is_cleaned_up_on_a_signal(self):
        self.home("203.0.113.9", 725)
        host = self.host(internet=True)
        self.router.expect("AddPortMapping.*LeaseDuration=0")
        host.program.process.terminate()
        self.assertEqual(host.program.wait(), 0)
        self.assertIn("DeletePortMapping", self.router.log())

    def test_a_failure_is_explained(self):
        for router_args, cause in ((["203.0.113.9", 718], "refused"), (["100.64.0.7"], "no public address")):
            with self.subTest(cause):
                self.home(*router_args)
                host = self.host(internet=True)
                host.program.expect(f"UDP port 7477.*{cause}")
                host.program.stop()


if __name__ == "__main__":
    unittest.main()
