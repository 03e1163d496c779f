"""The screen that stands at each Place."""

from collections.abc import Callable

from hockey.ui.app import App
from hockey.ui.core.scene import Scene
from hockey.ui.navigator import Place
from hockey.ui.screens.exhibition import usual_table
from hockey.ui.screens.front.household import Household
from hockey.ui.screens.front.page import FrontPage
from hockey.ui.screens.new_game import NewGame
from hockey.ui.screens.quit import quit_dialog


# These bring in the coach and the statistics, which would delay the first table.
def _stats(app: App) -> Scene:
    from hockey.ui.screens.stats.screen import Stats

    return Stats(app)


def _review(app: App) -> Scene:
    from hockey.ui.screens.coach.review import ReviewPage

    return ReviewPage(app)


def _habits(app: App) -> Scene:
    from hockey.ui.screens.coach.habits import HabitsPage

    return HabitsPage(app)


def _records(app: App) -> Scene:
    from hockey.ui.screens.coach.records import RecordsPage

    return RecordsPage(app)


def _practice(app: App) -> Scene:
    from hockey.ui.screens.practice.menu import Practice

    return Practice(app)


def _first_lesson(app: App) -> Scene:
    from hockey.ui.screens.practice.lessons import LessonTable

    return LessonTable(app)


def _friend(app: App) -> Scene:
    from hockey.ui.screens.friends.waiting import Friends

    return Friends(app)


def _invite(app: App) -> Scene:
    from hockey.ui.screens.friends.forms import Invite

    return Invite(app)


def _join(app: App) -> Scene:
    from hockey.ui.screens.friends.forms import Join

    return Join(app)


def _season(app: App) -> Scene:
    from hockey.ui.screens.season.sign_up import season_scene

    return season_scene(app)


def _sign_up(app: App) -> Scene:
    from hockey.ui.screens.season.sign_up import SignUp

    return SignUp(app)


def _series(app: App) -> Scene:
    from hockey.ui.screens.season.series import series_scene

    return series_scene(app, lambda: NewGame(app, best_of=3))


def _daily(app: App) -> Scene:
    from hockey.ui.screens.season.daily import DailyPage

    return DailyPage(app)


ROUTES: dict[Place, Callable[[App], Scene]] = {
    Place.HOME: FrontPage,
    Place.HOUSEHOLD: Household,
    Place.TABLE: usual_table,
    Place.NEW_GAME: NewGame,
    Place.SEASON: _season,
    Place.SIGN_UP: _sign_up,
    Place.SERIES: _series,
    Place.DAILY: _daily,
    Place.STATS: _stats,
    Place.REVIEW: _review,
    Place.HABITS: _habits,
    Place.RECORDS: _records,
    Place.PRACTICE: _practice,
    Place.FIRST_LESSON: _first_lesson,
    Place.FRIEND: _friend,
    Place.INVITE: _invite,
    Place.JOIN: _join,
    Place.QUIT: quit_dialog,
}
