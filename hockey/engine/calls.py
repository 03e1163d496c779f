"""The traditional table talk: what a play is called as it lands."""

from hockey.engine.cards import ACES_HIGH, SUITS, Card
from hockey.engine.view import View

BREAKAWAY = "Breakaway"
SHOOTS = "Shoots"
CLEARS = "Clears the ice"
GOAL = "Goal"
POST = "Hit the post"
SAVE = "Save"
CALLS = (BREAKAWAY, SHOOTS, CLEARS, GOAL, POST, SAVE)


def call(before: View, card: Card) -> str | None:
    """The call for `card`, given any seat's view just before it. It uses public facts alone.

    Every rule set has these moments; `Rules.table_talk` says whether they are called aloud.
    """
    top = before.top.rank if before.top else None
    kind, holder = before.rules.outcome(card.rank, top, before.turn, before.pass_holder)
    if kind == "lost" and top:
        missed_by = abs(ACES_HIGH.index(card.rank) - ACES_HIGH.index(top))
        return POST if missed_by == 1 else SAVE
    if kind is None and holder is not None:
        gone = sum(played.rank == card.rank for played in before.played)
        return CLEARS if gone == len(SUITS) - 1 else SHOOTS
    return {"pass": BREAKAWAY, "steal": BREAKAWAY, "goal": GOAL, "save": SAVE}.get(kind or "")
