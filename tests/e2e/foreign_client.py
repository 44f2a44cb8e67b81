"""A client written from docs/protocol.md alone, on ENet's C library and an independent implementation of Noise."""

import ctypes
import select
import socket
import struct
import time

from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive.XX import XXHandshakePattern
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

PROTOCOL = 2
CHALLENGE = b"\xff\xff\xff\xffSZC"
CONTROL, STREAM = 0, 1
JOIN, CHAT, CLIENT_KIND_BITS = 0, 2, 4
WELCOME, FAREWELL, ROSTER, SAID, SERVER_KIND_BITS = 0, 1, 2, 3, 3


class Bits:
    """Fields packed from the least significant bit of the first byte."""

    def __init__(self, data=b""):
        self.value, self.count = int.from_bytes(data, "little"), 0

    def put(self, value, width):
        self.value |= value << self.count
        self.count += width
        return self

    def put_list(self, data, width, least=0):
        return self.put(len(data) - least, width).put(int.from_bytes(data, "little"), 8 * len(data))

    def bytes(self):
        return self.value.to_bytes((self.count + 7) // 8, "little")

    def take(self, width):
        field, self.value = self.value & ((1 << width) - 1), self.value >> width
        return field

    def take_list(self, width, least=0):
        size = self.take(width) + least
        return self.take(8 * size).to_bytes(size, "little")


class Packet(ctypes.Structure):
    _fields_ = [("references", ctypes.c_size_t), ("flags", ctypes.c_uint32), ("data", ctypes.c_void_p), ("size", ctypes.c_size_t)]


class Event(ctypes.Structure):
    _fields_ = [("type", ctypes.c_int), ("peer", ctypes.c_void_p), ("channel", ctypes.c_uint8), ("data", ctypes.c_uint32),
                ("packet", ctypes.POINTER(Packet))]


class Enet:
    """One connection to a port on loopback."""

    def __init__(self, port, source, patience):
        self.patience = patience
        self.lib = ctypes.CDLL("libenet.so.7")
        for maker in (self.lib.enet_host_create, self.lib.enet_host_connect, self.lib.enet_packet_create):
            maker.restype = ctypes.c_void_p
        local = struct.pack("4sH2x", socket.inet_aton(source), 0)
        self.host = ctypes.c_void_p(self.lib.enet_host_create(local, ctypes.c_size_t(1), ctypes.c_size_t(2), 0, 0))
        self.server = struct.pack("4sH2x", socket.inet_aton("127.0.0.1"), port)

    def dial(self, cookie):
        self.peer = ctypes.c_void_p(self.lib.enet_host_connect(self.host, self.server, ctypes.c_size_t(2), cookie))
        self.lib.enet_host_flush(self.host)

    def connect(self):
        self.dial(0)
        with socket.fromfd(ctypes.c_int.from_address(self.host.value).value, socket.AF_INET, socket.SOCK_DGRAM) as raw:
            reply = raw.recv(64, socket.MSG_PEEK) if select.select([raw], [], [], self.patience)[0] else b""
        if reply.startswith(CHALLENGE):
            self.lib.enet_peer_reset(self.peer)
            self.dial(ctypes.c_uint32(int.from_bytes(reply[-4:], "big")))
        if self.next_event().type != 1:
            raise ConnectionError("the server did not accept the connection")

    def drain(self):
        """Throws away whatever has arrived."""
        event = Event()
        while self.lib.enet_host_service(self.host, ctypes.byref(event), 0) > 0:
            self.lib.enet_packet_destroy(event.packet)

    def close(self):
        self.lib.enet_host_destroy(self.host)

    def next_event(self):
        event, deadline = Event(), time.monotonic() + self.patience
        while self.lib.enet_host_service(self.host, ctypes.byref(event), 5) <= 0:
            if time.monotonic() > deadline:
                raise TimeoutError("the server said nothing")
        return event

    def send(self, message, more=False):
        piece = bytes([more]) + message
        packet = self.lib.enet_packet_create(piece, ctypes.c_size_t(len(piece)), 1)
        self.lib.enet_peer_send(self.peer, CONTROL, ctypes.c_void_p(packet))
        self.lib.enet_host_flush(self.host)

    def receive(self):
        """The next whole control message, or None if the server has hung up."""
        message = b""
        while (event := self.next_event()).type == 3:
            piece = ctypes.string_at(event.packet.contents.data, event.packet.contents.size)
            self.lib.enet_packet_destroy(event.packet)
            if event.channel == CONTROL:
                message += piece[1:]
                if piece[0] == 0:
                    return message
        return None


class ForeignClient:
    def __init__(self, port, source="127.0.0.1", patience=10):
        self.enet = Enet(port, source, patience)
        self.noise = HandshakeState(SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
        self.noise.initialize(XXHandshakePattern(), True, b"Strikezone %d" % PROTOCOL, s=X25519DH().generate_keypair())
        self.sent = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.enet.close()

    def greet(self, protocol=PROTOCOL):
        """Gives the server's protocol, release and handshake message."""
        self.enet.connect()
        first = bytearray()
        self.noise.write_message(b"", first)
        self.enet.send(Bits().put(protocol, 16).put_list(b"foreign", 8).put_list(first, 16).bytes())
        reply = Bits(self.enet.receive())
        return reply.take(16), reply.take_list(8).decode(), reply.take_list(16)

    def shake_hands(self):
        """Gives the server's key."""
        self.noise.read_message(self.greet()[2], bytearray())
        last = bytearray()
        self.sending, self.receiving = self.noise.write_message(b"", last)
        self.enet.send(bytes(last))
        return self.noise.rs.data

    def send(self, bits):
        self.sent += 1
        self.sending.set_nonce(self.sent)
        self.enet.send(struct.pack("<H", self.sent) + self.sending.encrypt_with_ad(b"", bits.bytes()))

    def receive(self, kind):
        while True:
            packet = self.enet.receive()
            self.receiving.set_nonce(struct.unpack("<H", packet[:2])[0])
            bits = Bits(self.receiving.decrypt_with_ad(b"", packet[2:]))
            if bits.take(SERVER_KIND_BITS) == kind:
                return bits

    def ask_to_join(self, name, room, spectate=False, room_proof=b"", wingmates=0):
        join = Bits().put(JOIN, CLIENT_KIND_BITS).put_list(name.encode(), 6).put_list(room.encode(), 6)
        join.put(spectate, 1).put(0, 256).put(0, 1)  # No content, and no password for the server.
        join.put(bool(room_proof), 1).put(int.from_bytes(room_proof, "little"), 8 * len(room_proof))
        self.send(join.put_list(b"", 7).put_list(b"", 6).put(wingmates, 3).put(0, 1).put(0, 1))

    def join(self, name, room):
        """Gives the name of the room that it was welcomed to."""
        self.ask_to_join(name, room)
        welcome = self.receive(WELCOME)
        welcome.take(16)
        return welcome.take_list(5, least=1).decode()

    def chat(self, text):
        """Gives the line as the server passed it on."""
        self.send(Bits().put(CHAT, CLIENT_KIND_BITS).put_list(text.encode(), 8, least=1))
        return self.hear()

    def count_notices(self, start):
        """Of those that have already arrived."""
        count, self.enet.patience = 0, 0
        try:
            while True:
                count += self.hear().startswith(start)
        except TimeoutError:
            return count

    def hear(self):
        said = self.receive(SAID)
        said.take(16 * said.take(1))
        return said.take_list(8, least=1).decode()
