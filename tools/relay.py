"""A mailbox server on 127.0.0.1, and a way to it that can be slowed, cut and metered."""

import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from tools.desktop import eventually

LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, folder: Path) -> None:
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port: int = free.getsockname()[1]
        self.url, self._folder = f"ws://{LOOPBACK}:{self.port}/v1", folder
        self._start()

    def restart(self, forgetful: bool = False) -> None:
        """It is killed. If `forgetful`, its mailboxes are gone, as they are after some minutes."""
        self.close()
        for file in self._folder.glob("relay.sqlite*") if forgetful else ():
            file.unlink()
        self._start()

    def close(self) -> None:
        self._server.kill()
        self._server.wait()

    def _start(self) -> None:
        command = [sys.executable, "-m", "twisted", "wormhole-mailbox"]
        command += ["--port", f"tcp:{self.port}:interface={LOOPBACK}"]
        self._server = subprocess.Popen(command, cwd=self._folder, stdout=subprocess.DEVNULL)
        eventually(self._listening, "the relay")

    def _listening(self) -> bool:
        with socket.socket() as caller:
            return caller.connect_ex((LOOPBACK, self.port)) == 0


class Wire:
    """Give an end this `url` in place of the relay's. `delay` is in seconds, each way."""

    def __init__(self, relay: Relay, delay: float = 0) -> None:
        self._relay, self.delay = relay, delay
        self._door = socket.create_server((LOOPBACK, 0))
        self.url = f"ws://{LOOPBACK}:{self._door.getsockname()[1]}/v1"
        self.sent = self.received = 0
        self._live: set[socket.socket] = set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self, silently: bool = False) -> None:
        """Silently, the connections stay open and carry nothing, as when a cable is pulled."""
        live, self._live = self._live, set()
        for each in () if silently else live:
            _shut(each)

    def close(self) -> None:
        self.cut()
        _shut(self._door)

    def _accept(self) -> None:
        with suppress(OSError):
            while near := self._door.accept()[0]:
                try:
                    far = socket.create_connection((LOOPBACK, self._relay.port))
                except OSError:
                    near.close()
                    continue
                # Before either is carried, since a caller who has gone has both closed at once.
                for each in near, far:
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._live |= {near, far}
                for ends in (near, far, "sent"), (far, near, "received"):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source: socket.socket, sink: socket.socket, meter: str) -> None:
        on_the_way: SimpleQueue[tuple[float, bytes]] = SimpleQueue()

        def deliver() -> None:
            with suppress(OSError):
                while (parcel := on_the_way.get())[1]:
                    time.sleep(max(0, parcel[0] - time.monotonic()))
                    if sink in self._live:
                        sink.sendall(parcel[1])
            if sink in self._live:
                _shut(sink)

        threading.Thread(target=deliver, daemon=True).start()
        with suppress(OSError):
            while data := source.recv(65536):
                setattr(self, meter, getattr(self, meter) + len(data))
                on_the_way.put((time.monotonic() + self.delay, data))
        on_the_way.put((0, b""))


def _shut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
