"""Scores and names as words. The table uses these at launch, so they need no summary."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from hockey.engine.boxscore import Pair
from hockey.engine.seats import Seat
from hockey.engine.sides import BySide
from hockey.engine.win_rate import Tally


def team_name(seats: Sequence[Seat]) -> str:
    """`Ann`, `Ann & Amiga`, `Amiga x2`. A plug-in's name is left as it was typed."""
    first, *partner = (
        seat.name.capitalize() if not seat.is_person and seat.name.isalpha() else seat.name
        for seat in sorted(seats, key=lambda seat: (not seat.is_person, seat.name))
    )
    return f"{first} x2" if partner == [first] else " & ".join((first, *partner))


@lru_cache(maxsize=256)
def side_names(seats: tuple[Seat, ...]) -> BySide[str]:
    return BySide.each(lambda side: team_name(side.members(seats)))


def pair_text(pair: Pair) -> str:
    return f"{pair[0]:,}-{pair[1]:,}"


def tally_text(tally: Tally) -> str:
    """Wins and losses, and ties if there are any."""
    return pair_text((tally.wins, tally.losses)) + (f"-{tally.ties:,}" if tally.ties else "")


def score_text(tally: Tally, us: str, them: str) -> str:
    ties = f", tied {tally.ties:,}" if tally.ties else ""
    return f"{us} {tally.wins:,}, {them} {tally.losses:,}{ties}"


def day_text(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def percent(share: float | None, games: int = 0) -> str:
    """With a decimal once there are games enough to deserve one."""
    return "-" if share is None else f"{share:.{int(games >= 1000)}%}"


def interval_text(tally: Tally) -> str:
    low, high = (percent(end, tally.games) for end in tally.interval)
    return f"{low[:-1]}-{high}"


def streak_text(streak: int) -> str:
    return f"{'won' if streak > 0 else 'lost'} {abs(streak):,}" if streak else "tied"
