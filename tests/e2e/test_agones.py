import os
import subprocess

from harness import SOURCE, wait_for
from operated import Operated
from sidecar import Sidecar


class Agones(Operated):
    def under_agones(self, capacity=4):
        sidecar = self.enterContext(Sidecar(capacity))
        server = self.server("--reservation-seconds", 2, env={"AGONES_SDK_HTTP_PORT": str(sidecar.server_port)})
        server.expect("agones.*no answer")  # The sidecar starts late.
        sidecar.start()
        self.addCleanup(sidecar.shutdown)
        self.addCleanup(lambda: self.assertEqual(sidecar.refused, []))
        self.reaches(sidecar, "Ready", 0)
        return server, sidecar

    def reaches(self, sidecar, state, count):
        wait_for(lambda: (sidecar.state, sidecar.count) == (state, count), lambda: f"{state} {count}, not {sidecar.state} {sidecar.count}")

    def test_allocated_rooms_are_counted_once_and_an_empty_server_returns_to_the_pool(self):
        server, sidecar = self.under_agones()
        self.assertEqual(sidecar.annotations["agones.dev/sdk-key"], self.admin(server, "status")["key"])
        sidecar.allocate()
        sidecar.allocate()
        bots = self.bots(f"{server.address}/den")
        self.reaches(sidecar, "Allocated", 1)  # Nobody came for the second room.
        bots.process.terminate()
        self.reaches(sidecar, "Ready", 0)
        self.assertGreater(sidecar.pings, 0)
        server.process.terminate()
        self.assertEqual(server.wait(), 0)
        self.assertEqual(sidecar.state, "Shutdown")

    def test_a_direct_join_allocates_and_the_overflow_label_drains(self):
        for capacity in (4, 0):
            server, sidecar = self.under_agones(capacity)
            bots = self.bots(server.address)
            self.reaches(sidecar, "Allocated", min(capacity, 1))
            sidecar.labels["strikezone-drain"] = "true"
            wait_for(lambda: self.admin(server, "status")["draining"], "the drain")
            bots.process.terminate()
            self.assertEqual(server.wait(), 0)
            self.assertEqual(sidecar.state, "Shutdown")

    def test_a_sidecar_that_hangs_stalls_no_game_and_is_caught_up_with(self):
        server, sidecar = self.under_agones()
        sidecar.awake.clear()
        self.assertEqual(self.report_of(self.bots(server.address, "--seconds", 3))["resumed"], 0)
        self.bots(server.address)
        sidecar.awake.set()
        self.reaches(sidecar, "Allocated", 1)

    def test_the_allocate_command_prints_a_link_that_joins(self):
        server = self.server()
        kubectl = self.folder / "kubectl"
        kubectl.write_text(f"#!/bin/sh\necho Allocated 127.0.0.1 {server.port} {self.admin(server, 'status')['key']}\n")
        kubectl.chmod(0o755)
        env = {"PATH": f"{self.folder}:{os.environ['PATH']}"}
        link = subprocess.run([SOURCE / "deploy/agones/allocate"], env=env, capture_output=True, text=True, check=True).stdout
        self.assertRegex(link, r"^strikezone://127\.0\.0\.1:\d+/\w{16}#[\w-]{43}$")
        self.assertEqual(self.report_of(self.bots(link, "--seconds", 1))["joined"], 1)
