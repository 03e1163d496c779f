"""A trip is its plan and what was done. Everything else follows from those."""

from __future__ import annotations

from collections import Counter
from enum import StrEnum
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from hockey.engine.boxscore import box_score
from hockey.engine.deals import derived_seed
from hockey.engine.errors import HockeyError
from hockey.engine.events import EventKind
from hockey.engine.gear import Act, Gear
from hockey.engine.rules import AMIGA, Rules
from hockey.engine.seats import Seat, SeatKind
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.text import printable
from hockey.trip.deeds import Deed, deeds_in
from hockey.trip.plan import OFFERS, Find, Plan, Stop

YOU, HOST = 0, 1
# No game under these ends level.
RULES = AMIGA.lasting(1)


class Phase(StrEnum):
    PLAYING = "playing"
    CHOOSING = "choosing"
    WON = "won"
    LOST = "lost"


class Played(Struct, frozen=True):
    """A game that is over. Its result is kept, and never worked out again."""

    # From 1.
    stop: int
    won: bool
    score: tuple[int, int]
    overtime: bool
    moves: str
    deeds: tuple[Deed, ...] = ()
    # By the name of a piece in the bag: how often it acted for you, and your goals that it made.
    acted: dict[str, int] = {}
    goals: dict[str, int] = {}
    conceded: bool = False


class Choice(Struct, frozen=True):
    """By name. Nothing need be taken."""

    taken: str | None
    dropped: str | None = None


