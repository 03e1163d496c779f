"""What people type in order to meet: an invitation's code, and a relay's address."""

import re
from urllib.parse import urlsplit

from hockey.engine.errors import HockeyError
from hockey.text import plain

# magic-wormhole's own default. Asking the library for it would load Twisted.
PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"
_NAME_LETTERS = 40
_CODE = re.compile(r"\W*0*([0-9]{1,9})[\W_]*([a-z]{1,20})[\W_]+([a-z]{1,20})\W*")
_RELAY = re.compile(r"wss?://([a-z0-9._-]+|\[[0-9a-f:]+])(:[0-9]+)?(/[\w./~-]*)?", re.I | re.A)


def parse_code(text: str) -> str:
    """`7 Guitarist Revenge` becomes `7-guitarist-revenge`."""
    if found := _CODE.fullmatch(plain(text[:200]).lower()):
        return "-".join(found.groups())
    raise HockeyError("A code is a number and two words, such as 7-guitarist-revenge.")


def parse_relay(text: str) -> str:
    """`pond:4000` becomes `ws://pond:4000/v1`."""
    text = plain(text).strip()
    url = text if "://" in text else f"ws://{text}"
    try:
        if _RELAY.fullmatch(url) and (parts := urlsplit(url)).port != 0:
            return parts._replace(path=parts.path if parts.path.strip("/") else "/v1").geturl()
    except ValueError:
        pass
    raise HockeyError("A relay's address looks like ws://192.168.1.20:4000/v1.")


def relay_name(relay: str) -> str:
    """Of a long one the end is kept, as that says whose it is."""
    name = urlsplit(relay).netloc
    return name if len(name) <= _NAME_LETTERS else f"…{name[1 - _NAME_LETTERS :]}"


def relay_notice(relay: str) -> str:
    owner = "the magic-wormhole author's free server" if relay == PUBLIC_RELAY else "your choice"
    return (
        f"The relay is {relay_name(relay)}, {owner}. It sees your network addresses, and when "
        "and how much you send. It cannot read names or cards."
    )
