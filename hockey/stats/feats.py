"""Feats: things worth doing once. None is stored, so a game of any age can have earned one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import NamedTuple

from hockey.engine.rules import PERIODS, RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.win_rate import Outcome, extended
from hockey.storage.queries.results import SideResult


@dataclass
class Career:
    """A person's full games so far, the one in question included."""

    games: int = 0
    streak: int = 0
    won_under: set[str] = field(default_factory=set)

    def add(self, game: SideResult) -> None:
        self.games += 1
        self.streak = extended(self.streak, game.outcome)
        if self.streak > 0:
            self.won_under.add(game.seating.rules)


class Feat(NamedTuple):
    title: str
    task: str
    done: Callable[[SideResult, Career], bool]
    # Its picture in assets/art/feats.txt.
    picture: str
    # The computer to be beaten, if that is the feat.
    opponent: str = ""
    # Whether a short game can earn it.
    at_any_length: bool = False


class Award(NamedTuple):
    """Who first did a feat, and in which game."""

    person: str
    number: int
    time: datetime


def _in_a_game(holds: Callable[[SideResult], bool]) -> Callable[[SideResult, Career], bool]:
    """Two against two scores far too freely for a feat of one game to mean anything."""
    return lambda game, _: not game.seating.has_partners and holds(game)


def _in_a_win(holds: Callable[[SideResult], bool]) -> Callable[[SideResult, Career], bool]:
    return _in_a_game(lambda game: game.outcome is Outcome.WON and game.played_out and holds(game))


FEATS = (
    Feat(
        "First win",
        "Win a game.",
        lambda game, _: game.outcome is Outcome.WON,
        "first win",
        at_any_length=True,
    ),
    Feat(
        "Hat trick",
        "Score three goals in a game.",
        _in_a_game(lambda game: game.score.goals[0] >= 3),
        "hat trick",
        at_any_length=True,
    ),
    Feat(
        "Shutout",
        "Win without letting in a goal.",
        _in_a_win(lambda game: game.score.goals[1] == 0),
        "shutout",
    ),
    Feat(
        "Red light",
        "Score three goals in one period.",
        _in_a_game(lambda game: any(ours >= 3 for ours, _ in game.score.periods)),
        "red light",
        at_any_length=True,
    ),
    Feat(
        "Overtime",
        "Win a game in overtime.",
        _in_a_win(lambda game: len(game.score.periods) > PERIODS),
        "overtime",
    ),
    Feat(
        "Sweep",
        "Outscore the other side in all three periods.",
        _in_a_win(lambda game: all(ours > theirs for ours, theirs in game.score.periods)),
        "sweep",
    ),
    Feat(
        "Family cup",
        "Beat another person.",
        lambda game, _: (
            game.outcome is Outcome.WON and any(s.is_person for s in game.seating.theirs)
        ),
        "family cup",
        at_any_length=True,
    ),
    Feat(
        "Pickpocket",
        "Steal the pass twelve times in a game.",
        _in_a_game(lambda game: game.steals[0] >= 12),
        "pickpocket",
    ),
    Feat(
        "Brick wall",
        "Make fifteen saves in a game, and win it.",
        _in_a_win(lambda game: game.saves >= 15),
        "brick wall",
    ),
    Feat(
        "Blowout",
        "Win by five goals or more.",
        _in_a_win(lambda game: game.score.goals[0] - game.score.goals[1] >= 5),
        "blowout",
    ),
    Feat("Hot streak", "Win five games in a row.", lambda _, c: c.streak >= 5, "hot streak"),
    Feat(
        "Grand tour",
        "Win under each of the four rule sets.",
        lambda _, career: career.won_under >= RULES.keys(),
        "grand tour",
    ),
    Feat(
        "Comeback",
        "Win from three goals down.",
        _in_a_win(lambda game: game.deficits[0] >= 3),
        "comeback",
    ),
    Feat("Century", "Play a hundred games.", lambda _, career: career.games >= 100, "century"),
)


def cabinet(opponents: Iterable[str]) -> tuple[Feat, ...]:
    """A feat for beating each of these computers, and then the others."""
    banners = (
        Feat(
            f"Beat {name.capitalize()}",
            f"Win a game against {name.capitalize()}, one on one.",
            partial(_beats, (Seat(SeatKind.COMPUTER, name),)),
            "banner",
            name,
        )
        for name in opponents
    )
    return (*banners, *FEATS)


def awards(person: str, games: Iterable[SideResult], feats: Sequence[Feat]) -> dict[Feat, Award]:
    """`games` are that person's, oldest first."""
    career, waiting = Career(), feats
    earned: dict[Feat, Award] = {}
    for game in games:
        if game.seating.short:
            open_to_it: Sequence[Feat] = [feat for feat in waiting if feat.at_any_length]
        else:
            open_to_it = waiting
            career.add(game)
        if done := [feat for feat in open_to_it if feat.done(game, career)]:
            award = Award(person, game.number, datetime.fromisoformat(game.time))
            earned |= dict.fromkeys(done, award)
            waiting = [feat for feat in waiting if feat not in earned]
    return earned


def _beats(rival: tuple[Seat], game: SideResult, career: Career) -> bool:
    return career.streak > 0 and game.seating.theirs == rival
