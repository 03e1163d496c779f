"""Mistakes that a person can mend, worded for that person."""


class HockeyError(ValueError):
    """Bad input. The message names the cause and, where there is one, the remedy."""


class IllegalPlay(HockeyError):
    """A play or a check that the rules forbid. The game is left as it was."""


class BadRecord(HockeyError):
    """A game record that cannot be read, or that no game could have produced."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.line = line


class RecordWarning(UserWarning):
    """A record was read, but one of its lines may have been meant otherwise."""
