"""A loopback relay that stands for the cable between the station and its peer."""

import socket
import threading
from collections import deque
from contextlib import suppress

HOST = "127.0.0.1"


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


class Cable:
    """Connections to `port` lead to `far_port`."""

    def __init__(self, far_port):
        self.carried = deque(maxlen=2000)
        """The latest chunks, in either direction."""
        self.connections_made = 0
        self._far_port = far_port
        self._listener = socket.create_server((HOST, 0))
        self.port = self._listener.getsockname()[1]
        self._state = "whole"
        self._live, self._half_open, self._unanswered = set(), set(), set()
        self._lock = threading.Lock()
        threading.Thread(target=self._accept, daemon=True).start()

    @property
    def in_use(self):
        return bool(self._live)

    def cut(self, silently=False):
        """Silently: neither end is told, and those connections stay half open for good."""
        with self._lock:
            self._state = "silent" if silently else "cut"
            if silently:
                self._half_open |= self._live
            else:
                _shut(self._live)
            self._live = set()

    def cut_client_side(self):
        """Close the clients' sockets. The server's stay half-open, and new connections work."""
        with self._lock:
            self._half_open |= self._live
            _shut([end for end in self._live if end.getsockname()[1] == self.port])
            self._live = set()

    def close_half_open(self):
        with self._lock:
            _shut(self._half_open)

    def restore(self):
        with self._lock:
            self._state = "whole"
            _shut(self._unanswered)

    def close(self):
        self.cut()
        for end in (self._listener, *self._half_open, *self._unanswered):
            _shut([end])
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                with self._lock:
                    self._join(near)

    def _join(self, near):
        if self._state == "silent":
            self._unanswered.add(near)
            return
        far = socket.socket()
        if self._state == "cut" or far.connect_ex((HOST, self._far_port)):
            near.close()
            far.close()
            return
        self.connections_made += 1
        self._live |= {near, far}
        for source, sink in ((near, far), (far, near)):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._carry, args=(source, sink), daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while (chunk := source.recv(65536)) and source in self._live:
                self.carried.append(chunk)
                sink.sendall(chunk)
        with self._lock:
            if source not in self._half_open:
                self._live -= {source, sink}
                _shut([sink])
                source.close()


def _shut(ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
