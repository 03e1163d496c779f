"""Why one card is better than another, in facts that a person can check at the table.

The win chances decide which card is better. A reason is offered only where a plain fact holds of
the better card and not of the worse; otherwise there is none.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hockey.engine.cards import Card, rank_label, rank_name
from hockey.engine.events import EventKind
from hockey.engine.view import View, outcome, unseen
from hockey.players.counting import declined
from hockey.players.ruthless.policy import exact_margins, is_solved

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
TAKES = (EventKind.PASS, EventKind.STEAL)


class Tense(NamedTuple):
    is_: str
    are: str
    can: str
    cannot: str
    will: str
    has: str


NOW = Tense("is", "are", "can", "cannot", "will", "has")
THEN = Tense("was", "were", "could", "could not", "would", "had")


class Facts(NamedTuple):
    """What a seat can tell about one of its cards."""

    name: str
    does: str | None
    wild: bool
    scorer: bool
    save: bool
    # Copies of its rank: in the hand, already played, and neither.
    held: int
    gone: int
    out: int
    # The next seat has been seen to hold the rank, or has passed up a match of it in this hand.
    seen_next: bool
    let_go: bool

    @property
    def plain(self) -> bool:
        """Whether the next seat would gain by matching it."""
        return not (self.wild or self.save or self.scorer)

    @property
    def exposed(self) -> bool:
        return self.plain and self.out > 0


def contrast(view: View, card: Card, worse: Sequence[Card], tense: Tense) -> str | None:
    """The plainest thing that sets `card` above one of the `worse` cards."""
    if is_solved(view):
        return _by_the_count(view, card, worse, tense)
    good, others = _facts(view, card), [_facts(view, other) for other in worse]
    said = (reason(view, good, other, tense) for reason in _REASONS for other in others)
    return next((f"{text[0].upper()}{text[1:]}." for text in said if text), None)


def _facts(view: View, card: Card) -> Facts:
    rules, rank, left = view.rules, card.rank, (view.seat + 1) % view.rules.seats
    held, gone, out = (
        sum(other.rank == rank for other in cards)
        for cards in (view.hand, view.played, unseen(view))
    )
    return Facts(
        rank_name(rank),
        outcome(view, card),
        *(rank in rules.wild, rank in rules.scorers, rank in rules.saves),
        *(held, gone, out),
        seen_next=any(seat == left and shown.rank == rank for seat, shown in view.shown),
        let_go=rank in declined(view, left),
    )


def _by_the_count(view: View, card: Card, worse: Sequence[Card], tense: Tense) -> str | None:
    margins = exact_margins(view)
    for other in worse:
        if (gap := margins[card] - margins[other]) > 0:
            good, bad = rank_name(card.rank), rank_name(other.rank)
            better = f"the {good} {tense.is_} {_counted(gap, 'goal')} better than the {bad}"
            if tense is NOW:
                return f"Counted to the end, {better}."
            return f"By the count, the other hand held {_other_hand(view)}. Played out, {better}."
    return None


def _other_hand(view: View) -> str:
    labels = [rank_label(card.rank) for card in unseen(view)]
    return " ".join(labels) if labels[1:] else f"one {labels[0]}"


def _scores(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if good.does == EventKind.GOAL and bad.does != EventKind.GOAL:
        return f"the {good.name} {tense.will} score at once"
    return None


def _takes_the_pass(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if good.does not in TAKES or bad.does in (*TAKES, EventKind.GOAL):
        return None
    verb = {None: "win", view.seat: "keep"}.get(view.pass_holder, "steal")
    how = f"{tense.is_} {'wild' if good.wild else 'a match'}"
    return f"the {good.name} {how}, and {tense.will} {verb} the {view.rules.pass_word}"


def _spares_a_wild(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if not bad.wild or good.wild:
        return None
    keep = f"the wild {bad.name} {tense.can} wait"
    if good.does in TAKES:
        return f"the {good.name} {tense.will} take the {view.rules.pass_word} too, so {keep}"
    return None if _in_danger(view) else f"no goal {tense.is_} threatened, so {keep}"


def _spares_a_scorer(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if not bad.scorer or good.scorer:
        return None
    wait = f"the {bad.name} {tense.will} score on any later turn"
    return (
        f"the {good.name} {tense.will} score now, and {wait}"
        if good.does == EventKind.GOAL
        else wait
    )


def _cannot_be_matched(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if not bad.exposed or _clears_pile(view, bad) or _clears_pile(view, good):
        return None
    if good.save:
        return f"the {good.name} {tense.is_} a save: matching it {tense.will} score nothing"
    if not good.plain or good.out:
        return None
    if good.held == 1:
        where = f"three {good.name}s {tense.are} gone"
    else:
        where = f"every {good.name} left {tense.is_} in this hand"
    return f"{where}, so the {good.name} {tense.cannot} be matched"


def _seen_by_checking(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if bad.plain and bad.seen_next and not good.seen_next and not _clears_pile(view, bad):
        return f"a check {tense.has} shown that the next seat {tense.can} match the {bad.name}"
    return None


def _let_go_by(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if _both_exposed(view, good, bad) and good.let_go and not bad.let_go and _answered(view):
        return f"the next player {tense.has} already passed up a match of the {good.name}"
    return None


def _lures(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    bait = view.rules.passes and good.exposed and good.held > 1 and good.does != EventKind.GOAL
    if bait and bad.held == 1 and not _in_danger(view):
        steal = f"{tense.will} steal the {view.rules.pass_word}"
        return f"a lure: if the {good.name} {tense.is_} matched, another {good.name} {steal}"
    return None


def _fewer_unseen(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if _both_exposed(view, good, bad) and good.out < bad.out and not good.seen_next:
        few, many = _counted(good.out, good.name), _counted(bad.out, bad.name)
        verb = tense.is_ if good.out == 1 else tense.are
        return f"only {few} {verb} still out to match it, against {many}"
    return None


def _spares_a_safe_card(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    if view.rules.passes and good.exposed and bad.plain and not bad.out and not _in_danger(view):
        return f"no goal {tense.is_} threatened, so the unmatchable {bad.name} {tense.can} wait"
    return None


def _keeps_a_single(view: View, good: Facts, bad: Facts, tense: Tense) -> str | None:
    single = bad.exposed and bad.held == 1 and not _clears_pile(view, bad)
    if not view.rules.passes and good.plain and good.held > 1 and single:
        return f"one {good.name} {tense.is_} spare, and the only {bad.name} {tense.can} yet score"
    return None


def _in_danger(view: View) -> bool:
    return view.pass_holder not in (None, view.seat)


def _answered(view: View) -> bool:
    """Whether the reply comes from the hand that the next seat holds now."""
    return view.hand_sizes[(view.seat + 1) % view.rules.seats] > 0


def _clears_pile(view: View, card: Facts) -> bool:
    return card.does == EventKind.GOAL and not view.rules.passes


def _both_exposed(view: View, good: Facts, bad: Facts) -> bool:
    return all(card.exposed and not _clears_pile(view, card) for card in (good, bad))


def _counted(count: int, noun: str) -> str:
    return f"{NUMBERS[count]} {noun}{'' if count == 1 else 's'}"


# The weightiest first.
_REASONS: tuple[Callable[[View, Facts, Facts, Tense], str | None], ...] = (
    _scores,
    _takes_the_pass,
    _spares_a_scorer,
    _seen_by_checking,
    _cannot_be_matched,
    _lures,
    _let_go_by,
    _fewer_unseen,
    _spares_a_wild,
    _spares_a_safe_card,
    _keeps_a_single,
)
