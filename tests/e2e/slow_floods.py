"""The flood table of docs/security.md."""

from flooded import Flooded
from floods import KINDS


class Floods(Flooded):
    def test_each_flood_leaves_the_crew_its_agreement(self):
        for kind in KINDS:
            with self.subTest(kind):
                report = self.weather([kind], 12)
                self.assertGreater(report["hit_events"], 200)
                for figure in ("ship", "hit", "dodge", "kill"):
                    if report[f"{figure}_events"] > 0:  # On a clean link the bots are seldom struck.
                        self.assertGreaterEqual(report[f"{figure}_agreement"], 0.99)
