"""The paper between games: a headline about the person, the story, and the results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from hockey.season.divisions import LOWER
from hockey.season.headlines import BEATEN, HEADLINES, LEVEL, VICTORIOUS, WELCOME, News
from hockey.season.results import YOU, Result, Series
from hockey.season.season import Fixture, Race, Season
from hockey.speech.rivalry import Occasion
from hockey.text import counted

T = TypeVar("T")
# In goals, in goals, and in games.
ROUT, COMEBACK, STREAK = 4, 2, 3


class Article(NamedTuple):
    headline: str
    text: str
    quote: str
    # The computer in the photograph.
    pictured: str


def article(season: Season) -> Article:
    games, division = season.games, season.setup.division
    if not games:
        text = f"{division.nights} games, two points a win, then the {division.cup} play-offs."
        headline = _turn(HEADLINES[News.OPENING], season.number - 1)
        return Article(headline.format(you=season.person), text, WELCOME, division.computers[-1])
    game, rival = games[-1], games[-1].teams[1]
    headline, quote = _report(season)
    if milestone := _milestone(season):
        headline = _turn(HEADLINES[milestone], season.number - 1 + _deciders(season, milestone))
    text = f"{_outcome(season, game)} {_consequence(season)}".strip()
    return Article(headline.format(you=season.person, rival=season.name(rival)), text, quote, rival)


def stage(season: Season) -> str:
    """Where the next game comes in the season."""
    fixture, division = season.next, season.setup.division
    if not fixture:
        return "Season over"
    if not fixture.series:
        return f"Game {len(season.games) + 1} of {division.nights}"
    name = f"{division.cup} final" if season.race.final else "Semi-final"
    return f"{name}, game {len(fixture.series.games) + 1}"


def stakes(fixture: Fixture) -> str:
    if fixture.series:
        return series_stakes(fixture.series)
    return {
        Occasion.MUST_WIN: "Lose, and you miss the play-offs.",
        Occasion.FIRST_PLACE: "First place is at stake.",
    }.get(fixture.occasion, "")


def series_stakes(series: Series) -> str:
    won, lost = series.score_of(YOU)
    last = series.wins_needed - 1
    if won == lost == last:
        return "Winner takes all."
    if lost == last:
        return "Win, or go home."
    return "One more win does it." if won == last else f"Best of {series.best_of}."


def results(season: Season, race: Race) -> list[str]:
    """A heading, and then the latest night's scores, or how each play-off series stands."""
    if race.in_play_offs:
        return ["Play-offs: games won", *(_series_line(season, race, s) for s in race.play_offs)]
    if race.nights:
        return ["Last night", *(_score_line(season, game) for game in race.nights[-1])]
    teams = [row.team for row in race.table]
    pairs = (pair for pair in race.division.pairings(0) if pair[0] in teams)
    return ["Opening night", *(" v ".join(map(season.name, pair)) for pair in pairs)]


def _score_line(season: Season, game: Result) -> str:
    first = game.winner or game.teams[0]
    second, (most, least) = game.teams[first == game.teams[0]], game.goals_of(first)
    if game.gave_up is not None:
        how = "forfeit" if game.forfeited else "conceded"
        return f"{season.name(first)} over {season.name(second)} ({how})"
    return f"{season.name(first)} {most}, {season.name(second)} {least}{' (OT)' * game.overtime}"


def _series_line(season: Season, race: Race, series: Series) -> str:
    teams = sorted(series.teams, key=series.wins, reverse=True)
    score = ", ".join(f"{season.name(team)} {series.wins(team)}" for team in teams)
    return f"{'Final' if series is race.final else 'Semi-final'}: {score}"


def _outcome(season: Season, game: Result) -> str:
    rival, late = season.name(game.teams[1]), " in overtime" * game.overtime
    score = f"{max(game.goals)}-{min(game.goals)}"
    if game.gave_up is not None:
        return f"{rival} won by default."
    if not game.winner:
        return f"{rival} was held to {score}."
    return f"{rival} {'lost' if game.winner == YOU else 'won'} {score}{late}."


