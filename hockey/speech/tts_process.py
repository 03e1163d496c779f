"""Speaks one line through pyttsx3, and exits. This is the child process named `voice`.

A process for each line is the one dependable way: a reused engine writes empty files, its
`stop` blocks, and eSpeak ends the whole process when it cannot find its data. The order comes
as JSON on standard input, and a recording leaves as a WAV on standard output. Nothing here
imports the game, so that it starts quickly.
"""

import contextlib
import ctypes
import faulthandler
import json
import os
import sys
import threading
from pathlib import Path
from typing import Any


def load_bundled_espeak() -> None:
    """Loads the eSpeak NG that pip installed, so that pyttsx3 finds it already there."""
    import espeakng_loader

    ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak has a short buffer for this path, and a deep virtual environment overflows it.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    os.environ["ESPEAK_DATA_PATH"] = "."


def speak(text: str, path: str | None, voice: str, rate: int, pitch: int, volume: float) -> None:
    """Into the WAV file at `path`, or aloud if there is none."""
    espeak = sys.platform not in ("win32", "darwin")
    if espeak:
        # Without the wheel, the system may still have an eSpeak of its own.
        with contextlib.suppress(ImportError, OSError, RuntimeError):
            load_bundled_espeak()
    import pyttsx3

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    if espeak:
        engine.setProperty("voice", voice)
        engine.setProperty("pitch", pitch)
        engine.setProperty("volume", volume)
    engine.setProperty("rate", rate)
    if path:
        engine.save_to_file(text, path)
    else:
        engine.say(text)
    engine.runAndWait()
    # eSpeak is still writing when runAndWait returns. The others are done, and may not say so.
    if espeak:
        finished.wait()


def record(folder: Path, **line: Any) -> bytes:
    """Removes `folder` when done, as a game that has been killed meanwhile cannot."""
    path = folder / "line.wav"
    try:
        with contextlib.redirect_stdout(sys.stderr):
            speak(path=str(path), **line)
        return path.read_bytes()
    finally:
        with contextlib.suppress(OSError):
            path.unlink(missing_ok=True)
            folder.rmdir()


def main() -> None:
    order = json.load(sys.stdin)
    # A hung voice ends itself, even if the game was killed and cannot end it.
    faulthandler.dump_traceback_later(order.pop("seconds"), exit=True)
    if folder := order.pop("folder"):
        sys.stdout.buffer.write(record(Path(folder), **order))
        sys.stdout.flush()
    else:
        speak(path=None, **order)
    # eSpeak's own thread can crash an orderly shutdown.
    os._exit(0)
