"""What STATS knows, for the terminal and the window alike. Pairs are (for, against)."""

from dataclasses import dataclass
from typing import NamedTuple

from hockey.engine.boxscore import Pair
from hockey.engine.win_rate import Outcome, Tally
from hockey.storage.queries.filters import Filter

# The 1987 manual has the Amiga winning about 60% of games.
MANUAL_RATE = 0.4


@dataclass(frozen=True)
class Subtotal:
    """A row of a table: a player, an opponent or a rule set, and the results that go with it."""

    name: str
    tally: Tally
    goals: Pair


@dataclass(frozen=True)
class HeadToHead(Subtotal):
    """All the games between two sides, as the one called `name` sees them."""

    opponent: str
    # The last few, oldest first.
    latest: tuple[Outcome, ...]


class TrendPoint(NamedTuple):
    """The mean over a run of games. `games` counts from the trend's first to the run's last."""

    games: int
    value: float


class ReviewTotals(NamedTuple):
    """Over the reviewed games alone. Error and luck are in points of win chance per game."""

    tally: Tally
    evaluators: tuple[str, ...]
    error: tuple[float, float]
    luck: float
    # Wins, a tie being half of one, less the luck.
    adjusted_wins: float
    error_trend: tuple[TrendPoint, ...]


class Details(NamedTuple):
    """One side's story. See `Summary.details` for whose."""

    tally: Tally
    goals: Pair
    # The share of games won, from 0 to 1, oldest first.
    trend: tuple[TrendPoint, ...]
    # Wins in a row now, or losses if negative; then the longest run of each.
    streak: int
    longest_streaks: Pair
    shutouts: Pair
    comebacks: Pair
    overtime: Tally
    # Periods 1, 2 and 3, then all overtime.
    goals_by_period: tuple[Pair, ...]
    # These three leave out rule sets without passes. A steal wins the pass too.
    passes: Pair
    steals: Pair
    goals_from_passes: Pair
    # By who led the game's first card, and who dealt it.
    when_led: Tally
    when_dealt: Tally
    # By the score after two periods.
    when_ahead: Tally
    when_behind: Tally
    reviews: ReviewTotals | None

    def conversion(self, side: int = 0) -> float | None:
        """Goals for each pass won or stolen."""
        chances = self.passes[side] + self.steals[side]
        return self.goals_from_passes[side] / chances if chances else None


class ShortGames(NamedTuple):
    """They are in `Summary.total` and `marks`, and in no other figure."""

    total: Subtotal
    # What the headline would be if they were the only games.
    headline: Subtotal
    sides: tuple[str, str]


class Summary(NamedTuple):
    chosen: Filter
    # Games of two against two that were left out of the figures from `people` to `details`.
    apart: Subtotal | None
    # Every game, from side 0; with a player or an opponent named, from the player's side.
    total: Subtotal
    # People against computers, from the people's side: the all-time score.
    people: Subtotal
    # Those of them that the manual's 40% is about: against `amiga`, under the `amiga` rules.
    manual: Tally
    # Each person in all their games; then opponents and rule sets in the games of `details`.
    # The most played come first.
    by_player: tuple[Subtotal, ...]
    by_opponent: tuple[Subtotal, ...]
    # For each computer among those opponents, the name that commands take.
    computers: dict[str, str]
    by_rules: tuple[Subtotal, ...]
    # The games of `people` if there are any and no player is named; otherwise all but `apart`.
    details: Details
    # What to call the two sides of `details`, and whether they are people and computers.
    sides: tuple[str, str]
    against_computers: bool
    head_to_head: tuple[HeadToHead, ...]
    # How many of the games chosen have each mark, by its name in `Marks`.
    marks: dict[str, int]
    short: ShortGames | None = None