def _consequence(season: Season) -> str:
    race, you = season.race, season.person
    cup = race.division.cup
    if season.won:
        return f"The {cup} will need dusting."
    if race.champion:
        return f"The {cup} went to {season.name(race.champion)}."
    if played := [series for series in season.own_series if series.games]:
        won, lost = played[-1].score_of(YOU)
        if won == lost:
            return f"The series is level at {won}-{lost}."
        leader = you if won > lost else season.name(played[-1].rival_of(YOU))
        stands = "went" if played[-1].winner else "stands"
        return f"The series {stands} {max(won, lost)}-{min(won, lost)} to {leader}."
    return f"That leaves {you} {_position(season)}."


def _position(season: Season) -> str:
    table, place = season.race.own_group, season.race.place
    nearest = table[place - 1 if place else 1]
    gap, rival = abs(nearest.points - table[place].points), season.name(nearest.team)
    if not gap:
        return f"level with {rival}"
    return f"{counted(gap, 'point')} {'behind' if place else 'clear of'} {rival}"


def _milestone(season: Season) -> News | None:
    race, own = season.race, season.own_series
    if season.won:
        return News.LOWER_CUP if race.division == LOWER else News.UPPER_CUP
    if not own:
        return News.MISSED if season.over else None
    in_final = own[-1] is race.final
    if season.over:
        return News.FINAL_LOST if in_final else News.SEMI_LOST
    if not own[-1].games:
        return News.SEMI_WON if own[1:] else News.TOP if season.promoted else News.QUALIFIED
    all_square = min(own[-1].score_of(YOU)) == own[-1].wins_needed - 1
    return News.DECIDER if all_square and own[-1].games[-1].winner else None


def _deciders(season: Season, milestone: News) -> int:
    """A season can have two, and they should not share a headline."""
    return len(season.own_series) - 1 if milestone is News.DECIDER else 0


def _report(season: Season) -> tuple[str, str]:
    """The last game's headline and quote. Going over the earlier ones keeps these fresh."""
    printed: Counter[object] = Counter()
    for count, game in enumerate(season.games, 1):
        rival, won = game.teams[1], game.winner == YOU
        turn = season.number - 1 + printed[rival, game.winner]
        printed[rival, game.winner] += 1
        headline, quote = _turn((BEATEN if won else VICTORIOUS)[rival], turn)
        if not game.winner:
            quote = _turn(LEVEL, printed[News.TIE])
        for news in _news(season.games[:count]):
            # A computer's own headlines tell of a win or a loss on the ice.
            if not printed[news] or news in (News.TIE, News.FORFEIT, News.CONCEDED):
                headline = _turn(HEADLINES[news], season.number - 1 + printed[news])
                printed[news] += 1
                break
    return headline, quote


def _news(games: Sequence[Result]) -> Iterator[News]:
    game = games[-1]
    won, (ours, theirs) = game.winner == YOU, game.goals
    streak = [each.winner and each.winner == YOU for each in games[-STREAK:]] == [won] * STREAK
    holds = {
        News.FORFEIT: game.forfeited,
        News.CONCEDED: game.gave_up is not None,
        News.TIE: not game.winner,
        News.COMEBACK if won else News.COLLAPSE: game.deficits[not won] >= COMEBACK,
        News.ROUT if won else News.ROUTED: abs(ours - theirs) >= ROUT,
        News.HOT if won else News.COLD: streak,
        News.OVERTIME_WON if won else News.OVERTIME_LOST: game.overtime,
        News.NOTHING_SCORED: not ours,
    }
    return (news for news, true in holds.items() if true)


def _turn(lines: Sequence[T], turn: int) -> T:
    return lines[turn % len(lines)]
