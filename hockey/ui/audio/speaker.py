"""Who gets to speak, and when. One line is heard at a time, and none is heard late."""

from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from time import perf_counter

import pygame

from hockey.engine.calls import CALLS
from hockey.personality import Accent
from hockey.speech import voice
from hockey.speech.accents import NARRATOR, speakable
from hockey.speech.clips import Clip
from hockey.ui.audio.mixer import SPEECH_CHANNEL

NARRATION, CALL, TAUNT = "narration", "call", "taunt"
# How many seconds a line may wait for its turn before it is no longer worth saying.
PATIENCE = {NARRATION: 30.0, CALL: 0.5, TAUNT: 3.0}
PATIENCE_BEHIND_NARRATION = 8.0
MAX_NARRATIONS = 8


@dataclass
class Utterance:
    kind: str
    text: str
    accent: Accent
    clip: Future[Clip | None]
    deadline: float
    started: float = 0.0
    # Where no clip can be had, the voice's process speaks by itself.
    aloud: Future[bool] | None = None


class Speaker:
    def __init__(self) -> None:
        self.voiceless = False
        self._voice = voice.Voice()
        self._channel = pygame.mixer.Channel(SPEECH_CHANNEL)
        self._waiting: dict[str, deque[Utterance]] = {kind: deque() for kind in PATIENCE}
        self._current: Utterance | None = None
        self._unprepared: list[tuple[str, Accent]] = []
        self._preparing: Future[Clip | None] | None = None

    @property
    def speaking(self) -> bool:
        return self._current is not None

    def busy_with(self, *kinds: str) -> bool:
        return self._speaking(*kinds) or any(self._waiting[kind] for kind in kinds)

    def mouth(self) -> int | None:
        line = self._current
        if line is None or line.kind == NARRATION:
            return None
        seconds, clip = perf_counter() - line.started, line.clip.result()
        return clip.mouth(seconds) if clip else int(seconds * 8) % 3

    def prepare_calls(self, accent: Accent) -> None:
        self._unprepared = [(speakable(call), accent) for call in CALLS]

    def add(self, kind: str, text: str, accent: Accent = NARRATOR) -> None:
        text = speakable(text)
        gives_way = kind == CALL and (self.busy_with(NARRATION) or self._speaking(TAUNT))
        if not text or gives_way or self.voiceless:
            return
        patience = PATIENCE[kind]
        if kind == TAUNT and self.busy_with(NARRATION):
            patience = PATIENCE_BEHIND_NARRATION
        queue = self._waiting[kind]
        if len(queue) == (MAX_NARRATIONS if kind == NARRATION else 1):
            queue.popleft().clip.cancel()
        if kind != TAUNT and self._speaking(CALL, TAUNT):
            self._silence()
        clip = self._voice.record(text, accent)
        queue.append(Utterance(kind, text, accent, clip, perf_counter() + patience))

    def update(self) -> None:
        if self._current and self._finished(self._current):
            self._current = None
        for queue in self._waiting.values():
            while queue and perf_counter() > queue[0].deadline:
                queue.popleft().clip.cancel()
            if queue:
                if self._current is None and queue[0].clip.done():
                    self._start(queue.popleft())
                break
        else:
            self._prepare_next()
        self.voiceless |= not (self._voice.can_record or voice.CAN_SPEAK_ALOUD)

    def hush(self) -> None:
        for queue in self._waiting.values():
            while queue:
                queue.pop().clip.cancel()
        self._silence()

    def close(self) -> None:
        self._voice.close()

    def _speaking(self, *kinds: str) -> bool:
        return self._current is not None and self._current.kind in kinds

    def _prepare_next(self) -> None:
        """One at a time, while no line waits, so that the greeting does not queue behind them."""
        if self._unprepared and (self._preparing is None or self._preparing.done()):
            self._preparing = self._voice.record(*self._unprepared.pop(0))

    def _start(self, line: Utterance) -> None:
        if clip := line.clip.result():
            self._channel.play(pygame.mixer.Sound(buffer=clip.samples))
        elif voice.CAN_SPEAK_ALOUD:
            line.aloud = self._voice.speak_aloud(line.text, line.accent)
        else:
            return
        line.started, self._current = perf_counter(), line

    def _finished(self, line: Utterance) -> bool:
        if line.aloud is None:
            return not self._channel.get_busy()
        if line.aloud.done() and not line.aloud.result():
            self.voiceless = True
        return line.aloud.done()

    def _silence(self) -> None:
        if self._current and self._current.aloud:
            self._voice.stop()
        self._channel.stop()
        self._current = None
