"""A person's own mistakes, which come back as puzzles at growing intervals."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from hockey import coach
from hockey.coach.findings import GRADES, Grade
from hockey.coach.habits import Performance
from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.game import Game
from hockey.practice.progress import PracticeFact, Progress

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
        """Whether it is still an error once it has been played out."""
        with suppress(HockeyError):
            game, card = self.position()
            return coach.judge(game.view(game.turn), card, coach.DEALS).grade is not None
        return False


def mistakes_in(performances: Sequence[Performance]) -> Iterator[Mistake]:
    """Each game's worst few bad plays, from the latest game back."""
    for performance in reversed(performances):
        bad = [slip for slip in performance.slips if slip.loss >= GRADES[Grade.BAD]]
        for slip in sorted(bad, key=lambda slip: -slip.loss)[:WORST_OF_A_GAME]:
            game = performance.game().rewound(slip.move + 1)
            # Without the seats, which change when someone takes a new name.
            position = f"{game.rules.name}/{game.deal}/{game.first_dealer}/{game.moves}"
            yield Mistake(sha256(position.encode()).hexdigest()[:12], game.record())


def next_day(right: Iterable[date], wrong: Iterable[date]) -> date | None:
    """When a mistake is due, given the days of its answers; None once it is mended.

    An answer that is right on the day of a wrong one is only remembered, and does not count.
    """
    missed = max(wrong, default=date.min)
    run = {day for day in right if day > missed}
    if len(run) >= len(INTERVALS):
        return None
    last = max(run, default=missed)
    return last + min(timedelta(INTERVALS[len(run)]), date.max - last)


def schedule(progress: Progress, recent: Iterable[Mistake]) -> dict[Mistake, date | None]:
    """Each mistake with its day. One that has been tried stays, however old its game grows."""
    kept = progress.known(PracticeFact.MISTAKE_KEPT)
    records = kept | {each.id: each.record for each in recent if each.id not in kept}
    right, wrong = (
        progress.days(PracticeFact.MISTAKE_RIGHT),
        progress.days(PracticeFact.MISTAKE_WRONG),
    )
    cleared = progress.known(PracticeFact.MISTAKE_CLEARED)
    return {
        Mistake(name, record): next_day(right.get(name, ()), wrong.get(name, ()))
        for name, record in records.items()
        if name not in cleared
    }


def due(progress: Progress, recent: Iterable[Mistake], today: date) -> list[Mistake]:
    return [each for each, day in schedule(progress, recent).items() if day and day <= today]


def answered(progress: Progress, mistake: Mistake, right: bool, today: date) -> date | None:
    """Keeps the answer, and says when the mistake will be back."""
    progress.add(PracticeFact.MISTAKE_KEPT, mistake.id, detail=mistake.record)
    progress.add(
        PracticeFact.MISTAKE_RIGHT if right else PracticeFact.MISTAKE_WRONG, mistake.id, today
    )
    return schedule(progress, ()).get(mistake)
