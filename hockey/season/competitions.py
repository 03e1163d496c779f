"""What a recorded game was part of. Its `event` in SCORES says so, as in `daily/1987-12-25`."""

from enum import StrEnum

SERIES_LENGTHS = (3, 5, 7)


class Competition(StrEnum):
    SEASON = "season"
    SERIES = "series"
    DAILY = "daily"
    CHALLENGE = "challenge"

    def tag(self, *parts: object) -> str:
        return "/".join(map(str, (self, *parts)))

    def prefix(self, *parts: object) -> str:
        """How the tags that have these parts, and more, begin."""
        return self.tag(*parts, "")

    def parts(self, tag: str) -> list[str]:
        """Empty if the tag is not one of this competition's."""
        kind, *parts = tag.split("/")
        return parts if kind == self else []
