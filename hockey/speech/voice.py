"""Turns text into clips on a thread of its own, so that no frame waits for a process or a disk."""

import hashlib
import json
import logging
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory

from hockey import processes, resources
from hockey.personality import Accent
from hockey.speech import clips
from hockey.speech.clips import Clip
from hockey.speech.tts_process import SYSTEM

SECONDS_TO_RECORD = 8.0
# An engine that has worked is given up after so many failed lines in a row; any other, after one.
CHANCES = 3
log = logging.getLogger(__name__)


class Engine(Enum):
    BUNDLED = "the bundled eSpeak NG"
    SYSTEM = "the system's voice"


class Voice:
    """Give it `speakable` text. Each engine stands in for the other. One process runs at a time."""

    def __init__(self) -> None:
        self._cache = resources.cache_dir() / "speech"
        self._thread = ThreadPoolExecutor(1, "voice")
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._chances = dict.fromkeys(Engine, 1)

    def works(self, engine: Engine) -> bool:
        """True until it has been tried, and given up."""
        return self._chances[engine] > 0

    def record(
        self, text: str, accent: Accent, engine: Engine = Engine.BUNDLED
    ) -> Future[Clip | None]:
        """The clip to come; None if it cannot be had."""
        return self._thread.submit(self._by_either, text, accent, engine)

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
        self._thread.shutdown(cancel_futures=True)

    def _by_either(self, text: str, accent: Accent, wanted: Engine) -> Clip | None:
        for engine in sorted(Engine, key=lambda engine: engine is not wanted):
            clip = self._clip(text, accent, engine)
            if clip or self.works(engine):
                return clip
        return None

    def _clip(self, text: str, accent: Accent, engine: Engine) -> Clip | None:
        if engine is Engine.SYSTEM:
            accent = accent._replace(voice=SYSTEM)
        name = hashlib.sha256(json.dumps([text, accent]).encode()).hexdigest()[:24]
        path = self._cache / f"{name}.wav"
        if (clip := clips.recall(path)) or not self.works(engine):
            return clip
        if clip := self._take(text, accent) or self._take(text, accent):
            self._chances[engine] = CHANCES
            clips.keep(path, clip)
        elif not self._closed:
            self._chances[engine] -= 1
            log.warning("A line could not be recorded with %s", engine.value)
        return clip

    def _take(self, text: str, accent: Accent) -> Clip | None:
        if self._closed:
            return None
        order = {"text": text, "seconds": SECONDS_TO_RECORD, **accent._asdict()}
        try:
            with TemporaryDirectory(prefix="hockey-voice-", ignore_cleanup_errors=True) as folder:
                return clips.clip_from(self._run(order | {"folder": str(Path(folder).absolute())}))
        except (OSError, subprocess.TimeoutExpired):
            return None

    def _run(self, order: dict[str, object]) -> bytes:
        self._process = process = processes.start("voice")
        # A `close` that came while the process was starting could not end it.
        patience = 0 if self._closed else SECONDS_TO_RECORD
        return processes.output(process, patience, json.dumps(order).encode())
