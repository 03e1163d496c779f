"""A person's own mistakes, which come back as puzzles at growing intervals."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from hockey import coach
from hockey.coach.findings import GRADES, Grade
from hockey.coach.habits import Performance
from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.practice.progress import PracticeFact, Progress, days_after

# The days until a mistake comes back: after a miss, after one right answer, and after two running.
# The third right answer is the end of it.
INTERVALS = (1, 3, 7)
WORST_OF_A_GAME = 3


class Mistake(NamedTuple):
    """`record` is a game that stops with the card at fault."""

    id: str
    record: str

    def position(self) -> tuple[Game, Card]:
        """The game as it stood before the card, and the card."""
        game = Game.read(self.record)[0]
        if not game.moves or not isinstance(card := game.moves[-1], Card):
            raise HockeyError("the record of this mistake does not end with a card")
        return game.rewound(len(game.moves) - 1), card

    def holds_up(self) -> bool:
        """Whether it is an error to this coach. An earlier one may have kept it."""
        with suppress(HockeyError):
            game, card = self.position()
            return coach.judge_at(game, len(game.moves), card).grade is not None
        return False


def mistakes_in(performances: Sequence[Performance]) -> Iterator[Mistake]:
    """Each game's worst few bad plays, from the latest game back."""
    for performance in reversed(performances):
        bad = [slip for slip in performance.slips if slip.loss >= GRADES[Grade.BAD]]
        if worst := sorted(bad, key=lambda slip: -slip.loss)[:WORST_OF_A_GAME]:
            yield from _mistakes_at(performance.game, tuple(slip.move for slip in worst))


# The front page counts them at every visit, and a replay is slow.
@lru_cache(maxsize=128)
def _mistakes_at(fetch: Callable[[], Game], moves: tuple[int, ...]) -> list[Mistake]:
    def mistake(game: Game) -> Mistake:
        # Without the seats, which change when someone takes a new name.
        position = f"{game.rules.name}/{game.deal}/{game.first_dealer}/{game.moves}"
        return Mistake(sha256(position.encode()).hexdigest()[:12], game.record())

    whole = fetch()
    return [mistake(whole.rewound(move + 1)) for move in moves]


def next_time(
    right: Sequence[datetime], wrong: Sequence[datetime], now: datetime
) -> datetime | None:
    """When a mistake is due, given the moments of its answers; None once it is mended.

    An answer that is right on the day of a wrong one is only remembered, and does not count.
    """
    run = [moment for moment in right if all(moment.date() > miss.date() for miss in wrong)]
    if len(run) >= len(INTERVALS):
        return None
    return days_after(max(run or wrong), INTERVALS[len(run)]) if run or wrong else now


def schedule(
    progress: Progress, recent: Iterable[Mistake], now: datetime
) -> dict[Mistake, datetime | None]:
    """Each mistake with its time. One that has been tried stays, however old its game grows."""
    kept = progress.known(PracticeFact.MISTAKE_KEPT)
    records = kept | {each.id: each.record for each in recent if each.id not in kept}
    right = progress.moments(PracticeFact.MISTAKE_RIGHT, now)
    wrong = progress.moments(PracticeFact.MISTAKE_WRONG, now)
    cleared = progress.known(PracticeFact.MISTAKE_CLEARED)
    mended = progress.known(PracticeFact.MISTAKE_MENDED)
    return {
        Mistake(name, record): (
            None if name in mended else next_time(right.get(name, ()), wrong.get(name, ()), now)
        )
        for name, record in records.items()
        if name not in cleared
    }


def due(times: Mapping[Mistake, datetime | None], now: datetime) -> list[Mistake]:
    return [each for each, time in times.items() if time and time <= now]


def answered(progress: Progress, mistake: Mistake, right: bool, now: datetime) -> datetime | None:
    """Keeps the answer, and says when the mistake will be back."""
    progress.add(PracticeFact.MISTAKE_KEPT, mistake.id, mistake.record)
    fact = PracticeFact.MISTAKE_RIGHT if right else PracticeFact.MISTAKE_WRONG
    progress.add_moment(fact, mistake.id, now)
    rights, wrongs = (
        progress.moments(each, now, mistake.id).get(mistake.id, ())
        for each in (PracticeFact.MISTAKE_RIGHT, PracticeFact.MISTAKE_WRONG)
    )
    if not (back := next_time(rights, wrongs, now)):
        # Or a miss that a wrong clock put in the future would undo it, when its day came.
        progress.add(PracticeFact.MISTAKE_MENDED, mistake.id)
    return back
