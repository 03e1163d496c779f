"""What waits for a person today, each in a few words. For the worker."""

from datetime import date

from hockey.challenge.ledger import Ledger
from hockey.coach.stored import all_reviewed, recent_performances
from hockey.practice import mistakes
from hockey.practice.progress import PracticeFact, Progress, local_now
from hockey.practice.puzzles import puzzle_of_the_day, puzzles
from hockey.season.daily import Daily, first_tries, streak
from hockey.storage.people import Person
from hockey.text import counted
from hockey.trip.logbook import Logbook
from hockey.trip.story import standing
from hockey.ui.app import App
from hockey.ui.art.font import short_name
from hockey.ui.screens.friends.summary import friends_waiting


def daily(app: App, person: Person) -> str:
    today, tries = Daily(date.today()), first_tries(person, app.session.autosave.results)
    days = streak(tries, today.day)
    if game := tries.get(today):
        return f"✓ {counted(days, 'day')} running" if days > 1 else f"✓ {today.outcome(game)}"
    if any(each.event == today.tag for each in app.session.autosave.playing.unfinished(person)):
        return "★ Under way"
    return f"★ Make it {days + 1} days" if days else f"Today: {today.opponent.capitalize()}"


def puzzle(app: App, person: Person) -> str:
    if not puzzles():
        return "None today"
    today, progress = puzzle_of_the_day(date.today()), _progress(app, person)
    if today.id in progress.known(PracticeFact.PUZZLE_SOLVED):
        return "✓ Solved"
    missed = today.id in progress.known(PracticeFact.PUZZLE_MISSED)
    return "Missed" if missed else f"Today: {today.difficulty.word}"


def practice(app: App, person: Person) -> str:
    """A review would hold up a computer's first card, so no count is given that needs one."""
    history, now, due = app.session.history(), local_now(), 0
    if all_reviewed(history, person.name):
        recent = mistakes.mistakes_in(recent_performances(history, person.name))
        due = len(mistakes.due(mistakes.schedule(_progress(app, person), recent, now), now))
    if due > 9:
        return f"★ {due} mistakes"
    return f"★ {counted(due, 'mistake')} due" if due else "Lessons, drills"


def friends(app: App, person: Person) -> str:
    if not (names := friends_waiting(app, person)):
        return "Play far away"
    return f"★ {len(names)} games wait" if names[1:] else f"★ {short_name(names[0], 9)} waits"


def challenges(app: App, person: Person) -> str:
    if not (waiting := Ledger(app.session.autosave, person).waiting()):
        return "None waiting"
    first = short_name(waiting[0].friend, 10)
    return f"★ {len(waiting)} to play" if waiting[1:] else f"★ From {first}"


def trip(app: App, person: Person) -> str:
    if not (entry := Logbook(app.session.autosave, person).latest()):
        return "Eight rinks"
    return standing(entry.trip) if entry.trip.over else f"★ {standing(entry.trip)}"


def _progress(app: App, person: Person) -> Progress:
    return Progress(app.session.autosave.documents, person)


# By the label of the front page's card.
ERRANDS = {
    "Deal of the day": daily,
    "Road Trip": trip,
    "Puzzle": puzzle,
    "Friend": friends,
    "Challenges": challenges,
    "Practice": practice,
}
