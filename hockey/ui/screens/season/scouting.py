"""The scouting report on a coming opponent."""

from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT, portrait
from hockey.ui.art.font import CELL, LINE, clipped, write
from hockey.ui.core.palette import DESK, FROST, WHITE, YELLOW
from hockey.ui.session.lineup import Lineup
from hockey.ui.widgets.boxes import box


def draw_portrait(canvas: Surface, computer: str, mood: Mood, at: tuple[int, int]) -> None:
    canvas.blit(portrait(PLAYERS[computer].face, mood), at)


class Scouting:
    def __init__(self, app: App, lineup: Lineup, heading: str) -> None:
        self._entry = entry = PLAYERS[lineup.seats[1].name]
        score = app.session.autosave.results.between(lineup.seats)
        record = "You have never met."
        if score.last:
            wins, losses = score.versus.wins, score.versus.losses
            record = "Last time: {}-{}.".format(*score.last)
            record += f" All time, you have won {wins:,} and lost {losses:,}."
        # The reports were made in games with wild cards.
        report = (entry.style, f"★ {entry.tip}") if lineup.rules.wild else (entry.about, "")
        self._lines = heading, record, *report
        self._mood = Mood.SMUG if score.streak < 0 else Mood.SORE if score.streak else Mood.CALM

    def draw(self, canvas: Surface, area: Rect) -> None:
        box(canvas, area, DESK)
        draw_portrait(canvas, self._entry.name, self._mood, (area.left + 2, area.top + 2))
        left = area.left + PORTRAIT[0] + 10
        for row, ink in enumerate((YELLOW, FROST, WHITE, YELLOW)):
            line = clipped(self._lines[row], (area.right - left) // CELL)
            write(canvas, line, (left, area.top + 3 + row * (LINE + 1)), ink)

    def spoken(self) -> str:
        return " ".join(self._lines).replace("★", "The scout's tip:")
