"""The deal of the day: the same cards, rules and opponent for everyone on that date."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from hockey.engine.deals import derived_seed
from hockey.season.competitions import Competition
from hockey.season.results import YOU, Result, first_of_each
from hockey.storage.autosave.results import Results
from hockey.storage.people import Person
from hockey.storage.rows import Finished, periods_of

RULES_OF_THE_DAY = "amiga"
# Eight days long, so that no weekday is always the hard one. Every release must keep it.
ROTA = ("rookie", "amiga", "purl", "gumshoe", "chomp", "turbo", "quill", "ruthless")
# It ends the tag of a game begun after its day. Format 2 had a name there, but never in capitals.
LATE = "LATE"


class Daily(NamedTuple):
    day: date

    @staticmethod
    def of(tag: str) -> "Daily | None":
        try:
            return Daily(date.fromisoformat(Competition.DAILY.parts(tag)[0]))
        except (IndexError, ValueError):
            return None

    @property
    def deal(self) -> int:
        return derived_seed(0, Competition.DAILY, self.day)

    @property
    def opponent(self) -> str:
        return ROTA[self.day.toordinal() % len(ROTA)]

    def later(self, days: int = 1) -> "Daily":
        return Daily(self.day + timedelta(days))

    @property
    def tag(self) -> str:
        return Competition.DAILY.tag(self.day)

    def tag_on(self, today: date) -> str:
        """For a game that is begun then. One that runs past midnight is not late."""
        return Competition.DAILY.tag(self.day, LATE) if self.day < today else self.tag

    def game_of(self, person: Person, results: Results) -> Finished | None:
        """Their first try, which is the one that counts."""
        return next(iter(first_of_each(results.of_event(self.tag, person)).values()), None)

    def result(self, game: Finished) -> Result:
        return Result.of(game, (YOU, self.opponent))

    def outcome(self, game: Finished) -> str:
        if (result := self.result(game)).gave_up is not None:
            return "Gave up" if result.winner != YOU else "Won"
        word = "Won" if result.winner == YOU else "Lost"
        return "{} {}-{}".format(word, *result.goals)

    def line(self, game: Finished) -> str:
        """To send to a friend. It gives nothing of the cards away."""
        return f"Hockey {self.day}: {self._account(game)}"

    def story(self, game: Finished) -> str:
        return f"You {self._account(game)}."

    def _account(self, game: Finished) -> str:
        result, rival = self.result(game), self.opponent.capitalize()
        score = "{}-{}".format(*result.goals) + " in OT" * result.overtime
        if result.gave_up is not None:
            outcome = f"{'forfeited' if result.forfeited else 'conceded'} to {rival} at {score}"
        else:
            outcome = f"{'beat' if result.winner == YOU else 'lost to'} {rival} {score}"
        periods = " ".join(f"{ours}-{theirs}" for ours, theirs in periods_of(game.periods))
        helps = {"hints": game.hinted, "the count": game.open_count}
        helped = " and ".join(name for name, used in helps.items() if used)
        notes = f", with {helped}" * bool(helped) + ", late" * is_late(game)
        return f"{outcome} ({periods}){notes}"


def is_late(game: Finished) -> bool:
    return Competition.DAILY.parts(game.event or "")[1:] == [LATE]


def first_tries(person: Person, results: Results) -> dict[Daily, Finished]:
    tries: dict[Daily, Finished] = {}
    for tag, game in first_of_each(results.of_event(Competition.DAILY.prefix(), person)).items():
        if daily := Daily.of(tag):
            tries.setdefault(daily, game)
    return tries


def streak(tries: Mapping[Daily, Finished], today: date) -> int:
    """Days running, each played on its day. It holds until today's has been missed."""
    on_time = {daily for daily, game in tries.items() if not is_late(game)}
    last, days = Daily(today), 0
    if last not in on_time:
        last = last.later(-1)
    while last.later(-days) in on_time:
        days += 1
    return days
