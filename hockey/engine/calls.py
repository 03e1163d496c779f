"""The traditional table talk: what a play is called as it lands."""

from enum import StrEnum

from hockey.engine.cards import ACES_HIGH, SUITS, Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, ruling


class Call(StrEnum):
    BREAKAWAY = "Breakaway"
    SHOOTS = "Shoots"
    CLEARS = "Clears the ice"
    GOAL = "Goal"
    POST = "Hit the post"
    SAVE = "Save"


_BY_OUTCOME = {
    EventKind.PASS: Call.BREAKAWAY,
    EventKind.STEAL: Call.BREAKAWAY,
    EventKind.GOAL: Call.GOAL,
    EventKind.SAVE: Call.SAVE,
}


def call(before: View, card: Card) -> Call | None:
    """The call for `card`, given any seat's view just before it. It uses public facts alone.

    Every rule set has these moments; `Rules.table_talk` says whether they are called aloud.
    """
    top = before.top.rank if before.top else None
    kind, holder, *_ = ruling(before._replace(seat=before.turn), card)
    if kind is EventKind.LOST and top:
        missed_by = abs(ACES_HIGH.index(card.rank) - ACES_HIGH.index(top))
        return Call.POST if missed_by == 1 else Call.SAVE
    if kind is None and holder is not None:
        gone = sum(played.rank == card.rank for played in before.played)
        return Call.CLEARS if gone == len(SUITS) - 1 and not before.rules.gear else Call.SHOOTS
    return _BY_OUTCOME.get(kind) if kind else None
