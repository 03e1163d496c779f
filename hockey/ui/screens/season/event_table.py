"""The table and the final screen of a fixture, a game of a series, and the deal of the day."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from hockey.engine.sides import Side
from hockey.season import newspaper
from hockey.season.best_of import THEM, BestOf, best_of
from hockey.season.competitions import Competition
from hockey.season.daily import Daily, first_tries, streak
from hockey.season.league import League
from hockey.season.results import YOU, Series
from hockey.season.season import Season
from hockey.season.standings import ORDINALS
from hockey.speech.rivalry import Occasion
from hockey.stats.wording import day_text, pair_text
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.font import clipped, short_name
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final
from hockey.ui.screens.season.ceremony import Ceremony
from hockey.ui.screens.season.daily import daily_page, ways_to_copy
from hockey.ui.screens.season.entering import enter
from hockey.ui.screens.season.paper import Paper
from hockey.ui.screens.season.series import begin_series
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import Names
from hockey.ui.table.scene import Table


class Ending(NamedTuple):
    facts: Sequence[Fact]
    footnote: str
    actions: Sequence[Action]


class Billing(NamedTuple):
    """What a game is played for."""

    title: str
    # Asked once the game is recorded.
    ending: Callable[[], Ending]
    occasion: Occasion = Occasion.EXHIBITION
    series: Series | None = None

    @property
    def heading(self) -> str:
        """At the table. On the final screen, this score would be a game out of date."""
        if not self.series or self.series.best_of == 1:
            return self.title
        return f"{self.title}. Series {pair_text(self.series.score_of(YOU))}"


def event_table(app: App, live: LiveGame) -> Table | None:
    """None if its event has gone, as after STATS --start-over. It is then a plain game."""
    billings = (bill(app, live, live.event or "") for bill in (_fixture, _series_game, _daily))
    if not (billing := next(filter(None, billings), None)):
        return None

    def ended() -> None:
        facts, footnote, actions = billing.ending()
        review = Action("Review", partial(app.nav.go, Place.REVIEW), "r")
        app.nav.begin(Final(app, table, billing.title, facts, footnote, [*actions, review]))
        app.session.review_later()

    greeting = app.session.rivalry(live.game)._replace(occasion=billing.occasion)
    if series := billing.series:
        greeting = greeting._replace(series=series.score_of(YOU), wins_needed=series.wins_needed)
    by_hand = bool(Daily.of(live.event or ""))
    mode = Mode(billing.heading, ended, greeting=greeting, cut_by_hand=by_hand)
    table: Table = Table(app, live, mode._replace(away=not (series and series.host)))
    return table


def _fixture(app: App, live: LiveGame, tag: str) -> Billing | None:
    parts = Competition.SEASON.parts(tag)

    def season_now() -> Season | None:
        return League(app.session.autosave).with_seed(app.session.person, parts[0])

    before = season_now() if parts else None
    if not before or not (fixture := before.next) or fixture.tag != tag:
        return None

    def ending() -> Ending:
        return _after_fixture(app, season_now() or before)

    title = newspaper.stage(before)
    if not fixture.series:
        title = f"{before.setup.division.title}. {title}"
    return Billing(title, ending, fixture.occasion, fixture.series)


def _after_fixture(app: App, season: Season) -> Ending:
    race, fixture = season.race, season.next
    row = race.own_group[race.place]
    facts = [
        Fact("Place in the East" if race.division.west else "Place", ORDINALS[race.place]),
        Fact("Points", str(row.points)),
        Fact("Games left", str(race.division.nights - row.games)),
    ]
    if played := [series for series in season.own_series if series.games]:
        facts = _series_facts(
            played[-1], short_name(season.person, 12), season.name(played[-1].rival_of(YOU))
        )
        if played[-1].best_of == 1:
            wins = sum(game.winner == YOU for game in season.games)
            facts = [Fact("Won this season", f"{wins} of {len(season.games)}")]
    footnote = "Your season is over. The paper has been told."
    if fixture:
        rival, stage = season.name(fixture.opponent), newspaper.stage(season)
        footnote = f"Next: {rival}. {stage}. {newspaper.stakes(fixture)}".strip()
    if season.just_promoted:
        # Among the facts, as a new feat takes the footnote's place.
        facts = [*facts[:1], Fact("To the Upper Division", "PROMOTED"), *facts[2:]]
        footnote = "★ First place is yours, and you are going up! Now for the cup. ★"

    def read() -> None:
        app.nav.begin(Paper(app, season))
        if season.won:
            app.nav.open(Ceremony(app, season))

    if season.won:
        return Ending(facts, "Do not leave the building.", [Action("Lift the cup", read, "enter")])
    return Ending(facts, footnote, [Action("Read the paper", read, "enter")])


def _series_game(app: App, live: LiveGame, tag: str) -> Billing | None:
    def series_now() -> BestOf | None:
        return best_of(tag, app.session.autosave.results)

    before = series_now() if Competition.SERIES.parts(tag) else None
    if not before or before.series.winner or before.next_tag != tag:
        return None

    def ending() -> Ending:
        return _after_series_game(app, live, series_now() or before)

    series = before.series
    title = f"Best of {series.best_of}, game {len(series.games) + 1}"
    return Billing(title, ending, series=series)


def _after_series_game(app: App, live: LiveGame, now: BestOf) -> Ending:
    series, names = now.series, Names(live.seats, live.people)
    facts = _series_facts(series, *(names.side(side, 12) for side in Side))
    new_game = Action("New game", partial(app.nav.go, Place.NEW_GAME), "n")
    if not series.winner:
        play_on = Action("Next game", partial(enter, app, now.next_tag, live.lineup), "enter")
        return Ending(
            facts, "If you must go, it waits under Series on the front page.", [play_on, new_game]
        )
    footnote = names.say_of_side(
        series.winner == THEM,
        "★ You take the series in {games}. ★",
        "★ {name} takes the series in {games}. ★",
        "★ {names} take the series in {games}. ★",
        games=counted(len(series.games)),
    )
    again = partial(begin_series, app, live.lineup, series.best_of)
    return Ending(facts, footnote, [Action("Another series", again, "enter"), new_game])


def _series_facts(series: Series, home: str, away: str) -> list[Fact]:
    won, lost = series.score_of(YOU)
    return [
        Fact("Yours, with head start" if series.host else f"Games to {home}", str(won)),
        Fact("First to", str(series.wins_needed)),
        Fact(f"Games to {away}", str(lost)),
    ]


def _daily(app: App, live: LiveGame, tag: str) -> Billing | None:
    if not (daily := Daily.of(tag)):
        return None

    def ending() -> Ending:
        person, results = app.session.person, app.session.autosave.results
        tries = first_tries(person, results)
        game, today = tries.get(daily), date.today()
        others = [
            Fact(short_name(other.name, 12), daily.outcome(theirs))
            for other in app.session.household.people
            if other != person and (theirs := daily.game_of(other, results))
        ]
        tomorrow = Fact("Tomorrow", Daily(today).later().opponent.capitalize())
        line = daily.story(game) if game else ""

        def leave() -> None:
            app.nav.begin(daily_page(app, daily))

        copy = ways_to_copy(app, person, daily, game) if game else []
        return Ending(
            [Fact("Streak", counted(streak(tries, today), "day")), *others, tomorrow][:3],
            clipped(line, 76),
            [Action("Calendar", leave, "enter"), *copy],
        )

    return Billing(f"Deal of the day, {day_text(daily.day)}", ending)
