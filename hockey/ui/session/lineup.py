"""Who plays what."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from hockey.engine.events import EventKind
from hockey.engine.rules import RULES, Rules
from hockey.engine.seats import Seat, SeatKind, people_in, peoples_side
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.storage.people import NAMELESS
from hockey.ui.session.settings import A_PERSON, Settings

T = TypeVar("T")
STAND_IN = Seat(SeatKind.COMPUTER, "amiga")


class Lineup(NamedTuple):
    rules: Rules
    seats: tuple[Seat, ...]
    checking: bool = True

    @staticmethod
    def chosen(settings: Settings) -> Lineup:
        rules = RULES[settings.rules].lasting(settings.periods)
        kinds = settings.seats[: rules.seats]
        seats = [
            Seat(SeatKind.PERSON, person_name(settings, seat))
            if kind == A_PERSON
            else Seat(SeatKind.COMPUTER, kind)
            for seat, kind in enumerate(kinds)
        ]
        return Lineup(rules, _turned(settings, seats), settings.checking)

    @staticmethod
    def of(game: Game) -> Lineup:
        return Lineup(game.rules, game.seats, game.checking)

    @property
    def people(self) -> list[int]:
        return people_in(self.seats)

    @property
    def opponent(self) -> str | None:
        """The computer player that people face, if it is people against computers."""
        facing = self.seats[0].is_person and peoples_side(self.seats) is Side.HOME
        return self.seats[1].name if facing else None

    def against(self, player: str) -> Lineup:
        return self._replace(seats=tuple(_facing(self.seats, Seat(SeatKind.COMPUTER, player))))

    def taken_over(self, seat: int) -> Lineup:
        """For a retry of any recorded game: one person, in `seat`, and players that we have."""
        seats = [STAND_IN if s.is_person or s.name not in PLAYERS else s for s in self.seats]
        seats[seat] = self.seats[seat] if seat in self.people else Seat(SeatKind.PERSON, NAMELESS)
        return self._replace(seats=tuple(seats))

    def game(self, deal: int | None = None, dealer: int | None = None) -> Game:
        return Game(self.rules, deal=deal, dealer=dealer, checking=self.checking, seats=self.seats)


def person_name(settings: Settings, seat: int) -> str:
    alone = settings.seats[: RULES[settings.rules].seats].count(A_PERSON) == 1
    return settings.names[seat].strip() or (NAMELESS if alone else f"Player {seat + 1}")


def name_here(settings: Settings) -> str:
    """That of the first person in the usual game."""
    return _turned(settings, settings.names)[0].strip() or NAMELESS


def under_way(game: Game) -> bool:
    """Whether a person has played in it, and would lose something if it were abandoned."""
    moves = (EventKind.PLAY, EventKind.CHECK)
    movers = {event.seat for event in game.events if event.kind in moves}
    return not game.over and not movers.isdisjoint(Lineup.of(game).people)


class Wishes(NamedTuple):
    """What the command line asks for. None leaves a thing as it was."""

    deal: int | None = None
    rules: str | None = None
    opponent: str | None = None
    name: str | None = None
    periods: int | None = None

    def met_by(self, lineup: Lineup) -> bool:
        actual = {
            "deal": None,
            "rules": lineup.rules.name,
            "periods": lineup.rules.periods,
            "opponent": lineup.opponent,
        }
        return all(getattr(self, what) in (None, value) for what, value in actual.items())

    def applied_to(self, settings: Settings) -> Settings:
        """The first person who is remembered moves to seat 0, and is the one meant."""
        settings = replace(settings, periods=self.periods or settings.periods)
        if not (self.rules or self.opponent or self.name):
            return settings
        seats, names = [*_turned(settings, settings.seats)], [*_turned(settings, settings.names)]
        people = [*_turned(settings, settings.people)]
        if self.name:
            names[0], people[0] = "" if self.name == NAMELESS else self.name, ""
        if self.name or self.opponent:
            seats[0] = A_PERSON
        if self.opponent:
            seats = _facing(seats, self.opponent)
        by_seat: dict[str, Any] = {"seats": tuple(seats), "names": tuple(names)}
        by_seat["people"] = tuple(people)
        return replace(settings, rules=self.rules or settings.rules, **by_seat)


def _facing(by_seat: Sequence[T], opponent: T) -> list[T]:
    return [opponent if Side.of(seat) is Side.AWAY else own for seat, own in enumerate(by_seat)]


def _turned(settings: Settings, by_seat: Sequence[T]) -> tuple[T, ...]:
    """The table turned so that a person, if any plays, has seat 0."""
    kinds = settings.seats[: RULES[settings.rules].seats]
    first = kinds.index(A_PERSON) if A_PERSON in kinds else 0
    return *by_seat[first : len(kinds)], *by_seat[:first], *by_seat[len(kinds) :]
