"""What the coach keeps in SCORES, and what it makes of a person's games there."""

import logging
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import merge
from itertools import islice
from typing import Any, NamedTuple

from hockey import coach
from hockey.coach import EVALUATOR, ErrorKind, Review
from hockey.coach.accuracy import accuracy
from hockey.coach.habits import Habits, Performance, Slip, habits_of, slips_in
from hockey.coach.rating import Rating, ratings_after, why_unrated
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.stats.details import trend_of
from hockey.stats.history import History
from hockey.stats.summaries import TrendPoint
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.storage.queries.games import StoredGame
from hockey.storage.rows import FRIEND_EVENT
from hockey.text import comparable

# Habits are those of so many games. Games older than LOOK_BACK have left no mark on a rating.
RECENT, LOOK_BACK = 30, 300
log = logging.getLogger(__name__)


class Growth(NamedTuple):
    """A person's latest games, oldest first. The ratings are those since it settled."""

    person: str
    accuracy: tuple[TrendPoint, ...]
    ratings: tuple[TrendPoint, ...]
    rating: Rating | None


def is_current(stored: StoredGame) -> bool:
    return stored.review is not None and stored.review.evaluator == EVALUATOR


def own_seat(stored: StoredGame) -> int | None:
    """In a game with distant friends, the seat of the person at this end."""
    seat = (stored.event or "").removeprefix(FRIEND_EVENT)
    return int(seat) if seat != stored.event and seat.isdecimal() else None


def stored_accuracy(stored: StoredGame, seat: int) -> int | None:
    """A person's. None from an earlier coach's review, which is about to be made again."""
    if stored.review and is_current(stored) and (errors := stored.review.seat_errors):
        with suppress(LookupError, TypeError, ValueError):
            return accuracy(errors[seat], float(stored.review.findings[seat]["stake"]))
    return None


def growth_of(history: History, chosen: Filter) -> Growth | None:
    """Of the player chosen, or else of whoever here played last. A rating takes in every game."""
    if not (person := chosen.player or next(iter(history.household()), None)):
        return None
    games = _for_two([each for each in _games_of(history, person, chosen) if not each[0].short])
    shares = [own for each in reversed(games) if (own := stored_accuracy(*each)) is not None]
    ratings = _ratings(history, person)
    settled = tuple(TrendPoint(each.games, each.value) for each in ratings if each.settled)
    return Growth(person, trend_of(shares, 1), settled, ratings[-1] if ratings else None)


def keep(history: History, stored: StoredGame, review: Review) -> None:
    """With each person's losses, so that habits and puzzles need not review the game again."""
    figures = review.error, review.luck, review.seat_errors
    history.store_review(stored.uuid, EVALUATOR, *figures, _findings(stored, review))


def recent_performances(history: History, person: str) -> list[Performance]:
    """Short games too, as a mistake is one in a game of any length."""
    return _recent(history, _for_two(_games_of(history, person)))


def all_reviewed(history: History, person: str) -> bool:
    """Whether their recent performances can simply be read, with no work for the coach."""
    return all(is_current(stored) for stored, _ in _for_two(_games_of(history, person))[:RECENT])


