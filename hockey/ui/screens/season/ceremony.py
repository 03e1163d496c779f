"""The cup ceremony."""

import math
from functools import cache, partial
from random import Random

import pygame
from pygame import Rect, Surface

from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.season.headlines import TRIBUTES
from hockey.season.season import Season
from hockey.ui.app import App
from hockey.ui.art.faces import PORTRAIT, portrait
from hockey.ui.art.font import CELL, short_name, write
from hockey.ui.art.sprites import blank, sprite
from hockey.ui.core.palette import (
    BEIGE,
    BLACK,
    BROWN,
    DESK,
    FROST,
    GREY,
    HEIGHT,
    ICE,
    NAVY,
    ORANGE,
    PINK,
    RED,
    SKIN,
    TEAL,
    WHITE,
    WIDTH,
    YELLOW,
)
from hockey.ui.core.scene import Action
from hockey.ui.page import BUTTONS
from hockey.ui.parts import (
    CENTRE,
    At,
    Box,
    Drawing,
    Layers,
    Part,
    Text,
    button_row,
)
from hockey.ui.screen import Screen
from hockey.ui.widgets.boxes import box, tag

MIDDLE, BOARDS = WIDTH // 2, 108
PLINTH = Rect(MIDDLE - 120, 134, 240, 26)
CAPTION = Rect(40, 171, WIDTH - 80, 12)
# The seconds at which the cup starts down, lands, is engraved, and is cheered.
LOWERED, LANDED, ENGRAVED, CHEERED = 0.8, 4.0, 4.6, 6.6
# The computers pay their respects in turn, once the anthem has had its say.
TRIBUTES_FROM, TRIBUTE_SECONDS = CHEERED + 8, 5.0
FESTIVE = (YELLOW, ORANGE, TEAL, PINK, WHITE, RED)
NAME_LETTERS = 14


