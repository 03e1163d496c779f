"""The paper between games: a headline about the person, the story, and the results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hockey.season import headlines, phrases
from hockey.season.divisions import DIVISIONS, QUALIFIERS
from hockey.season.headlines import BEATEN, HEADLINES, LEVEL, VICTORIOUS, News
from hockey.season.phrases import in_turn
from hockey.season.results import YOU, Result, Series
from hockey.season.season import Fixture, Race, Season
from hockey.season.story import COMEBACK, ROUT, form
from hockey.speech.rivalry import Occasion
from hockey.text import counted

AMIGA = "amiga"


class Article(NamedTuple):
    headline: str
    text: str
    quote: str
    # The computer in the photograph, whose quote it is.
    pictured: str
    # The Amiga's, on a game in the lower division.
    aside: str = ""


def article(season: Season) -> Article:
    if not season.games:
        return _opening(season)
    rival, (headline, quote) = season.games[-1].teams[1], _report(season)
    if milestone := _milestone(season):
        headline = in_turn(HEADLINES[milestone], season.number - 1 + _deciders(season, milestone))
    headline = headline.format(you=season.person, rival=season.name(rival))
    text = f"{phrases.game_report(season)} {_consequence(season)}"
    if milestone is News.PROMOTED:
        return Article(headline, text, headlines.ON_PROMOTION, AMIGA)
    return Article(headline, text, quote, rival, _from_upstairs(season))


def stage(season: Season) -> str:
    """Where the next game comes in the season."""
    fixture, division = season.next, season.setup.division
    if not fixture:
        return "Season over"
    if not fixture.series:
        return f"Game {len(season.games) + 1} of {division.nights}"
    name = f"{division.cup} final" if season.race.final else "Semi-final"
    if fixture.series.best_of == 1:
        return f"{name}, replayed" if fixture.series.games else name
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
    if series.host and not series.games:
        return "As host, you are a game up."
    if won == lost == last:
        return "Winner takes all."
    if lost == last:
        return "Win, or go home."
    return "One more win does it." if won == last else f"Best of {series.best_of}."


def results(season: Season, race: Race) -> list[str]:
    """A heading, and then the latest night's scores, or how each play-off series stands."""
    if race.in_play_offs:
        return ["Play-offs", *(_series_line(season, race, s) for s in race.play_offs)]
    if race.nights:
        return ["Last night", *(score_line(season, game) for game in race.nights[-1])]
    teams = [row.team for row in race.table]
    pairs = (pair for pair in race.division.pairings(0) if pair[0] in teams)
    return ["Opening night", *(" v ".join(map(season.name, pair)) for pair in pairs)]


def places_at_stake(race: Race) -> int:
    """How many are above the table's dotted line."""
    return 1 if len(race.table) == QUALIFIERS else 2


def table_notes(season: Season, race: Race) -> list[str]:
    """What the dotted line means; and the tie-break at that line, or else the person's."""
    above = [group[places_at_stake(race) - 1].team for group in race.groups.values()]
    ties = [tie for tie in race.tie_breaks if tie.above in above]
    ties += [tie for tie in race.tie_breaks if YOU in (tie.above, tie.below)]
    if race.division.west:
        # Two tables leave room for one line.
        return [phrases.TIE_BREAK_NOTES[ties[0].parting] if ties else "Top 2 of each play off"]
    return [*(phrases.tie_break(season, tie) for tie in ties[:1]), _prize(season, race)]


def bracket_notes(season: Season, race: Race) -> list[str]:
    division = race.division
    wins = division.final_wins
    final = f"Final: first to {wins} games" if wins > 1 else "Final: goals, in one game"
    hosting = division.hosted and any(row.team == YOU for row in race.table)
    notes = ["Semis: first to 2 games", *["As host, you start a game up"] * hosting, final]
    return notes + [_prize(season, race)] * division.promotes


def _prize(season: Season, race: Race) -> str:
    if len(race.table) < QUALIFIERS:
        return "Top 2 play the final"
    if season.been_up:
        return "Your place upstairs is safe"
    if season.promoted:
        return "★ You are going up"
    if season.over:
        return "You stay down, for now"
    return "Come first, and you go up" if season.can_come_first else "Win the cup, and you go up"


def _opening(season: Season) -> Article:
    division, you, last = season.setup.division, season.person, season.earlier[-1:]
    news, text = News.RETURN if season.number > 1 else News.OPENING, ""
    if last and last[0].won:
        news, text = (
            News.CHAMPION,
            f"{you} came in carrying the {DIVISIONS[last[0].division].cup}. ",
        )
    elif not division.promotes and all(each.division != division.key for each in season.earlier):
        news, text = News.ARRIVAL, f"{you} came up from the Lower Division. "
    text += f"Ahead lie {division.nights} games in the {division.title}, at two points a win, "
    text += f"and then the play-offs for the {division.cup}."
    headline = in_turn(HEADLINES[news], season.number).format(you=you)
    return Article(headline, text, headlines.WELCOMES[news], AMIGA)


