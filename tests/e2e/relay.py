"""A bad link made of real datagrams, beneath ENet."""

import heapq
import itertools
import random
import select
import socket
import threading
import time


def loopback_socket():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind(("127.0.0.1", 0))
    return made


class Relay:
    """Passes datagrams between clients and a server on loopback, late or not at all, and keeps a copy of each."""

    def __init__(self, server_port, lag=0.0, jitter=0.0, loss=0.0):
        self.server = ("127.0.0.1", server_port)
        self.lag, self.jitter, self.loss = lag, jitter, loss
        self.blackout = False
        self.captured = []
        self.front = loopback_socket()
        self.address = f"127.0.0.1:{self.front.getsockname()[1]}"
        self.backs = {}
        self.running = True
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.running = False
        self.thread.join()
        for each in (self.front, *self.backs.values()):
            each.close()

    def run(self):
        chance, order, queue = random.Random(1), itertools.count(), []
        while self.running:
            wait = max(0, queue[0][0] - time.monotonic()) if queue else 0.05
            for source in select.select([self.front, *self.backs.values()], [], [], wait)[0]:
                data, sender = source.recvfrom(4096)
                self.captured.append(data)
                if source is self.front:
                    if sender not in self.backs:
                        self.backs[sender] = loopback_socket()
                    way = self.backs[sender], self.server
                else:
                    way = self.front, next(client for client, back in self.backs.items() if back is source)
                if not self.blackout and chance.random() >= self.loss:
                    due = time.monotonic() + self.lag / 2 + chance.uniform(-self.jitter, self.jitter)
                    heapq.heappush(queue, (due, next(order), data, *way))
            while queue and queue[0][0] <= time.monotonic():
                _, _, data, via, to = heapq.heappop(queue)
                via.sendto(data, to)
