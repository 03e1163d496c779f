"""The rules of thumb that the lessons teach. tools/bench/lessons.py measures what each is worth.

Each gives the ranks that it would play, or none where it has nothing to say.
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
    if not _attacked(view) or _wild(view):
        return set()
    out = ranks_held(unseen(view))
    fewest = min(out[rank] for rank in _plain(view))
    return {rank for rank in _plain(view) if out[rank] == fewest}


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
    fresh = ranks_held(view.played)[led] == 1 and _plain(view)[led] == 1
    return {*_wild(view)} if fresh and view.hand_sizes[1 - view.seat] > 1 else set()


def end_on_the_wild(view: View) -> set[str]:
    return keep_a_lone_wild(view) if len(view.hand) == 2 else set()


def _wild(view: View) -> Counter[str]:
    return ranks_held(card for card in view.hand if card.rank in view.rules.wild)


def _plain(view: View) -> Counter[str]:
    return ranks_held(view.hand) - _wild(view)


def _unmatched(view: View) -> bool:
    """The last hand is left out as well: it is worked out, not played by rule."""
    return bool(view.stock) and not (view.top and view.top.rank in _plain(view))


def _quiet(view: View) -> bool:
    return view.pass_holder is None and _unmatched(view)


def _attacked(view: View) -> bool:
    return view.pass_holder == 1 - view.seat and _unmatched(view)
