"""The season for `STATS --season`, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from hockey.season import newspaper, phrases
from hockey.season.season import Race, Season
from hockey.season.setup import SEASON_RULES
from hockey.stats.terminal.console import HEAD, QUIET, Terminal, cut
from hockey.text import printable


def as_json(season: Season | None) -> dict[str, Any]:
    """Computers go by the names that commands take."""
    if not season:
        return {"standings": [], "next": None}

    def name(team: str) -> str:
        return team if team in season.setup.division.computers else season.person

    race, fixture = season.race, season.next
    return {
        "player": season.person,
        "season": season.number,
        "rules": season.setup.rules,
        "division": race.division.key,
        "standings": [
            {"name": name(row.team), "games": row.games, "points": row.points}
            | {key: value for key, value in row._asdict().items() if key != "team"}
            for row in race.table
        ],
        "playoffs": [
            {"names": [*map(name, each.teams)], "wins": [*map(each.wins, each.teams)]}
            | {"best_of": each.best_of}
            for each in race.play_offs
        ],
        "next": fixture and fixture.opponent,
        "champion": race.champion and name(race.champion),
    }


def show(season: Season) -> None:
    terminal = Terminal()
    terminal.show(_report(terminal, season.called(cut(season.person, 20))))


def _report(terminal: Terminal, season: Season) -> Iterator[Text]:
    def lines(*texts: str, style: str = "") -> Iterator[Text]:
        return (Text(f" {printable(text)}".rstrip(), style) for text in texts)

    def division(race: Race) -> Iterator[Text]:
        yield from lines("")
        for group, standings in race.groups.items():
            title = race.division.title + f", {group}" * bool(race.division.west)
            rows = [[title, "GP", "W", "L", "T", "GF", "GA", "Pts"]]
            for row in standings:
                rows.append([season.name(row.team), *map(str, (row.games, *row[1:], row.points))])
            yield from terminal.table(rows, "<>>>>>>>", spare=(6, 5, 4, 3))
        yield from lines(*(phrases.tie_break(season, tie) for tie in race.tie_breaks), style=QUIET)
        heading, *results = newspaper.results(season, race)
        yield from lines(heading, style=QUIET)
        yield from lines(*results)

    story, fixture = newspaper.article(season), season.next
    rules = SEASON_RULES[season.setup.rules].title
    yield terminal.title_bar(f"SEASON {season.number}", f"{season.person}, {rules} rules")
    yield from lines("", story.headline.upper(), style=HEAD)
    yield from lines(story.text, f'{season.name(story.pictured)}: "{story.quote}"')
    if story.aside:
        yield from lines(f'Amiga: "{story.aside}"')
    yield from division(season.race)
    yield from division(season.other_race)
    ahead = "The season is over. 'hockey season' begins another."
    if fixture:
        rival = season.name(fixture.opponent)
        ahead = f"Next: {rival}. {newspaper.stage(season)}. {newspaper.stakes(fixture)}"
    yield from lines("", ahead)
