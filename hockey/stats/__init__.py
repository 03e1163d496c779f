"""The SCORES file and what is read from it. docs/scores.md says how it is kept.

Here is what the table needs at launch. To read the games, see `hockey.stats.history`.
"""

from hockey.stats.keeper import Scorekeeper
from hockey.stats.names import printable
from hockey.stats.places import find_scores
from hockey.stats.recording import recording
from hockey.stats.resuming import Saved
from hockey.stats.rows import Marks
from hockey.stats.standings import Result, Standing, Tally

__all__ = [
    "Marks",
    "Result",
    "Saved",
    "Scorekeeper",
    "Standing",
    "Tally",
    "find_scores",
    "printable",
    "recording",
]