class Trip(Struct, frozen=True):
    plan: Plan
    games: tuple[Played, ...] = ()
    choices: tuple[Choice, ...] = ()
    # The cards of the game in play.
    moves: str = ""
    abandoned: bool = False
    format: Literal[1] = 1

    @property
    def wins(self) -> tuple[Played, ...]:
        return tuple(game for game in self.games if game.won)

    @property
    def losses(self) -> int:
        return len(self.games) - len(self.wins)

    @property
    def phase(self) -> Phase:
        if len(self.wins) == len(self.plan.stops):
            return Phase.WON
        if self.abandoned or self.losses >= self.plan.road.lives:
            return Phase.LOST
        return Phase.CHOOSING if len(self.choices) < len(self.wins) else Phase.PLAYING

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def number(self) -> int:
        """Of `stop`, from 1."""
        return min(len(self.wins) + 1, len(self.plan.stops))

    @property
    def stop(self) -> Stop:
        """Where the next game is, so a choice is made with it in sight; or where it all ended."""
        return self.plan.stops[self.number - 1]

    @property
    def bag(self) -> tuple[Gear, ...]:
        return self.bag_at(len(self.choices) + 1)

    def bag_at(self, stop: int) -> tuple[Gear, ...]:
        """A new piece takes the place of the one that is dropped."""
        bag: list[Gear] = []
        for choice, offers in zip(self.choices[: stop - 1], self._offers(), strict=False):
            names = [piece.name for piece in bag]
            place = names.index(choice.dropped) if choice.dropped else len(bag)
            bag[place : place + 1] = [piece for piece in offers if piece.name == choice.taken]
        return tuple(bag)

    @property
    def bag_is_full(self) -> bool:
        return len(self.bag) >= self.plan.road.bag

    @property
    def offers(self) -> tuple[Gear, ...]:
        """While there is a choice to make. A piece that has just been found comes first."""
        return self._offers()[-1] if self.phase is Phase.CHOOSING else ()

    @property
    def finds(self) -> tuple[Find | None, ...]:
        """What each win turned up, if anything. A piece turns up once in a trip."""
        finds: list[Find | None] = []
        for win in self.wins[: len(self.plan.stops) - 1]:
            fresh = (f for f in self.plan.finds if f.deed in win.deeds and f not in finds)
            finds.append(next(fresh, None))
        return tuple(finds)

    def _offers(self) -> list[tuple[Gear, ...]]:
        return [
            (find.piece, *stop.offers[: OFFERS - 1]) if find else stop.offers
            for find, stop in zip(self.finds, self.plan.stops, strict=False)
        ]

    def choose(self, take: Gear | None, drop: Gear | None = None) -> Trip:
        """Takes one of the offers, or none. A full bag must drop a piece to make room."""
        self._require(Phase.CHOOSING, "there is no gear to choose now")
        if take and take not in self.offers:
            raise HockeyError(f"{take.name} is not on offer")
        if drop not in (self.bag if take and self.bag_is_full else (None,)):
            raise HockeyError("a piece leaves the bag when, and only when, a new one needs room")
        choice = Choice(take.name if take else None, drop.name if drop else None)
        return replace(self, choices=(*self.choices, choice))

    @property
    def rules(self) -> Rules:
        return RULES.with_gear(self.bag, (self.stop.rule, *self.stop.carries))

    @property
    def deal(self) -> int:
        """Each try at a stop has its own, whatever was chosen or lost elsewhere."""
        tries = sum(game.stop == self.number for game in self.games)
        return derived_seed(self.plan.seed, "trip", "deal", self.number, tries)

    def game(self, person: Seat | None = None) -> Game:
        """The game at this stop, as it stands. Play on it, and give it to `after`."""
        self._require(Phase.PLAYING, "there is no game to play now")
        seats = (person, Seat(SeatKind.COMPUTER, self.stop.host)) if person else ()
        game = Game(self.rules, deal=self.deal, seats=seats)
        for card in self.moves.split():
            game.play(card)
        return game

    def after(self, game: Game) -> Trip:
        """With the cards played since. A game that is over is won or lost at once."""
        self._require(Phase.PLAYING, "there is no game to play now")
        moves = " ".join(map(str, game.moves))
        if (game.deal, game.rules) != (self.deal, self.rules) or not moves.startswith(self.moves):
            raise HockeyError("that is not this trip's game, and no card is taken back")
        return self._ended(game) if game.over else replace(self, moves=moves)

    def concede(self) -> Trip:
        """The game at this stop is lost."""
        return self._ended(self.game())

    def abandon(self) -> Trip:
        """The trip is lost, and so is any game that has begun."""
        if self.over:
            return self
        return replace(self.concede() if self.moves else self, abandoned=True)

    def _ended(self, game: Game) -> Trip:
        acted = Counter(act.gear.name for act in game.view(YOU).acts if _is_a_help(act))
        goals: Counter[str] = Counter()
        for play, result in zip(game.events, game.events[1:], strict=False):
            if result.kind is EventKind.GOAL and result.seat == YOU:
                goals.update({act.gear.name: result.goals for act in play.acts if _is_a_help(act)})
        played = Played(
            stop=self.number,
            won=game.winner == YOU,
            score=game.score,
            overtime=box_score(game.events, game.periods).overtime,
            moves=" ".join(map(str, game.moves)),
            deeds=deeds_in(game),
            acted=dict(acted),
            goals=dict(goals),
            conceded=not game.over,
        )
        return replace(self, games=(*self.games, played), moves="")

    def _require(self, phase: Phase, otherwise: str) -> None:
        if self.phase is not phase:
            raise HockeyError(otherwise)

    def to_data(self) -> object:
        """As JSON can hold it."""
        return msgspec.to_builtins(self)

    @staticmethod
    def from_data(data: object) -> Trip:
        """Raises HockeyError for what no trip could be."""
        try:
            trip = msgspec.convert(data, Trip)
            trip._check()
        except (msgspec.ValidationError, HockeyError) as error:
            raise HockeyError(f"this trip cannot be read: {printable(str(error))[:100]}") from None
        return trip

    def _check(self) -> None:
        """Goes through it again, taking each game's result on trust."""
        if any(stop.host not in PLAYERS for stop in self.plan.stops):
            raise HockeyError("it has a host that this release does not know")
        trip, choices = Trip(self.plan), list(self.choices)
        for game in self.games:
            if trip.phase is not Phase.PLAYING or game.stop != trip.number:
                raise HockeyError("its games are out of order")
            trip = replace(trip, games=(*trip.games, game))
            if trip.phase is Phase.CHOOSING and choices:
                taken, dropped = msgspec.structs.astuple(choices.pop(0))
                pieces = {piece.name: piece for piece in (*trip.offers, *trip.bag)}
                trip = trip.choose(pieces.get(taken), pieces.get(dropped))
        if trip.choices != self.choices or (self.moves and self.game().over):
            raise HockeyError("its games and its choices do not agree")


def _is_a_help(act: Act) -> bool:
    """Whether it is a piece of yours doing what it is for, and not taking its price."""
    return act.owner == YOU and not act.effect.price
