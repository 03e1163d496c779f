"""What a challenge is played on, and one person's game at it."""

from collections.abc import Iterable
from datetime import date
from enum import Flag
from hashlib import sha256
from typing import NamedTuple

from hockey.engine.errors import HockeyError
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind, people_in
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.storage.people import NAMELESS

UNSIGNED = "A friend"


class Terms(NamedTuple):
    """The person has seat 0, and the computer seat 1."""

    rules: str
    periods: int
    deal: int
    dealer: int
    opponent: str

    @staticmethod
    def of(game: Game) -> "Terms | None":
        """None unless one person faced one of our computers, on a numbered deal."""
        people, rules = people_in(game.seats), RULES.get(game.rules.name)
        if len(game.seats) != 2 or len(people) != 1 or game.packs:
            return None
        opponent = game.seats[1 - people[0]].name
        if opponent not in PLAYERS or not rules or rules.lasting(game.periods) != game.rules:
            return None
        return Terms(rules.name, game.periods, game.deal, game.first_dealer ^ people[0], opponent)

    @property
    def key(self) -> str:
        return f"{self.deal}/{self.rules}-{self.periods}-{self.dealer}-{self.opponent}"

    def game(self, name: str = "") -> Game:
        seats = Seat(SeatKind.PERSON, name or NAMELESS), Seat(SeatKind.COMPUTER, self.opponent)
        deal, dealer = self.deal, self.dealer
        return Game(self.rules, deal=deal, dealer=dealer, periods=self.periods, seats=seats)


class Edge(Flag):
    """What a player had that a friend should know of. A line holds these values."""

    NONE = 0
    HINTS = 1
    THE_COUNT = 2
    CHOSEN_DEAL = 4
    SECOND_TRY = 8

    @property
    def words(self) -> list[str]:
        return [str(each.name).lower().replace("_", " ") for each in self]


class Attempt(NamedTuple):
    terms: Terms
    # If it is not over, the person gave it up.
    game: Game
    # Who played it: a digest of their id, which outlasts their name. The name may be empty.
    sender: str
    name: str
    edge: Edge = Edge.NONE
    # If it was a deal of the day.
    day: date | None = None
    # The `digest` of the game that this is a reply to.
    answers: str = ""

    @property
    def digest(self) -> str:
        return digest_of(self.game.moves)

    @property
    def merit(self) -> tuple[bool, int]:
        """Any finished game is better than one given up. After that, the margin decides."""
        ours, theirs = self.game.score
        return self.game.over, (ours - theirs) * self.game.over


class BadChallenge(HockeyError):
    pass


def digest_of(moves: Iterable[object]) -> str:
    return sha256("".join(map(str, moves)).encode()).hexdigest()[:8]
