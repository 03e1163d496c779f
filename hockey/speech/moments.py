"""The moments that a taunt can be about, and how much each deserves a line.

`my` is the speaker and `your` an opponent. In `partners`, `our` and `their` are the sides.
Each moment is described where its lines begin in assets/taunts/amiga.txt.
"""

from collections.abc import Mapping
from enum import Enum, auto


class Worth(Enum):
    ALWAYS = auto()
    GOOD = auto()
    FILLER = auto()


def that_hold(moments: Mapping[str, object]) -> list[str]:
    return [moment for moment, holds in moments.items() if holds]


def _each(names: str, *owners: str) -> list[str]:
    return [f"{owner}_{name}" for name in names.split() for owner in owners or ("my", "your")]


_GREETINGS = [
    *("hello", "hello_partner", "first_game", "resumed", "same_deal", "vanished", "tied_last"),
    *_each("streak last_game"),
]
_STAKES = [
    *("first_place", "must_win", "playoff", "cup_final", "decider"),
    *_each("elimination series_lead series cup"),
]
PRIZES = _each("series cup")
_GOALS = [
    *_each("goal first_goal overdue_goal lead equaliser comeback"),
    *_each("hat_trick rout buzzer wild_goal late_lead"),
]
_BREAKS = [
    *("level_break", "scoreless_break", "overtime", "more_overtime", "level_finish"),
    *_each("break shutout_break close_finish"),
]
_ENDINGS = [
    *("tie", "your_first_win"),
    *_each("win shutout overtime_win comeback_win big_win close_win streak_breaker"),
    *_each("win", "our", "their"),
]

WORTH = {
    **dict.fromkeys(("your_bag", *_each("gear_goal")), Worth.ALWAYS),
    **dict.fromkeys(("your_piece", "your_gear", "your_price"), Worth.GOOD),
    **dict.fromkeys([*_GREETINGS, *_STAKES, *_GOALS, *_BREAKS, *_ENDINGS], Worth.ALWAYS),
    **dict.fromkeys(_each("late_lead", "our", "their"), Worth.ALWAYS),
    **dict.fromkeys(("vanished_again", "scramble", *_each("lure fourth")), Worth.GOOD),
    **dict.fromkeys(_each("lead equaliser run comeback", "our", "their"), Worth.GOOD),
    **dict.fromkeys(
        ("lull", "long_night", *_each("record last_meeting safe_finish")), Worth.FILLER
    ),
    **dict.fromkeys(_each("wasted_wild post clear miss steal pass"), Worth.FILLER),
    **dict.fromkeys(_each("match two save check", "my", "your", "partner"), Worth.FILLER),
    **dict.fromkeys(_each("gift", "my", "partner"), Worth.FILLER),
}
