"""What is next in a person's season, in one line."""

from hockey.season.results import YOU
from hockey.season.season import Season
from hockey.season.standings import ORDINALS


def what_is_next(season: Season) -> str:
    race = season.race
    if not (fixture := season.next):
        if season.won:
            return f"You hold the {race.division.cup}. A new season awaits."
        return (
            "You are going up. A new season awaits." if season.going_up else "A new season awaits."
        )
    rival = season.name(fixture.opponent)
    if not (series := fixture.series):
        game = f"Game {len(season.games) + 1} v {rival}."
        if not season.games:
            return f"{game} It is opening night."
        if season.going_up:
            return f"{game} You are going up."
        group = "East" if race.division.west else race.division.title
        return f"{game} You are {ORDINALS[race.place]} in the {group}."
    game = f"{race.division.cup} final v {rival}." if race.final else f"Semi-final v {rival}."
    won, lost = series.score_of(YOU)
    if series.host and not series.games:
        return f"{game} One win does it."
    if won != lost:
        return f"{game} You lead {won}-{lost}." if won > lost else f"{game} You trail {won}-{lost}."
    if won:
        return f"{game} It is level at {won}-{lost}."
    return f"{game} Best of {series.best_of}." if series.best_of > 1 else f"{game} One game."
