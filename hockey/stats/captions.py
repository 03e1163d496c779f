"""A summary's labels and remarks, so that the terminal and the window say the same thing."""

from collections.abc import Callable

from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.stats.summaries import MANUAL_RATE, Details, ReviewTotals, ShortGames, Subtotal, Summary
from hockey.stats.wording import pair_text, percent, score_text, side_names, tally_text
from hockey.storage.queries.filters import Filter
from hockey.storage.queries.games import StoredGame
from hockey.text import counted

# Fewer games than this prove nothing, whatever the interval says.
ENOUGH_GAMES = 10
_LETTERS = {
    "short": "s",
    "chosen_deal": "c",
    "hinted": "h",
    "open_count": "o",
    "replaced": "r",
    "conceded": "x",
    "forfeited": "f",
}


def filter_text(chosen: Filter) -> str:
    parts = (
        chosen.player,
        chosen.opponent is not None and f"against {chosen.opponent}",
        chosen.rules and f"{chosen.rules} rules",
        chosen.since and f"since {chosen.since.date()}",
        chosen.last and f"last {chosen.last:,}",
    )
    return ", ".join(part for part in parts if part) or "the eternal running score"


def periods_text(game: StoredGame) -> str:
    """Each period, then all overtime as one."""
    goals, periods = game.box.goals_by_period, game.box.periods
    text = " ".join(map(pair_text, goals[:periods]))
    return f"{text} {period_name(len(goals), periods, short=True)}" if game.box.overtime else text


def mark_letters(game: StoredGame) -> str:
    marks = {"short": game.short} | game.marks._asdict()
    return "".join(_LETTERS[mark] for mark, marked in marks.items() if marked)


def marks_text(summary: Summary) -> str:
    """A key to `mark_letters`."""
    counts = {"short": summary.short.total.tally.games if summary.short else 0} | summary.marks
    return ", ".join(
        f"{_LETTERS[mark]} {mark.replace('_', ' ')} ({counted(games)})"
        for mark, games in counts.items()
        if games
    )


def apart_text(partners: Subtotal) -> str:
    return f"Not counted here: {counted(partners.tally.games)} of two against two."


def short_text(short: ShortGames, fitted: Callable[[str], str]) -> str:
    """`fitted` cuts a name to length."""
    score = score_text(short.headline.tally, *map(fitted, short.sides))
    return f"Short games, counted apart: {score}."


def adjusted_text(reviews: ReviewTotals) -> str:
    """The record without the luck."""
    wins, games = reviews.adjusted_wins, reviews.tally.games
    return f"{wins:,.1f}-{games - wins:,.1f} ({percent(wins / games, games)})"


def tables(summary: Summary) -> dict[str, tuple[Subtotal, ...]]:
    return {"Player": summary.by_player, "Against": summary.by_opponent, "Rules": summary.by_rules}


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
        rates = " v ".join(percent(details.conversion(side)) for side in Side)
        rows += [("Passes", pair_text(details.passes)), ("Steals", pair_text(details.steals))]
        rows.append(("Passes that scored", rates))
    return rows


def remark(summary: Summary) -> str:
    """The Amiga's view of the figures. It claims nothing about games that a filter hides."""
    tally, streak, manual = summary.details.tally, summary.details.streak, summary.manual
    low, high = manual.interval
    if not tally.games:
        return "One period at a time. Call me when you can last three."
    if not summary.by_player:
        return "Computers only. At last, a decent standard."
    if not summary.people.tally.games:
        return "People against people. I can wait. I have since 1987."
    if not summary.against_computers:
        return "I keep a file on everyone. This one is a favourite."
    if tally.games == 1:
        return (
            "One game, and I shall keep it for ever."
            if tally.losses
            else "One game. A rounding error."
        )
    if streak <= -5:
        return f"{counted(-streak)} lost in a row. I am running out of ways to be modest."
    if streak >= 5:
        return f"{counted(streak)} won in a row. I am having the pack examined."
    if not manual.games and summary.chosen == Filter(player=summary.chosen.player):
        return "All very well, but you have yet to face me at my own rules."
    if not manual.games:
        ahead = tally.wins > tally.losses
        return (
            "Ahead, I see. These are not the games I count."
            if ahead
            else "Nothing here to alarm a computer."
        )
    if manual.games < ENOUGH_GAMES:
        return "Too few games against me here to prove anything. I have the disk space."
    if low > 0.5:
        return "These figures have been referred to The BOSS."
    if low > MANUAL_RATE:
        return "Better than the manual predicts. One of you will have to be corrected."
    if high < MANUAL_RATE:
        return "The manual allows you 40%. Nobody is forcing you to take all of it."
    return "Nothing here contradicts the manual. You perform to specification."


def notes_of(game: StoredGame, shorten: Callable[[str], str]) -> list[str]:
    """A game's notes, with who gave up, which its score may not show."""
    loser = "" if game.winner is None else shorten(side_names(game.seats)[game.winner.other])
    return [f"{loser} {note}" if note in ("conceded", "forfeited") else note for note in game.notes]
