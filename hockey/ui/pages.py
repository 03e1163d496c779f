"""Opens each screen. A screen is imported only then, so that none delays the first table."""

from hockey.ui.session.session import Session


def new_game(evening: Session) -> None:
    from hockey.ui.screens.new_game import NewGame

    evening.app.open(NewGame(evening))


def stats(evening: Session) -> None:
    from hockey.ui.screens.stats import Stats

    evening.app.open(Stats(evening))


def review(evening: Session) -> None:
    from hockey.ui.screens.coach.review import ReviewPage

    evening.app.open(ReviewPage(evening))


def how_to_play(evening: Session) -> None:
    from hockey.ui.screens.help import Help

    evening.app.open(Help(evening))


def keys(evening: Session) -> None:
    from hockey.ui.screens.keys import Keys

    evening.app.open(Keys(evening.app))


def about(evening: Session) -> None:
    from hockey.ui.screens.about import About

    evening.app.open(About(evening.app))
