"""The relays' addresses."""

import os
import re
from contextlib import suppress
from urllib.parse import urlsplit

from hockey.engine.errors import HockeyError
from hockey.text import plain

# magic-wormhole's own defaults. Asking the library for them would load Twisted.
PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"
PUBLIC_TRANSIT = "tcp:transit.magic-wormhole.io:4001"
RELAY_PORT, TRANSIT_PORT = 4000, 4001
TRANSIT_VARIABLE = "HOCKEY_TRANSIT"
_NAME_LETTERS = 40
_HOST = r"([a-z0-9._-]+|\[[0-9a-f:]+])"
_RELAY = re.compile(rf"wss?://{_HOST}(:[0-9]+)?(/[\w./~-]*)?", re.I | re.A)
_TRANSIT = re.compile(rf"(?:tcp:)?+{_HOST}(?::([0-9]{{1,5}}))?", re.I | re.A)


def parse_relay(text: str) -> str:
    """`pond` becomes `ws://pond:4000/v1`. With a scheme and no port, the port is the web's."""
    text = plain(text).strip()
    url = text if "://" in text else f"ws://{text}"
    try:
        if _RELAY.fullmatch(url) and (parts := urlsplit(url)).port != 0:
            if url != text and not parts.port:
                parts = parts._replace(netloc=f"{parts.netloc}:{RELAY_PORT}")
            return parts._replace(path=parts.path if parts.path.strip("/") else "/v1").geturl()
    except ValueError:
        pass
    raise HockeyError("A relay's address looks like ws://192.168.1.20:4000/v1.")


def parse_transit(text: str) -> str:
    """`pond` becomes `tcp:pond:4001`."""
    if found := _TRANSIT.fullmatch(plain(text).strip()):
        transit = f"tcp:{found[1]}:{int(found[2] or TRANSIT_PORT)}"
        with suppress(ValueError):
            if transit_place(transit)[1]:
                return transit
    raise HockeyError("A transit relay's address looks like tcp:192.168.1.20:4001.")


def chosen_transit() -> str:
    """Empty if none is."""
    text = os.getenv(TRANSIT_VARIABLE, "")
    return text and parse_transit(text)


def usual_transit(relay: str) -> str:
    """The public one goes only with the public relay."""
    if relay == PUBLIC_RELAY:
        return PUBLIC_TRANSIT
    host = urlsplit(relay).hostname or ""
    return f"tcp:[{host}]:{TRANSIT_PORT}" if ":" in host else f"tcp:{host}:{TRANSIT_PORT}"


def transit_place(transit: str) -> tuple[str, int]:
    parts = urlsplit(transit.replace(":", "://", 1))
    return parts.hostname or "", parts.port or 0


def relay_name(relay: str) -> str:
    """Of either kind. Of a long one the end is kept, as that says whose it is."""
    name = urlsplit(relay).netloc or relay.removeprefix("tcp:")
    return name if len(name) <= _NAME_LETTERS else f"…{name[1 - _NAME_LETTERS :]}"


def relay_notice(relay: str) -> str:
    owner = "the magic-wormhole author's free server" if relay == PUBLIC_RELAY else "your choice"
    return (
        f"The relay is {relay_name(relay)}, {owner}. It sees your network addresses, and when "
        "and how much you send. It cannot read names or cards."
    )
