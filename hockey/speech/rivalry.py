"""What a computer remembers of the people that it plays, and what it makes of that."""

from enum import Enum, auto
from typing import NamedTuple

from hockey.speech.moments import that_hold

STREAK = 3
LONG_NIGHT = 4
LONG_RECORD = 5


class Occasion(Enum):
    """What a game is played for."""

    EXHIBITION = auto()
    # A season's game with nothing special at stake.
    FIXTURE = auto()
    # Its winner will lead the division.
    FIRST_PLACE = auto()
    # The people need it to reach the play-offs.
    MUST_WIN = auto()
    PLAYOFF = auto()
    CUP_FINAL = auto()

    @property
    def in_play_offs(self) -> bool:
        return self in (Occasion.PLAYOFF, Occasion.CUP_FINAL)


class Rivalry(NamedTuple):
    """As it stood before this game, from the people's side."""

    wins: int = 0
    losses: int = 0
    # Games won in a row; below zero, lost in a row.
    streak: int = 0
    # The last game's goals for and against. None before the first game ever.
    last_score: tuple[int, int] | None = None
    # Whether any of them has ever won a game, against anyone.
    ever_won: bool = False
    games_tonight: int = 0
    scores_vanished: bool = False
    resumed: bool = False
    # The last deal again, from the other seat.
    same_deal: bool = False
    occasion: Occasion = Occasion.EXHIBITION
    # In a series: the games won and lost so far, and the wins that take it.
    series: tuple[int, int] = (0, 0)
    wins_needed: int = 0

    def greetings(self) -> list[str]:
        """The moments that a greeting may be about, the most telling first."""
        if self.scores_vanished:
            return ["vanished"]
        if self.resumed:
            return ["resumed"]
        if self.same_deal:
            return ["same_deal"]
        return self._stakes() + self._last_meeting()

    def _stakes(self) -> list[str]:
        yours, mine = self.series
        your_last, my_last = (wins + 1 == self.wins_needed > 1 for wins in (mine, yours))
        holds = {
            "decider": your_last and my_last,
            "your_elimination": your_last,
            "my_elimination": my_last,
            "my_series_lead": mine > yours,
            "your_series_lead": yours > mine,
            "cup_final": self.occasion is Occasion.CUP_FINAL,
            "playoff": self.occasion is Occasion.PLAYOFF,
            "must_win": self.occasion is Occasion.MUST_WIN,
            "first_place": self.occasion is Occasion.FIRST_PLACE,
        }
        return that_hold(holds)

    def _last_meeting(self) -> list[str]:
        if self.last_score is None:
            return ["hello"] if self.wins + self.losses else ["first_game"]
        yours, mine = self.last_score
        if yours == mine:
            return ["tied_last"]
        who = "my" if mine > yours else "your"
        # The last game may have been a short one, which is no part of a streak.
        run = -self.streak if mine > yours else self.streak
        return [f"{who}_streak"] * (run >= STREAK) + [f"{who}_last_game"]

    def asides(self) -> list[str]:
        """What is worth bringing up in a lull."""
        long_record = self.wins + self.losses >= LONG_RECORD
        # Where the stakes took the greeting, the last meeting has yet to be mentioned.
        yours, mine = self.last_score if self.last_score and self._stakes() else (0, 0)
        holds = {
            "vanished_again": self.scores_vanished,
            "my_last_meeting": mine > yours,
            "your_last_meeting": yours > mine,
            "my_record": long_record and self.losses > self.wins,
            "your_record": long_record and self.losses < self.wins,
            "long_night": self.games_tonight >= LONG_NIGHT,
        }
        return that_hold(holds)

    def endings(self, who: str) -> list[str]:
        """What it means for the record that the speaker (`my`) or the people (`your`) won."""
        broken_streak = self.streak if who == "my" else -self.streak
        wins = self.series[who == "my"] + 1
        holds = {
            f"{who}_cup": self.occasion is Occasion.CUP_FINAL and wins >= self.wins_needed,
            f"{who}_series": wins == self.wins_needed > 1,
            "your_first_win": who == "your"
            and not (self.wins or self.ever_won)
            and self.losses > 0,
            f"{who}_streak_breaker": broken_streak >= STREAK,
        }
        return that_hold(holds)

    def blanks(self) -> dict[str, int]:
        blanks = {"my_wins": self.losses, "your_wins": self.wins, "streak": abs(self.streak)}
        if self.last_score:
            blanks |= {"last_high": max(self.last_score), "last_low": min(self.last_score)}
        return blanks
