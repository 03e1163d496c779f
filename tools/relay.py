"""A mailbox server and a transit relay on 127.0.0.1, and a way to them to slow, cut and meter."""

import socket
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from queue import SimpleQueue

from tools.desktop import eventually

LOOPBACK = "127.0.0.1"


class Addresses:
    """Where an end is to call."""

    port: int
    transit_port: int

    @property
    def url(self) -> str:
        return f"ws://{LOOPBACK}:{self.port}/v1"

    @property
    def transit(self) -> str:
        return f"tcp:{LOOPBACK}:{self.transit_port}"

    @property
    def variables(self) -> dict[str, str]:
        return {"HOCKEY_RELAY": self.url, "HOCKEY_TRANSIT": self.transit}


class Server:
    """One of Twisted's. `listen` describes its port."""

    def __init__(self, folder: Path, *words: str, listen: str = "tcp:{}") -> None:
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port: int = free.getsockname()[1]
        place = f"{listen.format(self.port)}:interface={LOOPBACK}"
        self._command = [sys.executable, "-m", "twisted", *words, "--port", place]
        self._folder = folder
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, cwd=self._folder, stdout=subprocess.DEVNULL)
        eventually(self._listening, "the relay")

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _listening(self) -> bool:
        with socket.socket() as caller:
            return caller.connect_ex((LOOPBACK, self.port)) == 0


class Relay(Addresses):
    """`options` are the mailbox server's."""

    def __init__(self, folder: Path, *options: str) -> None:
        self._database = folder / "relay.sqlite"
        self.mailbox_server = Server(folder, "wormhole-mailbox", *options)
        self.transit_server = Server(folder, "transitrelay")
        self.port, self.transit_port = self.mailbox_server.port, self.transit_server.port
        self._keep_count()

    def restart(self, forgetful: bool = False) -> None:
        """Kills the mailbox server. If `forgetful`, its mailboxes and the count are gone."""
        self.mailbox_server.close()
        for file in self._database.parent.glob("relay.sqlite*") if forgetful else ():
            file.unlink()
        self.mailbox_server.start()
        self._keep_count()

    def restart_transit(self) -> None:
        self.transit_server.close()
        self.transit_server.start()

    def stored(self) -> int:
        """How many messages the mailbox server has ever written to its database."""
        with closing(sqlite3.connect(self._database)) as database:
            return len(database.execute("SELECT * FROM stored").fetchall())

    def close(self) -> None:
        self.mailbox_server.close()
        self.transit_server.close()

    def _keep_count(self) -> None:
        """The server deletes a mailbox's messages when it is closed."""
        with closing(sqlite3.connect(self._database)) as database:
            database.executescript(
                """CREATE TABLE IF NOT EXISTS stored (phase);
                CREATE TRIGGER IF NOT EXISTS counting AFTER INSERT ON messages
                BEGIN INSERT INTO stored VALUES (new.phase); END"""
            )


class Wire(Addresses):
    """Give an end these addresses in place of the relay's. `delay` is in seconds, each way."""

    def __init__(self, relay: Relay, delay: float = 0) -> None:
        self.delay = delay
        self._doors = [socket.create_server((LOOPBACK, 0)) for _ in range(2)]
        self.port, self.transit_port = (door.getsockname()[1] for door in self._doors)
        self.sent = self.received = 0
        # How many connections have been asked for, by the relay's port.
        self.calls = Counter[int]()
        self._live: set[socket.socket] = set()
        for way in zip(self._doors, (relay.port, relay.transit_port), strict=True):
            threading.Thread(target=self._accept, args=way, daemon=True).start()

    def cut(self, silently: bool = False) -> None:
        """Silently, the connections stay open and carry nothing, as when a cable is pulled."""
        live, self._live = self._live, set()
        for each in () if silently else live:
            _shut(each)

    def close(self) -> None:
        self.cut()
        for door in self._doors:
            _shut(door)

    def _accept(self, door: socket.socket, port: int) -> None:
        with suppress(OSError):
            while near := door.accept()[0]:
                self.calls[port] += 1
                try:
                    far = socket.create_connection((LOOPBACK, port))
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
