"""The screen that stands at each Place. None is imported until someone goes there."""

from collections.abc import Callable

from hockey.ui.app import App
from hockey.ui.core.scene import Scene
from hockey.ui.navigator import Place


def screen_at(app: App, place: Place) -> Scene:
    screen: Callable[[App], Scene]
    match place:
        case Place.WELCOME:
            from hockey.ui.screens.front.welcome import Welcome as screen
        case Place.HOME:
            from hockey.ui.screens.front.page import FrontPage as screen
        case Place.HOUSEHOLD:
            from hockey.ui.screens.front.household import Household as screen
        case Place.TWO_PLAYERS:
            from hockey.ui.screens.front.plain_games import TwoPlayers as screen
        case Place.TABLE:
            from hockey.ui.screens.exhibition import usual_table as screen
        case Place.NEW_GAME:
            from hockey.ui.screens.new_game import NewGame as screen
        case Place.SEASON:
            from hockey.ui.screens.season.sign_up import season_scene as screen
        case Place.SIGN_UP:
            from hockey.ui.screens.season.sign_up import sign_up_page as screen
        case Place.SERIES:
            from hockey.ui.screens.new_game import series_scene as screen
        case Place.DAILY:
            from hockey.ui.screens.season.daily import daily_page as screen
        case Place.TRIP:
            from hockey.ui.screens.trip.journey import trip_scene as screen
        case Place.STATS:
            from hockey.ui.screens.stats.screen import stats_scene as screen
        case Place.REVIEW:
            from hockey.ui.screens.coach.review import review_scene as screen
        case Place.HABITS:
            from hockey.ui.screens.coach.habits import habits_scene as screen
        case Place.RECORDS:
            from hockey.ui.screens.coach.records import RecordsPage as screen
        case Place.PRACTICE:
            from hockey.ui.screens.practice.menu import practice_scene as screen
        case Place.FIRST_LESSON:
            from hockey.ui.screens.practice.lessons import LessonTable as screen
        case Place.FRIEND:
            from hockey.ui.screens.friends.waiting import friends_page as screen
        case Place.INVITE:
            from hockey.ui.screens.friends.forms import Invite as screen
        case Place.JOIN:
            from hockey.ui.screens.friends.forms import Join as screen
        case Place.CHALLENGES:
            from hockey.ui.screens.challenges.record import challenges_page as screen
        case Place.LETTERS:
            from hockey.ui.screens.letters import letter_picker as screen
        case Place.SETTINGS:
            from hockey.ui.screens.settings import SettingsPage as screen
        case Place.HELP:
            from hockey.ui.screens.help import Help as screen
        case Place.KEYS:
            from hockey.ui.screens.keys import Keys as screen
        case Place.DOCTOR:
            from hockey.ui.screens.doctor import doctor_page as screen
        case Place.ABOUT:
            from hockey.ui.screens.about import About as screen
        case Place.QUIT:
            from hockey.ui.screens.quit import quit_dialog as screen
    return screen(app)


def screen_for(app: App, pasted: str) -> Scene | None:
    """Where a text leads, wherever it is pasted. None if it is only text."""
    from hockey.challenge.line import mentions_one

    if not mentions_one(pasted):
        return None
    from hockey.ui.screens.challenges.opening import pasted_challenge

    return pasted_challenge(app, pasted)
