"""What strangers may throw at a server on 127.0.0.1, each from loopback addresses of its own.

    floods.py KIND PORT SECONDS

It prints "flooding" once it is under way, and at the end how many times it struck.
"""

import itertools
import random
import signal
import socket
import struct
import sys
import time

from foreign_client import CHALLENGE, CHAT, CLIENT_KIND_BITS, Bits, ForeignClient

ACKNOWLEDGE, CONNECT, VERIFY, RELIABLE, FRAGMENT, UNSEQUENCED, WANTS_ACK = 1, 2, 3, 6, 8, 9, 0x80
NO_PEER, TIMED = 0xFFF, 0x8000
chance = random.Random(1)


class Stranger:
    """One address that speaks ENet by hand, so that it can break ENet's manners."""

    def __init__(self, address, port):
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind((address, 0))
        self.socket.connect(("127.0.0.1", port))
        self.socket.setblocking(False)
        self.cookie = b"\0\0\0\0"

    def send(self, peer, commands):
        self.socket.send(struct.pack(">HH", peer | TIMED, 0) + commands)

    def knock(self):
        fields = struct.pack(">BBHHBB8I", CONNECT | WANTS_ACK, 0xFF, 1, 0, 0xFF, 0xFF, 1400, 65536, 2, 0, 0, 5000, 2, 2)
        self.send(NO_PEER, fields + chance.randbytes(4) + self.cookie)

    def accepted(self):
        """Completes each connection that the server has offered, and gives its id."""
        while True:
            try:
                reply = self.socket.recv(4096)
            except BlockingIOError:
                return
            if reply.startswith(CHALLENGE):
                self.cookie = reply[-4:]
            elif len(reply) >= 48 and reply[4] & 0xF == VERIFY:
                slot, _, session = struct.unpack_from(">HBB", reply, 8)
                self.send(peer := slot | session << 12, struct.pack(">BBHH", ACKNOWLEDGE, 0xFF, 1, 1) + reply[2:4])
                yield peer

    def connection(self):
        while True:
            self.knock()
            time.sleep(0.05)
            for peer in self.accepted():
                return peer


def strangers(block, count, port):
    return itertools.cycle([Stranger(f"127.{block}.0.{number + 1}", port) for number in range(count)])


def reliable(sequence, payload):
    return struct.pack(">BBHH", RELIABLE | WANTS_ACK, 0, sequence, len(payload)) + payload


def noise(port):
    """Every size that ENet could read, and now and then one up to the largest."""
    pool, stranger = chance.randbytes(70000), Stranger("127.1.0.1", port)
    for count in itertools.count():
        start, size = chance.randrange(4000), count % 4201 if count % 100 else chance.randrange(65508)
        yield stranger.socket.send(pool[start : start + size])


def giants(port):
    """Enough of the largest to fill any socket's buffer between two ticks."""
    stranger, datagram = Stranger("127.13.0.1", port), chance.randbytes(65507)
    while True:
        yield stranger.socket.send(datagram)


def empties(port):
    """Each one ends a pass of ENet's reading."""
    stranger = Stranger("127.2.0.1", port)
    while True:
        yield stranger.socket.send(b"")


def queries(port):
    stranger = Stranger("127.3.0.1", port)
    while True:
        yield stranger.socket.send(b"\xff\xff\xff\xffSZ?".ljust(192, b"\0"))


def half_open(port):
    """As with forged addresses, no reply is ever read."""
    for stranger in strangers(4, 250, port):
        yield stranger.knock()


def silent(port):
    """One of them shares the honest players' address."""
    for stranger in itertools.cycle([Stranger("127.0.0.1", port), *itertools.islice(strangers(5, 20, port), 20)]):
        stranger.knock()
        yield list(stranger.accepted())


def lingering(port):
    """They offer another protocol, and never acknowledge the server's goodbye."""
    for stranger in strangers(6, 4, port):
        stranger.knock()
        yield [stranger.send(peer, reliable(1, b"\0\xff\xff\0\0\0")) for peer in stranger.accepted()]


def over_connections(block, port, commands):
    """Sends `commands(n)` for n from 0, over one connection after another."""
    stranger = Stranger(f"127.{block}.0.1", port)
    while True:
        peer = stranger.connection()
        for number in range(800):
            yield stranger.send(peer, commands(number))


def fragments(port):
    """Each 24-byte command asks ENet for 128 KiB, and is never completed."""
    fragment = lambda start: struct.pack(">BBHHH4I", FRAGMENT | WANTS_ACK, 0, start, start, 0, 1 << 20, 0, 1, 0)
    return over_connections(7, port, lambda number: b"".join(fragment(2 + 8 * number + i) for i in range(8)))


def backlog(port):
    """Empty messages in reverse order, which ENet sorts into an ever longer list."""
    return over_connections(8, port, lambda number: b"".join(reliable(28000 - 32 * number - i, b"") for i in range(32)))


def chatter(port):
    """As many packets as a datagram can hold."""
    packet = lambda group: struct.pack(">BBHHHB", UNSEQUENCED | 0x40, 1, 0, group % 65536, 1, 0)
    return over_connections(9, port, lambda number: b"".join(packet(400 * number + i) for i in range(400)))


def joins(block, port, **join):
    """Asks to join again and again, with a new key each time, and leaves without a word."""
    for count in itertools.count():
        try:
            with ForeignClient(port, f"127.{block}.0.{1 + count % 2}", patience=0.2) as client:
                client.shake_hands()
                client.ask_to_join("Stranger", **({"room": f"room {count}"} | join))
                client.enet.receive()
        except (TimeoutError, ConnectionError):
            pass
        yield


def guesses(port):
    return joins(10, port, room="vault", room_proof=chance.randbytes(96))


def rooms(port):
    return joins(11, port, wingmates=7)


def chat(port):
    with ForeignClient(port, "127.12.0.1") as client:
        client.shake_hands()
        client.ask_to_join("Heckler", "", spectate=True)
        while True:
            client.send(Bits().put(CHAT, CLIENT_KIND_BITS).put_list(b"a" * 200, 8, least=1))
            yield client.enet.drain()


# How many times a second each one tries to strike.
RATES = {noise: 10000, giants: 5000, empties: 30000, queries: 5000, half_open: 5000, silent: 1000, lingering: 500,
         fragments: 500, backlog: 2000, chatter: 3000, guesses: 100, rooms: 100, chat: 1000}
KINDS = {flood.__name__: flood for flood in RATES}


def main(kind, port, seconds):
    flood, began, count = KINDS[kind], time.monotonic(), 0
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        for count, _ in enumerate(flood(int(port)), 1):
            elapsed = time.monotonic() - began
            if count == 1:
                print("flooding", flush=True)
            if elapsed > float(seconds):
                break
            if (ahead := count / RATES[flood] - elapsed) > 0.002:
                time.sleep(ahead)
    finally:
        print(f"{count / (time.monotonic() - began):.0f} a second")


if __name__ == "__main__":
    main(*sys.argv[1:])
