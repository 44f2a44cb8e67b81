"""A home network for a test: one interface, and a router that speaks just enough UPnP and prints what it is asked.

Run it under `unshare --net`. Its arguments are its address on the internet, and optionally an error code with
which to refuse leases.
"""

import re
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

HERE = "192.168.77.2"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<root><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""


class Router(BaseHTTPRequestHandler):
    def reply(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        self.reply(200, DESCRIPTION)

    def do_POST(self):
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        fields = dict(re.findall(r"<New(\w+)>([^<]+)<", self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if len(sys.argv) > 2 and fields.get("LeaseDuration", "0") != "0":
            self.reply(500, f"<e><errorCode>{sys.argv[2]}</errorCode></e>")
            return
        print(action, *(f"{name}={value}" for name, value in fields.items()), flush=True)
        self.reply(200, f"<r><NewConnectionStatus>Connected</NewConnectionStatus><NewExternalIPAddress>{sys.argv[1]}</NewExternalIPAddress></r>")

    def log_message(self, *_):
        pass


def main():
    if subprocess.check_output(["ip", "-4", "-o", "address"]):
        sys.exit("this is not a new network namespace")
    for command in ("link set lo up", "link add lan type veth peer name far", f"address add {HERE}/24 broadcast + dev lan",
                    "link set far up", "link set lan up", "route add default dev lan"):
        subprocess.run(["ip", *command.split()], check=True)
    # HTTPServer would look its own name up, which takes long where no name server answers.
    socket.getfqdn = lambda name: name
    web = HTTPServer((HERE, 0), Router)
    threading.Thread(target=web.serve_forever, daemon=True).start()
    search = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    search.bind(("", 1900))
    search.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, socket.inet_aton("239.255.255.250") + socket.inet_aton(HERE))
    print("ready", flush=True)
    while True:
        _, asker = search.recvfrom(2000)
        print("searched", flush=True)
        search.sendto(f"HTTP/1.1 200 OK\r\nST: {SERVICE}\r\nUSN: uuid:1\r\nLOCATION: http://{HERE}:{web.server_port}/\r\n\r\n".encode(), asker)


if __name__ == "__main__":
    main()