def stored_habits(
    history: History,
    person: str,
    rules: str | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Habits:
    games = _alike(_games_of(history, person, Filter(rules=rules)))
    return habits_of(person, _recent(history, games, progress))


def stored_rating(history: History, person: str) -> Rating | None:
    return next(reversed(_ratings(history, person)), None)


def rating_news(history: History, person: str, deal: int) -> str:
    """What the person's latest game did to their rating, if it was on this deal."""
    games = _games_of(history, person)
    if not games or games[0][0].deal != deal:
        return ""
    why = _why_unrated(*games[0])
    return f"Not rated: {why}" if why else _ratings(history, person)[-1].news


def _for_two(games: list[tuple[StoredGame, int]]) -> list[tuple[StoredGame, int]]:
    """Unless there are none: the two kinds do not compare."""
    return [(stored, seat) for stored, seat in games if len(stored.seats) == 2] or games


def _alike(games: list[tuple[StoredGame, int]]) -> list[tuple[StoredGame, int]]:
    """The full games for two, unless there are none: a cost a game needs games of one length."""
    games = _for_two(games)
    return [(stored, seat) for stored, seat in games if not stored.short] or games


def _recent(
    history: History,
    games: list[tuple[StoredGame, int]],
    progress: Callable[[float], object] = lambda share: None,
) -> list[Performance]:
    """Oldest first. Any that lacks its review is reviewed now."""
    found = []
    for performance in islice(_performances(history, games), RECENT):
        found.append(performance)
        progress(len(found) / min(RECENT, len(games)))
    return found[::-1]


def _ratings(history: History, person: str) -> list[Rating]:
    """Of their last LOOK_BACK full games, those that they abandoned among them."""

    def result(stored: StoredGame, seat: int) -> tuple[str, float] | None:
        share = 0.5 if stored.winner is None else stored.winner == seat
        return None if _why_unrated(stored, seat) else (stored.seats[1 - seat].name, share)

    games = _games_of(history, person, Filter(full_only=True))
    played = ((stored.time, result(stored, seat)) for stored, seat in games)
    left = ((w.time, (w.opponent, 0.0)) for w in history.walkouts(person) if w.opponent in PLAYERS)
    latest = [*merge(played, left, key=lambda each: each[0], reverse=True)][:LOOK_BACK]
    return ratings_after(rated for _, rated in reversed(latest) if rated)


def _why_unrated(stored: StoredGame, seat: int) -> str | None:
    return why_unrated(stored.seats, seat, stored.short, stored.marks, stored.winner == seat)


def _games_of(
    history: History, person: str, chosen: Filter = EVERY_GAME
) -> list[tuple[StoredGame, int]]:
    """Newest first, each with the person's seat. A computer may have the same name."""
    return [
        (stored, seats[0])
        for stored in history.page(chosen._replace(player=person), size=LOOK_BACK)
        if stored.rules in RULES and (seats := _seats_of(stored, person))
    ]


def _seats_of(stored: StoredGame, person: str) -> list[int]:
    return [
        number
        for number, seat in enumerate(stored.seats)
        if seat.is_person and comparable(seat.name) == comparable(person)
    ]


def _performances(history: History, games: list[tuple[StoredGame, int]]) -> Iterator[Performance]:
    for stored, seat in games:
        try:
            performance = _performance(history, stored, seat)
        except BadRecord as error:
            log.warning("Game %d is left out of the habits: %s", stored.number, error)
            continue
        # A game given up before any choice says nothing of its player.
        if performance.stake:
            yield performance


@dataclass(frozen=True)
class _Fetch:
    """Replays a stored game. Two that give the same game are equal, so a caller can keep work."""

    uuid: str
    seats: tuple[Seat, ...]
    number: int = field(compare=False)
    history: History = field(compare=False)

    def __call__(self) -> Game:
        return self.history.game(self.number)[1]


def _performance(history: History, stored: StoredGame, seat: int) -> Performance:
    game = _Fetch(stored.uuid, stored.seats, stored.number, history)

    def read(findings: Any) -> Performance:
        stake, losses = float(findings[seat]["stake"]), findings[seat]["errors"]
        slips = [Slip(int(at), ErrorKind(kind), float(loss), to) for at, kind, loss, to in losses]
        title = f"Game {stored.number}"
        return Performance(title, stored.rules, stake, slips, game, stored.number, stored.short)

    if stored.review and is_current(stored):
        with suppress(LookupError, TypeError, ValueError):  # Then it is made again.
            return read(stored.review.findings)
    review = coach.review(game())
    try:
        keep(history, stored, review)
    except HockeyError as error:
        log.warning("The review of game %d is not kept: %s", stored.number, error)
    return read(_findings(stored, review))


def _findings(stored: StoredGame, review: Review) -> list[dict[str, object] | None]:
    """By seat, for people alone. An error is its move, kind, loss and best rank."""
    return [
        {"stake": round(review.stake(number), 2), "errors": slips_in(review, number)}
        if seat.is_person
        else None
        for number, seat in enumerate(stored.seats)
    ]
