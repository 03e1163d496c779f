"""Opens each screen. A screen is imported only then, so that none delays the first table."""

from hockey.ui.evening import Evening


def new_game(evening: Evening) -> None:
    from hockey.ui.scenes.new_game import NewGame

    evening.app.open(NewGame(evening))


def stats(evening: Evening) -> None:
    from hockey.ui.scenes.stats import Stats

    evening.app.open(Stats(evening))


def review(evening: Evening) -> None:
    from hockey.ui.scenes.review import ReviewPage

    evening.app.open(ReviewPage(evening))


def how_to_play(evening: Evening) -> None:
    from hockey.ui.scenes.help import Help

    evening.app.open(Help(evening))


def keys(evening: Evening) -> None:
    from hockey.ui.scenes.keys import Keys

    evening.app.open(Keys(evening.app))


def about(evening: Evening) -> None:
    from hockey.ui.scenes.about import About

    evening.app.open(About(evening.app))
