"""What each card is worth to a player who counts, looking one answer ahead."""

from enum import Enum

from hockey.engine.events import EventKind
from hockey.engine.view import View, lead
from hockey.players.counting import holding_odds, ranks_held

# Worths are in goals, roughly.
GOAL = 1.0
PASS = 0.25
LURE = 0.24
# Without passes goals come ten times as often, so it takes a wider lead to matter.
WIDE_LEAD = 3


class Posture(Enum):
    PRESSING = "pressing"
    STEADY = "steady"
    SAFE = "safe"


# What it costs to spend a wild card: the last one, and a spare. A wild card is the one sure answer
# to a pass, and one that is kept to the end carries the pass into a fresh hand. So a side that
# is pressing attacks with a spare, and stands a small risk of a goal rather than spend its last.
LAST_WILD = {Posture.PRESSING: 0.65, Posture.STEADY: 0.55, Posture.SAFE: 0.52}
SPARE_WILD = {Posture.PRESSING: 0.05, Posture.STEADY: 0.05, Posture.SAFE: 0.52}
# Without passes: what a chance to score later is worth, beside a goal given away now.
AMBUSH = {Posture.PRESSING: 1.3, Posture.STEADY: 1.0, Posture.SAFE: 0.6}


def posture(view: View) -> Posture:
    """One goal matters in the last period; earlier it takes one more for each period to come."""
    matters = (1 + max(0, view.periods - view.period)) * (1 if view.rules.passes else WIDE_LEAD)
    if lead(view) <= -matters:
        return Posture.PRESSING
    return Posture.SAFE if lead(view) >= matters else Posture.STEADY


def risks(view: View, *, counting: bool = True) -> dict[str, float]:
    """For each rank in hand, the chance that the next seat can match it."""
    return holding_odds(view, (view.seat + 1) % view.rules.seats, counting=counting)


def worths(view: View, *, counting: bool = True) -> dict[str, float]:
    """The worth of playing each legal rank."""
    return (_with_passes if view.rules.passes else _without_passes)(view, counting)


def _with_passes(view: View, counting: bool) -> dict[str, float]:
    rules, held, leaning = view.rules, ranks_held(view.hand), posture(view)
    risk = risks(view, counting=counting)
    top = view.top.rank if view.top else None
    wild_cost = SPARE_WILD if sum(held[rank] for rank in rules.wild) > 1 else LAST_WILD

    def worth(rank: str) -> float:
        kind, holder = rules.outcome(rank, top, view.seat, view.pass_holder)
        if kind == EventKind.GOAL:
            return GOAL
        if rank in rules.wild:
            return PASS - wild_cost[leaning]
        if holder == view.seat:
            return PASS
        if holder is not None:
            return -PASS - risk[rank] * GOAL
        # A lure: if one of a pair is matched, the other steals the pass straight back.
        lures = held[rank] > 1 and leaning is not Posture.SAFE
        return risk[rank] * (LURE if lures else -PASS)

    return {rank: worth(rank) for rank in ranks_held(view.legal)}


def _without_passes(view: View, counting: bool) -> dict[str, float]:
    rules, held, ambush = view.rules, ranks_held(view.hand), AMBUSH[posture(view)]
    risk = risks(view, counting=counting)
    on_the_right = holding_odds(view, (view.seat - 1) % rules.seats, counting=counting)

    def worth(rank: str) -> float:
        # Nobody scores on these, and one that scores on any card will do so whenever it is played.
        if rank in rules.scorers or rank in rules.saves:
            return 0.0
        if view.top and rank == view.top.rank:
            return GOAL
        # The last card of a rank is the only way to score on it; one of a pair can be spared.
        chance_given_up = on_the_right[rank] * ambush if held[rank] == 1 else 0.0
        return -(risk[rank] + chance_given_up) * GOAL

    return {rank: worth(rank) for rank in ranks_held(view.legal)}
