"""The rule sets, as data, and what a card does under them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from hockey.engine.cards import PACK, Card
from hockey.engine.errors import HockeyError
from hockey.engine.events import EventKind
from hockey.engine.gear import Gear
from hockey.engine.referee import Referee

PERIODS = 3
# How many periods a game may have: a short game, and a full one.
LENGTHS = (1, PERIODS)


def period_name(period: int, periods: int = PERIODS, *, short: bool = False) -> str:
    """`Period 2`, `Overtime`, `Overtime 2`; or, to head a column, `2`, `OT`, `2OT`."""
    overtime = period - periods
    if overtime < 1:
        return str(period) if short else f"Period {period}"
    if overtime == 1:
        return "OT" if short else "Overtime"
    return f"{overtime}OT" if short else f"Overtime {overtime}"


class Power(StrEnum):
    """What is special about a rank."""

    WILD = "wild"
    GOAL = "goal"
    SAVE = "save"


@dataclass(frozen=True)
class Rules:
    name: str
    title: str
    summary: str
    seats: int = 2
    periods: int = PERIODS
    hands: tuple[int, ...] = (5, 5, 5, 5, 6)
    overtime_hands: tuple[int, ...] = (5, 5, 5, 5, 6)
    # How many overtimes a level game gets; None is as many as it takes.
    overtimes: int | None = None
    # Without passes a match scores at once, and a goal clears the pile.
    passes: bool = True
    pass_word: str = "pass"
    # In a box score, which has room for six letters.
    passes_label: str = "Passes"
    scorer_keeps_pass: bool = False
    # Ranks that win the pass on any card, that cannot be scored on, and that score on any card.
    wild: str = ""
    saves: str = ""
    scorers: str = ""
    # The card that must be led when a period starts level; otherwise the trailing side leads.
    opening: Card | None = None
    winner_chooses_dealer: bool = False
    checking: bool = False
    table_talk: bool = False
    # By seat, or empty. With gear, `referee` says what a card does, and `outcome` does not.
    gear: tuple[tuple[Gear, ...], ...] = ()

    def __post_init__(self) -> None:
        deals = (self.hands, *[self.overtime_hands] * (self.overtimes != 0))
        if self.seats not in (2, 4) or any(self.seats * sum(h) != len(PACK) for h in deals):
            raise HockeyError(f"{self.name}: a period must deal the whole pack, to 2 or 4 seats")
        if (self.saves + self.scorers) if self.passes else self.wild:
            raise HockeyError(f"{self.name}: wild ranks need passes; saves and scorers need none")
        if self.gear and not (self.passes and self.seats == len(self.gear) == 2):
            raise HockeyError(f"{self.name}: gear needs two seats, and passes")

    def with_gear(self, home: Iterable[Gear], away: Iterable[Gear]) -> "Rules":
        gear = tuple(home), tuple(away)
        return replace(self, gear=gear if any(gear) else ())

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.gear, self.wild, self.scorer_keeps_pass)

    def lasting(self, periods: int) -> "Rules":
        """The same rules, for a short game or a full one."""
        if type(periods) is not int or periods not in LENGTHS:
            raise HockeyError(f"a game has 1 period or {PERIODS}, not {periods!r}")
        return self if periods == self.periods else _lasting(self, periods)

    def hands_in(self, period: int) -> tuple[int, ...]:
        return self.hands if period <= self.periods else self.overtime_hands

    @property
    def powers(self) -> dict[Power, str]:
        return {Power.WILD: self.wild, Power.GOAL: self.scorers, Power.SAVE: self.saves}

    def power(self, rank: str) -> Power | None:
        return next((power for power, ranks in self.powers.items() if rank in ranks), None)

    def has_period(self, period: int, score: tuple[int, int]) -> bool:
        """Whether a game that stands at `score` goes on to `period`."""
        if period <= self.periods:
            return True
        allowed = self.overtimes is None or period <= self.periods + self.overtimes
        return allowed and score[0] == score[1]

    def top_after(self, card: Card, outcome: EventKind | None) -> Card | None:
        return None if outcome and not self.passes and outcome is EventKind.GOAL else card

    def outcome(
        self, rank: str, top: str | None, seat: int, holder: int | None
    ) -> tuple[EventKind | None, int | None]:
        """What `seat` does by playing `rank`: an event's kind, if any, and the new pass holder."""
        match = rank == top
        if not self.passes:
            if rank in self.scorers or (match and rank not in self.saves):
                return EventKind.GOAL, None
            return EventKind.SAVE if match else None, None
        if rank in self.wild or (match and holder != seat):
            return EventKind.PASS if holder in (None, seat) else EventKind.STEAL, seat
        if match:
            return EventKind.GOAL, seat if self.scorer_keeps_pass else None
        return (EventKind.LOST, None) if holder == seat else (None, holder)


@lru_cache(maxsize=64)
def _lasting(rules: Rules, periods: int) -> Rules:
    return replace(rules, periods=periods)


AMIGA = Rules("amiga", "Amiga 1987", "Jacks and 2s are wild. No game ends level.", wild="J2")
CANADIAN = Rules(
    "canadian",
    "Canadian",
    "The kitchen-table game. Only Jacks are wild.",
    overtime_hands=(4, 4, 4, 4, 4, 6),
    overtimes=1,
    pass_word="breakaway",
    passes_label="Breaks",
    wild="J",
    winner_chooses_dealer=True,
    table_talk=True,
)
ORIGINAL = replace(
    CANADIAN,
    name="1961",
    title="Original 1961",
    summary="Nothing is wild, and a scorer keeps the breakaway.",
    wild="",
    scorer_keeps_pass=True,
)
PARTNERS = Rules(
    "partners",
    "Partners",
    "Two against two. A match is a goal, and so is any 2.",
    seats=4,
    hands=(13,),
    overtime_hands=(),
    overtimes=0,
    passes=False,
    saves="3J",
    scorers="2",
    opening=Card("4", "C"),
    checking=True,
)

RULES = {rules.name: rules for rules in (AMIGA, CANADIAN, ORIGINAL, PARTNERS)}


def rules_named(rules: str | Rules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str) or rules not in RULES:
        raise HockeyError(f"there are no rules named {rules!r}: choose from {', '.join(RULES)}")
    return RULES[rules]
