"""Who plays what."""

from __future__ import annotations

from dataclasses import dataclass

from hockey.engine.game import Game
from hockey.engine.rules import RULES, Rules
from hockey.engine.seats import COMPUTER, PERSON, Seat
from hockey.players import PLAYERS
from hockey.ui.settings import A_PERSON, Settings

STAND_IN = Seat(COMPUTER, "amiga")


@dataclass(frozen=True)
class Lineup:
    rules: Rules
    seats: tuple[Seat, ...]
    checking: bool = True

    @staticmethod
    def chosen(settings: Settings) -> Lineup:
        """The table is turned so that a person, if any plays, has seat 0."""
        rules = RULES[settings.rules]
        kinds = settings.seats[: rules.seats]
        seats = [
            Seat(PERSON, person_name(settings, seat)) if kind == A_PERSON else Seat(COMPUTER, kind)
            for seat, kind in enumerate(kinds)
        ]
        first = kinds.index(A_PERSON) if A_PERSON in kinds else 0
        return Lineup(rules, (*seats[first:], *seats[:first]), settings.checking)

    @staticmethod
    def of(game: Game) -> Lineup:
        return Lineup(game.rules, game.seats, game.checking)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def opponent(self) -> str | None:
        """The computer player that people face, if it is people against computers."""
        facing = self.seats[0].is_person and not any(seat.is_person for seat in self.seats[1::2])
        return self.seats[1].name if facing else None

    def against(self, player: str) -> Lineup:
        seats = (Seat(COMPUTER, player) if n % 2 else seat for n, seat in enumerate(self.seats))
        return Lineup(self.rules, tuple(seats), self.checking)

    def playable(self) -> Lineup:
        """For a retry of any recorded game: a person in seat 0, and only players that we have."""
        seats = [s if s.is_person or s.name in PLAYERS else STAND_IN for s in self.seats]
        first = seats[0] if seats[0].is_person else Seat(PERSON, "You")
        return Lineup(self.rules, (first, *seats[1:]), self.checking)

    def game(self, deal: int | None = None, dealer: int | None = None) -> Game:
        game = Game(self.rules, deal=deal, dealer=dealer, checking=self.checking)
        game.seats = self.seats
        return game


def person_name(settings: Settings, seat: int) -> str:
    alone = settings.seats[: RULES[settings.rules].seats].count(A_PERSON) == 1
    return settings.names[seat].strip() or ("You" if alone else f"Player {seat + 1}")


def facing(seats: tuple[str, ...], player: str) -> tuple[str, ...]:
    """`Settings.seats`, with a person in seat 0 and this player in every seat of the other side."""
    return (A_PERSON, *(player if n % 2 else kind for n, kind in enumerate(seats) if n))
