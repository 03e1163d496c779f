"""One wormhole: a meeting in the mailbox, and then a channel through the transit relay.

It is the only module that knows magic-wormhole. Dilation has no public way to keep to one transit
relay, or to tell both ends that it is lost, so this reaches into the pinned release for those.
"""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import certifi
import wormhole
from twisted.internet import reactor as _reactor
from twisted.internet.endpoints import HostnameEndpoint, wrapClientTLS
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.ssl import optionsForClientTLS
from twisted.protocols.basic import Int16StringReceiver
from wormhole import errors
from wormhole._rendezvous import RendezvousConnector

from hockey.remote.addresses import transit_place
from hockey.remote.messages import VERSION

APP_ID, CHANNEL = "hockey-card-game/friends", "hockey"
# Seconds for the last words to get through.
GOODBYE = 1

reactor: Any = _reactor
# The wormholes that have yet to give their mailboxes back.
closing: set["Wormhole"] = set()


class Event(Enum):
    # A meeting's steps. The first comes with the relay's welcome, and the last with a fresh secret.
    WELCOMED = auto()
    TRANSIT_ANSWERS = auto()
    CODE = auto()
    FOUND = auto()
    VERIFIED = auto()
    JOINED = auto()
    HEARD = auto()
    # In place of VERIFIED, with a fresh secret. The other end has been told to upgrade.
    TOO_OLD = auto()
    NO_TRANSIT = auto()
    MAILBOX_LOST = auto()
    MAILBOX_BACK = auto()
    # These end it.
    CUT = auto()
    CROWDED = auto()
    WRONG_CODE = auto()
    REFUSED = auto()
    UNTRUSTED = auto()
    NO_RELAY = auto()


def set_up_tls() -> None:
    # OpenSSL finds no certificates of its own on Windows, or on most Macs.
    os.environ.setdefault("SSL_CERT_FILE", certifi.where())
    # The library's own way needs Twisted's plugins, which a download cannot find.
    RendezvousConnector._make_endpoint = staticmethod(_endpoint)


def _endpoint(url: str) -> Any:
    parts = urlsplit(url)
    host, secure = parts.hostname or "", parts.scheme == "wss"
    endpoint: Any = HostnameEndpoint(reactor, host, parts.port or (443 if secure else 80))
    return wrapClientTLS(optionsForClientTLS(host), endpoint) if secure else endpoint


class Wormhole:
    """It stores nothing on the relay until `begin`, and tells nothing after `close`."""

    def __init__(
        self, relay: str, transit: str, tell: Callable[["Wormhole", Event, str], None]
    ) -> None:
        self._transit, self._listener = transit, tell
        self._open, self._connected, self._begun = True, False, False
        self._channel: Any = None
        self._connection: Any = None
        self._hole = hole = wormhole.create(
            APP_ID,
            relay,
            reactor,
            versions={"v": VERSION},
            dilation=True,
            # The library is not to be re-entered from here.
            on_status_update=partial(reactor.callLater, 0, self._status),
        )
        self._when(hole.get_welcome(), self._welcomed)
        self._when(hole.get_unverified_key(), lambda _: self._tell(Event.FOUND))
        self._when(hole.get_versions(), self._verified)
        self._watch()

    def try_transit(self) -> None:
        def tell(event: Event) -> None:
            if not self._begun:  # A slow try may end after a later one.
                self._tell(event)

        def answered(protocol: Any) -> None:
            protocol.transport.loseConnection()
            tell(Event.TRANSIT_ANSWERS)

        endpoint: Any = HostnameEndpoint(reactor, *transit_place(self._transit))
        called = endpoint.connect(Factory.forProtocol(Protocol))
        called.addCallbacks(answered, lambda _: tell(Event.NO_TRANSIT))

    def begin(self, code: str) -> None:
        """With no code, the relay makes one."""
        self._begun = True
        self._dilated = self._hole.dilate(self._transit, no_listen=True)
        manager = self._dilated._manager
        store = manager.send_dilation_generation
        # An end calls its own transit relay, and no address that the other names. The library's
        # reconnection never ends if that relay was down, so none of its messages is stored either.
        manager.rx_HINTS = manager.rx_RECONNECT = _ignore
        manager.send_dilation_generation = lambda **said: said["type"] == "please" and store(**said)
        if code:
            self._hole.set_code(code)
        else:
            self._hole.allocate_code()
            self._when(self._hole.get_code(), partial(self._tell, Event.CODE))

    def send(self, text: str) -> None:
        self._channel.sendString(text.encode("latin-1"))

    def close(self) -> None:
        self._open = False
        closing.add(self)
        # The library raises if the connection is going down at this very moment.
        with suppress(Exception):
            self._hole.close().addBoth(lambda _: closing.discard(self))
        if self._connection:  # The library would keep it until the mailbox has answered.
            reactor.callLater(GOODBYE, self._connection.transport.abortConnection)

    def _tell(self, event: Event, text: str = "") -> None:
        if self._open:
            self._listener(self, event, text)

    def _when(self, deferred: Any, then: Callable[[Any], object]) -> None:
        """Every error also reaches `_watch`."""
        deferred.addCallbacks(lambda value: self._open and then(value), _ignore)

    def _watch(self, _: object = None) -> None:
        self._hole.get_message().addCallbacks(self._watch, self._failed)

    def _status(self, status: Any) -> None:
        # The library does not export the classes of its states.
        state = type(status.mailbox_connection).__name__
        was, self._connected = self._connected, state == "Connected"
        if was and state == "Connecting":
            self._tell(Event.MAILBOX_LOST)
        elif self._connected and not was:
            self._tell(Event.MAILBOX_BACK)

    def _welcomed(self, welcome: dict[str, object]) -> None:
        self._tell(Event.WELCOMED, str(welcome.get("motd") or ""))

    def _verified(self, versions: object) -> None:
        fresh = self._hole.derive_key(f"{APP_ID}/again", 32).hex()
        if versions:
            self._tell(Event.VERIFIED)
            connector = self._dilated.connector_for(CHANNEL)
            self._when(connector.connect(self._channels()), partial(self._joined, fresh))
        else:  # Protocol 1 hears only the mailbox.
            self._hole.send_message(json.dumps({"v": VERSION}).encode())
            self._tell(Event.TOO_OLD, fresh)

    def _joined(self, fresh: str, channel: Any) -> None:
        """Each end writes to the channel that it opened, and reads the other's."""
        self._channel, self._connection = channel, self._dilated._manager._connection
        if not self._connection:
            self._tell(Event.CUT)
            return
        self._connection.transport.setTcpNoDelay(True)
        self._when(self._connection.when_disconnected(), lambda _: self._tell(Event.CUT))
        self._tell(Event.JOINED, fresh)
        self._dilated.listener_for(CHANNEL).listen(self._channels())

    def _channels(self) -> Any:
        return Factory.forProtocol(partial(_Channel, partial(self._tell, Event.HEARD)))

    def _failed(self, failure: Any) -> None:
        error = failure.value
        if isinstance(error, errors.WrongPasswordError):
            self._tell(Event.WRONG_CODE)
        elif isinstance(error, errors.ServerError) and str(error) in ("crowded", "reclaimed"):
            self._tell(Event.CROWDED)
        elif isinstance(error, errors.WelcomeError | errors.ServerError):
            self._tell(Event.REFUSED, str(error))
        else:
            self._tell(Event.UNTRUSTED if "certificate" in str(error) else Event.NO_RELAY)


class _Channel(Int16StringReceiver):
    def __init__(self, heard: Callable[[str], None]) -> None:
        self._heard = heard

    def stringReceived(self, string: bytes) -> None:
        self._heard(string.decode("latin-1"))


def _ignore(_: object = None) -> None:
    pass
