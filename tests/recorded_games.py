"""Games that people played, put straight into SCORES."""

from hockey.storage.rows import Marks, finished_row
from tests.storage.samples import store


def record_games(path, *games):
    store(path, *(finished_row(game, Marks()) for game in games))
