"""Measures the real programs from outside, and prints a table. docs/performance.md gives the method."""

import argparse
import json
import os
import re
import sqlite3
import statistics
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "e2e"))
from harness import BIN, SOURCE, wait_for
from operated import BOSS_MODE, Operated
from relay import Relay

SETTLE_SECONDS = 11  # The reference load is defined from ten seconds into the stage.


def milliseconds(work):
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def game_loop_seconds(server):
    return int(Path(f"/proc/{server.process.pid}/schedstat").read_text().split()[0]) / 1e9


class Bench(Operated):
    seconds = 10

    def metrics(self, server):
        return {name: float(value) for name, value in re.findall(r"(?m)^strikezone_(\S+) (\S+)$", self.get(server, "/metrics"))}

    def big_server(self, players, *args, **options):
        limits = ("--max-players", min(players + 100, 4000), "--max-per-address", 100000) if players > 64 else ()
        return self.server("--stage", "swarm", "--http", "127.0.0.1:0", *limits, *args, **options)

    def load(self, players, *bot_args, churn=False):
        # Under a heavy load the server has one core to itself, and everything else keeps off it. Children inherit this.
        cores = os.sched_getaffinity(0)
        self.addCleanup(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, {min(cores)} if churn else cores)
        server = self.big_server(players)
        os.sched_setaffinity(0, (cores - {min(cores)} or cores) if churn else cores)
        empty_kib = server.kib()
        bots = self.bots(server.address, "--count", players, "--room-size", 8, *bot_args)
        wait_for(lambda: self.metrics(server)["players"] >= players, "the bots", 60)
        time.sleep(SETTLE_SECONDS)
        before, cpu, began = self.metrics(server), server.cpu_seconds(), time.monotonic()
        loop_cpu = game_loop_seconds(server)
        while time.monotonic() - began < self.seconds:
            if churn:
                self.bots(server.address, "--count", 8, "--light", "--seconds", 1)
            time.sleep(1)
        cpu, player_seconds = server.cpu_seconds() - cpu, players * (time.monotonic() - began)
        loop_cpu = game_loop_seconds(server) - loop_cpu
        grown = {name: value - before[name] for name, value in self.metrics(server).items()}
        buckets = sorted((float(name.split('"')[1]), count) for name, count in grown.items() if "_bucket" in name)
        figures = {
            "CPU, µs a player-second": cpu * 1e6 / player_seconds,
            "off the game thread, % of CPU": 100 * (1 - loop_cpu / cpu),
            "tick overruns": grown["tick_overruns_total"],
            "down, B/s a player": grown["sent_bytes_total"] / player_seconds,
            "up, B/s a player": grown["received_bytes_total"] / player_seconds,
            "99th-percentile tick under, ms": 1000 * next(bound for bound, count in buckets if count >= 0.99 * buckets[-1][1]),
        }
        if players > 64:
            figures["memory, KiB a player"] = (server.kib() - empty_kib) / players
        if churn:
            figures["admin players, ms"] = milliseconds(lambda: self.admin(server, "players"))
            figures["scrape, ms"] = milliseconds(lambda: self.metrics(server))
        bots.process.terminate()
        report = self.report_of(bots)
        return figures | {"snapshot, B": report["snapshot_bytes"] / report["snapshots"], "resumes": report["resumed"]}

    def empty(self):
        earlier = self.server()
        earlier.stop()
        began = time.perf_counter()
        server = self.start("strikezone-server", "--bind", "127.0.0.1", "--port", earlier.port, "--data-dir", self.path())
        self.assertEqual(self.call("strikezone-server", "query", earlier.address).returncode, 0)
        answered = time.perf_counter() - began
        time.sleep(1)
        cpu = server.cpu_seconds()
        time.sleep(5)
        return {"first answer, ms": answered * 1000, "CPU, % of a core": (server.cpu_seconds() - cpu) * 20, "memory, MiB": server.kib() / 1024}

    def joins(self, count, *server_args):
        server = self.big_server(count, *server_args)
        self.bots(server.address, "--count", count, "--room-size", 8, "--light")
        server.expect("joined")
        return {"until all have joined, ms": milliseconds(lambda: server.expect_many(" joined ", count))}

    def restart(self, server, args, players):
        """Stops a server and starts it again. Gives the times from the new one's start."""
        stop = milliseconds(lambda: (server.process.terminate(), server.wait()))
        began = time.perf_counter()
        server = self.successor(server, *args)
        flying = back = None
        while not (flying and back):
            elapsed = (time.perf_counter() - began) * 1000
            rooms = self.admin(server, "rooms")
            flying = flying or (rooms and not any(room["paused"] for room in rooms) and elapsed)
            back = back or (server.log().count(" resumed ") >= players and elapsed)
            self.assertLess(elapsed, 60000)
            time.sleep(0.05)
        return {"to stop, ms": stop, "until all are back, ms": back, "until every room flies, ms": flying}

    def boss_restart(self):
        args = (*self.content(BOSS_MODE), "--stage", "queen")
        server = self.server(*args)
        relay = self.enterContext(Relay(server.port, lag=0.2, jitter=0.02, loss=0.05))
        self.bots(relay.address, "--count", 8)
        time.sleep(8)
        return self.restart(server, args, 8)

    def full_restart(self):
        args = ("--stage", "swarm", "--max-players", 2100, "--max-per-address", 100000)
        server = self.server(*args)
        self.bots(server.address, "--count", 2000, "--room-size", 8, "--light")
        server.expect_many(" joined ", 2000)
        time.sleep(SETTLE_SECONDS)
        return self.restart(server, args, 2000)

    def leaderboard(self):
        server = self.server("--http", "127.0.0.1:0")
        with sqlite3.connect(server.data / "strikezone.db") as database:
            database.executescript("""
                WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1000000)
                INSERT INTO runs (id, finished, mode, difficulty, crew_size, score, level, won, stage, seconds, crew)
                SELECT i, i, 'campaign', 'd' || i % 3, 1 + i % 8, i * 7919 % 1000003, 1, 0, 'dawn', 9, 'Pilot' FROM n;
                INSERT INTO boards SELECT mode, difficulty, rules, crew_size, wingmates, max(id) FROM runs GROUP BY 1, 2, 3, 4, 5;""")
        return {"page of 24 boards, ms": milliseconds(lambda: self.get(server, "/")),
                "backup, ms": milliseconds(lambda: self.admin(server, "backup", self.path()))}

    def client(self):
        report = self.path(".json")
        server = self.server("--stage", "swarm")
        self.bots(server.address, "--count", 7, "--light")
        game = self.start("strikezone", server.address, "--autopilot", "--size", "1280x720", "--seconds", 25, "--report", report, env=self.display())
        game.report_path = report
        time.sleep(23)
        memory = game.kib() / 1024
        figures = self.report_of(game)
        return {"median frame, ms": figures["frame_ms_p50"], "99th-percentile frame, ms": figures["frame_ms_p99"], "memory, MiB": memory}


