"""The moments that a taunt can be about, and how much each deserves a line.

`my` is the speaker and `your` an opponent. In `partners`, `our` and `their` are the sides.
Each moment is described where its lines begin in assets/taunts/amiga.txt.
"""

ALWAYS, GOOD, FILLER = 2, 1, 0


def _each(names: str, *owners: str) -> list[str]:
    return [f"{owner}_{name}" for name in names.split() for owner in owners or ("my", "your")]


_GREETINGS = [
    *("hello", "hello_partner", "first_game", "resumed", "same_deal", "vanished", "tied_last"),
    *_each("streak last_game"),
]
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
    **dict.fromkeys([*_GREETINGS, *_GOALS, *_BREAKS, *_ENDINGS], ALWAYS),
    **dict.fromkeys(_each("late_lead", "our", "their"), ALWAYS),
    **dict.fromkeys(("vanished_again", "scramble", *_each("lure fourth")), GOOD),
    **dict.fromkeys(_each("lead equaliser run comeback", "our", "their"), GOOD),
    **dict.fromkeys(("lull", "long_night", *_each("record safe_finish")), FILLER),
    **dict.fromkeys(_each("wasted_wild post clear miss steal pass"), FILLER),
    **dict.fromkeys(_each("match two save check", "my", "your", "partner"), FILLER),
    **dict.fromkeys(_each("gift", "my", "partner"), FILLER),
}
