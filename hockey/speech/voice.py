"""Turns text into clips on a thread of its own, so that no frame waits for a process or a disk."""

import hashlib
import json
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from hockey import processes, resources
from hockey.personality import Accent
from hockey.speech import clips
from hockey.speech.clips import Clip

SECONDS_TO_RECORD = 8.0
SECONDS_ALOUD = 40.0
# A voice that has worked is given up after so many failed lines in a row; any other, after one.
CHANCES = 3
# On Linux pyttsx3 speaks aloud through `aplay`, which may be missing and cannot be stopped.
CAN_SPEAK_ALOUD = sys.platform in ("win32", "darwin")


class Voice:
    """Give it `speakable` text. One process runs at a time."""

    def __init__(self) -> None:
        self._cache = resources.cache_dir() / "speech"
        self._thread = ThreadPoolExecutor(1, "voice")
        self._process: subprocess.Popen[bytes] | None = None
        # Counts the calls of `stop`. An order placed before the latest one is void.
        self._stops = 0
        self._chances = 1

    @property
    def can_record(self) -> bool:
        return self._chances > 0

    def record(self, text: str, accent: Accent) -> Future[Clip | None]:
        """The clip to come; None if no file can be had from this machine's voice."""
        return self._thread.submit(self._clip, text, accent, self._stops)

    def speak_aloud(self, text: str, accent: Accent) -> Future[bool]:
        """For where `record` fails. Done when the line has been spoken; False if it was not."""
        stops = self._stops
        return self._thread.submit(lambda: self._run(text, accent, None, stops) is not None)

    def stop(self) -> None:
        """Voids every order so far, and ends the one in hand."""
        self._stops += 1
        if process := self._process:
            process.kill()

    def close(self) -> None:
        self.stop()
        self._thread.shutdown(cancel_futures=True)

    def _clip(self, text: str, accent: Accent, stops: int) -> Clip | None:
        name = hashlib.sha256(json.dumps([text, accent]).encode()).hexdigest()[:24]
        path = self._cache / f"{name}.wav"
        if clip := clips.recall(path):
            return clip
        if not self.can_record:
            return None
        if clip := self._take(text, accent, stops) or self._take(text, accent, stops):
            self._chances = CHANCES
            clips.keep(path, clip)
        elif stops == self._stops:
            self._chances -= 1
        return clip

    def _take(self, text: str, accent: Accent, stops: int) -> Clip | None:
        try:
            with TemporaryDirectory(prefix="hockey-voice-", ignore_cleanup_errors=True) as folder:
                wav = self._run(text, accent, str(Path(folder).absolute()), stops)
        except OSError:
            return None
        return clips.clip_from(wav) if wav else None

    def _run(self, text: str, accent: Accent, folder: str | None, stops: int) -> bytes | None:
        """What the process wrote; None if it failed, hung or was stopped."""
        seconds = SECONDS_TO_RECORD if folder else SECONDS_ALOUD
        order = {"text": text, "folder": folder, "seconds": seconds, **accent._asdict()}
        if stops != self._stops:
            return None
        try:
            self._process = process = processes.start("voice")
        except OSError:
            return None
        with process:
            try:
                # A `stop` that came while the process was starting could not end it.
                if stops != self._stops:
                    return None
                output, _ = process.communicate(json.dumps(order).encode(), timeout=seconds)
            except subprocess.TimeoutExpired:
                return None
            finally:
                process.kill()
        return None if process.returncode else output
