"""The deal of the day: the same cards, rules and opponent for everyone on that date."""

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

    @property
    def next(self) -> "Daily":
        return Daily(self.day + timedelta(1))

    @property
    def tag(self) -> str:
        return Competition.DAILY.tag(self.day)

    def game_of(self, person: Person, results: Results) -> Finished | None:
        """Their first try, which is the one that counts."""
        return next(iter(first_of_each(results.of_event(self.tag, person)).values()), None)

    def result(self, game: Finished) -> Result:
        return Result.of(game, (YOU, self.opponent))

    def line(self, game: Finished) -> str:
        """To send to a friend. It gives nothing of the cards away."""
        result, rival = self.result(game), self.opponent.capitalize()
        score = "{}-{}".format(*result.goals) + " in OT" * result.overtime
        if result.gave_up is not None:
            outcome = f"{'forfeited' if result.forfeited else 'conceded'} to {rival} at {score}"
        else:
            outcome = f"{'beat' if result.winner == YOU else 'lost to'} {rival} {score}"
        periods = " ".join(f"{ours}-{theirs}" for ours, theirs in periods_of(game.periods))
        helps = {"hints": game.hinted, "the count": game.open_count}
        helped = " and ".join(name for name, used in helps.items() if used)
        return f"Hockey {self.day}: {outcome} ({periods})" + f", with {helped}" * bool(helped)
