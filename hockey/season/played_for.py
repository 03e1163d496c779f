"""What recorded games were played for, each in a word."""

from collections.abc import Iterable
from functools import cache

from hockey.season.competitions import Competition
from hockey.season.league import League
from hockey.season.results import YOU
from hockey.season.season import Season
from hockey.storage.autosave import Autosave
from hockey.storage.queries.games import StoredGame


def played_for(autosave: Autosave, games: Iterable[StoredGame]) -> dict[int, str]:
    """By number. A plain game is left out."""
    league, words = League(autosave), {}
    season_of = cache(league.with_seed)
    for game in games:
        for kind in Competition:
            if not (parts := kind.parts(game.event or "")):
                continue
            person = autosave.roster.people.get(game.seats[0].id)
            season = season_of(person, parts[0]) if person and kind is Competition.SEASON else None
            words[game.number] = (season and _play_off(season, parts[1:])) or kind.value
    return words


def _play_off(season: Season, meeting: list[str]) -> str | None:
    """A pair's meetings beyond those of the schedule are their series."""
    legs = season.setup.division.legs
    for series in season.own_series:
        numbers = range(legs + 1, legs + 1 + len(series.games))
        if meeting in ([series.rival_of(YOU), str(number)] for number in numbers):
            return "final" if series == season.race.final else "semi"
    return None
