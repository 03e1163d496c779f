"""The computer's face and voice. Both follow the play alone, so neither can betray a hand."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pygame import Surface

from hockey.engine.events import Event, EventKind
from hockey.engine.gear import Gear
from hockey.engine.rules import Rules
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View, lead
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Rivalry
from hockey.ui.art.faces import SIZE, face
from hockey.ui.art.font import CELL, CENTRE, LINE, wrapped, write
from hockey.ui.art.sprites import sprite
from hockey.ui.audio import Audio
from hockey.ui.core.palette import BLACK, WHITE
from hockey.ui.table.draw.layout import BUBBLE, FACE
from hockey.ui.widgets.boxes import box

if TYPE_CHECKING:
    from hockey.speech.commentator import Commentator, Remark

CAPTION_SECONDS, MOOD_SECONDS = 6.0, 2.5
# With no voice the mouth still moves, for so long, and so many times a second.
MIME_SECONDS, MIME_RATE = 1.5, 6
BLINK_EVERY, BLINK_SECONDS = 5.5, 0.15
# The mood when the speaker's side did it, and when the other side did.
_REACTIONS: dict[str, tuple[Mood, Mood]] = {
    EventKind.GOAL: (Mood.GLEEFUL, Mood.SORE),
    EventKind.STEAL: (Mood.SMUG, Mood.SHOCKED),
    EventKind.LOST: (Mood.SORE, Mood.SMUG),
}


class Opponent:
    """One computer speaks for a game: the first opponent, or else a partner. There may be none."""

    def __init__(self, seats: Sequence[Seat], audio: Audio, memory: Heard) -> None:
        order = sorted(range(len(seats)), key=lambda seat: Side.of(seat) == Side.HOME)
        speakers = [n for n in order if not seats[n].is_person and seats[n].name in PLAYERS]
        self._seat = speakers[0] if speakers else 0
        self.personality = PLAYERS[seats[self._seat].name] if speakers else None
        self.voice = (self.personality or PLAYERS["amiga"]).voice
        self._seats, self._memory = seats, memory
        self._to_greet: Rivalry | None = None
        self._their_bag: Sequence[Gear] = ()
        self._audio = audio
        self.caption = ""
        self._resting = self._reaction = self._line_mood = Mood.CALM
        self._clock = self._spoke_at = self._reacts_until = 0.0
        self._look = (Mood.CALM, 0, False)
        self._final = self._teaching = False

    def greet(self, history: Rivalry | None, rules: Rules) -> None:
        """It speaks at the next update: its script and its voice must not delay the table."""
        self._to_greet = history if self.personality else None
        self._their_bag = rules.gear[1 - self._seat] if rules.gear else ()

    def hold_forth(self, text: str) -> None:
        """Shows these words until it is given others, and makes no more remarks of its own."""
        self.caption, self._spoke_at, self._teaching = text, self._clock, True

    def follow(self, before: View, events: Sequence[Event], after: View) -> None:
        """Any seat's views will do, as all that is private in them is dropped."""
        if not self.personality:
            return
        self._final = events[-1].kind == EventKind.OVER
        self._resting = _resting_mood(after._replace(seat=self._seat), self._final)
        for event in events:
            if event.kind == EventKind.PASS:
                self._reacts_until = 0.0
            elif event.kind in _REACTIONS and event.seat is not None:
                self._react(_REACTIONS[event.kind][Side.of(event.seat) != Side.of(self._seat)])
        if self._teaching:
            return
        if self._final:
            self.caption = ""
        public = before._replace(seat=self._seat, hand=(), legal=(), shown=(), exposed=())
        self._say(self._commentator.remark(public, events))

    def see_out(self, loser: Side) -> None:
        """The face for a game that this side has given up."""
        self._resting = Mood.SORE if Side.of(self._seat) == loser else Mood.GLEEFUL
        self.caption, self._final, self._reacts_until, self._to_greet = "", True, 0.0, None

    def show(self, caption: str) -> None:
        """Someone else's words, in the bubble."""
        self.caption, self._spoke_at = caption, self._clock

    def call(self, words: str) -> None:
        self._audio.call(words, self.voice)

    def update(self, seconds: float) -> bool:
        self._clock += seconds
        before = self._look, self.caption
        if self._to_greet:
            self._say(self._commentator.greeting(self._to_greet, self._their_bag))
            self._to_greet = None
        stays = self._final or self._teaching or self._audio.mouth is not None
        if self._clock - self._spoke_at > CAPTION_SECONDS and not stays:
            self.caption = ""
        if self.personality:
            mood = self._reaction if self._clock < self._reacts_until else self._resting
            # A face keeps to its words for as long as they show, whatever has happened since.
            mood = self._line_mood if self.caption and not self._teaching else mood
            blink = self._clock % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS
            self._look = mood, self._mouth(), blink
        return before != (self._look, self.caption)

    def draw(self, canvas: Surface) -> None:
        if self.personality:
            canvas.blit(face(self.personality.face, *self._look), FACE)
        else:
            cup = sprite("cup")
            canvas.blit(cup, cup.get_rect(center=(FACE[0] + SIZE[0] // 2, FACE[1] + SIZE[1] // 2)))
        if self.caption:
            _draw_bubble(canvas, self.caption)

    @cached_property
    def _commentator(self) -> "Commentator":
        from hockey.speech.commentator import Commentator

        assert self.personality
        return Commentator(self.personality, self._seat, self._seats, self._memory)

    def _say(self, line: "Remark | None") -> None:
        if line and self.personality:
            self.caption, self._spoke_at = line.text, self._clock
            self._line_mood = line.mood
            self._audio.say(line.text, self.voice)

    def _react(self, mood: Mood) -> None:
        self._reaction, self._reacts_until = mood, self._clock + MOOD_SECONDS

    def _mouth(self) -> int:
        since = self._clock - self._spoke_at
        if self.caption and since < MIME_SECONDS and not self._audio.busy:
            return (1, 2, 0)[int(since * MIME_RATE) % 3]
        return self._audio.mouth or 0


def _resting_mood(view: View, over: bool) -> Mood:
    if over:
        return Mood.GLEEFUL if lead(view) > 0 else Mood.SORE if lead(view) < 0 else Mood.CALM
    if view.pass_holder is not None:
        return Mood.SMUG if Side.of(view.pass_holder) == Side.of(view.seat) else Mood.WORRIED
    return Mood.CALM


def _draw_bubble(canvas: Surface, text: str) -> None:
    box(canvas, BUBBLE, WHITE)
    for row in range(4):
        canvas.fill(WHITE, (BUBBLE.left - 4 * (row + 1) + 2, BUBBLE.centery + row, 16, 1))
    lines = wrapped(text, BUBBLE.width // CELL - 1, 2)
    top = BUBBLE.centery - len(lines) * LINE // 2 + 1
    for row, line in enumerate(lines):
        write(canvas, line, (BUBBLE.centerx, top + row * LINE), BLACK, CENTRE)
