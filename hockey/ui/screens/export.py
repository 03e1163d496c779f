"""Saves a game's record as a text file."""

from hockey.game import Game
from hockey.resources import data_dir
from hockey.storage.files import numbered
from hockey.ui.app import App


def export(app: App, game: Game) -> None:
    """It never writes over another game, and does not save the same one twice."""
    folder, record = data_dir() / "records", game.record().encode()
    paths = numbered(folder / f"hockey-{game.deal}", ".txt")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(path for path in paths if not path.exists() or path.read_bytes() == record)
        path.write_bytes(record)
    except OSError as error:
        app.warn(f"The game could not be exported to {folder}: {error.strerror}.")
    else:
        app.tell(f"Saved as {path}")
