"""A stand-in for the REST sidecar of Agones, which refuses whatever the real one refuses."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Sidecar(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, capacity=4):
        """It takes its port at once, but refuses connections until `start`."""
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.state, self.count, self.capacity = "Scheduled", 0, capacity
        self.labels, self.annotations = {"strikezone-drain": "false"}, {}
        self.stale = (0, 0)
        self.pings, self.refused = 0, []
        self.awake = threading.Event()
        self.awake.set()
        self.lock = threading.Lock()

    def start(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """A caller that gave up during a hang has closed its end."""

    def allocate(self):
        with self.lock:
            assert self.state in ("Ready", "Allocated") and self.count < self.capacity
            self.state, self.count = "Allocated", self.count + 1

    def shown_count(self):
        """The real one passes changes on about once a second."""
        return self.stale[0] if time.monotonic() < self.stale[1] else self.count

    def answer(self, method, path, body):
        states = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}
        if (method, path) == ("GET", "/gameserver"):
            counters = {"rooms": {"count": str(self.shown_count()), "capacity": str(self.capacity)}} if self.capacity else {}
            return 200, {"object_meta": {"labels": self.labels}, "status": {"state": self.state, "counters": counters}}
        if not isinstance(body, dict):
            return 400, {}
        if method == "POST" and path in states:
            self.state = "Shutdown" if self.state == "Shutdown" else states[path]
        elif (method, path) == ("POST", "/health"):
            self.pings += 1
        elif (method, path) == ("PUT", "/metadata/annotation"):
            self.annotations["agones.dev/sdk-" + body["key"]] = body["value"]
        elif (method, path) == ("PATCH", "/v1beta1/counters/rooms"):
            count = self.count + int(body["countDiff"])
            if not 0 <= count <= self.capacity or not self.capacity:
                return 500, {}
            self.stale, self.count = (self.count, time.monotonic() + 1), count
        else:
            return 404, {}
        return 200, {}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        text = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.awake.wait()
        with self.server.lock:
            status, answer = self.server.answer(self.command, self.path, json.loads(text) if text else None)
        if status != 200:
            self.server.refused.append((self.command, self.path, status))
        payload = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    do_GET = do_POST = do_PUT = do_PATCH = respond

    def log_message(self, *_):
        pass
