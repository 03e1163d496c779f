"""A period's last hand, solved. Anyone who has counted knows both hands by then."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from hockey.engine.cards import RANKS
from hockey.engine.events import EventKind
from hockey.engine.rules import Rules
from hockey.engine.view import View
from hockey.players.counting import by_rank, unseen_copies

# Who holds the pass, as the seat to play sees it.
MINE, THEIRS, NOBODYS = 1, -1, 0
# Copies of something in the hand to play, and in the other.
Split = tuple[int, int]
NO_CARDS = (0, 0)
# How often the opponent that we hope for plays any card, rather than its best.
CARELESS = 0.5
# Margins are small and few enough to keep for good. What is bulkier is kept for a few hands.
RECENT_POSITIONS = 2048


class Endgame(NamedTuple):
    """A position with the names of its ranks forgotten, so that few need solving."""

    keeps_pass: bool
    sudden_death: bool
    holder: int
    wild: Split
    # Plain cards that can neither match nor be matched.
    blank: Split
    # The top card's rank, if the seat to play can match it, and the other ranks that both hold.
    top: Split
    shared: tuple[Split, ...]


class Option(NamedTuple):
    """One way to play: how many cards do it, whether it scores, and what the opponent faces."""

    copies: int
    goal: bool
    after: Endgame

    @property
    def margin(self) -> int:
        """The goals that it gains from here on, if both play perfectly."""
        return 1 if self.goal and self.after.sudden_death else self.goal - margin(self.after)


def is_open(view: View) -> bool:
    """Whether every card that this seat has not seen is in one opponent's hand, with no gear."""
    rules = view.rules
    return not view.stock and rules.passes and rules.seats == 2 and not rules.gear


def margins(view: View) -> dict[str, int]:
    """In an open hand: the goals that each legal rank gains, if both then play perfectly."""
    return {rank: option.margin for rank, option in options(view).items()}


def options(view: View) -> dict[str, Option]:
    """In an open hand: where each legal rank leads."""
    mine, theirs = by_rank(view.hand), [*unseen_copies((*view.played, *view.hand)).values()]
    top = view.top.rank if view.top else None

    def option(rank: str) -> Option:
        kind, seat = view.rules.outcome(rank, top, view.seat, view.pass_holder)
        holder = NOBODYS if seat is None else THEIRS if seat == view.seat else MINE
        index = RANKS.index(rank)
        rest = [copies - (each == index) for each, copies in enumerate(mine)]
        after = ending(view.rules, view.period > view.periods, holder, index, theirs, rest)
        return Option(mine[index], kind == EventKind.GOAL, after)

    return {rank: option(rank) for rank in dict.fromkeys([card.rank for card in view.legal])}


def ending(
    rules: Rules,
    sudden_death: bool,
    holder: int,
    top: int,
    mine: Sequence[int],
    theirs: Sequence[int],
) -> Endgame:
    """`mine` and `theirs` count the copies of each rank; `top` is the index of one."""
    wild, blank, on_top, shared = [0, 0], [0, 0], NO_CARDS, []
    for rank, split in enumerate(zip(mine, theirs, strict=True)):
        if RANKS[rank] in rules.wild:
            wild = [wild[0] + split[0], wild[1] + split[1]]
        elif rank == top and split[0]:
            on_top = split
        elif all(split):
            shared.append(split)
        else:
            blank = [blank[0] + split[0], blank[1] + split[1]]
    return Endgame(
        rules.scorer_keeps_pass,
        sudden_death,
        holder,
        (wild[0], wild[1]),
        (blank[0], blank[1]),
        on_top,
        tuple(sorted(shared)),
    )


@cache
def margin(position: Endgame) -> int:
    """The goals that the seat to play gains from here on, if both play perfectly."""
    return max([option.margin for option in _each_option(position)], default=0)


def worth(option: Option, lead: int | None) -> float:
    """An option under perfect play. Given a `lead`, the game ends here, and only wins count."""
    return _result(option.margin, lead)


def hope(option: Option, lead: int | None) -> float:
    """What an option is worth against an opponent who may err, if we never do."""
    if option.goal and option.after.sudden_death:
        return 1
    if lead is None:
        return option.goal + _hope_after(option.after, None)
    return _hope_after(option.after, lead + option.goal)


def _result(gained: int, lead: int | None) -> float:
    return gained if lead is None else max(-1, min(1, lead + gained))


@lru_cache(maxsize=RECENT_POSITIONS)
def _hope_after(position: Endgame, lead: int | None) -> float:
    replies = _options(position)
    if not replies:
        return _result(0, lead)
    hopes = [_hope_against(reply, lead) for reply in replies]
    # `sum` rounds one way before Python 3.12 and another since, and a challenge must replay.
    by_chance = fsum(reply.copies * hoped for reply, hoped in zip(replies, hopes, strict=True))
    return CARELESS * by_chance / sum(r.copies for r in replies) + (1 - CARELESS) * min(hopes)


def _hope_against(reply: Option, lead: int | None) -> float:
    if reply.goal and reply.after.sudden_death:
        return -1
    conceded, lead = (reply.goal, None) if lead is None else (0, lead - reply.goal)
    best = _result(margin(reply.after), lead)
    sound = [option for option in _options(reply.after) if worth(option, lead) == best]
    return max((hope(option, lead) for option in sound), default=best) - conceded


@lru_cache(maxsize=RECENT_POSITIONS)
def _options(position: Endgame) -> tuple[Option, ...]:
    return tuple(_each_option(position))


def _each_option(position: Endgame) -> Iterator[Option]:
    keeps, sudden, holder, wild, blank, top, shared = position

    def turned(holder: int, wild: Split, blank: Split, led: Split, rest: list[Split]) -> Endgame:
        blanks = [blank, *(split for split in rest if not all(split))]
        if not led[1]:
            blanks, led = [*blanks, led], NO_CARDS
        blank = sum(split[0] for split in blanks), sum(split[1] for split in blanks)
        both = sorted(split[::-1] for split in rest if all(split))
        return Endgame(keeps, sudden, -holder, wild[::-1], blank[::-1], led[::-1], tuple(both))

    quiet = THEIRS if holder == THEIRS else NOBODYS
    if top[0]:
        goal = holder == MINE
        after = NOBODYS if goal and not keeps else MINE
        yield Option(top[0], goal, turned(after, wild, blank, _less(top), [*shared]))
    if wild[0]:
        yield Option(wild[0], False, turned(MINE, _less(wild), blank, NO_CARDS, [top, *shared]))
    if blank[0]:
        yield Option(blank[0], False, turned(quiet, wild, _less(blank), NO_CARDS, [top, *shared]))
    for split in dict.fromkeys(shared):
        rest = [top, *shared]
        rest.remove(split)
        copies = split[0] * shared.count(split)
        yield Option(copies, False, turned(quiet, wild, blank, _less(split), rest))


def _less(split: Split) -> Split:
    return split[0] - 1, split[1]
