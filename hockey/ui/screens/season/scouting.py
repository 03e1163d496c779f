"""The scouting report on a coming opponent."""

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT, portrait
from hockey.ui.core.palette import DESK, FROST, YELLOW
from hockey.ui.parts import Box, Column, Part, Picture, Row, Text
from hockey.ui.session.lineup import Lineup


def likeness(computer: str, mood: Mood, alt: str = "") -> Part:
    return Picture(portrait(PLAYERS[computer].face, mood), alt)


def scouting(app: App, lineup: Lineup, heading: str) -> Part:
    entry = PLAYERS[lineup.seats[1].name]
    score = app.session.autosave.results.between(lineup.seats)
    record = f"You have never played {entry.name.capitalize()}."
    if score.last:
        wins, losses = score.versus.wins, score.versus.losses
        record = "Last time: {}-{}.".format(*score.last)
        record += f" All time, you have won {wins:,} and lost {losses:,}."
    tip = Text(f"★ {entry.tip}", YELLOW, said=f"The scout's tip: {entry.tip}")
    # The reports were made in games with wild cards.
    report = (entry.style, tip) if lineup.rules.wild else (entry.about,)
    mood = Mood.SMUG if score.streak < 0 else Mood.SORE if score.streak else Mood.CALM
    words = Column(Text(heading, YELLOW), Text(record, FROST), *report, gap=2, align=0.5)
    return panel(Row(likeness(entry.name, mood), words.grow(), gap=6))


def panel(part: Part) -> Part:
    """It reaches into the page's margins, as the longest tip needs them."""
    return Box(Box(part, DESK, pad=(2, 2), height=PORTRAIT[1] + 4), pad=(-8, 0))
