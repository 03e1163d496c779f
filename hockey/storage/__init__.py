"""The SCORES file and what is read from it. docs/players/scores.md says how it is kept.

Here is what the table needs at launch. To read the games, see `hockey.stats.history`.
"""

from hockey.storage.autosave import Autosave
from hockey.storage.paths import find_scores
from hockey.storage.recording import recording
from hockey.storage.resume import Saved
from hockey.storage.rows import Marks
from hockey.storage.tallies import RunningScore, Tally

__all__ = [
    "Autosave",
    "Marks",
    "RunningScore",
    "Saved",
    "Tally",
    "find_scores",
    "recording",
]
