"""The advice of the lessons and the scouting tips. A card that follows it is no error.

Each rule gives the ranks that it would play, or none where it has nothing to say.
tools/bench/lessons.py measures the lessons, and tools/bench/league.py the tips.
"""

from collections import Counter
from collections.abc import Callable

from hockey.engine.view import View, unseen
from hockey.players.counting import ranks_held

RuleOfThumb = Callable[[View], set[str]]


def steal_with_a_spare_wild(view: View) -> set[str]:
    return {*_wild(view)} if _attacked(view) and _wild(view).total() > 1 else set()


def keep_a_lone_wild(view: View) -> set[str]:
    return {*_plain(view)} if _quiet(view) and _wild(view).total() == 1 else set()


def defend_with_the_safest(view: View) -> set[str]:
    return _fewest_out(view) if _attacked(view) and not _wild(view) else set()


def dead_card_before_wild(view: View) -> set[str]:
    if not _attacked(view) or _wild(view).total() != 1:
        return set()
    return {*_plain(view)} - {*ranks_held(unseen(view))}


def lead_from_a_pair(view: View) -> set[str]:
    if not _quiet(view) or _wild(view):
        return set()
    out = ranks_held(unseen(view))
    return {rank for rank, copies in _plain(view).items() if copies > 1 and out[rank]}


def hide_a_match(view: View) -> set[str]:
    """Only against a player who leads from pairs, and trusts what you did not match."""
    if view.pass_holder is not None or not view.stock or len(view.played) == view.hand_start:
        return set()
    led = view.played[-1].rank
    fresh = ranks_held(view.played[view.hand_start :])[led] == 1 and _plain(view)[led] == 1
    return {*_wild(view)} if fresh and view.hand_sizes[1 - view.seat] > 1 else set()


def end_on_the_wild(view: View) -> set[str]:
    return keep_a_lone_wild(view) if len(view.hand) == 2 else set()


def match_or_steal(view: View) -> set[str]:
    return _match(view) or ({*_wild(view)} if _attacked(view) else set())


def play_the_most_seen(view: View) -> set[str]:
    return _fewest_out(view) if _unmatched(view) and not _attacked(view) else set()


def bait_with_a_pair(view: View) -> set[str]:
    pairs = {rank for rank, copies in _plain(view).items() if copies > 1}
    return pairs if _unmatched(view) and not _attacked(view) else set()


def save_a_wild_for_last(view: View) -> set[str]:
    saves = _wild(view).total() == 1 and len(view.hand) <= 3
    return _match(view) or {*_plain(view)} if saves else set()


def answer_attacks_with_wilds(view: View) -> set[str]:
    if _attacked(view):
        return {*_wild(view)}
    return {*_plain(view)} if _unmatched(view) and _wild(view).total() == 1 else set()


# These hold against anyone.
TAUGHT = (
    steal_with_a_spare_wild,
    keep_a_lone_wild,
    defend_with_the_safest,
    dead_card_before_wild,
    lead_from_a_pair,
    end_on_the_wild,
)
# The tips in players/registry.py that pick a card.
TIPS: dict[str | None, RuleOfThumb] = {
    "rookie": match_or_steal,
    "purl": play_the_most_seen,
    "chomp": bait_with_a_pair,
    "quill": save_a_wild_for_last,
    "turbo": answer_attacks_with_wilds,
    "gumshoe": hide_a_match,
}


def taught(view: View) -> set[str]:
    return {rank for rule in TAUGHT for rank in rule(view)} if _by_rule(view) else set()


def tipped(view: View, opponent: str | None) -> set[str]:
    return TIPS[opponent](view) if opponent in TIPS and _by_rule(view) else set()


def _by_rule(view: View) -> bool:
    """The last hand is worked out, and `partners` is another game."""
    return view.rules.passes and bool(view.stock)


def _fewest_out(view: View) -> set[str]:
    out = ranks_held(unseen(view))
    fewest = min((out[rank] for rank in _plain(view)), default=0)
    return {rank for rank in _plain(view) if out[rank] == fewest}


def _match(view: View) -> set[str]:
    return {rank for rank in _plain(view) if view.top and rank == view.top.rank}


def _wild(view: View) -> Counter[str]:
    return ranks_held(card for card in view.hand if card.rank in view.rules.wild)


def _plain(view: View) -> Counter[str]:
    return ranks_held(view.hand) - _wild(view)


def _unmatched(view: View) -> bool:
    return _by_rule(view) and not _match(view)


def _quiet(view: View) -> bool:
    return view.pass_holder is None and _unmatched(view)


def _attacked(view: View) -> bool:
    return view.pass_holder == 1 - view.seat and _unmatched(view)
