"""Why one card is better than another, as facts that a person can check at the table.

The win chances decide which card is better. A reason is offered only where a plain fact holds of
the better card and not of the worse. `phrases` puts it into words.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from math import comb
from typing import NamedTuple

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, outcome, unseen
from hockey.players import endgame
from hockey.players.counting import declined

TAKES = (EventKind.PASS, EventKind.STEAL)
# The greatest chance of a match that is called a small risk.
SMALL_RISK = 1 / 3


class ErrorKind(StrEnum):
    """What a loss was about. Habits are totalled by these."""

    WILD = "wild"
    MATCH = "match"
    COUNT = "count"
    SAFE_CARD = "safe-card"
    LURE = "lure"
    LAST_CARD = "last-card"
    LAST_HAND = "last-hand"
    READING = "reading"
    OTHER = "other"


class ReasonKind(StrEnum):
    SCORES = auto()
    WINS_PASS = auto()
    KEEPS_PASS = auto()
    STEALS_PASS = auto()
    MATCH_WOULD_DO = auto()
    WILD_CAN_WAIT = auto()
    WILD_FOR_LAST = auto()
    SMALL_RISK = auto()
    SCORER_CAN_WAIT = auto()
    SCORES_AND_SPARES = auto()
    SAVE = auto()
    ALL_GONE = auto()
    ALL_HELD = auto()
    FEWER_OUT = auto()
    SEEN = auto()
    LET_GO = auto()
    MAY_HOLD_PAIR = auto()
    LURE = auto()
    MATCHED_BACK = auto()
    SAFE_CAN_WAIT = auto()
    SAFER_CAN_WAIT = auto()
    SPARE = auto()
    COUNTED_OUT = auto()
    # The rest give no fact of the table.
    FORCED = auto()
    AS_GOOD = auto()
    TAUGHT = auto()
    TIP = auto()
    MORE_GOALS = auto()
    CHANCE = auto()
    CHANCES = auto()
    UNKNOWN_HAND = auto()


class Reason(NamedTuple):
    """A kind and its facts. `good` and `bad` are ranks; a kind uses only what it needs."""

    kind: ReasonKind
    good: str = ""
    bad: str = ""
    # Copies of each rank that the seat has not seen, and how many cards it has not seen in all.
    good_out: int = 0
    bad_out: int = 0
    unseen: int = 0
    good_is_wild: bool = False
    pass_word: str = ""
    # In an open last hand: the goals between the two cards, and the ranks in the other hand.
    goals: int = 0
    other_hand: str = ""
    chances: tuple[float, ...] = ()

    @property
    def checkable(self) -> bool:
        return self.kind not in _NO_FACT


_NO_FACT = (
    ReasonKind.FORCED,
    ReasonKind.AS_GOOD,
    ReasonKind.TAUGHT,
    ReasonKind.TIP,
    ReasonKind.MORE_GOALS,
    ReasonKind.CHANCE,
    ReasonKind.CHANCES,
    ReasonKind.UNKNOWN_HAND,
)


class Facts(NamedTuple):
    """What a seat can tell about one of its cards."""

    rank: str
    does: EventKind | None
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
    # Playing it leaves nothing on the pile to match.
    clears: bool

    @property
    def special(self) -> bool:
        return self.wild or self.scorer

    @property
    def plain(self) -> bool:
        """Whether the next seat would gain by matching it."""
        return not (self.special or self.save or self.clears)

    @property
    def exposed(self) -> bool:
        return self.plain and self.out > 0

    @property
    def matches(self) -> bool:
        return not self.special and self.does in (*TAKES, EventKind.GOAL)


def contrast(view: View, card: Card, worse: Sequence[Card]) -> Reason | None:
    """The plainest thing that sets `card` above one of the `worse` cards."""
    if endgame.is_open(view):
        return _by_the_count(view, card, worse)
    good, others = _facts(view, card), [_facts(view, other) for other in worse]
    for test in _TESTS:
        for bad in others:
            if kind := test(view, good, bad):
                counts = good.out, bad.out, len(unseen(view))
                return Reason(kind, good.rank, bad.rank, *counts, good.wild, view.rules.pass_word)
    return None


def error_kind(view: View, best: Card, played: Card) -> ErrorKind:
    if endgame.is_open(view):
        return ErrorKind.LAST_HAND
    good, bad = _facts(view, best), _facts(view, played)
    # A wild card played in place of a match is a wild card spent, rather than a match missed.
    if bad.matches or (good.matches and not bad.special):
        return ErrorKind.MATCH
    if good.special != bad.special:
        return ErrorKind.WILD
    reason = contrast(view, best, [played])
    kind = _ABOUT.get(reason.kind, ErrorKind.OTHER) if reason else ErrorKind.OTHER
    keeps_one = len(view.hand) == 2 and kind in (ErrorKind.SAFE_CARD, ErrorKind.OTHER)
    return ErrorKind.LAST_CARD if keeps_one else kind


# Between two cards that are neither wild nor a match, the reason tells what the error was about.
_ABOUT = {
    ReasonKind.SAVE: ErrorKind.COUNT,
    ReasonKind.ALL_GONE: ErrorKind.COUNT,
    ReasonKind.ALL_HELD: ErrorKind.COUNT,
    ReasonKind.FEWER_OUT: ErrorKind.COUNT,
    ReasonKind.SEEN: ErrorKind.READING,
    ReasonKind.LET_GO: ErrorKind.READING,
    ReasonKind.MAY_HOLD_PAIR: ErrorKind.READING,
    ReasonKind.LURE: ErrorKind.LURE,
    ReasonKind.SPARE: ErrorKind.LURE,
    ReasonKind.SAFE_CAN_WAIT: ErrorKind.SAFE_CARD,
    ReasonKind.SAFER_CAN_WAIT: ErrorKind.SAFE_CARD,
}


def _facts(view: View, card: Card) -> Facts:
    rules, rank, does = view.rules, card.rank, outcome(view, card)
    held, gone, out = (
        sum(other.rank == rank for other in cards)
        for cards in (view.hand, view.played, unseen(view))
    )
    return Facts(
        rank,
        does,
        *(rank in rules.wild, rank in rules.scorers, rank in rules.saves),
        *(held, gone, out),
        seen_next=any(seat == _next(view) and shown.rank == rank for seat, shown in view.shown),
        let_go=rank in declined(view, _next(view)) and view.hand_sizes[_next(view)] > 0,
        clears=rules.top_after(card, does) is None,
    )


def _by_the_count(view: View, card: Card, worse: Sequence[Card]) -> Reason | None:
    margins, theirs = endgame.margins(view), "".join(other.rank for other in unseen(view))
    for other in worse:
        if (gap := margins[card.rank] - margins[other.rank]) > 0:
            kind = ReasonKind.COUNTED_OUT
            return Reason(kind, card.rank, other.rank, goals=gap, other_hand=theirs)
    return None


def _scores(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    return ReasonKind.SCORES if good.does == EventKind.GOAL != bad.does else None


def _takes_the_pass(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    if good.does not in TAKES or bad.does in (*TAKES, EventKind.GOAL):
        return None
    if view.pass_holder is None:
        return ReasonKind.WINS_PASS
    return ReasonKind.STEALS_PASS if _in_danger(view) else ReasonKind.KEEPS_PASS


def _spares_a_scorer(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    if not bad.scorer or good.scorer:
        return None
    return ReasonKind.SCORES_AND_SPARES if good.matches else ReasonKind.SCORER_CAN_WAIT


def _spares_a_wild(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    if not bad.wild or good.wild:
        return None
    if good.does in TAKES:
        return ReasonKind.MATCH_WOULD_DO
    if _in_danger(view) and not good.out:
        return _dead(good)
    if len(view.hand) == 2:
        return ReasonKind.WILD_FOR_LAST
    if not _in_danger(view):
        return ReasonKind.WILD_CAN_WAIT
    if good.let_go:
        return ReasonKind.LET_GO
    pool, theirs = len(unseen(view)), view.hand_sizes[_next(view)]
    risk = 1 - comb(pool - good.out, theirs) / comb(pool, theirs)
    return ReasonKind.SMALL_RISK if risk <= SMALL_RISK else None


def _seen_by_checking(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    return ReasonKind.SEEN if bad.plain and bad.seen_next and not good.seen_next else None


def _cannot_be_matched(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    if bad.exposed and good.save:
        return ReasonKind.SAVE
    return _dead(good) if bad.exposed and good.plain and not good.out else None


def _lures(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    bait = view.rules.passes and good.exposed and good.held > 1 and good.does != EventKind.GOAL
    # Where the count alone favours the pair, that is the plainer reason.
    if bait and bad.held == 1 and not _in_danger(view) and good.gone <= bad.gone:
        return ReasonKind.LURE
    return None


def _let_go_by(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    both = good.exposed and bad.exposed
    return ReasonKind.LET_GO if both and good.let_go and not bad.let_go else None


def _fewer_out(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    both = good.exposed and bad.exposed
    return ReasonKind.FEWER_OUT if both and good.out < bad.out and not good.seen_next else None


def _invites_a_steal(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    lone_match = bad.does in TAKES and bad.exposed and bad.held == 1
    return ReasonKind.MATCHED_BACK if lone_match else None


def _spares_a_safe_card(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    calm = view.rules.passes and not _in_danger(view) and bad.does != EventKind.GOAL
    if calm and good.plain and bad.plain and bad.out < good.out:
        return ReasonKind.SAFER_CAN_WAIT if bad.out else ReasonKind.SAFE_CAN_WAIT
    return None


def _keeps_a_single(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    spare = good.plain and good.held > 1
    return ReasonKind.SPARE if spare and bad.exposed and bad.held == 1 else None


def _may_hold_a_pair(view: View, good: Facts, bad: Facts) -> ReasonKind | None:
    plays = [*zip(view.played, view.played_by, strict=True)][view.hand_start :]
    theirs = {card.rank for card, seat in plays if seat == _next(view)}
    if _in_danger(view) and bad.exposed and bad.rank in theirs and good.rank not in theirs:
        return ReasonKind.MAY_HOLD_PAIR
    return None


def _dead(card: Facts) -> ReasonKind:
    return ReasonKind.ALL_GONE if card.held == 1 else ReasonKind.ALL_HELD


def _in_danger(view: View) -> bool:
    return view.pass_holder not in (None, view.seat)


def _next(view: View) -> int:
    return (view.seat + 1) % view.rules.seats


# The weightiest first.
_TESTS: tuple[Callable[[View, Facts, Facts], ReasonKind | None], ...] = (
    _scores,
    _takes_the_pass,
    _spares_a_scorer,
    _seen_by_checking,
    _cannot_be_matched,
    _spares_a_wild,
    _lures,
    _let_go_by,
    _fewer_out,
    _invites_a_steal,
    _spares_a_safe_card,
    _keeps_a_single,
    _may_hold_a_pair,
)
