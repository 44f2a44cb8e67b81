from soaked import Soaked


class Churn(Soaked):
    def see_off(self, group):
        group.process.terminate()  # A seat that is held would take a minute to lapse.

    def test_players_come_and_go_while_the_operator_works_and_nothing_stays_open(self):
        self.soak(12, groups=3, group_size=8, stay=3)
        self.assertGreater(self.joins, 40)
