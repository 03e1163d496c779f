"""What the front page needs to know of friends. It is quick to import."""

from hockey.storage.people import Person
from hockey.ui.app import App


def friends_waiting(app: App, person: Person) -> list[str]:
    """For each waiting game of that person, the latest first, who it is with: `Bob and Cy`."""
    if not app.session.autosave.secrets.all():
        return []
    from hockey.ui.screens.friends.visit import waiting_games  # These are slow to import.
    from hockey.ui.screens.friends.wording import friends_of

    games = (game for game in waiting_games(app, person) if not game.end.state.stance.closes)
    return [*dict.fromkeys(friends_of(game.status) for game in games)]
