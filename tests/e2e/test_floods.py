from flooded import Flooded


class Floods(Flooded):
    def test_odd_datagrams_cost_nobody_a_seat(self):
        self.weather(["noise", "giants", "fragments", "backlog"], 2)

    def test_connections_that_go_nowhere_keep_nobody_out(self):
        self.weather(["half_open", "silent", "lingering"], 4)

    def test_guesses_rooms_and_chat_cost_nobody_a_seat(self):
        self.weather(["guesses", "rooms", "chat"], 3)
