"""Who sits at the table."""

from dataclasses import dataclass

PERSON = "person"
COMPUTER = "computer"


@dataclass(frozen=True)
class Seat:
    """A person by their own name, or a computer by its player's name, such as `amiga`."""

    kind: str
    name: str

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON
