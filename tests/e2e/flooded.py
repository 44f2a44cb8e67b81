"""A crew that plays on while its server is flooded."""

import sys
import time
from pathlib import Path

from operated import Operated

# An idle server needs about 14 MiB. The rest is for the rooms that a flood may fairly open.
MOST_MEMORY_KIB = 48 << 10


class Flooded(Operated):
    def weather(self, kinds, seconds):
        """Checks that the crew keeps its seats and that newcomers get in, and gives the crew's report."""
        server = self.server("--stage", "swarm")
        crew = self.bots(server.address, "--count", 8)
        self.bots(f"{server.address}/vault", "--light", "--password-file", self.file("correct-horse"))
        server.expect_many(" joined ", 9)
        floods = {kind: self.spawn(sys.executable, "-B", Path(__file__).with_name("floods.py"), kind, server.port, seconds + 60)
                  for kind in kinds}
        for flood in floods.values():
            flood.expect("flooding")
        cpu, began = server.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        for _ in range(3):
            self.assertEqual(self.newcomer(server)["joined"], 1)
        load = (server.cpu_seconds() - cpu) / (time.monotonic() - began)
        crew.process.terminate()
        report = self.report_of(crew)
        for kind, flood in floods.items():
            self.assertIsNone(flood.process.poll(), flood.log())
            flood.process.terminate()
            print(f"\n{kind}: {flood.expect(r'[0-9]+ a second')[0]}", end="", file=sys.stderr)
        agreement = {key: value for key, value in report.items() if key.endswith(("agreement", "events"))}
        print(f"; {load:.0%} of a core, {server.kib('VmHWM') >> 10} MiB, {agreement}", file=sys.stderr)
        self.assertEqual((report["joined"], report["resumed"], report["lost"]), (8, 0, 0))
        self.assertLess(server.kib("VmHWM"), MOST_MEMORY_KIB)
        self.assertNotRegex(server.log(), "joined .*Stranger.*vault")
        server.stop()
        return report

    def newcomer(self, server):
        name = f"Newcomer{self.count}"
        bot = self.bots(server.address, "--name", name)
        server.expect(f"joined .*{name}", seconds=6)
        time.sleep(0.3)
        bot.process.terminate()
        return self.report_of(bot)
