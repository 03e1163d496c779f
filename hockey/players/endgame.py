"""The last hand of a two-player period, solved: whoever has counted knows both hands."""

from collections.abc import Sequence
from functools import lru_cache

from hockey.engine.rules import PERIODS
from hockey.engine.view import View
from hockey.players.counting import ranks_held, unseen_copies

# A position forgets what its ranks are called, so that one answer serves many deals. Each rank
# is a few bits: whether it tops the pile, whether it is wild, and the copies in each hand.
TOP, PLAIN, MINE, THEIRS = 128, 64, 8, 1
COPIES = 7
Ranks = tuple[int, ...]
# Who holds the pass, as the player to move sees it.
ME, NOBODY, THEM = 1, 0, -1
# What follows a goal: play goes on without a pass, the scorer keeps it, or the game ends.
PLAY_ON, KEEP_PASS, SUDDEN_DEATH = range(3)

# Each rank as the other player sees it once another card has covered the pile.
_TURNED = [bits & PLAIN | (bits & COPIES) * MINE | bits // MINE & COPIES for bits in range(2 * TOP)]
# The ranks that could still be scored with. Without one, the rest of the hand changes nothing.
_SHOTS = {
    bits for bits in range(2 * TOP) if bits & PLAIN and bits & COPIES * MINE and bits & TOP + COPIES
}


def is_open(view: View) -> bool:
    """Whether every card that this seat has not seen is in one opponent's hand."""
    return view.rules.passes and view.rules.seats == 2 and not view.stock


def best_rank(view: View, preferred: Sequence[str]) -> str:
    """The first of the `preferred` ranks that gets the best goal difference against best play."""
    rules = view.rules
    mine, theirs = ranks_held(view.hand), unseen_copies((*view.played, *view.hand))
    top = view.top.rank if view.top else None
    bits = {
        rank: (rank == top) * TOP + (rank not in rules.wild) * PLAIN + mine[rank] * MINE + copies
        for rank, copies in theirs.items()
        if copies or mine[rank]
    }
    ranks = tuple(bits.values())
    holder = NOBODY if view.pass_holder is None else ME if view.pass_holder == view.seat else THEM
    goal_rule = KEEP_PASS if rules.scorer_keeps_pass else PLAY_ON
    if view.period > PERIODS:
        goal_rule = SUDDEN_DEATH

    def first_to_force(margin: int) -> str | None:
        plays = (r for r in preferred if _play_forces(ranks, bits[r], holder, goal_rule, margin))
        return next(plays, None)

    margin = 0
    while not (best := first_to_force(margin)):
        margin -= 1
    while margin >= 0 and (better := first_to_force(margin + 1)):
        best, margin = better, margin + 1
    return best


def _play_forces(ranks: Ranks, play: int, holder: int, goal_rule: int, margin: int) -> bool:
    """Whether playing a card of the rank `play` is sure of a goal difference of `margin`."""
    if play >= TOP + PLAIN and holder == ME:
        if goal_rule == SUDDEN_DEATH:
            return margin <= 1
        margin -= 1
        holder = ME if goal_rule == KEEP_PASS else NOBODY
    elif play >= TOP or play < PLAIN:
        holder = ME
    elif holder == ME:
        holder = NOBODY
    turned = [_TURNED[bits] for bits in ranks]
    place = ranks.index(play)
    if turned[place] & ~PLAIN == THEIRS:
        del turned[place]
    else:
        turned[place] += TOP - THEIRS
    turned.sort(reverse=True)
    return not _forces(tuple(turned), -holder, goal_rule, 1 - margin)


# Room for a few hands' positions, and so a fixed amount of memory however long the evening.
@lru_cache(maxsize=4096)
def _forces(ranks: Ranks, holder: int, goal_rule: int, margin: int) -> bool:
    """Whether the player to move is sure of a goal difference of `margin`."""
    if _SHOTS.isdisjoint(ranks):
        return margin <= 0
    for play in dict.fromkeys(ranks):
        if play & COPIES * MINE and _play_forces(ranks, play, holder, goal_rule, margin):
            return True
    return False
