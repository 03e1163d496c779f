"""What a party is waiting for, and what is wrong, as sentences."""

from hockey import __version__
from hockey.remote.addresses import relay_name
from hockey.remote.guest import Guest
from hockey.remote.host import Host
from hockey.remote.link import HOW_TO_INSTALL, Signal
from hockey.remote.messages import HOST, Presence
from hockey.remote.party import Fault, Party
from hockey.text import listed
from hockey.ui.art.font import short_name
from hockey.ui.table.names import LETTERS

FAULTS = {
    Fault.NONSENSE: "{0} sent something impossible. It was ignored.",
    Fault.FALSE_DEAL: "{0}'s cards did not match the deal. Nothing is recorded.",
    Fault.TOO_OLD: "{0} has an older Hockey, and must upgrade to play.",
    Fault.TOO_NEW: "{0} has a newer Hockey. You must upgrade to play.",
    Fault.OLDER: f"{{0}} should upgrade to Hockey {__version__}. You can still play.",
    Fault.NEWER: "{0} has a newer Hockey, so you should upgrade. You can still play.",
}
_PRESENCE = {
    Presence.AWAY: "{0} has stepped away from the table.",
    Presence.ABSENT: "Waiting for {0} to come back.",
    Presence.LEFT: "{0} has left for good.",
}
# Why an invitation came to nothing, for the host and for the guest.
_FAILURES = {
    Signal.WRONG_CODE: (
        "The code was mistyped, and a code has only one try. Make a new one.",
        "That code is not right, and a code has only one try. Ask for a new one.",
    ),
    Signal.NO_ANSWER: (
        "Someone began to join, and then went quiet. Make a new code.",
        "No one is waiting with that code. Check its number, and that you use the same relay.",
    ),
    Signal.NO_RELAY: ("The relay at {0} does not answer. Check the network, or choose another.",)
    * 2,
    Signal.NOT_INSTALLED: (HOW_TO_INSTALL,) * 2,
    Signal.ENDED: ("The connection failed on this machine. Help, Doctor may say why.",) * 2,
}


def name_of(end: Host | Guest, seat: int) -> str:
    return short_name(end.seats[seat].name, LETTERS) if end.sitters[seat].name else "Your friend"


def friends_of(end: Host | Guest) -> str:
    """`Bob`, `Bob and Cy`; or the computer, if it has taken every friend's place."""
    seats = [n for n, each in enumerate(end.sitters) if each.name and not each.computer]
    return listed(name_of(end, seat) for seat in seats if seat != end.seat) or "the computer"


def failure(party: Party, peer: int) -> str:
    """Why two ends that have never met will not, if that is so."""
    line, end = party.peers.get(peer), party.end
    if line and line.fault in (Fault.TOO_OLD, Fault.TOO_NEW):
        return FAULTS[line.fault].format(name_of(end, peer))
    if not line or line.signal not in _FAILURES or end.state.secrets[peer]:
        return ""
    return _FAILURES[line.signal][peer == HOST].format(relay_name(party.relay))


def hold_up(party: Party, seat: int | None = None) -> str:
    """What keeps this seat's move from coming, or with None anyone's. Empty while all is well."""
    end = party.end
    if isinstance(end, Guest) and end.state.dismissal and end.state.dismissal.replaced:
        return f"{name_of(end, HOST)} has given your seat to a computer."
    for other, presence in enumerate(end.room.presence):
        needed = seat in (None, other) or (other == HOST and presence is not Presence.AWAY)
        if other == end.seat or not needed:
            continue
        line, name = party.peers.get(other), name_of(end, other)
        if line and line.fault:
            return FAULTS[line.fault].format(name)
        if line and presence is Presence.ABSENT:
            if line.signal is Signal.NO_RELAY:
                return f"Waiting for the relay at {relay_name(party.relay)}."
            if line.signal is Signal.NOT_INSTALLED:
                return HOW_TO_INSTALL
            if line.signal is Signal.FLOODED:
                return f"{name} sent far too much, and is cut off for a moment."
        if presence in _PRESENCE:
            return _PRESENCE[presence].format(name)
    return ""
