"""A SCORES that has been played with for years: seasons, series, dailies and practice."""

import random
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import count, islice
from pathlib import Path
from uuid import uuid4

from hockey import coach
from hockey.coach.habits import slips_in
from hockey.engine.seats import Seat, SeatKind
from hockey.game import Game
from hockey.practice import progress
from hockey.practice.progress import PracticeFact
from hockey.practice.puzzles import puzzles
from hockey.season import league
from hockey.season.best_of import SIDES, BestOf
from hockey.season.daily import Daily
from hockey.season.divisions import LOWER, UPPER
from hockey.season.results import YOU, Result, Teams
from hockey.season.season import Season
from hockey.season.setup import make_setup
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.people import newcomer
from hockey.storage.rows import (
    Document,
    Finished,
    Marks,
    ReviewRow,
    Row,
    compact,
    finished_row,
    review_row,
)

NAME, GAMES, DOCUMENTS = "Ann", 11_000, 12_000
SEASONS, SERIES, DAILIES, DEALS = 600, 150, 700, 12
APART = timedelta(hours=4)


class LongHistory:
    """One person's. Its games are copies of a few, and its last season has just begun."""

    def __init__(self) -> None:
        self._dice, self._person = random.Random(1987), newcomer(NAME)
        self._clock = datetime.now(UTC) - GAMES * APART
        self._games: list[Finished] = []
        self._documents: list[Document] = []
        self._reviews: list[ReviewRow] = []
        self._real = cache(self._play)

    def write(self, path: Path) -> None:
        for number in range(SEASONS - 1):
            self._season(number + 1)
        for number in range(SERIES):
            self._series(number)
        for daily in (Daily(date.today() - timedelta(n)) for n in range(DAILIES, 0, -1)):
            self._game(daily.opponent, daily.tag)
        while len(self._games) < GAMES - 3:
            self._game("amiga", None)
        self._season(SEASONS, games=3)
        for key, body in islice(self._facts(), DOCUMENTS - SEASONS):
            self._keep(progress.KIND, key, body)
        rows: list[Row] = [self._person, *self._games, *self._reviews, *self._documents]
        History(path).store.add(rows)
        with closing(Autosave(path)) as autosave:
            # A window keeps each season's ending as it comes.
            for division in (LOWER, UPPER):
                league.League(autosave).cups_won(division)

    def _play(self, opponent: str, deal: int) -> Game:
        seats = Seat(SeatKind.PERSON, NAME, self._person.id), Seat(SeatKind.COMPUTER, opponent)
        game = Game(deal=deal, seats=seats)
        while not game.over:
            game.play(self._dice.choice(game.view(game.turn).legal))
        return game

    def _game(self, opponent: str, event: str | None) -> Finished:
        self._clock += APART
        (row, review), uuid = (
            _rows_of(self._real(opponent, self._dice.randrange(DEALS))),
            str(uuid4()),
        )
        self._games.append(row._replace(uuid=uuid, time=self._time, event=event))
        self._reviews.append(review._replace(uuid=uuid))
        return self._games[-1]

    @property
    def _time(self) -> str:
        return f"{self._clock:%Y-%m-%dT%H:%M:%SZ}"

    def _season(self, seed: int, games: int = 99) -> None:
        def meetings(teams: Teams) -> Iterator[Result]:
            while True:
                first, second = self._dice.sample(range(5), 2)
                yield Result(teams, (first, second))

        setup = make_setup(seed, "amiga", self._dice.choice((LOWER, UPPER)), self._time, meetings)
        setup, played = setup.after(setup.unplayed, meetings), dict[str, Result]()
        self._keep(league.KIND, str(seed), setup.as_json())
        while len(played) < games and (fixture := Season(NAME, seed, setup, played).next):
            game = self._game(fixture.opponent, fixture.tag)
            played[fixture.tag] = Result.of(game, (YOU, fixture.opponent))

    def _series(self, key: int) -> None:
        begun = BestOf.new(key, 3)
        while not begun.series.winner:
            result = Result.of(self._game("amiga", begun.next_tag), SIDES)
            begun = begun._replace(series=begun.series.after([result]))

    def _facts(self) -> Iterator[tuple[str, str]]:
        """Half of the puzzles, and then mistakes: each missed, and most of them mended."""

        def answer(fact: PracticeFact, about: str, days_ago: int) -> tuple[str, str]:
            moment = progress.local_now() - timedelta(days_ago)
            return f"{fact}/{about}/{moment.date()}", moment.isoformat(timespec="seconds")

        for puzzle in puzzles()[::2]:
            yield answer(PracticeFact.PUZZLE_MISSED, puzzle.id, self._dice.randrange(1, 1800))
            yield f"{PracticeFact.PUZZLE_SOLVED}/{puzzle.id}/", ""
        for number in count():
            name, ago = f"{number:012x}", self._dice.randrange(20, 1800)
            game = self._real("amiga", number % DEALS).rewound(self._dice.randrange(1, 150))
            yield f"{PracticeFact.MISTAKE_KEPT}/{name}/", game.record()
            yield answer(PracticeFact.MISTAKE_WRONG, name, ago)
            if number % 20:
                yield from (answer(PracticeFact.MISTAKE_RIGHT, name, ago - n) for n in (1, 4, 11))
                yield f"{PracticeFact.MISTAKE_MENDED}/{name}/", ""

    def _keep(self, kind: str, key: str, body: object) -> None:
        written = len(self._documents) + 1
        self._documents.append(Document(kind, self._person.id, key, compact(body), False, written))


@cache
def _rows_of(game: Game) -> tuple[Finished, ReviewRow]:
    review = coach.review(game)
    figures = review.error, review.luck, review.seat_errors
    findings = [{"stake": review.stake(0), "errors": slips_in(review, 0)}, None]
    return finished_row(game, Marks()), review_row("", coach.EVALUATOR, *figures, findings)
