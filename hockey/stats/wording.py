"""Figures as words, so that the terminal and the window say the same thing."""

from hockey.engine.boxscore import Pair
from hockey.engine.rules import PERIODS
from hockey.stats.summaries import MANUAL_RATE, YOU, Details, Summary
from hockey.storage.queries.games import StoredGame
from hockey.storage.tallies import Tally
from hockey.text import counted

# Fewer games than this prove nothing, whatever the interval says.
ENOUGH_GAMES = 10


def pair_text(pair: Pair) -> str:
    return f"{pair[0]:,}-{pair[1]:,}"


def tally_text(tally: Tally) -> str:
    """Wins and losses, and ties if there are any."""
    return pair_text((tally.wins, tally.losses)) + (f"-{tally.ties:,}" if tally.ties else "")


def score_text(tally: Tally, us: str = YOU, them: str = "Amiga") -> str:
    ties = f", tied {tally.ties:,}" if tally.ties else ""
    return f"{us} {tally.wins:,}, {them} {tally.losses:,}{ties}"


def percent(share: float | None, games: int = 0) -> str:
    """With a decimal once there are games enough to deserve one."""
    return "-" if share is None else f"{share:.{int(games >= 1000)}%}"


def interval_text(tally: Tally) -> str:
    low, high = (percent(end, tally.games) for end in tally.interval)
    return f"{low[:-1]}-{high}"


def streak_text(streak: int) -> str:
    return f"{'won' if streak > 0 else 'lost'} {abs(streak):,}" if streak else "tied"


def period_name(period: int) -> str:
    overtime = period - PERIODS
    return str(period) if overtime < 1 else f"{overtime if overtime > 1 else ''}OT"


def periods_text(game: StoredGame) -> str:
    """The three periods, then all overtime as one."""
    periods = game.box.goals_by_period
    text = " ".join(map(pair_text, periods[:PERIODS]))
    return f"{text} {period_name(len(periods))}" if game.box.overtime else text


def result_rows(details: Details) -> list[tuple[str, str]]:
    """A heading, then labels with their figures."""
    return [
        ("Games", "won-lost-tied" if details.tally.ties else "won-lost"),
        ("Shutouts", pair_text(details.shutouts)),
        ("Comebacks", pair_text(details.comebacks)),
        ("Overtime", tally_text(details.overtime)),
        ("Led first", tally_text(details.when_led)),
        ("Dealt first", tally_text(details.when_dealt)),
        ("Ahead after two", tally_text(details.when_ahead)),
        ("Behind after two", tally_text(details.when_behind)),
    ]


def play_rows(details: Details) -> list[tuple[str, str]]:
    """A heading, then labels with their figures."""
    periods = ("Goals, 1st period", "Goals, 2nd period", "Goals, 3rd period", "Goals, overtime")
    goals = zip(periods, map(pair_text, details.goals_by_period), strict=True)
    rows = [("Play", "for-against"), *goals]
    if any(details.passes):
        rates = " v ".join(percent(details.conversion(side)) for side in (0, 1))
        rows += [("Passes", pair_text(details.passes)), ("Steals", pair_text(details.steals))]
        rows.append(("Passes that scored", rates))
    return rows


def remark(summary: Summary) -> str:
    """The Amiga's view of the figures."""
    tally, streak = summary.manual, summary.details.streak
    low, high = tally.interval
    if summary.subject != YOU and summary.people.tally.games:
        return "I keep a file on everyone. This one is a favourite."
    if not summary.people.tally.games:
        faced_none = "No one has faced a computer yet. I can wait. I have since 1987."
        return faced_none if summary.by_player else "Computers only. At last, a decent standard."
    if summary.people.tally.games == 1:
        won = summary.people.tally.wins
        return "One game. A rounding error." if won else "One game, and I shall keep it for ever."
    if streak <= -5:
        return f"{counted(-streak)} lost in a row. I am running out of ways to be modest."
    if streak >= 5:
        return f"{counted(streak)} won in a row. I am having the pack examined."
    if not tally.games:
        return "All very well, but you have yet to face me at my own rules."
    if tally.games < ENOUGH_GAMES:
        return "Too few games against me to prove anything. Go on: I have the disk space."
    if low > 0.5:
        return "These figures have been referred to The BOSS."
    if low > MANUAL_RATE:
        return "Better than the manual predicts. One of you will have to be corrected."
    if high < MANUAL_RATE:
        return "The manual allows you 40%. Nobody is forcing you to take all of it."
    return "Nothing here contradicts the manual. You perform to specification."
