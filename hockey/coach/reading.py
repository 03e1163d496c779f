"""Two readings of the hidden hand in a game for two: by the count, and by its holder's habits."""

from collections.abc import Sequence
from enum import IntEnum
from math import comb
from typing import NamedTuple

from hockey.engine.cards import RANKS
from hockey.engine.events import EventKind
from hockey.engine.seats import Seat
from hockey.engine.view import View, hand_number
from hockey.players import PLAYERS
from hockey.players.counting import unseen_copies


class Clue(IntEnum):
    """What the opponent has done about a rank in this hand. The first that holds is the clue."""

    MISSED_GOAL = 0
    PASSED_UP = 1
    WENT_WILD = 2
    PLAYED = 3
    LED_HIGHER = 4
    NONE = 5


# After each clue, how often a computer holds the rank, as a share of what the count alone expects.
# From `python -m tools.bench.verdicts clues`.
TELLS: dict[str | None, tuple[float, ...]] = {
    "rookie": (0.1, 0.4, 0.2, 0.8, 1.2, 1.1),
    "purl": (0.1, 0.1, 0.3, 0.8, 0.0, 1.1),
    "chomp": (0.1, 0.0, 0.0, 0.9, 1.4, 1.1),
    "quill": (0.2, 0.0, 0.1, 0.7, 1.4, 1.1),
    "turbo": (0.1, 0.2, 1.2, 0.6, 1.4, 1.1),
    "amiga": (0.1, 0.2, 0.0, 0.5, 1.4, 1.1),
    "gumshoe": (0.1, 0.1, 0.1, 0.4, 1.3, 1.1),
    "ruthless": (0.1, 0.8, 0.6, 0.8, 1.2, 1.0),
}
# Of anyone else, little is assumed: they seldom miss a goal, and more often match than not.
STRANGER = (0.1, 0.5, 1.0, 1.0, 1.0, 1.0)


class Risk(NamedTuple):
    """The chance that the opponent holds a rank."""

    by_count: float
    by_habit: float


def opponent_of(seats: Sequence[Seat], seat: int) -> str | None:
    """The built-in computer that answers this seat's cards. None stands for anyone else."""
    other = seats[(seat + 1) % len(seats)] if seats else None
    return other.name if other and not other.is_person and other.name in PLAYERS else None


def risks(view: View, opponent: str | None) -> dict[str, Risk]:
    """For each rank in hand, before a period's last hand."""
    out, tells = unseen_copies((*view.played, *view.hand)), TELLS.get(opponent, STRANGER)
    pool, held, found = sum(out.values()), view.hand_sizes[1 - view.seat], clues(view)

    def risk(rank: str) -> Risk:
        # With no cards left, the opponent answers from a fresh hand, of which there is no clue.
        drawn = held or _next_hand(view)
        chance = 1 - comb(pool - out[rank], drawn) / comb(pool, drawn)
        return Risk(chance, min(1.0, chance * tells[found[rank]]) if held else chance)

    return {card.rank: risk(card.rank) for card in view.hand}


def clues(view: View) -> dict[str, Clue]:
    found, top, holder = dict.fromkeys(RANKS, Clue.NONE), None, None

    def note(ranks: str, clue: Clue) -> None:
        found.update({rank: min(found[rank], clue) for rank in ranks})

    for place, (card, seat) in enumerate(zip(view.played, view.played_by, strict=True)):
        rank, wild = card.rank, card.rank in view.rules.wild
        if place >= view.hand_start and seat != view.seat:
            note(rank, Clue.PLAYED)
            if top and rank != top:
                missed = view.rules.outcome(top, top, seat, holder)[0] == EventKind.GOAL
                note(
                    top, Clue.MISSED_GOAL if missed else Clue.WENT_WILD if wild else Clue.PASSED_UP
                )
            if rank != top and not wild:
                note(RANKS[: RANKS.index(rank)], Clue.LED_HIGHER)
        top, holder = rank, view.rules.outcome(rank, top, seat, holder)[1]
    return found


def _next_hand(view: View) -> int:
    return view.rules.hands_in(view.period)[hand_number(view)]
