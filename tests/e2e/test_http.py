"""The HTTP limits of docs/security.md, on a server with a memory cap and a crew in flight."""

import contextlib
import http.client
import os
import resource
import select
import socket
import sys
import time

from harness import wait_for
from operated import Operated

MEMORY_CAP = 256 << 20
MOST_GROWTH_KIB = 16 << 10
REQUEST_LINE = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"


def limit_server():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, 1024))


def is_closed(connection):
    """Whether the server has hung up. What it said first is thrown away."""
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    try:
        while poller.poll(0):
            if not connection.recv(1 << 16):
                return True
    except ConnectionError:
        return True
    return False


class Http(Operated):
    def setUp(self):
        super().setUp()
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        self.host = self.server("--http", "127.0.0.1:0", "--stage", "swarm", "--record", preexec_fn=limit_server)
        self.address = self.http_address(self.host)

    def connect(self, source="127.0.0.2"):
        return self.enterContext(socket.create_connection(self.address, timeout=10, source_address=(source, 0)))

    def health(self):
        """Asks from an address of its own, and gives the seconds that the answer took."""
        began = time.monotonic()
        client = http.client.HTTPConnection(*self.address, timeout=5, source_address=("127.0.9.9", 0))
        with contextlib.closing(client):
            client.request("GET", "/healthz")
            self.assertEqual(client.getresponse().read(), b"ok\n")
        return time.monotonic() - began

    def send_without_end(self, start, piece):
        connection = self.connect()
        with self.assertRaises(ConnectionError):
            connection.sendall(start)
            for _ in range((64 << 20) // len(piece)):
                connection.sendall(piece)

    def endless_headers(self):
        self.send_without_end(REQUEST_LINE, b"a:b\r\n" * 1000)
        self.send_without_end(REQUEST_LINE + b"a:", b"b" * 5000)
        self.send_without_end(b"GET /", b"a" * 5000)

    def endless_body(self):
        for line in (REQUEST_LINE, b"POST / HTTP/1.1\r\nHost: x\r\n"):
            self.send_without_end(line + b"Transfer-Encoding: chunked\r\n\r\n", b"1000\r\n" + bytes(0x1000) + b"\r\n")
            self.send_without_end(line + b"Content-Length: 99999999999\r\n\r\n", bytes(5000))

    def idle_from_one_address(self):
        for _ in range(2000):
            self.connect()

    def idle_from_many_addresses(self):
        for number in range(2000):
            self.connect(f"127.0.1.{number % 250 + 1}")

    def dripping(self):
        connections = [self.connect(f"127.0.2.{number % 25 + 1}") for number in range(200)]
        for connection in connections:
            connection.sendall(REQUEST_LINE + b"Padding: " + b"a" * 7000)

        def all_are_closed():
            time.sleep(0.2)
            self.health()
            for connection in connections:
                with contextlib.suppress(ConnectionError):
                    connection.sendall(b"a")
            return all(map(is_closed, connections))

        wait_for(all_are_closed, "the server to hang up on requests that never end")

    def test_no_request_or_crowd_of_connections_troubles_play_health_or_recording(self):
        crew = self.bots(self.host.address, "--count", 8)
        self.host.expect_many(" joined ", 8)
        wait_for(lambda: list(self.host.data.glob("replays/*")), "a replay")
        for load in (self.endless_headers, self.endless_body, self.idle_from_one_address,
                     self.idle_from_many_addresses, self.dripping):
            with self.subTest(load.__name__):
                before = self.host.kib()
                load()
                seconds = max(self.health() for _ in range(5))
                growth = self.host.kib("VmHWM") - before
                print(f"{load.__name__}: {growth} KiB more, health in {seconds * 1000:.0f} ms", file=sys.stderr)
                self.assertLess(growth, MOST_GROWTH_KIB)
                self.assertIn("strikezone_players 8\n", self.get(self.host, "/metrics"))
        crew.process.terminate()
        report = self.report_of(crew)
        self.assertEqual((report["joined"], report["resumed"], report["lost"]), (8, 0, 0))
        self.assertNotIn("replay_ended", self.host.log())
        self.assertLess(self.host.log().count(" http "), 20)

    def test_the_listeners_live_through_a_lack_of_descriptors_and_say_so(self):
        pid = self.host.process.pid
        used = {int(name) for name in os.listdir(f"/proc/{pid}/fd")}
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (min(set(range(1024)) - used), 1024))
        self.connect()
        admin = self.start("strikezone-server", "admin", "--data-dir", self.host.data, "status")
        self.host.expect(r"warning http .*accept")
        self.host.expect(r"warning admin_socket .*accept")
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (1024, 1024))
        self.health()
        self.assertEqual(admin.wait(), 0, admin.log())

    def test_head_is_answered_and_an_unknown_page_is_not_found(self):
        for method, path, status in (("HEAD", "/", 200), ("GET", "/healthz?probe=1", 200), ("GET", "/none", 404)):
            with contextlib.closing(http.client.HTTPConnection(*self.address, timeout=10)) as client:
                client.request(method, path)
                self.assertEqual(client.getresponse().status, status)
