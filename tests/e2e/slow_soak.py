import statistics
import sys

from soaked import Soaked


class Soak(Soaked):
    def test_twenty_minutes_of_500_changing_bots_leave_memory_and_descriptors_flat(self):
        samples = self.soak(20 * 60, groups=20, group_size=25, stay=40)
        length = len(samples) // 4
        quarters = [{figure: statistics.median(sample[figure] for sample in samples[start : start + length])
                     for figure in samples[0]} for start in range(0, 4 * length, length)]
        print(f"{self.joins} joins; each five minutes, with memory in KiB:", *quarters, sep="\n", file=sys.stderr)
        _, warm, _, last = quarters
        self.assertGreaterEqual(min(warm["players"], last["players"]), 500)
        self.assertLessEqual(last["descriptors"], warm["descriptors"])
        for figure in ("server", "client"):
            self.assertLess(last[figure], warm[figure] * 1.1)
