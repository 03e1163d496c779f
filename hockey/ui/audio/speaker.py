"""Who gets to speak, and when. One line is heard at a time, and none is heard late."""

from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from time import perf_counter

import pygame

from hockey.engine.calls import Call
from hockey.personality import Accent
from hockey.speech.accents import pieces, speakable
from hockey.speech.clips import Clip
from hockey.speech.voice import Engine, Voice
from hockey.ui.audio.mixer import SPEECH_CHANNEL


class Talk(Enum):
    """The kinds of speech, the most pressing first."""

    NARRATION = auto()
    CALL = auto()
    TAUNT = auto()


# How many seconds a line may wait for its turn before it is no longer worth saying.
PATIENCE = {Talk.NARRATION: 30.0, Talk.CALL: 0.5, Talk.TAUNT: 3.0}
PATIENCE_BEHIND_NARRATION = 8.0
MAX_NARRATIONS = 8
SECONDS_A_PIECE = 90.0


@dataclass
class Utterance:
    kind: Talk
    clip: Future[Clip | None]
    deadline: float
    started: float = 0.0


class Speaker:
    """It needs an open mixer only while it has something to say."""

    def __init__(self) -> None:
        self.voice, self.engine = Voice(), Engine.BUNDLED
        self._waiting: dict[Talk, deque[Utterance]] = {kind: deque() for kind in Talk}
        self._current: Utterance | None = None
        self._unprepared: list[tuple[str, Accent]] = []
        self._preparing: Future[Clip | None] | None = None

    def speaking(self, *kinds: Talk) -> bool:
        return self._current is not None and self._current.kind in kinds

    def busy_with(self, *kinds: Talk) -> bool:
        return self.speaking(*kinds) or any(self._waiting[kind] for kind in kinds)

    def mouth(self) -> int | None:
        line = self._current
        if line and line.kind is not Talk.NARRATION and (clip := line.clip.result()):
            return clip.mouth(perf_counter() - line.started)
        return None

    def prepare_calls(self, accent: Accent) -> None:
        self._unprepared = [(speakable(call), accent) for call in Call]

    def narrate(self, text: str, accent: Accent) -> None:
        """A whole screen is more than a voice takes at once, and its end must not go stale."""
        for number, piece in enumerate(pieces(text)):
            self.add(Talk.NARRATION, piece, accent, later=number * SECONDS_A_PIECE)

    def add(self, kind: Talk, text: str, accent: Accent, later: float = 0) -> None:
        text, narrating = speakable(text), self.busy_with(Talk.NARRATION)
        if not text or (kind is Talk.CALL and (narrating or self.speaking(Talk.TAUNT))):
            return
        patience = PATIENCE_BEHIND_NARRATION if kind is Talk.TAUNT and narrating else PATIENCE[kind]
        queue = self._waiting[kind]
        if len(queue) == (MAX_NARRATIONS if kind is Talk.NARRATION else 1):
            queue.popleft().clip.cancel()
        if kind is not Talk.TAUNT and self.speaking(Talk.CALL, Talk.TAUNT):
            self._silence()
        clip = self.voice.record(text, accent, self.engine)
        queue.append(Utterance(kind, clip, perf_counter() + patience + later))

    def update(self) -> None:
        if self._current and not pygame.mixer.Channel(SPEECH_CHANNEL).get_busy():
            self._current = None
        for queue in self._waiting.values():
            while queue and perf_counter() > queue[0].deadline:
                queue.popleft().clip.cancel()
            if queue:
                if self._current is None and queue[0].clip.done():
                    self._start(queue.popleft())
                return
        self._prepare_next()

    def hush(self) -> None:
        for queue in self._waiting.values():
            while queue:
                queue.pop().clip.cancel()
        self._silence()

    def _prepare_next(self) -> None:
        """One at a time, while no line waits, so that the greeting does not queue behind them."""
        if self._unprepared and (self._preparing is None or self._preparing.done()):
            self._preparing = self.voice.record(*self._unprepared.pop(0), self.engine)

    def _start(self, line: Utterance) -> None:
        if clip := line.clip.result():
            pygame.mixer.Channel(SPEECH_CHANNEL).play(pygame.mixer.Sound(buffer=clip.samples))
            line.started, self._current = perf_counter(), line

    def _silence(self) -> None:
        if self._current:
            pygame.mixer.Channel(SPEECH_CHANNEL).stop()
        self._current = None
