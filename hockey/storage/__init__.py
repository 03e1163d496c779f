"""The SCORES file and what is read from it. docs/players/scores.md says how it is kept.

Here is what a window needs. To read the games, see `hockey.stats.history`.
"""

from hockey.storage.autosave import Autosave
from hockey.storage.autosave.recording import recording
from hockey.storage.autosave.resume import Saved
from hockey.storage.files import quoted
from hockey.storage.paths import find_scores
from hockey.storage.rows import Marks
from hockey.storage.tallies import RunningScore, Tally

__all__ = [
    "Autosave",
    "Marks",
    "RunningScore",
    "Saved",
    "Tally",
    "find_scores",
    "quoted",
    "recording",
]
