import os
import subprocess

from operated import Operated


class Browser(Operated):
    def test_a_pilots_name_stays_text_in_a_real_browser(self):
        server = self.server("--http", "127.0.0.1:0")
        self.bots(server.address, "--name", "<script>document.write(6*7)//")
        server.expect("joined")
        flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 f"--user-data-dir={self.path()}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        page = subprocess.run(["chromium", *flags, "--dump-dom", self.url(server, "/")], capture_output=True, text=True, timeout=120)
        self.assertIn("<bdi>&lt;script&gt;document.write(6*7)//</bdi>", page.stdout)
        self.assertNotIn("<script", page.stdout)
