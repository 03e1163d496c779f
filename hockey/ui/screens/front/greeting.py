"""Whoever greets a person says one true thing about their last game, and then what it thinks."""

import random
from datetime import date
from enum import Enum
from typing import NamedTuple

from hockey.engine.sides import Side
from hockey.personality import Mood, Personality
from hockey.season.competitions import Competition
from hockey.season.season import Season
from hockey.speech.taunts import script_for
from hockey.stats.dates import local
from hockey.stats.wording import side_names
from hockey.storage.people import Person
from hockey.storage.queries.games import StoredGame
from hockey.ui.art.font import short_name

LONG_AWAY, ROUT, NAME_LETTERS = 7, 4, 10


class News(Enum):
    """The ways to say it. `{who}` is "me", if the speaker was there."""

    CUP = ("So you won the {cup}.", "The {cup} has your name on it.")
    PROMOTED = ("So you are going up.", "I hear that you have been promoted.")
    SEASON_OVER = ("So your season is over.", "So, no cup for you this season.")
    AWAY = ("No game for {days} days.", "It has been {days} days.")
    DAILY_WON = ("You beat {who} {score} in the daily.", "A deal of the day, won {score}.")
    DAILY_LOST = ("You lost the daily to {who}, {score}.", "A deal of the day, lost {score}.")
    WALKOVER = ("Your last opponent gave up.", "A win, and they left before the horn.")
    GAVE_UP = ("You gave up against {who}.", "You left before the horn last time.")
    TIED = ("You tied {score} with {who}.", "{score} against {who}, and no winner.")
    OVERTIME_WIN = ("You beat {who} in overtime.", "You needed overtime to beat {who}.")
    OVERTIME_LOSS = ("You lost to {who} in overtime.", "You took {who} to overtime, and lost.")
    ROUT = ("You flattened {who}, {score}.", "{score} against {who}. Was that needed?")
    ROUTED = ("You were flattened by {who}, {score}.", "{score} v {who}. It made the news.")
    SHUTOUT = ("You shut {who} out, {score}.", "You did not let {who} score at all.")
    SHUT_OUT = ("You never scored against {who}.", "Not one goal against {who}.")
    WON = ("You beat {who} {score}.", "Last time: {score} over {who}.", "So, {score} over {who}.")
    LOST = (
        "You lost {score} to {who}.",
        "Last time: {score} against {who}.",
        "So, you lost to {who}.",
    )


class Deed(NamedTuple):
    news: News
    won: bool
    against: str
    # The computer that they faced alone, if any.
    computer: str | None
    score: str
    days: int
    cup: str


# What each thinks of a win, and of anything else.
REMARKS = {
    "rookie": (
        ("Can you teach me?", "Wow! Sign my box?", "I told the printer!"),
        ("I do that all the time!", "Shall I fetch the manual?", "I still think you're great!"),
    ),
    "purl": (
        ("I shall knit you a rosette.", "Very neat work, dear.", "Don't get a big head, dear."),
        ("A dropped stitch, dear.", "Unpick it and start again.", "There, there. Have a scarf."),
    ),
    "chomp": (
        ("NEW HIGH SCORE.", "BONUS STAGE: ME.", "ENTER YOUR INITIALS."),
        ("INSERT COIN.", "CONTINUE? 9... 8...", "YOU LOOK LIKE A SNACK."),
    ),
    "quill": (
        ("A promising first draft.", "I smell a sequel.", "I would have cut the middle."),
        ("Let us call it a draft.", "Every hero needs a setback.", "I have marked it in red."),
    ),
    "turbo": (
        ("Feel that burn!", "Great! Ten more!", "No cool-down for you!"),
        ("Shake it out!", "That was the warm-up!", "Knees up, and go again!"),
    ),
    "amiga": (
        ("I blame the shuffle.", "Enjoy it. It won't last.", "Even humans get lucky."),
        ("I have saved it to disk.", "How very human.", "My circuits are touched."),
    ),
    "gumshoe": (
        ("I'm looking into it.", "Too neat. I don't like it.", "Don't leave town, kid."),
        ("It's all in the file, kid.", "This town is like that.", "I've seen worse. Once."),
    ),
    "ruthless": (
        ("An outlier.", "It will be corrected.", "Noted. Not feared."),
        ("As calculated.", "The trend is clear.", "I required no more data."),
    ),
}


def deed_of(game: StoredGame, person: Person, season: Season | None) -> Deed:
    """`game` is their last, and `season` their current one."""
    side = Side.of(next(n for n, seat in enumerate(game.seats) if seat.id in person.ids))
    ours, theirs = game.score[side], game.score[side.other]
    won, tag = game.winner == side, game.event or ""
    days = (date.today() - local(game.time).date()).days
    if season and not tag.startswith(Competition.SEASON.prefix(season.setup.seed)):
        season = None
    holds = {
        News.AWAY: days >= LONG_AWAY,
        News.CUP: season and season.won,
        News.PROMOTED: season and season.just_promoted,
        News.SEASON_OVER: season and season.over,
        News.WALKOVER if won else News.GAVE_UP: game.marks.conceded or game.marks.forfeited,
        News.TIED: game.winner is None,
        News.DAILY_WON if won else News.DAILY_LOST: Competition.DAILY.parts(tag),
        News.OVERTIME_WIN if won else News.OVERTIME_LOSS: game.box.overtime,
        News.ROUT if won else News.ROUTED: abs(ours - theirs) >= ROUT,
        News.SHUTOUT if won else News.SHUT_OUT: not (ours and theirs),
        News.WON if won else News.LOST: True,
    }
    news = next(each for each, true in holds.items() if true)
    rival, *partner = side.other.members(game.seats)
    return Deed(
        news,
        won or news is News.PROMOTED,
        short_name(side_names(game.seats)[side.other], NAME_LETTERS),
        None if partner or rival.is_person else rival.name,
        f"{ours}-{theirs}",
        days,
        season.race.division.cup if season else "",
    )


def greetings(speaker: Personality, deed: Deed | None) -> list[tuple[str, Mood]]:
    if not deed:
        hellos = script_for(speaker).get("hello", ())
        return [(line.template, line.mood) for line in hellos if line.needs <= {"human"}]
    there = deed.computer == speaker.name
    blanks = deed._asdict() | {"who": "me" if there else deed.against}
    facts = [template.format(**blanks) for template in deed.news.value]
    if deed.news is News.AWAY:
        lines = greetings(speaker, None)
        return [(f"{fact} {hello}", mood) for fact in facts for hello, mood in lines]
    of_a_win, of_the_rest = REMARKS.get(speaker.name, REMARKS["amiga"])
    remarks, mood = of_the_rest, Mood.GLEEFUL if there else Mood.SMUG
    if deed.won:
        remarks, mood = of_a_win, Mood.SORE if there else Mood.CALM
    return [(f"{fact} {remark}", mood) for fact in facts for remark in remarks]


def greeting(speaker: Personality, deed: Deed | None) -> tuple[str, Mood]:
    return random.choice(greetings(speaker, deed) or [("", Mood.CALM)])
