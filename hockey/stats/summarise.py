"""The summary of the games that a filter chooses."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from hockey.engine.boxscore import Pair
from hockey.engine.rules import AMIGA
from hockey.engine.seats import Seat, peoples_side
from hockey.stats.summaries import YOU, Subtotal, Summary
from hockey.stats.totals import details_of, tally_of
from hockey.storage.queries.filters import Filter
from hockey.storage.queries.results import Seating, SideResult, total
from hockey.storage.tallies import Tally
from hockey.text import comparable


class SeatingTotal(NamedTuple):
    """All the games of one seating, from `side`."""

    seating: Seating
    side: int
    tally: Tally
    goals: Pair

    @property
    def ours(self) -> tuple[Seat, ...]:
        return self.seating.seats[self.side :: 2]

    @property
    def theirs(self) -> tuple[Seat, ...]:
        return self.seating.seats[1 - self.side :: 2]

    def from_side(self, side: int) -> "SeatingTotal":
        if side == self.side:
            return self
        return SeatingTotal(self.seating, side, self.tally.from_side(1), self.goals[::-1])


def summarise(games: list[SideResult], chosen: Filter) -> Summary:
    every = _by_seating(games)
    versus = [s.from_side(own) for s in every if (own := peoples_side(s.seating.seats)) is not None]
    named = chosen.player is not None or chosen.opponent is not None
    about_people = chosen.player is None and bool(versus)
    told = versus if about_people else every
    seatings = {series.seating for series in told}
    both_sides = [series.from_side(side) for series in every for side in (0, 1)]
    return Summary(
        total=_line("All games", every if named else [series.from_side(0) for series in every]),
        people=_line("People against computers", versus),
        manual=_line("", [series for series in told if _as_in_the_manual(series)]).tally,
        by_player=_lines(both_sides, lambda s: [seat.name for seat in s.ours if seat.is_person]),
        by_opponent=_lines(told, lambda series: [seat.name for seat in series.theirs]),
        by_rules=_lines(told, lambda series: [series.seating.rules]),
        details=details_of([game for game in games if game.seating in seatings]),
        subject=YOU if about_people else _subject(told, chosen),
        chosen_deals=sum(game.marks[0] for game in games),
        hinted=sum(game.marks[1] for game in games),
        open_count=sum(game.marks[2] for game in games),
    )


def _by_seating(games: list[SideResult]) -> list[SeatingTotal]:
    groups: dict[Seating, list[SideResult]] = defaultdict(list)
    for game in games:
        groups[game.seating].append(game)
    return [
        SeatingTotal(
            seating, seating.side, tally_of(group), total([game.score.goals for game in group])
        )
        for seating, group in groups.items()
    ]


def _line(name: str, group: list[SeatingTotal]) -> Subtotal:
    tally = sum((series.tally for series in group), Tally())
    return Subtotal(name, tally, total([series.goals for series in group]))


def _lines(
    every: list[SeatingTotal], names_in: Callable[[SeatingTotal], Iterable[str]]
) -> tuple[Subtotal, ...]:
    """A line for each name, spelt as it first was."""
    groups: dict[str, tuple[str, list[SeatingTotal]]] = {}
    for series in every:
        for key, name in {comparable(name): name for name in names_in(series)}.items():
            groups.setdefault(key, (name, []))[1].append(series)
    lines = (_line(name, group) for name, group in groups.values())
    return tuple(sorted(lines, key=lambda line: (-line.tally.games, line.name)))


def _as_in_the_manual(series: SeatingTotal) -> bool:
    ours = peoples_side(series.seating.seats) == series.side
    return ours and series.seating.rules == AMIGA.name and series.theirs[0].name == "amiga"


def _subject(told: list[SeatingTotal], chosen: Filter) -> str:
    names = [line.name for line in _lines(told, lambda series: (s.name for s in series.ours))]
    if chosen.player is not None:
        return next((n for n in names if comparable(n) == comparable(chosen.player)), chosen.player)
    if len(names) == 1:
        return names[0]
    return "Side 0" if chosen.opponent is None else "Others"