class Ceremony(Screen):
    """Everything on show follows from the clock, so that Enter can skip ahead."""

    def __init__(self, app: App, season: Season) -> None:
        super().__init__(app)
        self._season, self._division = season, season.setup.division
        self._name = short_name(season.person, NAME_LETTERS).upper()
        self._clock = 0.0
        self._cued: object = None
        app.audio.hush()
        app.audio.play("drum_roll")

    @property
    def title(self) -> str:
        return f"The {self._division.cup}"

    def parts(self) -> Part:
        back, season = self.app.nav.back, self._season
        first = Action("Hurry", partial(setattr, self, "_clock", CHEERED), "enter")
        if self._clock > CHEERED + 1:
            first = Action("Go on", back, "enter")
        alt = (
            "The cup comes down from the rafters to its champion. "
            f"It is engraved: {season.person}, {season.inscription}."
        )
        # A tribute is spoken in the computer's own voice.
        said = "" if self._speaker and self.app.settings.speech else None
        return Layers(
            Drawing(self._paint, alt),
            At(CAPTION, Box(Text(self._caption(), align=CENTRE, said=said), NAVY, pad=(0, 2))),
            At(BUTTONS, button_row([first, Action("Back", back, "escape")])),
        )

    def update(self, seconds: float) -> bool:
        self._clock += seconds
        audio, speaker = self.app.audio, self._speaker
        cue = self._letters, self._clock >= CHEERED, speaker
        if cue != self._cued:
            self._cued = cue
            if speaker:
                audio.say(TRIBUTES[speaker], PLAYERS[speaker].voice)
            elif CHEERED <= self._clock < TRIBUTES_FROM:
                audio.play("anthem")
            elif self._letters and self._clock < CHEERED:
                audio.play("click")
        return True

    def _paint(self, canvas: Surface, area: Rect) -> None:
        clock, party = self._clock, self._clock - CHEERED
        canvas.fill(BLACK)
        if party >= 0:
            canvas.blit(_crowd(int(clock * 4) % 2), (0, BOARDS - 34))
            _draw_fireworks(canvas, party)
        _draw_ice(canvas, clock)
        self._draw_rivals(canvas)
        if party >= 0:
            _draw_lap(canvas, party)
        self._draw_cup(canvas)
        if party >= 0:
            _draw_confetti(canvas, party)
            for dx, ink in ((3, RED), (0, YELLOW)):
                write(canvas, "CHAMPION", (MIDDLE + dx, 15 + dx // 3), ink, CENTRE, (4, 2))

    @property
    def _letters(self) -> int:
        """How many have been engraved."""
        return math.ceil(len(self._name) * _progress(self._clock, ENGRAVED, CHEERED - 0.4))

    @property
    def _speaker(self) -> str | None:
        turn, computers = (self._clock - TRIBUTES_FROM) // TRIBUTE_SECONDS, self._division.computers
        return computers[int(turn)] if 0 <= turn < len(computers) else None

    def _prize(self) -> str:
        if self._division.promotes:
            if self._season.been_up:
                return "Your place upstairs is being kept warm."
            return "You go up to the Upper Division. It has been warned."
        return "There is nothing higher. The machines would like a rematch."

    def _caption(self) -> str:
        if speaker := self._speaker:
            return f'{speaker.capitalize()}: "{TRIBUTES[speaker]}"'
        if self._clock < ENGRAVED:
            return f"Ladies, gentlemen and peripherals: the {self._division.cup}."
        return "Quiet, please, for the engraver." if self._clock < CHEERED else self._prize()

    def _draw_cup(self, canvas: Surface) -> None:
        cup = sprite(f"{self._division.key} cup", scale=2)
        down = math.sin(_progress(self._clock, LOWERED, LANDED) * math.pi / 2)
        area = cup.get_rect(midbottom=(MIDDLE, int((PLINTH.top + 1) * down)))
        if self._clock < LANDED:
            for x in (MIDDLE - 44, MIDDLE + 42):
                canvas.fill(GREY, (x, 0, 2, max(0, area.top + 2)))
        canvas.blit(cup, area)
        box(canvas, PLINTH, BROWN, BLACK)
        box(canvas, PLINTH.inflate(-8, -4), YELLOW)
        left = MIDDLE - len(self._name) * CELL
        if letters := self._letters:
            end = write(canvas, self._name[:letters], (left, PLINTH.top + 4), BLACK, scale=(2, 1))
            if self._clock < CHEERED:
                write(canvas, "*", (end - 4, PLINTH.top + 1 + int(self._clock * 20) % 5), RED)
        if self._clock >= CHEERED:
            write(canvas, self._season.inscription, (MIDDLE, PLINTH.top + 14), BLACK, CENTRE)

    def _draw_rivals(self, canvas: Surface) -> None:
        beaten = self._season.games[-1].teams[1]
        for place, computer in enumerate(self._division.computers):
            side, out = (1 if place % 2 else -1), place // 2
            x = MIDDLE + side * (124 + 76 * out) - PORTRAIT[0] // 2
            mood, hop = Mood.WORRIED, 0
            if self._clock >= CHEERED:
                mood = Mood.SORE if computer == beaten else Mood.GLEEFUL
                hop = 2 * (int(self._clock * 4 + place) % 2) * (computer != beaten)
            canvas.blit(portrait(PLAYERS[computer].face, mood), (x, BOARDS - 16 - hop))
            if computer == self._speaker:
                tag(canvas, computer.capitalize(), (x + PORTRAIT[0] // 2, BOARDS - 28), WHITE)


def _progress(clock: float, start: float, end: float) -> float:
    return min(1.0, max(0.0, (clock - start) / (end - start)))


@cache
def _crowd(beat: int) -> Surface:
    stands, luck = blank((WIDTH, 34)), Random(1987)
    for row in range(4):
        for x in range(-6 * (row % 2), WIDTH, 12):
            up = (beat + luck.randrange(2)) % 2
            y = 2 + row * 7 - up
            stands.fill(luck.choice((DESK, NAVY, DESK, RED, TEAL)), (x, y + 3, 10, 8))
            stands.fill(luck.choice((SKIN, BROWN, BEIGE)), (x + 2, y, 6, 3))
    return stands


def _draw_ice(canvas: Surface, clock: float) -> None:
    """In the dark, two spotlights hunt about and then find the plinth."""
    lit = clock >= CHEERED
    canvas.fill(ICE if lit else NAVY, (0, BOARDS, WIDTH, HEIGHT))
    canvas.fill(WHITE if lit else DESK, (0, BOARDS - 5, WIDTH, 5))
    canvas.fill(YELLOW if lit else BLACK, (0, BOARDS, WIDTH, 1))
    if lit:
        pygame.draw.ellipse(canvas, FROST, PLINTH.inflate(120, 14).move(0, 4))
        return
    for side in (-1, 1):
        x = MIDDLE + side * 220 * math.cos(clock * 2) * (1 - _progress(clock, 0, LANDED))
        beam = (MIDDLE + side * 260, 0), (x - 150, PLINTH.bottom - 6), (x + 150, PLINTH.bottom - 6)
        pygame.draw.polygon(canvas, DESK, beam)
        pygame.draw.ellipse(canvas, FROST, (x - 150, PLINTH.bottom - 18, 300, 26))


def _draw_lap(canvas: Surface, seconds: float) -> None:
    """The team skates to and fro on either side of the plinth."""
    for place in range(4):
        side, phase = (-1) ** place, seconds * 1.4 + place // 2 * math.pi
        skater = sprite("skater cheer", TEAL, mirrored=side * math.cos(phase) < 0)
        x = MIDDLE + side * (220 + 68 * math.sin(phase))
        canvas.blit(skater, skater.get_rect(midbottom=(x, CAPTION.top - 9 + place // 2 * 8)))


def _draw_fireworks(canvas: Surface, seconds: float) -> None:
    for number in range(max(0, int(seconds * 2.5) - 2), int(seconds * 2.5) + 1):
        luck, age = Random(number), seconds - number / 2.5
        x = MIDDLE + (-1) ** number * luck.randrange(150, 290)
        y, reach = luck.randrange(28, 54), 26 * (1 - math.exp(-3.5 * age))
        for spark in range(32):
            angle, far = spark * math.tau / 16, reach * (1 if spark < 16 else 0.6)
            at = x + 2.4 * far * math.cos(angle), y + far * math.sin(angle) + 5 * age**2
            canvas.fill(FESTIVE[number % len(FESTIVE)], (*at, 4, 2 if age < 0.8 else 1))


def _draw_confetti(canvas: Surface, seconds: float) -> None:
    luck = Random(1961)
    for number in range(90):
        x, speed, late = luck.randrange(WIDTH), luck.uniform(16, 34), luck.uniform(0, 5)
        if seconds > late:
            sway = math.sin(seconds * 3 + number)
            at = x + 10 * sway, (seconds - late) * speed % CAPTION.top
            canvas.fill(FESTIVE[number % len(FESTIVE)], (*at, 4, 1 + (sway > 0)))
