"""Chooses between whole sentences: the one said to a person, and the one said of someone."""

from collections.abc import Sequence

from hockey.engine.sides import Side
from hockey.text import listed


class Subjects:
    """`addressed` is the seat that is spoken to, if one is. Any other is spoken of, by its name."""

    def __init__(self, names: Sequence[str], addressed: int | None) -> None:
        self._names = ["You" if seat == addressed else name for seat, name in enumerate(names)]
        self.addressed = addressed

    def __getitem__(self, seat: int) -> str:
        return self._names[seat]

    def say(self, seat: int, to: str, of: str, **facts: object) -> str:
        """`say(seat, "You cut the {rank}.", "{name} cuts the {rank}.", rank="Ace")`"""
        return (to if seat == self.addressed else of).format(name=self[seat], **facts)

    def say_of_side(self, side: int, to: str, of: str, of_partners: str, **facts: object) -> str:
        members = Side(side).members(self._names)
        if members[1:]:
            return of_partners.format(names=listed(members), **facts)
        return self.say(side, to, of, **facts)