SCENARIOS = {
    "empty": Bench.empty,
    "8": lambda bench: bench.load(8),
    "8-at-100ms": lambda bench: bench.load(8, "--lag", 100),
    "256": lambda bench: bench.load(256, "--light"),
    "2000": lambda bench: bench.load(2000, "--light", churn=True),
    "1000-joins": lambda bench: bench.joins(1000),
    "1000-joins-with-content": lambda bench: bench.joins(1000, "--content", SOURCE / "docs/example-content"),
    "restart": Bench.boss_restart,
    "2000-restart": Bench.full_restart,
    "million-runs": Bench.leaderboard,
    "client": Bench.client,
}


def measure(name):
    bench = Bench()
    bench.setUp()
    try:
        return SCENARIOS[name](bench) if name in SCENARIOS else bench.load(int(name), "--light", churn=True)
    finally:
        bench.doCleanups()


def main():
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=f"any of {', '.join(SCENARIOS)}, code, or a number of players (default: all)")
    parser.add_argument("--runs", type=int, default=1, help="take the median of this many")
    parser.add_argument("--json", action="store_true", help="one object for each scenario")
    options = parser.parse_args()
    for name in options.scenarios or [*SCENARIOS, "code"]:
        if name == "code":
            subprocess.run([BIN / "strikezone-benchmarks", "--benchmark-samples", "20"], check=True)
            continue
        if name not in SCENARIOS and not name.isdigit():
            parser.error(f"unknown scenario '{name}'")
        runs = [measure(name) for _ in range(options.runs)]
        medians = {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}
        if options.json:
            print(json.dumps({"scenario": name} | medians, ensure_ascii=False), flush=True)
        else:
            for figure, value in medians.items():
                print(f"{name:25} {figure:34} {value:10.2f}", flush=True)


if __name__ == "__main__":
    main()
