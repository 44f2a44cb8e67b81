from harness import BIN, Case


class Programs(Case):
    def check_fails(self, code, cause, *command):
        done = self.call(*command)
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        self.assertIn(cause, done.stderr)

    def test_each_has_help_and_a_version_and_refuses_an_unknown_flag(self):
        for name in ("strikezone", "strikezone-server", "strikezone-bots"):
            with self.subTest(name):
                self.assertIn("--lag", self.call(name, "--help").stdout)
                self.assertRegex(self.call(name, "--version").stdout, rf"^{name} \d+\.\d+\.\d+$")
                self.check_fails(2, "--lagg", name, *(["localhost"] if name.endswith("bots") else []), "--lagg")

    def test_a_wrong_call_gets_one_line_and_2(self):
        self.check_fails(2, "IPv4 only", "strikezone-bots", "::1")
        self.check_fails(2, "--count", "strikezone-bots", "localhost", "--count", 0)
        self.check_fails(2, "--port", "strikezone-server", "--port", 70000)
        self.check_fails(2, "not an IPv4 address", "strikezone-server", "--bind", "localhost:1")
        self.check_fails(2, "unknown stage 'swram'", "strikezone-server", "--bind", "127.0.0.1", "--stage", "swram")

    def test_a_wrong_content_file_is_named_with_its_line(self):
        self.file("\n[enemy.wasp]\nhelth = 3\n", ".toml")
        self.check_fails(1, ".toml:3: unknown key 'helth'", "strikezone-server", "--bind", "127.0.0.1", "--content", self.folder)
        done = self.call("strikezone-server", "check", "--content", self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertIn("lacks the key 'model'", done.stdout)

    def test_a_mistake_in_the_content_is_not_blamed_on_a_right_stage_flag(self):
        self.file('[mode.twice]\nstages = ["dawn", "dawn"]\n', ".toml")
        self.check_fails(1, "listed twice", "strikezone-server", "--bind", "127.0.0.1", "--content", self.folder, "--stage", "dawn")

    def test_a_port_in_use_is_named(self):
        taken = self.server()
        self.check_fails(1, f"cannot listen on UDP {taken.address}", "strikezone-server", "--bind", "127.0.0.1", "--port", taken.port)

    def test_refused_bots_say_why_and_exit_with_1(self):
        server = self.server("--max-players", 2)
        self.check_fails(1, "1 of 3 bots could not join or were lost: the server is full",
                         "strikezone-bots", server.address, "--count", 3, "--seconds", 2)

    def test_bots_spread_over_rooms_and_a_query_counts_them(self):
        server = self.server("--stage", "swarm", "--name", "Den")
        full = self.bots(server.address, "--count", 4, "--room-size", 2, "--seconds", 3)
        light = self.bots(server.address, "--count", 20, "--light", "--seconds", 3)
        server.expect_many(" joined ", 24)
        self.assertRegex(self.call("strikezone-server", "query", server.address).stdout, r"(?s)Den.*players +24\n.*rooms +5\n")
        self.assertGreater(self.report_of(full)["snapshots"], 200)
        self.assertGreater(self.report_of(light)["snapshots"], 1000)

    def test_the_server_links_no_sdl(self):
        self.assertNotIn(b"libSDL", (BIN / "strikezone-server").read_bytes())
