"""What is next for a person, what they have won, and what they last did. For the worker."""

from collections.abc import Sequence
from typing import NamedTuple

from hockey.season.competitions import Competition
from hockey.season.divisions import DIVISIONS
from hockey.season.league import League
from hockey.season.results import YOU
from hockey.season.season import Season
from hockey.season.up_next import what_is_next
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.people import Person
from hockey.storage.queries.filters import Filter
from hockey.ui.screens.front.greeting import Deed, deed_of
from hockey.ui.screens.front.marquee import Trophy

# How far back to look for a plain game, among dailies, challenges and friends' games.
LOOK_BACK = 30


class Career(NamedTuple):
    season: Season | None
    cups: Sequence[Trophy]
    deed: Deed | None
    # What is next in the season. Empty once it is over and they have gone back to plain games.
    headline: str
    # Whether its next game has been begun.
    begun: bool

    @property
    def standing(self) -> str:
        if not (season := self.season):
            return "Play for a cup"
        if not (fixture := season.next):
            return "✓ Champion" if season.won else "Read the paper"
        if self.begun:
            return "★ A game waits"
        if fixture.series:
            return "★ In the final" if season.race.final else "★ In the semis"
        wins = sum(game.winner == YOU for game in season.games)
        return f"Won {wins} of {len(season.games)}" if season.games else "Opening night"


def read_career(autosave: Autosave, history: History, person: Person) -> Career:
    league = League(autosave)
    season, won = league.current(person), league.cups_of(person)
    cups = [Trophy(f"{key} cup", each.cup, won[key]) for key, each in DIVISIONS.items()]
    recent = history.page(Filter(player=person.name), size=LOOK_BACK)
    own = [game for game in recent if any(seat.id in person.ids for seat in game.seats)]
    last = next((g for g in own if not g.event or Competition.SEASON.parts(g.event)), None)
    fixture = season.next if season else None
    headline = what_is_next(season) if season and (fixture or not last or last.event) else ""
    in_play = {game.event for game in autosave.playing.unfinished(person)}
    deed = deed_of(own[0], person, season) if own else None
    return Career(season, cups, deed, headline, bool(fixture and fixture.tag in in_play))
