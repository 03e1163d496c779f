"""What a party is waiting for, and what is wrong, as sentences."""

from hockey import __version__
from hockey.remote.addresses import relay_name
from hockey.remote.link import HOW_TO_INSTALL, Signal
from hockey.remote.messages import HOST, Presence
from hockey.remote.status import Fault, Line, Status
from hockey.text import listed
from hockey.ui.art.font import short_name
from hockey.ui.table.names import LETTERS

PLACES = {1: "On your left", 2: "Your partner", 3: "On your right"}
FAULTS = {
    Fault.NONSENSE: "{0} sent something impossible. It was ignored.",
    Fault.FALSE_DEAL: "{0}'s cards did not match the deal. Nothing is recorded.",
    Fault.TOO_OLD: "{0} has an older Hockey, and must upgrade to play.",
    Fault.TOO_NEW: "{0} has a newer Hockey. You must upgrade to play.",
    Fault.NEW_GAME: "{0} wants a new game. See Game, Play a friend.",
    Fault.OLDER: f"{{0}} should upgrade to Hockey {__version__}. You can still play.",
    Fault.NEWER: "{0} has a newer Hockey, so you should upgrade. You can still play.",
}
_PRESENCE = {
    Presence.AWAY: "{0} has stepped away from the table.",
    Presence.ABSENT: "Waiting for {0} to come back.",
    Presence.LEFT: "{0} has left for good.",
}
# By whether this end is the older, and whether it can catch up.
_GAPS = {
    (True, True): "Your copy of the game is older. Time-out can catch up.",
    (True, False): "Your copy of the game is too old to go on.",
    (False, True): "{0} has an older copy, and must catch up.",
    (False, False): "{0}'s copy of the game is too old to go on.",
}
UNFOUND = "No one? They may be out, have closed the game, or one copy of it is too old."
_ABSENCES = {
    Signal.NO_RELAY: "Waiting for the relay at {1}.",
    Signal.NO_TRANSIT: "Waiting for the transit relay at {2}.",
    Signal.UNTRUSTED: "The certificate of {1} is not trusted.",
    Signal.REFUSED: "The relay has refused. Open Hockey again to try again.",
    Signal.NOT_INSTALLED: HOW_TO_INSTALL,
    Signal.FLOODED: "{0} sent far too much, and is cut off for a moment.",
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
    Signal.NO_TRANSIT: ("The transit relay at {1} must be running, and be the same for everyone.",)
    * 2,
    Signal.UNTRUSTED: ("The relay at {0} has a certificate that is not trusted.",) * 2,
    Signal.REFUSED: ("The relay at {0} has refused.",) * 2,
    Signal.NOT_INSTALLED: (HOW_TO_INSTALL,) * 2,
    Signal.ENDED: ("The connection failed on this machine. Help, Doctor may say why.",) * 2,
}


def name_of(status: Status, seat: int) -> str:
    return short_name(status.seats[seat].name, LETTERS) or "Your friend"


def friends_of(status: Status) -> str:
    """`Bob`, `Bob and Cy`; or the computer, if it has taken every friend's place."""
    come = [seat for seat in status.friends if status.seats[seat].name]
    return listed(name_of(status, seat) for seat in come) or "the computer"


def line_trouble(line: Line, name: str, relay: str, transit: str) -> str:
    """Why a line that has a secret is getting nowhere. Empty if it only waits for the friend."""
    if line.fault:
        return FAULTS[line.fault].format(name)
    trouble = _ABSENCES.get(line.signal, "") if line.signal else ""
    return trouble.format(name, relay_name(relay), relay_name(transit))


def failure(status: Status, seat: int) -> str:
    """Why two ends that have never met will not, if that is so."""
    line = status.seats[seat].line
    if line.fault in (Fault.TOO_OLD, Fault.TOO_NEW):
        return FAULTS[line.fault].format(name_of(status, seat))
    if line.signal not in _FAILURES or status.seats[seat].met:
        return ""
    return _FAILURES[line.signal][seat == HOST].format(*_relay_names(status))


def relays_words(status: Status) -> list[str]:
    """Its refusal and its welcome, marked as its own."""
    refusals = (seat.line.refusal for seat in status.seats if seat.line.signal is Signal.REFUSED)
    return [f"The relay says: {words}" for words in (next(refusals, ""), status.welcome) if words]


def _relay_names(status: Status) -> tuple[str, str]:
    return relay_name(status.relay), relay_name(status.transit)


def unfound(status: Status) -> bool:
    """Whether the relay answers, and yet a friend has not been there. A stale secret looks so."""
    lines = (each.line for each in status.seats if each.met)
    return any(line.signal is Signal.WAITING and not line.found for line in lines)


def pending(status: Status) -> str:
    """What has been done or offered, and has yet to be heard or answered."""
    if status.dismissed:
        return ""
    if status.conceding:
        return f"You have conceded. {name_of(status, HOST)} hears of it when you meet."
    if status.closing:
        return f"You have closed this game. {friends_of(status)} will hear when you meet."
    if absent := [seat for seat in status.friends if status.seats[seat].undelivered]:
        whom = name_of(status, absent[0]) if len(absent) == 1 else "everyone"
        return f"Your card is not yet delivered to {whom}."
    if status.seats[status.seat].calls_off:
        return "You have offered to call it off, until the next card."
    if keen := [seat for seat in status.friends if status.seats[seat].calls_off]:
        return f"{name_of(status, keen[0])} offers to call it off. Answer in the Time-out."
    return ""


def hold_up(status: Status, seat: int | None = None) -> str:
    """What keeps this seat's move from coming, or with None anyone's. Empty while all is well."""
    if status.replaced:
        return f"{name_of(status, HOST)} has given your seat to a computer."
    for other in status.friends:
        presence, line = status.seats[other].presence, status.seats[other].line
        if seat not in (None, other) and (other != HOST or presence is Presence.AWAY):
            continue
        name = name_of(status, other)
        if gap := status.seats[other].gap:
            return _GAPS[gap.older == status.seat, gap.mendable].format(name)
        trouble = line_trouble(line, name, status.relay, status.transit)
        if trouble and (line.fault or presence is Presence.ABSENT):
            return trouble
        if presence in _PRESENCE:
            return _PRESENCE[presence].format(name)
    return ""
