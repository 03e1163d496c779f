"""A match between two computer players. Each game follows from the match's seed and its number."""

from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from hockey.engine.deals import FRESH_DEALS, cut
from hockey.engine.errors import HockeyError, IllegalPlay
from hockey.engine.rules import PERIODS, rules_named
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.sides import Side
from hockey.engine.win_rate import Tally
from hockey.game import Game
from hockey.match.plugins import raised, seated
from hockey.players import Player, wants_to_check


@dataclass(frozen=True)
class Match:
    """`sides` name the players of side 0 and side 1: built-in names, or `module:Class`."""

    sides: tuple[str, str]
    games: int
    seed: int
    rules: str = "amiga"
    checking: bool = True
    periods: int = PERIODS


class MatchScore(NamedTuple):
    """From side 0."""

    tally: Tally = Tally()
    goals: tuple[int, int] = (0, 0)

    def after(self, score: tuple[int, int]) -> "MatchScore":
        ours, theirs = score
        result = Tally(ours > theirs, ours < theirs, ours == theirs)
        return MatchScore(self.tally + result, (self.goals[0] + ours, self.goals[1] + theirs))


def play_game(match: Match, number: int) -> Game:
    """Plays one game, counted from 0. An odd number replays the deal before it, cards swapped."""
    rules = rules_named(match.rules).lasting(match.periods)
    deal = _drawn(match, f"deal/{number // 2}") % FRESH_DEALS
    dealer = (cut(rules, deal).winner + number % 2) % rules.seats
    seats = [Seat(SeatKind.COMPUTER, match.sides[Side.of(seat)]) for seat in range(rules.seats)]
    game = Game(rules, deal=deal, dealer=dealer, checking=match.checking, seats=seats)
    # Fresh players, so that a game does not depend on which others its process has played.
    players = [
        seated(seat.name, _drawn(match, f"player/{number}/{place}") % 2**32)
        for place, seat in enumerate(game.seats)
    ]
    try:
        while not game.over:
            _take_turn(game, players[game.turn])
    except (Exception, SystemExit) as error:
        fault = f"played an illegal card: {error}" if type(error) is IllegalPlay else raised(error)
        where = f"That was in game {number + 1}; --seed {match.seed} plays it again."
        raise HockeyError(f"{game.seats[game.turn].name} {fault}\n{where}") from error
    return game


def _take_turn(game: Game, who: Player) -> None:
    view = game.view(game.turn)
    if wants_to_check(who, view):
        game.check()
        view = game.view(game.turn)
    game.play(who.choose(view))


def _drawn(match: Match, purpose: str) -> int:
    """Digests keep the draws apart: a player's seed tells it nothing about the deal."""
    return int.from_bytes(sha256(f"{match.seed}/{purpose}".encode()).digest())
