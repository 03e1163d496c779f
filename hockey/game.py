"""A game that can be written down, and read back."""

import warnings
from typing import Self

from hockey.engine.errors import RecordWarning
from hockey.engine.state import GameState
from hockey.records.writer import write_record


class Game(GameState):
    """One game of Hockey. docs/reference/api.md says which attributes are public."""

    def record(self) -> str:
        """The game so far, as text."""
        return write_record(self)

    @classmethod
    def from_record(cls, text: str) -> Self:
        """The game that a record describes.

        Raises a ValueError that names the line at fault, and warns of each line in doubt.
        """
        game, doubts = cls.read(text)
        for doubt in doubts:
            warnings.warn(doubt, RecordWarning, stacklevel=2)
        return game

    @classmethod
    def read(cls, text: str) -> tuple[Self, list[str]]:
        """As `from_record`, for a caller that shows the warnings itself."""
        # The reader is slow to import, and neither STATS nor a new game has a record to read.
        from hockey.records.replay import replay_record

        return replay_record(text, cls)