def _from_upstairs(season: Season) -> str:
    if not season.setup.division.promotes:
        return ""
    if season.won:
        return headlines.CUP_FROM_UPSTAIRS
    *before, won = (game.winner == YOU for game in season.games)
    return in_turn(headlines.FROM_UPSTAIRS[won], before.count(won) + 4 * (season.number - 1))


def score_line(season: Season, game: Result) -> str:
    first = game.winner or game.teams[0]
    second, (most, least) = game.teams[first == game.teams[0]], game.goals_of(first)
    if game.gave_up is not None:
        how = "forfeit" if game.forfeited else "conceded"
        return f"{season.name(first)} over {season.name(second)} ({how})"
    return f"{season.name(first)} {most}, {season.name(second)} {least}{' (OT)' * game.overtime}"


def _series_line(season: Season, race: Race, series: Series) -> str:
    teams = sorted(series.teams, key=series.wins, reverse=True)
    score = ", ".join(f"{season.name(team)} {series.shown(team)}" for team in teams)
    return f"{'Final' if series is race.final else 'Semi-final'}: {score}"


def _consequence(season: Season) -> str:
    race, you = season.race, season.person
    cup = race.division.cup
    if season.just_promoted:
        if season.won:
            return f"The {cup} comes with a place upstairs."
        return f"First place is safe, and takes {you} upstairs."
    if season.won:
        return f"The {cup} will need dusting."
    if race.champion:
        return f"The {cup} went to {season.name(race.champion)}."
    if played := [series for series in season.own_series if series.games]:
        won, lost = played[-1].score_of(YOU)
        if played[-1].best_of == 1:
            return "The final will be played again."
        if won == lost:
            if played[-1].host:
                return f"With the head start, the series is level at {won}-{lost}."
            return f"The series is level at {won}-{lost}."
        leader = you if won > lost else season.name(played[-1].rival_of(YOU))
        if played[-1].winner == YOU:
            return f"That puts {you} in the final."
        stands = "went" if played[-1].winner else "stands"
        return f"The series {stands} {max(won, lost)}-{min(won, lost)} to {leader}."
    return phrases.run_of_form(season) or f"That leaves {you} {_position(season)}."


def _position(season: Season) -> str:
    table, place = season.race.own_group, season.race.place
    nearest = table[place - 1 if place else 1]
    gap, rival = abs(nearest.points - table[place].points), season.name(nearest.team)
    if not gap:
        level = (row for row in table if row.points == nearest.points and row.team != YOU)
        *others, last = (season.name(row.team) for row in level)
        return f"level with {', '.join(others)} and {last}" if others else f"level with {last}"
    return f"{counted(gap, 'point')} {'behind' if place else 'clear of'} {rival}"


def _milestone(season: Season) -> News | None:
    race, own = season.race, season.own_series
    if season.won:
        return News.LOWER_CUP if race.division.promotes else News.UPPER_CUP
    if season.just_promoted:
        return News.PROMOTED
    if not own:
        return News.MISSED if season.over else None
    in_final = own[-1] is race.final
    if season.over:
        return News.FINAL_LOST if in_final else News.SEMI_LOST
    if not own[-1].games:
        return News.SEMI_WON if own[1:] else News.QUALIFIED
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
        headline, quote = in_turn((BEATEN if won else VICTORIOUS)[rival], turn)
        if not game.winner:
            quote = in_turn(LEVEL, printed[News.TIE])
        for news in _news(season.games[:count]):
            # A computer's own headlines tell of a win or a loss on the ice.
            if not printed[news] or news in (News.TIE, News.FORFEIT, News.CONCEDED):
                headline = in_turn(HEADLINES[news], season.number - 1 + printed[news])
                printed[news] += 1
                break
    return headline, quote


def _news(games: Sequence[Result]) -> Iterator[News]:
    game = games[-1]
    won, (ours, theirs) = game.winner == YOU, game.goals
    holds = {
        News.FORFEIT: game.forfeited,
        News.CONCEDED: game.gave_up is not None,
        News.TIE: not game.winner,
        News.COMEBACK if won else News.COLLAPSE: game.deficits[not won] >= COMEBACK,
        News.ROUT if won else News.ROUTED: abs(ours - theirs) >= ROUT,
        News.HOT if won else News.COLD: form(games),
        News.OVERTIME_WON if won else News.OVERTIME_LOST: game.overtime,
        News.NOTHING_SCORED: not ours,
    }
    return (news for news, true in holds.items() if true)
