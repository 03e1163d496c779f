"""The summary of the games that a filter chooses, in one pass."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from hockey.engine.rules import AMIGA, RULES
from hockey.engine.seats import Seat
from hockey.stats.book import Book
from hockey.stats.counting import FIGURES, Story
from hockey.stats.names import comparable
from hockey.stats.rows import seats_of
from hockey.stats.selection import Filter, in_order
from hockey.stats.standings import Tally, peoples_side
from hockey.stats.summaries import Line, Summary

_COLUMNS = f"rules, seats, goals_0, goals_1, chosen_deal, hinted, open_count, {FIGURES}"


class Fixture(NamedTuple):
    """All the games of one rule set and one seating, from side 0."""

    rules: str
    seats: tuple[Seat, ...]
    tally: Tally
    goals: tuple[int, int]


Seen = tuple[Fixture, int]


def summarise(book: Book, chosen: Filter) -> Summary:
    # Whose story it is cannot be known until the end, so both are counted.
    people, others = Story(), Story()
    named = chosen.player is not None or chosen.opponent is not None

    @cache
    def viewpoint(rules: str, text: str) -> tuple[Story, int, bool]:
        seats = seats_of(text)
        ours = chosen.player is None and peoples_side(seats) is not None
        has_passes = rules in RULES and RULES[rules].passes
        return people if ours else others, chosen.side(seats) or 0, has_passes

    scores: Counter[tuple[str, str, int, int]] = Counter()
    marks: Counter[tuple[int, ...]] = Counter()
    for row in in_order(book, chosen, _COLUMNS):
        story, side, has_passes = viewpoint(row[2], row[3])
        margin = row[4 + side] - row[5 - side]
        story.add(row[9:], side, (margin > 0) - (margin < 0), has_passes)
        scores[row[2:6]] += 1
        marks[row[6:9]] += 1

    fixtures = _fixtures(scores)
    every = [(fixture, chosen.side(fixture.seats) or 0) for fixture in fixtures]
    versus = [(f, own) for f in fixtures if (own := peoples_side(f.seats)) is not None]
    about_people = chosen.player is None and bool(versus)
    told = versus if about_people else every
    return Summary(
        total=_line("All games", [(fixture, side if named else 0) for fixture, side in every]),
        people=_line("People against computers", versus),
        manual=_line("", filter(_as_in_the_manual, versus)).tally,
        by_player=_lines([(f, side) for f in fixtures for side in (0, 1)], _players),
        by_opponent=_lines(told, lambda f, side: [seat.name for seat in f.seats[1 - side :: 2]]),
        by_rules=_lines(told, lambda fixture, side: [fixture.rules]),
        details=(people if about_people else others).details(),
        subject="You" if about_people else _as_seated(chosen.player, fixtures),
        chosen_deals=sum(games for marked, games in marks.items() if marked[0]),
        hinted=sum(games for marked, games in marks.items() if marked[1]),
        open_count=sum(games for marked, games in marks.items() if marked[2]),
    )


def _fixtures(scores: Counter[tuple[str, str, int, int]]) -> list[Fixture]:
    sums: dict[tuple[str, str], list[int]] = {}
    for (rules, seats, first, second), games in scores.items():
        figures = sums.setdefault((rules, seats), [0] * 5)
        for at, each in enumerate((first > second, first < second, first == second, first, second)):
            figures[at] += each * games
    return [
        Fixture(rules, seats_of(seats), Tally(*figures[:3]), (figures[3], figures[4]))
        for (rules, seats), figures in sums.items()
    ]


def _line(name: str, seen: Iterable[Seen]) -> Line:
    tally, ours, theirs = Tally(), 0, 0
    for fixture, side in seen:
        tally += fixture.tally.from_side(side)
        ours, theirs = ours + fixture.goals[side], theirs + fixture.goals[1 - side]
    return Line(name, tally, (ours, theirs))


def _lines(seen: list[Seen], names_in: Callable[[Fixture, int], list[str]]) -> tuple[Line, ...]:
    groups: dict[str, tuple[str, list[Seen]]] = {}
    for fixture, side in seen:
        for key, name in {comparable(name): name for name in names_in(fixture, side)}.items():
            groups.setdefault(key, (name, []))[1].append((fixture, side))
    lines = (_line(name, group) for name, group in groups.values())
    return tuple(sorted(lines, key=lambda line: (-line.tally.games, line.name)))


def _players(fixture: Fixture, side: int) -> list[str]:
    return [seat.name for seat in fixture.seats[side::2] if seat.is_person]


def _as_in_the_manual(seen: Seen) -> bool:
    fixture, side = seen
    return fixture.rules == AMIGA.name and fixture.seats[1 - side].name == "amiga"


def _as_seated(player: str | None, fixtures: list[Fixture]) -> str:
    if player is None:
        return "Side 0"
    names = (seat.name for fixture in fixtures for seat in fixture.seats)
    return next((name for name in names if comparable(name) == comparable(player)), player)
